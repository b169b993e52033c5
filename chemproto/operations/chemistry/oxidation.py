"""Formal oxidation states: each bond's electrons go to its more electronegative atom."""

from rdkit import Chem
from rdkit.Chem import rdMolDescriptors as descriptors


def _states(mol: Chem.Mol, element: str) -> list[int]:
    copy = Chem.Mol(mol)
    descriptors.CalcOxidationNumbers(copy)
    return [atom.GetIntProp("OxidationNumber") for atom in copy.GetAtoms() if atom.GetSymbol() == element]


def highest(mol: Chem.Mol, element: str) -> tuple[int | None, int]:
    """The element's highest state in the molecule, and how many of its atoms are in it."""
    states = _states(mol, element)
    return (max(states), states.count(max(states))) if states else (None, 0)


def lowest(mol: Chem.Mol, element: str) -> tuple[int | None, int]:
    states = _states(mol, element)
    return (min(states), states.count(min(states))) if states else (None, 0)
