"""Indices of the hydrogen-suppressed graph. Those built on distances are undefined for a salt or mixture."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any

from rdkit import Chem
from rdkit.Chem import GraphDescriptors

from chemproto.operations.chemistry.atoms import multicomponent


def _from_distances(index: Callable[[Any], float]) -> Callable[[Chem.Mol], float | None]:
    """RDKit puts 1e8 between unconnected atoms, which would pass for a value."""

    @wraps(index)
    def compute(mol: Chem.Mol) -> float | None:
        return None if multicomponent(mol) else index(Chem.GetDistanceMatrix(_skeleton(mol)))

    return compute


def _skeleton(mol: Chem.Mol) -> Chem.Mol:
    """Deuterium, and a hydrogen that fixes a double bond's geometry, are still atoms after parsing."""
    return mol if mol.GetNumAtoms() == mol.GetNumHeavyAtoms() or not mol.GetNumHeavyAtoms() else Chem.RemoveAllHs(mol)


@_from_distances
def wiener(distances: Any) -> int:
    return int(distances.sum()) // 2


@_from_distances
def hyper_wiener(distances: Any) -> int:
    return int((distances + distances**2).sum()) // 4


@_from_distances
def wiener_polarity(distances: Any) -> int:
    return int((distances == 3).sum()) // 2


@_from_distances
def harary(distances: Any) -> float:
    return float((1 / distances[distances > 0]).sum()) / 2


@_from_distances
def diameter(distances: Any) -> int:
    return int(distances.max())


@_from_distances
def radius(distances: Any) -> int:
    return int(distances.max(axis=0).min())


@_from_distances
def petitjean(distances: Any) -> float:
    eccentricities = distances.max(axis=0)
    return float(1 - eccentricities.min() / eccentricities.max()) if len(distances) > 1 else 0.0


@_from_distances
def eccentric_connectivity(distances: Any) -> int:
    return int(distances.max(axis=0) @ (distances == 1).sum(axis=0))


def zagreb1(mol: Chem.Mol) -> int:
    return sum(atom.GetDegree() ** 2 for atom in _skeleton(mol).GetAtoms())


def zagreb2(mol: Chem.Mol) -> int:
    return sum(bond.GetBeginAtom().GetDegree() * bond.GetEndAtom().GetDegree() for bond in _skeleton(mol).GetBonds())


def balaban_j(mol: Chem.Mol) -> float | None:
    return None if multicomponent(mol) else float(GraphDescriptors.BalabanJ(mol))


def ipc(mol: Chem.Mol, average: bool) -> float | None:
    value = float(GraphDescriptors.Ipc(mol, avg=average))
    return value if math.isfinite(value) else None


def shortest_path(mol: Chem.Mol) -> int | None:
    atoms = list(mol.GetAtoms())
    dummies = [atom.GetIdx() for atom in atoms if atom.GetAtomicNum() == 0]
    marked = dummies or [atom.GetIdx() for atom in atoms if atom.GetAtomMapNum()]
    path = Chem.GetShortestPath(mol, *marked) if len(marked) == 2 else ()
    return len(path) - 1 if path else None
