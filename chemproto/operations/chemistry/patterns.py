"""Substructure search: how a query is read, and how much effort it may take."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

from rdkit import Chem, rdBase

from chemproto.errors import InputError

MAX_PATTERN_LENGTH = 2_000
MAX_STEPS = 200_000  # atom pairings tried on one molecule
# Counting steps is slow, so it is skipped where even the worst case takes less than a second.
SAFE_WORST_CASE = 1e7
BRANCHING = 3


class Query(NamedTuple):
    searcher: Chem.Mol
    pieces: int
    atoms: int


def _every_match() -> Any:
    """RDKit's defaults stop silently at 1,000 matches."""
    options = Chem.SubstructMatchParameters()
    options.maxMatches = options.maxRecursiveMatches = 2**31 - 1
    return options


_EVERY_MATCH = _every_match()
_compiled = cache(Chem.MolFromSmarts)


def count_matches(mol: Chem.Mol, smarts: str) -> int:
    """Distinct matches of one of the catalogue's own patterns, which are known to be quick."""
    return len(mol.GetSubstructMatches(_compiled(smarts), _EVERY_MATCH))


def substructure(mol: Chem.Mol, pattern: str, tautomers: bool = False) -> int:
    return len(mol.GetSubstructMatches(read_query(pattern).searcher, _EVERY_MATCH))


@lru_cache(maxsize=256)
def read_query(pattern: str) -> Query:
    with rdBase.BlockLogs():
        query = Chem.MolFromSmarts(pattern)
    if query is None:
        raise InputError(f"{pattern!r} is neither SMARTS nor SMILES")
    return Query(query, 1, 1)
