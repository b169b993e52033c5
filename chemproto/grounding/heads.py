"""Rules for what is asked: rankings, their length and order, and statistics."""

from collections.abc import Sequence
from dataclasses import replace

from chemproto.grounding.amounts import amount
from chemproto.grounding.columns import YEARS
from chemproto.grounding.grammar import Made, Rules, kinds_in, split
from chemproto.grounding.spans import MIRRORED, Direction, Quantity, Span, Unread, merge
from chemproto.plans.nodes import call

ORDERS = Rules()  # before bounds are read, which would take "high to low" for a range
HEADS = Rules()
rule = ORDERS


@rule("most|adj|more prop? to most|adj|more")
def high_to_low(first: Span, name: Span | None, _: Span, last: Span) -> Made:
    if first.value.op == last.value.op:
        return None
    quantity = name.value if name else first.value.quantity or last.value.quantity
    loose = not name and (first.value.loose or last.value.loose)
    op = first.value.op
    if last.value.quantity and not first.value.quantity and not name:
        op = MIRRORED[last.value.op]
    return merge("order", Direction(op, quantity, loose, first.value.merit), first, last)


@rule("most|adj|more prop? ordinal|first|last")
def highest_first(degree: Span, name: Span | None, place: Span) -> Made:
    if place.kind == "ordinal" and place.value != 1:
        return None
    direction = replace(degree.value, quantity=name.value, loose=False) if name else degree.value
    return merge(
        "order", replace(direction, op=MIRRORED[direction.op]) if place.kind == "last" else direction, degree, place
    )


@rule("ask|cmp most prop?")
def starting_with(ask: Span, most: Span, name: Span | None) -> Made:
    return (
        highest_first(most, name, ask.being("first"))
        if ask.text.startswith(("start", "begin", "leading", "counting"))
        else None
    )


@rule("ordinal num")
def first_five(first: Span, number: Span) -> Made:
    return number.being("top", number.value.value) if first.value == 1 else None


@rule("ordinal most|nearest|noun?")
def second_highest(place: Span, most: Span | None) -> Made:
    return [place.being("nth", place.value), most] if most else None


@rule("ordinal")
def comes_third(place: Span) -> Made:
    return place.being("nth", place.value)


@rule("prop nearest to? num|mol")
def value_nearest(name: Span, word: Span, to: Span | None, target: Span) -> Made:
    return None if name.value.is_class else nearest_in_value(word.led(*name.lead), name, to, target, None)


@rule("nearest prop? to? num|mol prop?")
def nearest_in_value(word: Span, before: Span | None, _: Span | None, target: Span, after: Span | None) -> Made:
    """As in "closest in weight to aspirin", "nearest to 300 Da"."""
    name = before or (after if after and after.after("in", "by") else None)
    quantity = name.value if name else amount(target).quantity
    if not quantity:
        return None
    gap = Quantity(call("abs", call("-", quantity.node, amount(target).on(quantity))))
    return [
        merge("most", Direction(word.value.op, gap), word, target),
        *([after] if after and after is not name else []),
    ]


@rule("howmuch|howmany unit|times? mol? more prop? mol? than")
def how_much_more(
    ask: Span, unit: Span | None, first: Span | None, more: Span, name: Span | None, second: Span | None, _: Span
) -> Made:
    """As in "by how many daltons is A heavier than B?", "how many more rings does A have than B?"."""
    if not (first or second):
        return None
    direction = replace(more.value, quantity=name.value) if name else more.value
    return [
        merge("ratio" if unit and unit.kind == "times" else "difference", direction, ask, more),
        *filter(None, (first, second)),
    ]


@rule("howmuch prop? mol? prop? more mol? than")
def how_much_higher(
    ask: Span, before: Span | None, first: Span | None, after: Span | None, more: Span, second: Span | None, than: Span
) -> Made:
    return how_much_more(ask, None, first, more, before or after, second, than)


@rule("howmany prop and|comma howmany prop mol")
def how_many_of_both(ask: Span, first: Span, joint: Span, _: Span, second: Span, subject: Span) -> Made:
    return [ask, first, joint, second, subject]


@rule("howmuch")
def how_much(ask: Span) -> Made:
    return ask.being("ask", "what")


@rule("difference|ratio prop? between")
def difference_between(word: Span, name: Span | None, _: Span) -> Made:
    return [word, *filter(None, [name])]


