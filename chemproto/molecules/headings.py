"""Which column holds the structures."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from rdkit import Chem

from chemproto.errors import InputError, unknown
from chemproto.molecules.cells import is_missing
from chemproto.molecules.structures import is_molblock, parse_structure

# Headings that mean the record's own structure, the most informative notation first.
_PLAIN = [
    "isomericsmiles", "isosmiles", "smilesisomeric", "cxsmiles", "smiles", "smile", "smi", "canonicalsmiles",
    "smilescanonical", "cansmiles", "connectivitysmiles", "structure", "mol", "romol", "molblock", "molfile", "ctab",
    "inchi", "standardinchi", "stdinchi",
]  # fmt: skip
_SMILES = re.compile(
    r"(?=[\[*A-Za-z])(?:[BCNOPSFIbcnops*\d()=#$:/\\.%~<>-]++|\[[^][]++]|(?<=C)l|(?<=B)r)++(?: +\|.*\|)?"
)
_LOOKALIKES = re.compile("name|formula|sequence", re.I)  # NBS, CCl and CCS are valid SMILES too
_SHORTEST_TELLING = 3  # B, F, N and NO are flags more often than molecules
_TRIED = 12


class NoStructures(InputError):
    """A sheet without molecules; the next sheet of its workbook may have them."""


def key_of(heading: str) -> str:
    """What is left of a heading without case, spaces and punctuation."""
    return "".join(filter(str.isalnum, heading.casefold()))


def is_plain(heading: str) -> bool:
    return key_of(heading) in _PLAIN


def names_structures(heading: str) -> bool:
    return is_plain(heading) or bool(re.search("smiles|inchi(?!key)(?!=)", heading.casefold().replace(" ", "")))


def numbered(place: int) -> str:
    return f"column {place + 1}"


def distinct_headings(cells: Iterable[str]) -> list[str]:
    headings: dict[str, None] = {}
    for place, cell in enumerate(cells):
        heading = " ".join(cell.split()) or numbered(place)
        while heading in headings:
            heading += f" ({numbered(place)})"
        headings[heading] = None
    return list(headings)


def find_heading(source: str, wanted: str, headings: Sequence[str]) -> str:
    """The heading that a user means: as written, loosely spelled, or by its number."""
    if wanted in headings:
        return wanted
    if len(alike := [heading for heading in headings if key_of(heading) == key_of(wanted)]) == 1:
        return alike[0]
    if wanted in (numbers := [str(place + 1) for place in range(len(headings))]):
        return headings[numbers.index(wanted)]
    raise NoStructures(f"{source}: {unknown('column', wanted, headings)}")


def looks_like_structure(text: str) -> bool:
    """By its characters alone, so a mistyped structure does too."""
    return text.lstrip().startswith("InChI=") or is_molblock(text) or bool(_SMILES.fullmatch(text.strip()))


def is_telling(text: str) -> bool:
    """Whether this is a valid structure, and too long to be one by chance."""
    return len(text.strip()) >= _SHORTEST_TELLING and _molecule(text) is not None


def structure_heading(source: str, head: Mapping[str, Sequence[str]], wanted: str | None) -> tuple[str, list[str]]:
    """The heading of the structures, judged by the first cells of each column, and notes on the choice."""
    if wanted is not None:
        return find_heading(source, wanted, list(head)), []
    found = [heading for heading, cells in head.items() if _holds_structures(heading, cells)]
    found = [heading for heading in found if not _LOOKALIKES.search(heading) or names_structures(heading)]
    found = found or [heading for heading in head if names_structures(heading)][:1]
    found = found or [heading for heading, cells in head.items() if cells and all(map(_molecule, cells))]
    if not found:
        raise NoStructures(
            f"{source}: no column holds SMILES, InChI or molblocks (the columns are {_listed(list(head)[:12])}); "
            "add one, or name it with --smiles-column"
        )
    if len(found) == 1:
        return found[0], []
    # Databases export one structure in several notations, which is no ambiguity.
    named = [heading for heading in found if names_structures(heading)]
    notations = {heading: _notation(heading) for heading in named}
    subjects = {key_of(heading).removesuffix(notation) for heading, notation in notations.items()}
    inchis = [heading for heading in named if "inchi" in notations[heading]]
    if len(inchis) < len(named) and not _agree([head[heading] for heading in named]):
        named = [heading for heading in named if heading not in inchis]  # often the parent's, without the salt
    if (subjects == {""} or len(subjects) == 1 < len(notations)) and _agree([head[heading] for heading in named]):
        best = min(named, key=lambda heading: (sum(map(is_missing, head[heading])), _PLAIN.index(notations[heading])))
        found.remove(best)
        return best, [f"Structures are from {best!r}, not {_listed(found)}; --smiles-column chooses another column."]
    raise InputError(f"{source}: the columns {_listed(found)} could each be the structure; choose with --smiles-column")


def _notation(heading: str) -> str:
    """The plain heading that this one ends with, as "Ligand InChI" does."""
    return max(filter(key_of(heading).endswith, _PLAIN), key=len, default="smiles")


def _holds_structures(heading: str, cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if not is_missing(cell)]
    alike = [cell for cell in filled if looks_like_structure(cell)]
    if names_structures(heading):
        return any(map(_molecule, alike))
    return 3 * len(alike) >= len(filled) and any(map(is_telling, islice(dict.fromkeys(alike), _TRIED)))


def _agree(columns: Sequence[Sequence[str]]) -> bool:
    from rdkit.Chem.rdMolDescriptors import CalcMolFormula  # loads numpy

    rows = islice(zip(*columns, strict=True), _TRIED)
    return all(len({CalcMolFormula(mol) for mol in map(_molecule, row) if mol}) <= 1 for row in rows)


def _molecule(text: str) -> Chem.Mol | None:
    try:
        return parse_structure(text) if looks_like_structure(text) else None
    except ValueError:
        return None


def _listed(headings: Iterable[str]) -> str:
    return ", ".join(repr(heading[:40]) for heading in headings)
