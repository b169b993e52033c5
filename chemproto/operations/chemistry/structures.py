"""Structures derived from a molecule: identifiers, scaffolds and the parent of a salt."""

from rdkit import Chem, rdBase
from rdkit.Chem import rdinchi
from rdkit.Chem import rdMolDescriptors as descriptors
from rdkit.Chem.MolStandardize import rdMolStandardize
from rdkit.Chem.SaltRemover import SaltRemover
from rdkit.Chem.Scaffolds import MurckoScaffold

from chemproto.operations.chemistry.rules import weight

_SALTS = SaltRemover()
# Common counter-ions and solvents that RDKit's list lacks, in their neutral forms.
_MORE_SALTS = frozenset(map(Chem.CanonSmiles, (
    "OC(=O)CC(O)(CC(=O)O)C(=O)O", "OC(=O)CCC(=O)O", "OC(=O)CC(O)C(=O)O", "CC(O)C(=O)O", "OC=O", "OS(=O)(=O)c1ccccc1",
    "OCC(O)C(O)C(O)C(O)C(=O)O", "OC(=O)c1cc2ccccc2c(Cc2c(O)c(C(=O)O)cc3ccccc23)c1O", "OCl(=O)(=O)=O", "F[B-](F)(F)F",
    "CNCC(O)C(O)C(O)C(O)CO", "NC(CO)(CO)CO",
)))  # fmt: skip


def inchi(mol: Chem.Mol) -> str | None:
    """RDKit gives an empty string for what InChI cannot write, such as a dummy atom."""
    with rdBase.BlockLogs():
        return str(rdinchi.MolToInchi(mol)[0]) or None


def inchikey(mol: Chem.Mol) -> str | None:
    return rdinchi.InchiToInchiKey(text) if (text := inchi(mol)) else None


def scaffold(mol: Chem.Mol) -> str | None:
    return Chem.MolToSmiles(MurckoScaffold.GetScaffoldForMol(mol)) or None


def generic_scaffold(mol: Chem.Mol) -> str | None:
    try:
        with rdBase.BlockLogs():
            return Chem.MolToSmiles(MurckoScaffold.MakeScaffoldGeneric(MurckoScaffold.GetScaffoldForMol(mol))) or None
    except Chem.AtomValenceException:  # an atom with more than four neighbours cannot become carbon
        return None


def canonical_tautomer(mol: Chem.Mol) -> str | None:
    """None if RDKit gave up listing the tautomers: its pick would then depend on how the molecule was drawn."""
    enumerator = rdMolStandardize.TautomerEnumerator()
    with rdBase.BlockLogs():
        tautomers = enumerator.Enumerate(mol)
        complete = tautomers.status == rdMolStandardize.TautomerEnumeratorStatus.Completed
        return Chem.MolToSmiles(enumerator.PickCanonical(tautomers)) if complete else None


def largest_fragment(mol: Chem.Mol) -> str:
    return str(Chem.MolToSmiles(max(Chem.GetMolFrags(mol, asMols=True), key=_size)))


def parent_smiles(mol: Chem.Mol) -> str:
    return str(Chem.MolToSmiles(_parent(mol)))


def parent_weight(mol: Chem.Mol) -> float:
    return float(weight(_parent(mol)))


def parent_exact_mass(mol: Chem.Mol) -> float:
    return float(descriptors.CalcExactMolWt(_parent(mol)))


def parent_formula(mol: Chem.Mol) -> str:
    return str(descriptors.CalcMolFormula(_parent(mol)))


def _parent(mol: Chem.Mol) -> Chem.Mol:
    """The largest fragment may be the counter-ion, and stripping known salts may leave nothing; so rank instead."""
    with rdBase.BlockLogs():
        fragments = Chem.GetMolFrags(rdMolStandardize.MetalDisconnector().Disconnect(mol), asMols=True)
        neutral = map(rdMolStandardize.Uncharger().uncharge, fragments)
        return max(neutral, key=lambda part: (_organic(part), not _counter_ion(part), _size(part)))


def _organic(fragment: Chem.Mol) -> bool:
    return any(atom.GetAtomicNum() == 6 for atom in fragment.GetAtoms())


def _counter_ion(fragment: Chem.Mol) -> bool:
    listed = not _SALTS.StripMol(fragment).GetNumAtoms()
    return listed or Chem.MolToSmiles(fragment, isomericSmiles=False) in _MORE_SALTS


def _size(fragment: Chem.Mol) -> tuple[int, float]:
    return fragment.GetNumHeavyAtoms(), weight(fragment)
