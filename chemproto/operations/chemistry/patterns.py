"""Substructure search: counting matches, with a limit on the effort."""

import itertools
from functools import cache, lru_cache
from typing import Any

from rdkit import Chem

from chemproto.errors import InputError
from chemproto.operations.chemistry.queries import read_query, tautomer_query

MAX_STEPS = 200_000  # pairings of a query atom with an atom of one molecule
# Counting steps slows a search several times over, so it is skipped where even the worst case is bearable.
BEARABLE_STEPS = 10**7
BRANCHING = 3  # ways to go on from an atom with four neighbours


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
    """Distinct matches of a user's pattern."""
    options = _options(mol, pattern)
    if tautomers:
        return len({frozenset(match) for match in tautomer_query(pattern).GetSubstructMatches(mol, options)})
    return len(mol.GetSubstructMatches(read_query(pattern), options))


def substructure_atoms(mol: Chem.Mol, pattern: str) -> int:
    """Atoms that lie in any match of a user's pattern."""
    return len(set().union(*mol.GetSubstructMatches(read_query(pattern), _options(mol, pattern))))


def _options(mol: Chem.Mol, pattern: str) -> Any:
    pieces, paths = _breadth(pattern)
    bearable = pieces <= 2 and mol.GetNumAtoms() ** pieces * paths <= BEARABLE_STEPS
    return _EVERY_MATCH if bearable else _limited(pattern)


@lru_cache(maxsize=256)
def _breadth(pattern: str) -> tuple[int, int]:
    """How many pieces of the query can start on any atom, and in how many ways they can grow from there."""
    query = read_query(pattern)
    pieces = len(Chem.GetMolFrags(query))
    # A recursive part hides its atoms in one; but each is written with a letter, a star or a bracket.
    atoms = sum(char.isalpha() or char in "*[" for char in pattern) if "$" in pattern else query.GetNumAtoms()
    return pieces, BRANCHING ** (atoms - pieces)


def _limited(pattern: str) -> Any:
    steps = itertools.count()

    def step(_query_atom: Chem.Atom, _atom: Chem.Atom) -> bool:
        if next(steps) > MAX_STEPS:
            raise InputError(
                f"pattern {pattern!r:.80} takes over {MAX_STEPS:,} steps on one molecule; "
                "use fewer wildcards or disconnected parts"
            )
        return True

    options = _every_match()
    options.setExtraAtomCheckFunc(step)
    return options
