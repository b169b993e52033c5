"""The sentences that go with an answer."""

from collections.abc import Iterable, Sequence

import numpy as np

from chemproto.molecules import MoleculeSet, intervals
from chemproto.molecules.captions import caption_of
from chemproto.molecules.headings import key_of
from chemproto.molecules.units import Unit
from chemproto.operations.operation import Operation
from chemproto.plans.named import Operations
from chemproto.plans.results import Invalid, Plain
from chemproto.plans.sheet import Rows, Sheet, fields_of, is_defined
from chemproto.plans.terms import Term, label_of

LISTED = 10
AS_WRITTEN = "Structures are used as written, with no salt stripping, unless an operation's definition says otherwise."
SAME_STRUCTURE = "Structures are the same if their canonical SMILES are, with salts and stereochemistry."
FINGERPRINTS = "Tanimoto distance between Morgan fingerprints (radius 2, 2,048 bits)"
VERB_CONVENTIONS = {
    "sd": "sd: the standard deviation of the sample (n − 1).",
    "percentile": "percentile: linear interpolation between the two nearest values.",
    "percent": "percent: of the molecules for which the test is defined.",
    "duplicate": SAME_STRUCTURE,
    "unique": SAME_STRUCTURE,
    "cluster": f"cluster: Butina's method on the {FINGERPRINTS}; 1 is the largest.",
    "diverse": f"diverse: a seeded MaxMin pick on the {FINGERPRINTS}.",
}


def listing(items: Sequence[str], total: int | None = None) -> str:
    hidden = (len(items) if total is None else total) - LISTED
    return ", ".join(items[:LISTED]) + (f" and {hidden:,} more" if hidden > 0 else "")


def conventions(asks: Iterable[Term], library: Operations, molecules: MoleculeSet) -> list[str]:
    notes, of_structures = [], False
    terms = {(part.verb, part.value): None for ask in asks for part in ask.walk() if part.verb != "literal"}
    for verb, name in terms:
        of_structures |= verb == "property"
        if verb in ("property", "function"):
            notes += [*_shadowed(library[name], molecules), f"{name}: {library[name].description}"]
        elif verb == "column":
            measure = molecules.measures.named(name)
            origins = {"heading": "the file's column", "type": f"{measure.heading}, in the rows of that type"}
            notes += [f"{name}: taken from {origins[measure.origin]}."] if measure.origin in origins else []
            notes += measure.content.notes
        elif verb in VERB_CONVENTIONS:
            notes.append(VERB_CONVENTIONS[verb])
    return [*notes, AS_WRITTEN] if of_structures else notes


def _shadowed(operation: Operation, molecules: MoleculeSet) -> list[str]:
    words = set(map(key_of, (operation.name, *operation.aliases)))
    return [
        f"The file has a {heading} of its own, but {operation.name} is computed from the structure. "
        f'For the file\'s, ask for "the {heading} column", or write column("{heading}") in a plan.'
        for heading in molecules.measures.headings
        if key_of(caption_of(heading).name) in words
    ]


def gaps(sheet: Sheet, term: Term, rows: Rows, label: str) -> list[str]:
    """Name the columns that left the term undefined in these rows or, failing that, the term itself."""
    notes, unexplained, is_bound = [], np.ones(len(rows), bool), np.zeros(len(rows), bool)
    for field in fields_of([term]):
        column = sheet.columns[field]
        values = column.values[rows]
        is_bound |= intervals.is_bound(values)
        if (missing := column.known[rows] & ~is_defined(values)).any():
            notes.append(undefined(label_of(field), sheet.lazy_names(rows[missing])))
            unexplained &= ~missing
    if len(names := sheet.lazy_names(rows[unexplained & is_bound])):
        notes.append(f"A bound leaves {label} open for {counted(len(names), 'molecule')}, left out: {listing(names)}.")
    if len(names := sheet.lazy_names(rows[unexplained & ~is_bound])):
        notes.append(undefined(label, names))
    return notes


def undefined(what: str, names: Sequence[str], noun: str = "molecule") -> str:
    return f"{what} is undefined for {counted(len(names), noun)}, left out: {listing(names)}."


def invalid(first: Sequence[Invalid], total: int) -> list[str]:
    described = [f"{name} (row {row}: {cause})" for name, row, cause in first]
    return [f"{counted(total, 'invalid record')}, left out: {listing(described, total)}."] if total else []


def tied(names: Sequence[str]) -> str:
    return f"Tied where the ranking is cut, and kept in file order: {listing(names)}."


def unsure(names: Sequence[str]) -> str:
    return f"The ranking could differ, since a bound leaves the place of these uncertain: {listing(names)}."


def equally_common(labels: Sequence[Plain]) -> str:
    return f"Equally common, and the first in the file is given: {listing(list(map(label_text, labels)))}."


def bounds_left_out(count: int) -> str:
    return f"Of the measured values only: {counted(count, 'bound')} left out."


def repeated(name: str, records: int) -> str:
    return f"{name} names {records:,} records, and the first with a value is used. A statistic covers them all."


def mixed(name: str, units: Sequence[Unit]) -> str:
    kinds = listing([unit.text or "no unit" for unit in units])
    return f"{name} mixes units that do not convert ({kinds}); name one type of measurement, or a unit"


def label_text(label: Plain) -> str:
    return (
        str(label).lower() if isinstance(label, bool) else f"{label:.12g}" if isinstance(label, float) else str(label)
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
