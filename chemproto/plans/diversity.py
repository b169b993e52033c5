"""Clusters and diverse picks, by Tanimoto distance on Morgan fingerprints of radius 2 and 2,048 bits."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from rdkit import DataStructs
from rdkit.Chem import rdFingerprintGenerator

from chemproto.molecules import parse_structure
from chemproto.plans.limits import PlanError
from chemproto.plans.logic import ROUNDING

MAX_CLUSTERED = 20_000  # molecules; every pair takes a byte
MAX_NEIGHBOURS = 30_000_000  # pairs within the distance; RDKit keeps each as a Python number
MAX_PICK_PAIRS = 1_000_000_000  # picks times molecules


def clusters(structures: Sequence[str], distance: float) -> list[int]:
    """Each structure's Butina cluster, from 1 for the largest."""
    from rdkit.ML.Cluster import Butina

    if (size := len(structures)) > MAX_CLUSTERED:
        raise PlanError(f"cluster compares every pair, so it takes up to {MAX_CLUSTERED:,} molecules, not {size:,}")
    prints, apart = _fingerprints(structures), np.zeros((size, size), bool)
    for row in range(1, size):
        distances = DataStructs.BulkTanimotoSimilarity(prints[row], prints[:row], returnDistance=True)
        apart[row, :row] = apart[:row, row] = np.array(distances) > distance + ROUNDING
    if size**2 - np.count_nonzero(apart) > MAX_NEIGHBOURS:
        raise PlanError(f"cluster: over {MAX_NEIGHBOURS:,} pairs are within {distance:g}; choose a smaller distance")
    found = Butina.ClusterData(apart, size, 0, isDistData=True)
    numbers = {row: number for number, rows in enumerate(sorted(found, key=len, reverse=True), 1) for row in rows}
    return [numbers[row] for row in range(size)]


def diverse(structures: Sequence[str], count: int, seed: int) -> list[int]:
    """The places of a MaxMin pick, in order."""
    from rdkit.SimDivFilters.rdSimDivPickers import MaxMinPicker

    if not 0 < count < (size := len(structures)):
        return list(range(len(structures)))[:count]
    if count * size > MAX_PICK_PAIRS:
        raise PlanError(f"diverse takes up to {MAX_PICK_PAIRS // size:,} picks from {size:,} molecules, not {count:,}")
    return sorted(MaxMinPicker().LazyBitVectorPick(_fingerprints(structures), size, count, seed=seed % 2**31))


def _fingerprints(structures: Sequence[str]) -> list[Any]:
    generator = rdFingerprintGenerator.GetMorganGenerator(radius=2, fpSize=2048)
    return [generator.GetFingerprint(parse_structure(text, stereo=False)) for text in structures]
