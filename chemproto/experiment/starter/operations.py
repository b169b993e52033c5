"""Your own operations. A typed function with a docstring is listed, routed and usable in plans."""

from rdkit import Chem

from chemproto.operations import operation

HALOGENS = {9, 17, 35, 53}


@operation(group="mine", aliases=["halogen load"])
def halogen_fraction(mol: Chem.Mol) -> float:
    """Share of heavy atoms that are F, Cl, Br or I."""
    halogens = [atom for atom in mol.GetAtoms() if atom.GetAtomicNum() in HALOGENS]
    return len(halogens) / max(1, int(mol.GetNumHeavyAtoms()))
