"""Which column names the molecules, and one name for each record."""

import re
from collections.abc import Sequence
from itertools import islice

from chemproto.molecules.cells import is_missing, is_number
from chemproto.molecules.headings import key_of, names_structures, numbered
from chemproto.molecules.table import Table

TITLE_LINE = "title line"  # the heading of a molblock's first line

_SUBJECT = "(compound|cmpd|cpd|molecule|mol|drug|ligand|chemical|substance|product|generic|common|pref(erred)?)"
_NAME_HEADINGS = [
    re.compile(pattern)
    for pattern in (
        "bindingdbligandname",  # its SDF's title line is often empty, or a number
        key_of(TITLE_LINE),
        rf"{_SUBJECT}?names?|nom|nombre|nome",
        rf"{_SUBJECT}s?|{_SUBJECT}?(chembl|zinc|drugbank|pubchem|catalog(ue)?)?(c?id|identifier|idnumber)",
    )
]
_LOOSE_NAME = re.compile(r"(?i:(\b|_)(c?id|identifier|code|cas|title)|name|iupac)$|[a-z]I[Dd]$")
_OF_SOMETHING_ELSE = re.compile(
    "assay|target|gene(?!ric)|protein|ortholog|organism|tissue|cell|plate|well|salt|doc|reference|source|vendor"
    "|supplier|file|project|user|author|cluster|class|scaffold|series|parent"
)
_MOSTLY = 0.8
_JUDGED = 5_000  # records


def name_heading(table: Table) -> str | None:
    """The likeliest heading whose column names most records or, failing that, the one that names the most."""
    others = [heading for heading in table.columns if heading != table.structure and not names_structures(heading)]
    likely = [heading for pattern in _NAME_HEADINGS for heading in others if pattern.fullmatch(key_of(heading))]
    likely += [
        heading
        for heading in others
        if _LOOSE_NAME.search(heading)
        and not _OF_SOMETHING_ELSE.search(key_of(heading))
        and not (heading.casefold() == "title" and TITLE_LINE in others)  # an SDF's field holds a paper's title
    ]
    judged = min(len(table.rows), _JUDGED)
    filled = {}
    for heading in likely:
        names = _first_names(table.columns[heading])
        if len(names) >= _MOSTLY * judged and len(set(names)) > (judged > 1):
            return heading
        filled[heading] = len(names)
    if any(filled.values()):
        return max(filled, key=filled.__getitem__)
    if TITLE_LINE in others:
        return None
    return next((heading for heading in others if _holds_names(heading, table.columns[heading])), None)


def _first_names(column: Sequence[str]) -> list[str]:
    return [name for name in islice(column, _JUDGED) if not is_missing(name)]


def _holds_names(heading: str, column: Sequence[str]) -> bool:
    """Mostly different words or, in a file without a header, registry numbers."""
    names = _first_names(column)
    if heading == numbered(1):  # a SMILES file's place for names
        if len(set(names)) > _MOSTLY * len(names) and all(map(str.isdigit, names)):
            return True
    elif 2 * len(names) < min(len(column), _JUDGED):
        return False
    if 2 * len(set(names)) <= len(names):
        return False
    return 2 * sum(any(map(str.isalpha, name)) and not is_number(name) for name in names[:50]) > len(names[:50])


def unique_names(written: Sequence[str] | None, rows: Sequence[int]) -> tuple[list[str], list[str]]:
    """Names as written, with the row in place of a missing one and after a repeated one; and notes on those."""
    if written is None:
        return [f"row {row}" for row in rows], []
    names = list(map(str.strip, written))
    taken = set(names)
    if len(taken) == len(names) and "" not in taken:
        return names, []
    seen, renamed = {""}, []
    for place, name in enumerate(names):
        if name in seen:
            new = f"{name} (row {rows[place]})" if name else f"row {rows[place]}"
            while new in taken:
                new += "'"
            names[place] = new
            renamed.append(new)
        seen.add(name)
    return names, [f"Missing or repeated names carry their row, as in {renamed[0]!r} ({len(renamed):,} in all)."]
