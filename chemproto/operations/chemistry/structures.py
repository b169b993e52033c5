"""Structures derived from a molecule: identifiers, scaffolds, a tautomer and a fragment."""

from rdkit import Chem, rdBase
from rdkit.Chem import rdinchi
from rdkit.Chem.MolStandardize import rdMolStandardize
from rdkit.Chem.Scaffolds import MurckoScaffold

from chemproto.operations.chemistry.atoms import coordinated
from chemproto.operations.chemistry.rules import weight
from chemproto.operations.chemistry.stereo import absolute, racemic_or_relative


def smiles(mol: Chem.Mol, kekule: bool = False) -> str:
    """With any stereo groups as CXSMILES: without them, a racemate would read as one enantiomer."""
    if not racemic_or_relative(mol):
        return str(Chem.MolToSmiles(mol, kekuleSmiles=kekule))
    options = Chem.SmilesWriteParams()
    options.doKekule = kekule
    return str(Chem.MolToCXSmiles(mol, options, Chem.CXSmilesFields.CX_ENHANCEDSTEREO))


def inchi(mol: Chem.Mol) -> str | None:
    """RDKit gives an empty string for what InChI cannot write, such as a dummy atom."""
    with rdBase.BlockLogs():
        return str(rdinchi.MolToInchi(absolute(mol))[0]) or None


def inchikey(mol: Chem.Mol) -> str | None:
    return rdinchi.InchiToInchiKey(text) if (text := inchi(mol)) else None


def scaffold(mol: Chem.Mol) -> str | None:
    return None if coordinated(mol) else smiles(MurckoScaffold.GetScaffoldForMol(mol)) or None


def generic_scaffold(mol: Chem.Mol) -> str | None:
    if coordinated(mol):
        return None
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
        return smiles(enumerator.PickCanonical(tautomers)) if complete else None


def largest_fragment(mol: Chem.Mol) -> str:
    return smiles(max(Chem.GetMolFrags(mol, asMols=True), key=size))


def size(fragment: Chem.Mol) -> tuple[int, float]:
    return fragment.GetNumHeavyAtoms(), weight(fragment)
