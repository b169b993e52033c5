"""The type check's rules for a file's columns, and for the units, dates and labels that they meet."""

from dataclasses import replace

from chemproto.errors import InputError
from chemproto.molecules import Measure, MoleculeSet
from chemproto.molecules.cells import amount_of
from chemproto.molecules.dates import iso, period_of
from chemproto.molecules.units import MOLAR, ONE, Unit, unit_of
from chemproto.plans.limits import PlanError
from chemproto.plans.nodes import Call
from chemproto.plans.printer import excerpt
from chemproto.plans.terms import ANY_UNIT, Term, condition, label_of, literal

ARITHMETIC = ("+", "-", "*", "/", "abs")
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_TYPES = {"number": "number", "date": "date", "boolean": "boolean", "label": "text", "text": "text"}


class Declined(Exception):
    """The plan is sound, but the file leaves its meaning open, so the ask abstains."""


def column(name: str, molecules: MoleculeSet | None) -> Term:
    """Without the file, a column passes for whatever its place needs."""
    if molecules is None:
        return Term("column", "number", value=name, varies=True, unit=ANY_UNIT)
    try:
        return _column(molecules.measures.named(name))
    except InputError as error:
        raise PlanError(str(error)) from None


def activity(molecules: MoleculeSet | None, on_p_scale: bool = False) -> Term | None:
    """The main assay or, if the file has it, that assay's own p-scale."""
    if molecules is None:
        return None if on_p_scale else column("activity", None)
    if len(assays := molecules.measures.assays) != 1:
        names = ", ".join(assay.name for assay in assays)
        raise Declined(f"the file has several assays ({names}); name one" if assays else "the file has no potency")
    measure = molecules.measures.on_p_scale(assays[0]) if on_p_scale else assays[0]
    return _column(measure) if measure else None


def _column(measure: Measure) -> Term:
    content = measure.content
    if content.doubt:
        raise Declined(content.doubt)
    kind = "count" if content.kind == "number" and content.is_whole else _TYPES[content.kind]
    unit = ANY_UNIT if len(content.units) > 1 else content.unit
    return Term("column", kind, value=measure.name, varies=True, unit=unit)


def column_in(term: Term) -> Term | None:
    """The column that the term reads as it is, for all molecules or for one."""
    inner = term.args[0] if term.verb == "at" else term
    return inner if inner.verb == "column" else None


def known_unit(text: str, node: Call) -> Unit:
    if (unit := unit_of(text)) is None:
        raise PlanError(f"{excerpt(node)}: unknown unit {text[:40]!r}; write one such as nM, uM, ug/mL, kDa, h or %")
    return unit


def in_unit(term: Term, unit: Unit, node: Call) -> Term:
    if term.unit == unit:
        return term
    if term.unit is None:
        raise PlanError(f"{excerpt(node)}: {label_of(term)} has no stated unit, so it cannot be taken in {unit.text}")
    if term.unit != ANY_UNIT and not term.unit.converts_to(unit):
        raise PlanError(
            f"{excerpt(node)}: {label_of(term)} is in {term.unit.text}, which does not convert to {unit.text}"
        )
    if term.verb == "column":
        return replace(term, type="number", unit=unit)
    if term.unit == ANY_UNIT:  # the column within takes the unit, which leaves out its rows of other kinds
        args = tuple(in_unit(each, unit, node) if each.unit == ANY_UNIT else each for each in term.args)
        return replace(term, type="number", args=args, unit=unit)
    return Term("scaled", "number", (term,), term.unit.size / unit.size, term.varies, term.source, unit)


