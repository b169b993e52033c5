"""Descriptors built on Gasteiger charges, which do not exist for every element."""

import math

from rdkit import Chem
from rdkit.Chem import rdMolDescriptors as descriptors
from rdkit.Chem import rdPartialCharges


def _charges(mol: Chem.Mol) -> list[float] | None:
    """None if any is missing: the largest of the rest would pass for the molecule's."""
    rdPartialCharges.ComputeGasteigerCharges(mol)
    charges = [mol.GetAtomWithIdx(index).GetDoubleProp("_GasteigerCharge") for index in range(mol.GetNumAtoms())]
    return charges if math.isfinite(sum(charges)) else None


def extremes(mol: Chem.Mol) -> tuple[float, float, float, float] | None:
    """The highest and the lowest charge, then the larger and the smaller magnitude of those two."""
    if not (charges := _charges(mol)):
        return None
    highest, lowest = max(charges), min(charges)
    return highest, lowest, max(abs(highest), abs(lowest)), min(abs(highest), abs(lowest))


def peoe_vsa(mol: Chem.Mol) -> list[float] | None:
    """RDKit puts an atom with no charge in the last bin."""
    return descriptors.PEOE_VSA_(mol) if _charges(mol) else None


def bcut(mol: Chem.Mol) -> list[float] | None:
    try:
        return list(descriptors.BCUT2D(mol))
    except (ValueError, RuntimeError):  # no charge parameters for an element
        return None
