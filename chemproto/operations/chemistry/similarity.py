"""Fingerprint similarity to a reference molecule."""

from functools import lru_cache

from rdkit import Chem, DataStructs
from rdkit.Chem import rdFingerprintGenerator

_morgan = rdFingerprintGenerator.GetMorganGenerator(radius=2, fpSize=2048).GetFingerprint
_reference = lru_cache(maxsize=64)(_morgan)  # by identity: one reference meets every molecule of a set


def tanimoto(mol: Chem.Mol, to: Chem.Mol) -> float:
    return float(DataStructs.TanimotoSimilarity(_morgan(mol), _reference(to)))
