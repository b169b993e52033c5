"""Counts of atoms, bonds and charges."""

from rdkit import Chem
from rdkit.Chem import rdMolDescriptors as descriptors

from chemproto.operations.chemistry.patterns import count_matches


def hydrogens(mol: Chem.Mol) -> int:
    """Implicit ones and those kept as atoms, such as deuterium."""
    return int(descriptors.CalcNumAtoms(mol)) - count_matches(mol, "[!#1]")


def elements(mol: Chem.Mol) -> int:
    present = {atom.GetAtomicNum() for atom in mol.GetAtoms()} | ({1} if hydrogens(mol) else set())
    return len(present - {0})


def aromatic_proportion(mol: Chem.Mol) -> float | None:
    return count_matches(mol, "a") / heavy if (heavy := mol.GetNumHeavyAtoms()) else None


def hybridised_carbons(mol: Chem.Mol, hybridisation: str) -> int:
    wanted = Chem.HybridizationType.names[hybridisation]
    return sum(atom.GetAtomicNum() == 6 and atom.GetHybridization() == wanted for atom in mol.GetAtoms())


def unsaturation(mol: Chem.Mol) -> int:
    """Rings plus π bonds, counted on the structure, so that it also holds for ions, salts and any valence."""
    pi_bonds = sum(bond.GetBondTypeAsDouble() - 1 for bond in _kekulised(mol).GetBonds())
    return int(pi_bonds) + int(mol.GetNumBonds()) - int(mol.GetNumAtoms()) + fragments(mol)


def _kekulised(mol: Chem.Mol) -> Chem.Mol:
    copy = Chem.Mol(mol)
    Chem.Kekulize(copy, clearAromaticFlags=True)
    return copy


def fragments(mol: Chem.Mol) -> int:
    return len(Chem.GetMolFrags(mol))


def multicomponent(mol: Chem.Mol) -> bool:
    return fragments(mol) > 1


def coordinated(mol: Chem.Mol) -> bool:
    """It has a dative bond. RDKit cuts such a bond as if it were covalent, and what is left is no molecule."""
    return bool(mol.HasSubstructMatch(_DATIVE_BOND))


def charge_sign(mol: Chem.Mol, sign: int) -> bool:
    charge: int = Chem.GetFormalCharge(mol)
    return (charge > 0) - (charge < 0) == sign


def zwitterion(mol: Chem.Mol) -> bool:
    """Charges on neighbouring atoms, as in a nitro group, are only a way of drawing a bond."""
    cations = {index for (index,) in mol.GetSubstructMatches(_FREE_CATION)}
    anions = {index for (index,) in mol.GetSubstructMatches(_FREE_ANION)}
    return any(not cations.isdisjoint(part) and not anions.isdisjoint(part) for part in Chem.GetMolFrags(mol))


_DATIVE_BOND = Chem.MolFromSmarts("*->*")
_FREE_CATION = Chem.MolFromSmarts("[+{1-};!$(*~[-{1-}])]")
_FREE_ANION = Chem.MolFromSmarts("[-{1-};!$(*~[+{1-}])]")


def total_bonds(mol: Chem.Mol) -> int:
    return int(mol.GetNumBonds(onlyHeavy=False))


def conjugated_bonds(mol: Chem.Mol) -> int:
    return sum(bond.GetIsConjugated() for bond in mol.GetBonds())