def aligned(left: Term, right: Term, node: Call) -> tuple[Term, Term]:
    """Both in one unit, to be compared, added or subtracted. A bare number is in the unit of what it meets."""
    if _stays(right) > _stays(left):
        right, left = aligned(right, left, node)
    elif left.unit and right.unit and left.unit != ANY_UNIT:
        # Descriptors may be mixed freely, as in a score.
        if (
            left.unit.converts_to(right.unit)
            or _is_stated(right)
            or _is_stated(left)
            or left.is_measured
            or right.is_measured
        ):
            right = in_unit(right, left.unit, node)
    elif left.unit is None and right.unit and _is_stated(right) and left.verb != "literal":
        in_unit(left, right.unit, node)
    return left, right


def product_unit(left: Term, right: Term, node: Call) -> tuple[Term, Term, Unit | None]:
    """The operands of `*` or `/`, and the result's unit. A ratio of one kind of thing has none."""
    if not right.unit or (not left.unit and node.name == "*"):
        return left, right, left.unit or right.unit
    if left.unit and (ANY_UNIT in (left.unit, right.unit) or left.unit.converts_to(right.unit)):
        left, right = aligned(left, right, node)
        if node.name == "/":
            return left, right, None
    if ANY_UNIT in (left.unit, right.unit) or right.unit is None:
        return left, right, None
    return left, right, (left.unit or ONE).times(right.unit, 1 if node.name == "*" else -1)


def p_scale(term: Term, node: Call) -> Term:
    logarithm = Term("log10", "number", (in_unit(term, MOLAR, node),), varies=term.varies)
    return Term("-", "number", (logarithm,), varies=term.varies)


def period(text: str, node: Call) -> Term:
    if (days := period_of(text)) is None:
        raise PlanError(f'{excerpt(node)}: write a date as date("2026"), date("2026-03") or date("2026-03-04")')
    return Term("period", "period", value=days)


def dated(sign: str, left: Term, right: Term, node: Call, molecules: MoleculeSet | None) -> Term | None:
    """The comparison of a date or a year with a period, if it is one."""
    if left.type == "period" or (right.type == "date" and left.verb == "literal"):
        sign, left, right = MIRRORED[sign], right, left
    if left.type == "date" and right.verb == "literal":
        right = period(str(right.value), node)
    if right.type != "period":
        return None
    start, stop = right.value
    if stop - start >= 365 and _holds_years(left, molecules):
        start = int(iso(start)[:4])
        stop = start + 1
    elif left.type != "date" and not (column_in(left) and left.unit == ANY_UNIT):
        raise PlanError(f"{excerpt(node)}: {label_of(left)} is not a date")
    if sign in ("==", "!="):
        within = condition("and", condition(">=", left, literal(start)), condition("<", left, literal(stop)))
        return within if sign == "==" else condition("not", within)
    return condition("<" if "<" in sign else ">=", left, literal(start if sign in ("<", ">=") else stop))


def as_label(term: Term, other: Term) -> Term:
    """A literal as what the column that it meets holds: 4 and "4" are the same label."""
    if term.verb == "literal" and column_in(other):
        if other.type == "text" and term.type in ("count", "number"):
            return replace(term, type="text", value=f"{term.value:.15g}")
        amount = amount_of(term.value, ".") if term.type == "text" and other.unit != ANY_UNIT else None
        if other.type in ("count", "number") and amount and amount == (amount.number, "", ""):
            return replace(term, type="number", value=amount.number)
    return term


def _holds_years(term: Term, molecules: MoleculeSet | None) -> bool:
    column = column_in(term)
    if molecules is None or column is None or term.type != "count":
        return False
    numbers = molecules.measures.named(column.value).content.numbers_in(None)
    return not ((numbers < 1000) | (numbers > 3000)).any()


def _stays(term: Term) -> tuple[bool, bool, bool]:
    """Of two terms, the higher keeps its unit."""
    return term.unit != ANY_UNIT, not _is_stated(term), term.varies


def _is_stated(term: Term) -> bool:
    """Whether the plan itself gives its unit."""
    parts = [each for each in term.args if each.unit]
    return term.verb == "quantity" or (term.verb in ARITHMETIC and bool(term.unit) and all(map(_is_stated, parts)))