def mark_lengths(spans: Sequence[Span]) -> list[Span]:
    """Find the k of a top-k, which may stand far from its superlative: "which four have the best QED"."""
    marked: list[Span] = []
    for sentence in split(spans, {"stop"}):
        for at, span in enumerate(sentence):
            if (
                span.kind == "num"
                and not span.value.unit
                and isinstance(span.value.value, int)
                and span.value.value > 0
            ):
                before, after = sentence[at - 1], sentence[min(at + 1, len(sentence) - 1)]
                if after.kind == "prop" and after.value.heading and span.value.value in YEARS:
                    marked.append(span)
                    continue
                beside = (before.kind == "most" and not span.after("with", "verb")) or (
                    after.kind in ("most", "nth") and after.adjoins
                )
                counts_molecules = after.after("noun") or span.after("the") or before.kind == "ask"
                counts_parts = span.after("with", "verb") and not span.after("the")
                if beside or (counts_molecules and not counts_parts and kinds_in(sentence) & {"most", "order"}):
                    span = span.being("top", span.value.value)
            marked.append(span)
    return marked


rule = HEADS


@rule("most top? most")
def top_most(generic: Span, length: Span | None, most: Span) -> Made:
    """As in "the top five most polar"."""
    return [*([length.led(*generic.lead)] if length else []), most] if generic.text == "top" else None


@rule("agg any")
def idle_total(total: Span, after: Span) -> Made:
    """As in "A total of three rings"."""
    return (
        after.led(*total.lead)
        if total.text in ("total", "in total") and after.kind == "test" and not after.after("noun")
        else None
    )


@rule("most|limit|howmany agg")
def total_inside(word: Span, total: Span) -> Made:
    return word if total.text == "total" else None


@rule("agg|limit|most and|comma|plusminus|per|then and|then? agg|limit|most prop")
def shared_property(first: Span, joint: Span, _: Span | None, second: Span, name: Span) -> Made:
    """As in "mean and median PSA"."""
    if not _takes(second, name) or (first.kind != "agg" and first.value.quantity and not first.value.loose):
        return None
    return [first, name, joint.being("and"), second, name]


@rule("most|limit value prop")
def highest_value_of(most: Span, word: Span, name: Span) -> Made:
    return [most, replace(name, lead=frozenset()), word] if not most.value.quantity and name.after("of") else None


@rule("most|limit|order top? prop any")
def highest_of(most: Span, length: Span | None, name: Span, after: Span) -> Made:
    is_subject = (
        name.value.is_test and not name.after("by", "number") and (length or most.text in ("top", "bottom", "best"))
    )
    if (
        not _takes(most, name)
        or is_subject
        or (most.value.quantity and not name.after("by", "number") and name.value.is_class)
    ):
        return None
    if most.value.quantity and not most.value.loose and most.value.quantity != name.value:
        return None
    made = merge(most.kind, replace(most.value, quantity=name.value, loose=False), most, name)
    made = made.led("noun" if name.after("noun") else "named")
    return [*([length] if length else []), made, after]


@rule("last prop")
def last_on(word: Span, name: Span) -> Made:
    return merge("most", Direction("<", name.value), word, name) if name.after("by", "in") else None


@rule("prop most|limit")
def is_highest(name: Span, most: Span) -> Made:
    if most.text in ("longest", "shortest") and name.value.heading:
        raise Unread("does not say which end of the column is meant")  # "approved the longest" is the earliest year
    fits = not name.value.is_test and (not most.value.quantity or most.value.loose) and not most.after("noun", "with")
    return (
        merge(most.kind, replace(most.value, quantity=name.value, loose=False), name, most).led("named")
        if fits
        else None
    )


@rule("agg prop")
def mean_of(kind: Span, name: Span) -> Made:
    return merge("statistic", (kind.value, name.value), kind, name) if _takes(kind, name) else None


@rule("prop agg")
def on_average(name: Span, kind: Span) -> Made:
    return (
        merge("statistic", (kind.value, name.value), name, kind)
        if not name.value.is_class and not kind.after("noun")
        else None
    )


@rule("statistic and|comma and? prop")
def shared_statistic(first: Span, joint: Span, _: Span | None, name: Span) -> Made:
    """As in "mean MW and logP"."""
    return (
        [first, joint, name.being("statistic", (first.value[0], name.value))]
        if name.adjoins and not name.value.is_class
        else None
    )


@rule("statistic and|comma|plusminus and? agg")
def later_statistic(first: Span, joint: Span, _: Span | None, kind: Span) -> Made:
    return [first, joint.being("and"), kind.being("statistic", (kind.value, first.value[1]))]


@rule("distinct prop")
def distinct_values(word: Span, name: Span) -> Made:
    return merge("statistic", ("distinct", name.value), word, name) if name.value.type == "text" else None


@rule("spread prop")
def spread_of(word: Span, name: Span) -> Made:
    return merge("statistic", ("spread", name.value), word, name)


def _takes(word: Span, name: Span) -> bool:
    """Whether the word is about the property, and not the molecules: "mean MW", not "the mean of the amides"."""
    if (
        name.value.type in ("boolean", "text")
        or name.after("with", "among")
        or (name.after("noun") and not name.after("by"))
    ):
        return False
    return not (name.value.is_class and name.after("the", "of") and not name.after("number"))
