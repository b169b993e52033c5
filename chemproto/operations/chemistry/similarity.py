"""Fingerprint similarity to a reference molecule."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rdkit import Chem, DataStructs
from rdkit.Chem import rdFingerprintGenerator as generators
from rdkit.Chem import rdMolDescriptors as descriptors

from chemproto.errors import unknown

# RDKit's generators all fold to 2,048 bits.
FINGERPRINTS: dict[str, Callable[[Chem.Mol], Any]] = {
    "morgan": generators.GetMorganGenerator(radius=2).GetFingerprint,
    "ecfp6": generators.GetMorganGenerator(radius=3).GetFingerprint,
    "fcfp4": generators.GetMorganGenerator(
        radius=2, atomInvariantsGenerator=generators.GetMorganFeatureAtomInvGen()
    ).GetFingerprint,
    "maccs": descriptors.GetMACCSKeysFingerprint,
    "rdkit": generators.GetRDKitFPGenerator().GetFingerprint,
    "atom_pair": generators.GetAtomPairGenerator().GetFingerprint,
    "torsion": generators.GetTopologicalTorsionGenerator().GetFingerprint,
}
FINGERPRINTS["ecfp4"] = FINGERPRINTS["morgan"]
METRICS = {"tanimoto": DataStructs.TanimotoSimilarity, "dice": DataStructs.DiceSimilarity}


def fingerprint_of(mol: Chem.Mol, fingerprint: str = "morgan") -> Any:
    if fingerprint.lower() not in FINGERPRINTS:
        raise unknown("fingerprint", fingerprint, FINGERPRINTS)
    return FINGERPRINTS[fingerprint.lower()](mol)


_reference = lru_cache(maxsize=64)(fingerprint_of)  # by identity: one reference meets every molecule of a set


def similarity(mol: Chem.Mol, to: Chem.Mol, fingerprint: str = "morgan", metric: str = "tanimoto") -> float | None:
    """None if neither molecule sets a bit, as with two that are too small to have a torsion."""
    if metric.lower() not in METRICS:
        raise unknown("similarity metric", metric, METRICS)
    ours, theirs = fingerprint_of(mol, fingerprint), _reference(to, fingerprint)
    value = float(METRICS[metric.lower()](ours, theirs))
    return value if theirs.GetNumOnBits() or ours.GetNumOnBits() else None
