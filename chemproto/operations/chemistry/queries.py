"""How a user's substructure pattern is read.

As SMARTS, a Kekulé ring matches nothing; as SMILES, a drawn hydrogen is dropped. So a pattern is read as SMARTS, and
then whatever RDKit would rewrite in a molecule (a Kekulé ring, a five-valent nitro group) is rewritten in the query.
"""

from functools import lru_cache
from typing import Any

from rdkit import Chem, rdBase

from chemproto.errors import InputError

MAX_PATTERN_LENGTH = 2_000
PLAIN_BONDS = ("", "-", "=", "#", ":", "/", "\\")
BOND_SMARTS = {Chem.BondType.AROMATIC: ":", Chem.BondType.DOUBLE: "="}


@lru_cache(maxsize=256)
def read_query(pattern: str) -> Chem.Mol:
    if len(pattern) > MAX_PATTERN_LENGTH:
        raise InputError(f"a pattern of {len(pattern):,} characters is over the limit of {MAX_PATTERN_LENGTH:,}")
    with rdBase.BlockLogs():
        query = Chem.MolFromSmarts(pattern.strip()) if _read_whole(pattern) else None
        if query is None:
            raise InputError(f"pattern {pattern!r} is neither SMARTS nor SMILES; check its brackets, rings and spaces")
        return Chem.MergeQueryHs(_as_perceived(query))


@lru_cache(maxsize=256)
def tautomer_query(pattern: str) -> Any:
    from rdkit.Chem.rdTautomerQuery import TautomerQuery

    with rdBase.BlockLogs():
        if (structure := Chem.MolFromSmiles(pattern)) is None:
            raise InputError(f"pattern {pattern!r} has no tautomers, since it is not a structure; write it as SMILES")
        return TautomerQuery(structure)


def _read_whole(pattern: str) -> bool:
    """RDKit would take what follows a space for a name, and drop a trailing non-ASCII character."""
    return pattern.isascii() and len(pattern.split()) == 1


def _as_perceived(query: Chem.Mol) -> Chem.Mol:
    drawn = _as_structure(query)
    perceived = Chem.Mol(drawn)
    if Chem.SanitizeMol(perceived, catchErrors=True):
        return query
    edited = Chem.RWMol(query)
    for before, after in zip(drawn.GetAtoms(), perceived.GetAtoms(), strict=True):
        if after.GetIsAromatic() > before.GetIsAromatic() or after.GetFormalCharge() != before.GetFormalCharge():
            if not after.GetAtomicNum():
                return query  # a ring with a wildcard is SMARTS proper, whose author meant its bonds
            edited.ReplaceAtom(after.GetIdx(), _query_atom(after, before.GetNumExplicitHs()))
    for before, after in zip(drawn.GetBonds(), perceived.GetBonds(), strict=True):
        if after.GetBondType() != before.GetBondType():
            edited.ReplaceBond(after.GetIdx(), Chem.BondFromSmarts(BOND_SMARTS.get(after.GetBondType(), "-,:")))
    return edited.GetMol()


def _as_structure(query: Chem.Mol) -> Chem.Mol:
    """The query as a molecule, with a dummy atom or a zero-order bond for whatever SMILES cannot say."""
    drawn = Chem.RWMol()
    for atom in query.GetAtoms():
        drawn.AddAtom(Chem.AtomFromSmiles(atom.GetSmarts().replace("&", "")) or Chem.Atom(0))
    for bond in query.GetBonds():
        order = bond.GetBondType() if bond.GetSmarts() in PLAIN_BONDS else Chem.BondType.ZERO
        drawn.AddBond(bond.GetBeginAtomIdx(), bond.GetEndAtomIdx(), order)
    return drawn.GetMol()


def _query_atom(atom: Chem.Atom, drawn_hydrogens: int) -> Chem.Atom:
    hydrogens = f";H{drawn_hydrogens}" if drawn_hydrogens else ""
    charge = f";{atom.GetFormalCharge():+}" if atom.GetFormalCharge() else ""
    return Chem.AtomFromSmarts(f"[#{atom.GetAtomicNum()};{'a' if atom.GetIsAromatic() else 'A'}{hydrogens}{charge}]")
