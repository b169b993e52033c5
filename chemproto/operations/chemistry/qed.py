"""A bound on QED that leaves out its dear terms, logP and the structural alerts."""

from rdkit import Chem
from rdkit.Chem import QED
from rdkit.Chem import rdMolDescriptors as descriptors

from chemproto.operations.chemistry.rules import weight


def _best(term: str, candidates: list[float]) -> float:
    """The value that QED finds most desirable. Each term's curve has one peak."""
    return max(candidates, key=lambda value: QED.ads(value, QED.adsParameters[term]))


COUNTS = [float(count) for count in range(10)]
BEST_LOGP = _best("ALOGP", [step / 100 for step in range(500)])
BEST_ACCEPTORS, BEST_RINGS, BEST_ALERTS = (int(_best(term, COUNTS)) for term in ("HBA", "AROM", "ALERTS"))
SLACK = 1e-5  # more than QED can gain between two steps of the logP grid


def upper_bound(mol: Chem.Mol) -> float:
    """QED rises with each term's desirability, so putting the unknown terms at their best can only raise it."""
    # QED counts independent cycles, the aromatic ones among them; RDKit lists more rings than that in a cage.
    surplus = descriptors.CalcNumRings(mol) - len(Chem.GetSSSR(Chem.Mol(mol)))
    terms = QED.QEDproperties(
        MW=weight(mol),
        ALOGP=BEST_LOGP,
        HBA=BEST_ACCEPTORS,
        HBD=descriptors.CalcNumHBD(mol),
        PSA=descriptors.CalcTPSA(mol),
        ROTB=descriptors.CalcNumRotatableBonds(mol, descriptors.NumRotatableBondsOptions.Strict),
        AROM=max(descriptors.CalcNumAromaticRings(mol) - surplus, BEST_RINGS),
        ALERTS=BEST_ALERTS,
    )
    return float(QED.qed(mol, qedProperties=terms)) + SLACK
