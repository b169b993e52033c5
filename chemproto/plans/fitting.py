"""Whether a term can stand where a type is wanted, and what to write if it cannot."""

from dataclasses import replace
from itertools import islice

from chemproto.errors import unknown
from chemproto.molecules import MoleculeSet
from chemproto.plans.limits import PlanError
from chemproto.plans.nodes import Call
from chemproto.plans.printer import excerpt
from chemproto.plans.terms import Term, condition, literal

SUGGEST_AMONG = 5_000  # names; looking for the nearest among more would take seconds
NOUNS = {
    "set": "a set of molecules", "ranking": "a ranking", "values": "a table of values", "number": "a number",
    "count": "a whole number", "boolean": "a test", "text": "text", "molecule": "a molecule", "abstain": "no answer",
    "value": "a number, a test or text", "order": "desc or asc", "whole": "a whole number from 0 up",
    "percentage": "a number from 0 to 100", "quoted": "text in quotes", "date": "a date",
    "period": "a year, month or day", "share": "a number from 0 to 1", "method": '"pearson" or "spearman"',
    "summary": "a count, a statistic or a ranking with top=1",
}  # fmt: skip
REPAIRS = {
    ("set", "boolean"): "write filter({})",
    ("set", "count"): "to count molecules that have it, write count(filter({} > 0)); to add it up, use sum",
    ("set", "text"): "write pick({})",
    ("set", "molecule"): "write pick({})",
    ("boolean", "number"): "compare it, as in {} > 1",
    ("boolean", "text"): "compare it with ==, or use contains",
    ("boolean", "set"): "join tests inside one filter, as in filter(a and b), or narrow a set with of=",
    ("number", "set"): "for its size, write count({})",
    ("number", "text"): "write numbers and operations without quotes",
    ("molecule", "ranking"): "give it top=1",
}


class Fitter:
    molecules: MoleculeSet | None

    def fitted(self, term: Term, wanted: str, parent: Call, role: str = "") -> Term:
        if fitted := self.converted(term, wanted):
            return fitted
        text = excerpt(term.source or parent)
        repair = REPAIRS.get((wanted, term.type))
        problem = f"{role or parent.name} needs {NOUNS[wanted]}, but {text} is {NOUNS[term.type]}"
        raise PlanError(f"{excerpt(parent)}: {problem}{f'; {repair.format(text)}' if repair else ''}")

    def converted(self, term: Term, wanted: str) -> Term | None:
        match wanted, term:
            case "value", Term(type="number" | "count" | "boolean" | "text" | "date"):
                return term
            case "summary", Term(type="number" | "count" | "boolean" | "text" | "date", varies=False):
                return term
            case "share", _ if (share := _constant(term)) is not None and 0 <= share <= 1:
                return literal(share)
            case ("number", Term(type="count" | "boolean")) | ("set", Term(type="ranking")):
                return term
            case ("boolean", Term(type="count")) if term.verb != "literal":
                return replace(condition(">", term, literal(0)), source=term.source)
            case "quoted", Term("literal", "text"):
                return term
            case ("whole" | "count", Term("literal", "count" | "number")) if term.value % 1 == 0:
                return literal(int(term.value), "count") if wanted == "count" or term.value >= 0 else None
            case ("percentage", Term("literal", "count" | "number")) if 0 <= term.value <= 100:
                return term
            case "molecule", Term("literal", "text"):
                return Term("record", "molecule", value=self.index(term.value), source=term.source)
            case ("molecule" | "summary", Term("rank")) if term.args[2].value == 1:
                return term
            case "molecule", Term("pick", args=(only,)):
                return only
            case _ if term.type == wanted:
                return term
            case "text", Term("column"):
                return replace(term, type=wanted, unit=None)
            case "number", Term("column", "text") if self.has_numbers(term):
                return replace(term, type=wanted)
            case ("boolean" | "count", Term("column")) if self.molecules is None:
                return replace(term, type=wanted)
            case ("text" | "boolean" | "count" | "number", Term("at", args=(Term("column") as column, molecule))):
                inner = self.converted(column, wanted)
                return inner and replace(term, type=wanted, args=(inner, molecule), unit=inner.unit)
        return None

    def has_numbers(self, column: Term) -> bool:
        return self.molecules is None or self.molecules.measures.named(column.value).content.numbers is not None

    def index(self, name: str) -> int | None:
        if self.molecules is None:
            return None
        if (index := self.molecules.find(name)) is None:
            error = unknown("molecule", name[:200], islice(self.molecules.names, SUGGEST_AMONG))
            raise PlanError(f'{error} (a structure is written smiles("…"))')
        return index


def _constant(term: Term) -> float | None:
    """The value of arithmetic on literal numbers, such as `1 - 0.7`."""
    if term.verb == "literal":
        return None if isinstance(term.value, str) else float(term.value)
    match term.verb, [_constant(argument) for argument in term.args]:
        case "-", [float(left), float(right)]:
            return left - right
        case "/", [float(left), float(right)] if right:
            return left / right
    return None
