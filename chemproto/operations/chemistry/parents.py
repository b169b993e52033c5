"""The neutral parent of a salt or solvate."""

from rdkit import Chem, rdBase
from rdkit.Chem import rdMolDescriptors as descriptors
from rdkit.Chem.MolStandardize import rdMolStandardize
from rdkit.Chem.SaltRemover import SaltRemover

from chemproto.operations.chemistry import rules, structures
from chemproto.operations.chemistry.atoms import coordinated

_SALTS = SaltRemover()
# Common counter-ions and solvents that RDKit's list lacks, in their neutral forms.
_MORE_SALTS = frozenset(map(Chem.CanonSmiles, (
    "OC(=O)CC(O)(CC(=O)O)C(=O)O", "OC(=O)CCC(=O)O", "OC(=O)CC(O)C(=O)O", "CC(O)C(=O)O", "OC=O", "OS(=O)(=O)c1ccccc1",
    "OCC(O)C(O)C(O)C(O)C(=O)O", "OC(=O)c1cc2ccccc2c(Cc2c(O)c(C(=O)O)cc3ccccc23)c1O", "OCl(=O)(=O)=O", "F[B-](F)(F)F",
    "CNCC(O)C(O)C(O)C(O)CO", "NC(CO)(CO)CO",
)))  # fmt: skip
NON_METALS = frozenset("H He B C N O F Ne Si P S Cl Ar Ge As Se Br Kr Te I Xe At Rn".split())  # noqa: SIM905
SALT_METALS = frozenset("Li Na K Rb Cs Mg Ca Sr Ba Al Zn Ag".split())  # noqa: SIM905


def smiles(mol: Chem.Mol) -> str:
    return structures.smiles(_parent(mol))


def weight(mol: Chem.Mol) -> float:
    return float(rules.weight(_parent(mol)))


def exact_mass(mol: Chem.Mol) -> float:
    return float(descriptors.CalcExactMolWt(_parent(mol)))


def formula(mol: Chem.Mol) -> str:
    return str(descriptors.CalcMolFormula(_parent(mol)))


def _parent(mol: Chem.Mol) -> Chem.Mol:
    """The largest fragment may be the counter-ion, and stripping known salts may leave nothing; so rank instead."""
    if _complex_or_mineral(mol):
        return mol
    with rdBase.BlockLogs():
        fragments = Chem.GetMolFrags(rdMolStandardize.MetalDisconnector().Disconnect(mol), asMols=True)
        neutral = map(rdMolStandardize.Uncharger().uncharge, fragments)
        return max(neutral, key=lambda part: (_organic(part), not _counter_ion(part), structures.size(part)))


def _complex_or_mineral(mol: Chem.Mol) -> bool:
    """A complex's ligands are often drawn apart, as in `N.N.Cl[Pt]Cl`, and so look like solvent."""
    metals = {atom.GetSymbol() for atom in mol.GetAtoms() if atom.GetAtomicNum()} - NON_METALS
    return bool(metals) and (coordinated(mol) or not metals <= SALT_METALS or not _organic(mol))


def _organic(fragment: Chem.Mol) -> bool:
    return any(atom.GetAtomicNum() == 6 for atom in fragment.GetAtoms())


def _counter_ion(fragment: Chem.Mol) -> bool:
    listed = not _SALTS.StripMol(fragment).GetNumAtoms()
    return listed or Chem.MolToSmiles(fragment, isomericSmiles=False) in _MORE_SALTS
