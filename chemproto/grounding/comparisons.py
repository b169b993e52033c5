"""Rules that make one comparing word of several: "no more than", "twice as heavy as", "above the mean"."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from chemproto.grounding.amounts import AMOUNT, amount, bound, joined, shifted, statistic
from chemproto.grounding.grammar import Made, Rules
from chemproto.grounding.spans import MIRRORED, NEGATED, Direction, Span, Term, Unread, merge
from chemproto.plans.nodes import Node, call

rule = COMPARISONS = Rules()


def _of(make: Callable[[Node], Node], named: Span | None) -> Term:
    """An amount made from the named property or, if none is named, from the one compared."""
    return Term(lambda quantity: make((named.value if named else quantity).node), named.value if named else None)


@rule("more prop any")
def more_rings(more: Span, name: Span, after: Span) -> Made:
    if not name.lead <= {"filler", "number", "of"} or (more.value.quantity and not more.value.loose):
        return None
    if name.value.is_class and more.value.quantity:
        return None
    return [merge("more", replace(more.value, quantity=name.value, loose=False), more, name), after]


@rule("more and|comma prop than")
def more_of_both(more: Span, joint: Span, name: Span, than: Span) -> Made:
    return [more, joint, name.being("more", replace(more.value, quantity=name.value)), than]


@rule("or|and more|adj any")
def or_heavier(joint: Span, more: Span, after: Span) -> Made:
    is_tail = more.kind == "more" and not more.lead and after.kind != "than" and more.text.endswith("er")
    return [merge("orcmp", replace(more.value, op=more.value.op + "="), joint, more), after] if is_tail else None


@rule("more than")
def more_than(more: Span, than: Span) -> Made:
    return merge("cmp", more.value, more, than)


@rule("more and|or|but|comma cmp mol")
def shared_than(more: Span, joint: Span, compare: Span, other: Span) -> Made:
    return [more.being("cmp", more.value), other, joint, compare, other] if more.value.quantity else None


@rule("cmp or cmp")
def or_equal(first: Span, _: Span, second: Span) -> Made:
    strict = next((span for span in (first, second) if span.value.op in "<>"), None)
    is_pair = strict and "==" in (first.value.op, second.value.op)
    return merge("cmp", replace(strict.value, op=strict.value.op + "="), first, second) if strict and is_pair else None


@rule("or cmp num")
def at_or_above(joint: Span, compare: Span, number: Span) -> Made:
    if joint.after("in") and compare.value.op in "<>":
        return [merge("cmp", replace(compare.value, op=compare.value.op + "="), joint, compare), number]
    return None


@rule("as adj prop? as")
def as_heavy_as(first: Span, adjective: Span, name: Span | None, last: Span) -> Made:
    quantity = name.value if name else adjective.value.quantity
    return merge("alike", Direction(adjective.value.op, quantity, adjective.value.loose and not name), first, last)


@rule("same prop? as")
def same_as(same: Span, name: Span | None, last: Span) -> Made:
    return merge("cmp", Direction("==", name.value if name else None), same, last)


@rule("cmp? factor? alike")
def times_as_heavy(outer: Span | None, factor: Span | None, alike: Span) -> Made:
    op = outer.value.op if outer else ">=" if factor or alike.value.quantity.type != "count" else "=="
    direction = replace(alike.value, op=op if alike.value.op == ">" else MIRRORED[op])
    return [merge("cmp", direction, outer, alike), *([factor] if factor else [])]


@rule("limit num")
def maximum_of(limit: Span, number: Span) -> Made:
    return [limit.being("cmp", Direction("<=" if limit.value.op == ">" else ">=")), replace(number, lead=frozenset())]


@rule("limit prop num")
def maximum_property_of(limit: Span, name: Span, number: Span) -> Made:
    return [name.led(*limit.lead), limit.being("cmp", Direction("<=" if limit.value.op == ">" else ">=")), number]


@rule("num prop? limit|plus|cmp any")
def at_most_after(number: Span, name: Span | None, word: Span, after: Span) -> Made:
    if word.lead or (after.adjoins and after.kind in ("num", "mol", "agg", "factor", "amount", "it")):
        return None
    if word.kind == "plus":
        op = ">=" if word.text == "+" or after.kind in ("prop", "stop") else None
    elif word.kind == "limit":
        op = None if after.kind == "prop" and not after.value.is_test else "<=" if word.value.op == ">" else ">="
    else:
        op = (
            word.value.op
            if word.text.startswith(("at ", "exactly", "precisely")) and after.kind != "prop"
            else "<="
            if word.text == "tops"
            else None
        )
    return [number, *([name] if name else []), word.being("orcmp", Direction(op)), after] if op else None


@rule("num agg")
def deviations(number: Span, sd: Span) -> Made:
    if sd.value != "sd" or sd.lead:
        return None
    return merge("gap", _of(lambda value: call("*", number.value.value, call("sd", value)), None), number, sd)


@rule("ordinal percentile")
def percentile(rank: Span, word: Span) -> Made:
    return merge("agg", rank.value, rank, word)


@rule("cmp|factor|gap agg prop? any")
def the_average(before: Span, kind: Span, name: Span | None, after: Span) -> Made:
    if name and (name.value.is_class or name.after("noun", "with", "verb")):
        if not name.after("with", "verb"):
            raise Unread("compares with the average of a subset")
        return [before, kind.being("amount", _of(lambda value: statistic(kind.value, value), None)), name, after]
    if after.kind in ("prop", "test") and after.after("of") and not after.after("whole"):
        raise Unread("compares with the average of a subset")
    return [before, merge("amount", _of(lambda value: statistic(kind.value, value), name), kind, name), after]


@rule("cmp prop num")
def greasier_than_logp(compare: Span, name: Span, number: Span) -> Made:
    if compare.value.quantity == name.value:
        return [compare, number]
    is_bare = (
        not compare.value.quantity and not name.value.is_test and number.lead <= {"of"} and compare.text[0].isalpha()
    )
    return [name.led(*compare.lead), replace(compare, lead=frozenset()), number] if is_bare else None  # "over logP 5"


@rule("cmp|factor prop mol")
def property_of_molecule(before: Span, name: Span, molecule: Span) -> Made:
    term = _of(lambda value: call("at", value, molecule.value[0]), name)
    return (
        [before, merge("amount", term, name, molecule)] if molecule.after("of") and len(molecule.value) == 1 else None
    )


@rule(f"factor {AMOUNT}")
def multiple(factor: Span, base: Span) -> Made:
    term = amount(base)
    return merge("amount", replace(term, on=lambda quantity: call("*", factor.value, term.on(quantity))), factor, base)


@rule("not|no cmp")
def no_more_than(negation: Span, compare: Span) -> Made:
    if compare.after("noun", "with"):
        return None
    return merge("cmp", replace(compare.value, op=NEGATED[compare.value.op]), negation, compare)


@rule("cmp? num|gap cmp mol|amount")
def by_a_margin(outer: Span | None, gap: Span, compare: Span, base: Span) -> Made:
    """As in "at least 50 Da heavier than aspirin", "two standard deviations above the mean"."""
    if not compare.adjoins or compare.value.op not in "<>":
        return None
    up = compare.value.op == ">"
    is_count = compare.value.quantity and compare.value.quantity.type == "count"
    op = outer.value.op if outer else "==" if is_count else ">="
    term = bound(replace(compare.value, op=op if up else MIRRORED[op]), shifted(amount(base), "+" if up else "-", gap))
    if op in ("<", "<="):
        term = joined("and", bound(compare.value, amount(base)), term)
    return merge("bound", term, outer, gap, compare, base)


def with_ends_included(spans: Sequence[Span]) -> list[Span]:
    """The phrase "over 15, 15 included" is at least 15."""
    spans = list(spans)
    for first, second in pairwise(spans):
        number, word = (first, second) if second.kind == "included" else (second, first)
        if number.kind == "num" and word.kind in ("included", "including"):
            for at, (compare, limit) in enumerate(pairwise(spans)):
                if (
                    compare.kind in ("cmp", "than")
                    and limit.kind == "num"
                    and limit is not number
                    and limit.value.value == number.value.value
                ):
                    at -= compare.kind == "than"
                    spans[at] = replace(spans[at], value=replace(spans[at].value, op=spans[at].value.op[0] + "="))
                    return [span for span in spans if span not in (number, word)]
    return spans
