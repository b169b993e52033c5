"""Rules that bind each bound to the quantity it is about, which makes a test."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from chemproto.grounding.amounts import amount, bound, joined
from chemproto.grounding.columns import YEARS
from chemproto.grounding.grammar import Made, Rules, those
from chemproto.grounding.spans import FOREIGN, JOINTS, Direction, Quantity, Span, Term, Test, Unread, merge
from chemproto.plans.nodes import Literal, call

MOST_GROUPS = 50
rule = CONDITIONS = Rules()


def tested(quantity: Quantity, term: Term, *spans: Span | None) -> Span:
    if quantity.type in ("text", "boolean") and term.op not in ("==", "!="):
        raise Unread("is not a number, so it cannot be compared")
    node = term.on(quantity)
    if quantity.is_class and any(
        isinstance(each, Literal) and each.value not in range(MOST_GROUPS) and not isinstance(each.value, str)
        for each in getattr(node, "args", ())
    ):
        raise Unread("compares a group with a number that is no count of it")
    return merge("test", Test(node, quantity, term), *spans)


def fits(quantity: Quantity, term: Term) -> bool:
    """Whether the bound can be about this quantity: "over 300 Da" suits an exact mass, but not "amides"."""
    if quantity.type == "boolean":
        return False
    if not term.quantity or term.quantity == quantity:
        return True
    if term.loose:
        return not quantity.is_test or (not quantity.is_class and not term.quantity.heading)
    return bool(quantity.unit and term.quantity.unit and quantity.unit.base == term.quantity.unit.base)


def _precedes(limit: Span, name: Span, after: Span) -> bool:
    """Whether a bound belongs to the property after it, as in "at least two rings"."""
    attached = name.lead <= {"filler", "contain", "number", "in", "by", "of", "the", "agg"}
    has_own = (
        after.kind == "bound" and after.lead <= {"postfix", "of", "verb", "filler"} and fits(name.value, after.value)
    )
    is_subject = name.value.is_class and name.after("in", "of", "the") and not name.after("by")
    return name.kind == "prop" and attached and not is_subject and fits(name.value, limit.value) and not has_own


def _equal(number: Span, name: Span) -> Term:
    """A measured value is equal to a number if it rounds to it, as far as the number is written."""
    quantity, term = name.value, bound(Direction("=="), amount(number))
    if any(span.after("threshold") or span.after("pass") for span in (number, name)) and quantity.type != "count":
        raise Unread("gives a number but no comparison")
    if quantity.type == "count" or quantity.heading or number.value.value == 0:
        return term
    places = len(number.text.split()[0].partition(".")[2])
    if not places and not term.quantity and number.value.value < 100 and number.value.value != 1:
        raise Unread("gives a number but no comparison")
    gap = round(0.5 * 10**-places, 12) if number.value.value != 1 or places else 0
    return replace(
        term, on=lambda _: call("<=", call("abs", call("-", quantity.node, amount(number).on(quantity))), gap)
    )


@rule("prop? cmp prop")
def two_properties(left: Span | None, compare: Span, right: Span) -> Made:
    """As in "HBD > HBA", "more donors than acceptors"."""
    own = compare.value.quantity if not compare.value.loose else None
    quantity = own or (left.value if left else None)
    if not quantity:
        return None
    made = tested(
        quantity, bound(compare.value, Term(lambda _: right.value.node)), None if own else left, compare, right
    )
    return [left, made] if own and left else made


@rule("any bound but|and|comma bound prop any")
def both_ends_before(before: Span, low: Span, joint: Span, high: Span, name: Span, after: Span) -> Made:
    """As in "more than 20 but fewer than 28 heavy atoms"."""
    is_range = {low.value.op[:1], high.value.op[:1]} == {"<", ">"} and joint.kind == "but" and not low.value.quantity
    if is_range and not (before.kind == "prop" and not low.after("with")) and _precedes(high, name, after):
        return [before, merge("bound", joined("and", low.value, high.value), low, high), name, after]
    return None


@rule("prop bound")
def misfit(name: Span, limit: Span) -> Made:
    is_attached = (
        limit.lead <= {"postfix"} and not name.value.is_test and not name.value.heading and not name.after("by")
    )
    if is_attached and limit.value.quantity and not limit.value.loose and not fits(name.value, limit.value):
        raise Unread("compares one property in the terms of another")
    return None


@rule("prop colon|open? bound any any?")
def bound_after(name: Span, mark: Span | None, limit: Span, after: Span, beyond: Span | None) -> Made:
    goes_right = after.kind == "prop" and _precedes(limit, after, beyond or after) and after.value != name.value
    if not fits(name.value, limit.value) or (goes_right and (name.value.is_test or limit.after("with"))):
        return None
    if limit.after("noun", "among") and limit.value.quantity and limit.value.quantity != name.value:
        return None
    made = tested(name.value, limit.value, name, limit).led("postfix", *["both"] * limit.after("both", "each"))
    return [made, *([mark] if mark and mark.kind == "open" else []), after, *([beyond] if beyond else [])]


@rule("bound or|and|comma bound prop any")
def alternatives_before(first: Span, joint: Span, second: Span, name: Span, after: Span) -> Made:
    if first.value.quantity or not _precedes(second, name, after):
        return None
    return [
        merge("bound", joined("or" if joint.kind == "or" else "and", first.value, second.value), first, second),
        name,
        after,
    ]


@rule("bound prop and|or prop any")
def bound_of_two(limit: Span, first: Span, joint: Span, second: Span, after: Span) -> Made:
    """As in "at least two donors and acceptors", "three or more chlorine or bromine atoms"."""
    is_bare = not second.lead and second.text.endswith("s") and after.kind not in ("bound", "num", "free")
    if not (is_bare and _precedes(limit, first, joint) and first.value.type == second.value.type == "count"):
        return None
    if joint.kind == "and":
        return (
            None if second.value.is_class else [limit, first, joint, limit.being("bound", limit.value), second, after]
        )
    return [
        limit,
        merge("prop", Quantity(call("+", first.value.node, second.value.node), "count"), first, second),
        after,
    ]


@rule("bound prop any")
def bound_before(limit: Span, name: Span, after: Span) -> Made:
    return [tested(name.value, limit.value, limit, name), after] if _precedes(limit, name, after) else None


@rule("num prop")
def number_before(number: Span, name: Span) -> Made:
    is_count = (
        (name.value.type == "count" or (name.value.heading and number.value.value in YEARS))
        and name.adjoins
        and not number.value.unit
    )
    return tested(name.value, _equal(number, name), number, name) if is_count else None


@rule("prop colon? num")
def number_after(name: Span, _: Span | None, number: Span) -> Made:
    if (
        number.after("noun", "with")
        or (name.text[-1].isdigit() and name.value.is_test and number.after("of"))
        or not fits(name.value, amount(number))
    ):
        return None
    return tested(name.value, _equal(number, name), name, number)


@rule("prop and|comma|or test")
def shared_bound(name: Span, joint: Span, test: Span) -> Made:
    """As in "donors and acceptors both above two"."""
    term = test.value.term
    shares = term and test.after("postfix") and not name.value.is_class and name.value.type == test.value.quantity.type
    if shares and (test.after("both") or name.after("both") or (not name.value.is_test and name.after("with", "verb"))):
        return [tested(name.value, term, name).led("postfix", "both"), joint, test]
    return None


def bind_the_rest(spans: Sequence[Span]) -> list[Span]:
    """Give each bound that names no property the one that its words or its neighbours imply."""
    spans = list(spans)
    for at, span in enumerate(spans):
        if span.kind == "bound":
            try:
                quantity, spent = _implied(spans, at)
                spans[at] = tested(quantity, span.value, span) if quantity else span
            except Unread as unread:
                spans[at], spent = span.being("unknown", unread.why), None
            if spent:
                spans[spans.index(spent)] = spent.being("spent")
    return spans


def _implied(spans: Sequence[Span], at: int) -> tuple[Quantity | None, Span | None]:
    """The quantity that a bound is about, and the span that named it, if that span has no other job."""
    limit, term = spans[at], spans[at].value
    previous = next((span for span in reversed(spans[:at]) if span.kind not in JOINTS | {"not"}), limit)
    if previous.kind == "test" and previous.value.quantity and fits(previous.value.quantity, term):
        return previous.value.quantity, None  # "below 2 or above 8"
    if (
        previous.kind == "prop"
        and not term.quantity
        and not previous.value.is_class
        and _has_joint(spans, previous, limit)
    ):
        return previous.value, None  # "no rings, or at least five"
    earlier = takewhile(lambda span: span.kind not in {"stop", "ask", "howmany", *FOREIGN}, reversed(spans[:at]))
    later = takewhile(lambda span: span.kind not in JOINTS, spans[at + 1 :])
    names = [*(span for span in later if span.after("by", "in")), *earlier]
    name = next((span for span in those(names, "prop") if not span.value.is_class and fits(span.value, term)), None)
    if name and (not term.quantity or term.loose or _is_lookup(spans, name, limit)):
        return name.value, name
    topics = [span.value.value for span in those(spans[:at], "topic") if span.value.kind == "prop"]
    is_elliptic = topics and previous.kind not in FOREIGN
    return term.quantity or (topics[-1] if is_elliptic else None), None


def _has_joint(spans: Sequence[Span], name: Span, limit: Span) -> bool:
    return name.value.is_test and any(
        span.kind in ("or", "and", "but") for span in spans[spans.index(name) : spans.index(limit)]
    )


def _is_lookup(spans: Sequence[Span], name: Span, limit: Span) -> bool:
    """The question "is the MW of aspirin above 300 Da?" asks one thing; "the MW of those above 300 Da" asks another."""
    between = [span.kind for span in spans if name.start < span.start < limit.start]
    return between == ["mol"] or name.start > limit.start
