"""Ring sizes and ring systems."""

from rdkit import Chem


def _sizes(mol: Chem.Mol) -> list[int]:
    return [len(ring) for ring in mol.GetRingInfo().AtomRings()]


def of_size(mol: Chem.Mol, size: int) -> int:
    return _sizes(mol).count(size)


def at_least(mol: Chem.Mol, size: int) -> int:
    return sum(found >= size for found in _sizes(mol))


def largest(mol: Chem.Mol) -> int:
    return max(_sizes(mol), default=0)


def smallest(mol: Chem.Mol) -> int | None:
    return min(_sizes(mol), default=None)


def acyclic(mol: Chem.Mol) -> bool:
    return not _sizes(mol)


def carbocycles(mol: Chem.Mol) -> int:
    rings = mol.GetRingInfo().AtomRings()
    return sum(all(mol.GetAtomWithIdx(index).GetAtomicNum() == 6 for index in ring) for ring in rings)


def with_element(mol: Chem.Mol, number: int) -> int:
    rings = mol.GetRingInfo().AtomRings()
    return sum(any(mol.GetAtomWithIdx(index).GetAtomicNum() == number for index in ring) for ring in rings)


def fused(mol: Chem.Mol) -> int:
    info = mol.GetRingInfo()
    return sum(info.IsRingFused(ring) for ring in range(info.NumRings()))


def systems(mol: Chem.Mol) -> int:
    return len(_rings_by_system(mol))


def largest_system(mol: Chem.Mol) -> int:
    return max(_rings_by_system(mol), default=0)


def _rings_by_system(mol: Chem.Mol) -> list[int]:
    """The number of rings in each set of rings that share atoms."""
    found: list[tuple[set[int], int]] = []
    for ring in mol.GetRingInfo().AtomRings():
        touching = [system for system in found if not system[0].isdisjoint(ring)]
        merged = set(ring).union(*(atoms for atoms, _ in touching)), 1 + sum(rings for _, rings in touching)
        found = [system for system in found if system not in touching] + [merged]
    return [rings for _, rings in found]
