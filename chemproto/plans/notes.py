"""The sentences that go with an answer."""

from collections.abc import Iterable, Sequence

from chemproto.plans.named import Operations
from chemproto.plans.results import Invalid
from chemproto.plans.terms import Term

LISTED = 10
AS_WRITTEN = "Structures are used as written, with no salt stripping, unless an operation's definition says otherwise."
VERB_CONVENTIONS = {
    "sd": "sd: the standard deviation of the sample (n − 1).",
    "percentile": "percentile: linear interpolation between the two nearest values.",
    "percent": "percent: of the molecules for which the test is defined.",
}


def listing(items: Sequence[str]) -> str:
    more = f" and {len(items) - LISTED:,} more" if len(items) > LISTED else ""
    return ", ".join(items[:LISTED]) + more


def conventions(asks: Iterable[Term], library: Operations) -> list[str]:
    notes, of_structures = [], False
    for term in (part for ask in asks for part in ask.walk()):
        of_structures |= term.verb == "property"
        if term.verb in ("property", "function"):
            notes.append(f"{term.value}: {library[term.value].description}")
        elif term.verb == "column":
            notes.append(f"{term.value}: taken from the file's column.")
        elif term.verb in VERB_CONVENTIONS:
            notes.append(VERB_CONVENTIONS[term.verb])
    return [*notes, AS_WRITTEN] if of_structures else notes


def undefined(what: str, names: Sequence[str]) -> str:
    return f"{what} is undefined for {_counted(len(names), 'molecule')}, left out: {listing(names)}."


def invalid(records: Sequence[Invalid]) -> list[str]:
    described = [f"{name} (row {row}: {cause})" for name, row, cause in records]
    return [f"{_counted(len(records), 'invalid record')}, left out: {listing(described)}."] if records else []


def tied(names: Sequence[str]) -> str:
    return f"Tied where the ranking is cut, and kept in file order: {listing(names)}."


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
