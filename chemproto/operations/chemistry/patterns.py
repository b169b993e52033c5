"""Substructure search: how a query is read, and how much effort it may take."""

import itertools
from functools import cache, lru_cache
from typing import Any

from rdkit import Chem, rdBase

from chemproto.errors import InputError

MAX_PATTERN_LENGTH = 2_000
MAX_STEPS = 200_000  # pairings of a query atom with an atom of one molecule
# Counting steps slows a search several times over, so it is skipped where even the worst case is bearable.
BEARABLE_STEPS = 10**8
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
    pieces, paths = _breadth(pattern)
    options = _EVERY_MATCH if mol.GetNumAtoms() ** pieces * paths <= BEARABLE_STEPS else _limited(pattern)
    if tautomers:
        return len({frozenset(match) for match in _tautomer_query(pattern).GetSubstructMatches(mol, options)})
    return len(mol.GetSubstructMatches(read_query(pattern), options))


@lru_cache(maxsize=256)
def read_query(pattern: str) -> Chem.Mol:
    """Read as SMARTS, which keeps drawn hydrogens; but a Kekulé ring or a five-valent nitro means what SMILES does."""
    if len(pattern) > MAX_PATTERN_LENGTH:
        raise InputError(f"a pattern of {len(pattern):,} characters is over the limit of {MAX_PATTERN_LENGTH:,}")
    # RDKit would take what follows a space for a name, and drop a trailing non-ASCII character.
    whole = pattern.isascii() and len(pattern.split()) == 1
    with rdBase.BlockLogs():
        query = Chem.MolFromSmarts(pattern.strip()) if whole else None
        if query is None:
            raise InputError(f"pattern {pattern!r} is neither SMARTS nor SMILES; check its brackets, rings and spaces")
        return Chem.MergeQueryHs(_as_perceived(query, pattern.strip()))


def _as_perceived(query: Chem.Mol, pattern: str) -> Chem.Mol:
    """The query, with each atom and bond that RDKit rewrites in a molecule rewritten in the same way."""
    drawn = Chem.MolFromSmiles(pattern, sanitize=False)
    if drawn is None or "~" in pattern:
        return query
    perceived = Chem.Mol(drawn)
    if Chem.SanitizeMol(perceived, catchErrors=True):
        return query
    edited = Chem.RWMol(query)
    for before, after in zip(drawn.GetAtoms(), perceived.GetAtoms(), strict=True):
        if after.GetIsAromatic() > before.GetIsAromatic() or after.GetFormalCharge() != before.GetFormalCharge():
            hydrogens = f";H{count}" if (count := before.GetNumExplicitHs()) else ""
            charge = f";{after.GetFormalCharge():+}" if after.GetFormalCharge() else ""
            kind = "a" if after.GetIsAromatic() else "A"
            atom = Chem.AtomFromSmarts(f"[#{after.GetAtomicNum()};{kind}{hydrogens}{charge}]")
            edited.ReplaceAtom(after.GetIdx(), atom)
    for before, after in zip(drawn.GetBonds(), perceived.GetBonds(), strict=True):
        if after.GetBondType() != before.GetBondType():
            index = edited.GetBondBetweenAtoms(after.GetBeginAtomIdx(), after.GetEndAtomIdx()).GetIdx()
            edited.ReplaceBond(index, Chem.BondFromSmarts(":" if after.GetIsAromatic() else "-,:"))
    return edited.GetMol()


@lru_cache(maxsize=256)
def _tautomer_query(pattern: str) -> Any:
    from rdkit.Chem.rdTautomerQuery import TautomerQuery

    with rdBase.BlockLogs():
        if (structure := Chem.MolFromSmiles(pattern)) is None:
            raise InputError(f"pattern {pattern!r} has no tautomers, since it is not a structure; write it as SMILES")
        return TautomerQuery(structure)


@lru_cache(maxsize=256)
def _breadth(pattern: str) -> tuple[int, int]:
    """How many pieces of the query can start on any atom, and in how many ways they can grow from there."""
    query = read_query(pattern)
    pieces = len(Chem.GetMolFrags(query))
    # A recursive part is a search of its own, hidden in one atom; its length bounds its size.
    atoms = len(pattern) if "$" in pattern else query.GetNumAtoms()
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
