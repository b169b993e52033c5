"""The binned E-state descriptors, as plain floats where RDKit gives NumPy's."""

from rdkit import Chem
from rdkit.Chem.EState import EState_VSA


def estate_vsa(mol: Chem.Mol) -> list[float]:
    return list(map(float, EState_VSA.EState_VSA_(mol)))


def vsa_estate(mol: Chem.Mol) -> list[float]:
    return list(map(float, EState_VSA.VSA_EState_(mol)))
