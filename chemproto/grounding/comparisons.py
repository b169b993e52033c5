"""Rules that turn comparing words into bounds: "above 3", "twice as heavy as aspirin", "within 10 Da of 180"."""

from collections.abc import Callable
from dataclasses import replace

from chemproto.grounding.grammar import Made, Rules
from chemproto.grounding.numbers import PERCENT
from chemproto.grounding.spans import MIRRORED, NEGATED, Direction, Number, Quantity, Span, Term, Unread, merge
from chemproto.plans.nodes import Literal, Node, call

rule = COMPARISONS = Rules()
AMOUNT = "num|mol|amount"


def amount(span: Span) -> Term:
    """A number, a molecule or a statistic, as a value of whatever quantity it is compared with."""
    if span.kind == "num":
        return Term(
            lambda quantity: Literal(_converted(span.value, quantity)), span.value.unit and span.value.unit.implies
        )
    if span.kind == "mol":
        if len(span.value) > 1:
            raise Unread("compares with several molecules at once")
        return Term(lambda quantity: call("at", quantity.node, span.value[0]))
    term: Term = span.value
    return term


def bound(direction: Direction, term: Term) -> Term:
    """The bound that compares with the amount. A unit implies a quantity only if the comparing word does not."""
    firm = direction.quantity if not direction.loose else None

    def test(quantity: Quantity) -> Node:
        return call(direction.on(quantity), quantity.node, term.on(quantity))

    quantity = firm or term.quantity or direction.quantity
    return Term(test, quantity, loose=quantity is not None and not firm and not term.quantity, op=direction.op)


def joined(operator: str, first: Term, second: Term) -> Term:
    return Term(
        lambda quantity: call(operator, first.on(quantity), second.on(quantity)),
        first.quantity or second.quantity,
        first.loose or second.loose,
    )


def _converted(number: Number, quantity: Quantity) -> float:
    if not number.unit:
        return number.value
    if number.unit is PERCENT and not quantity.unit and quantity.type == "number" and quantity.operation:
        return round(number.value / 100, 12)
    if quantity.unit and quantity.unit.base == number.unit.base:
        size = number.unit.size / quantity.unit.size
        return number.value if size == 1 else float(f"{number.value * size:.12g}")
    raise Unread("has a unit that does not fit the property")


def _shared_unit(first: Span, second: Span) -> tuple[Term, Term]:
    """In "200 to 400 Da" the unit is said once."""
    if first.kind == second.kind == "num" and not first.value.unit:
        first = first.being("num", Number(first.value.value, second.value.unit))
    return amount(first), amount(second)


def _range(low: Term, high: Term, strict: bool = False) -> Term:
    def test(quantity: Quantity) -> Node:
        ends = [low.on(quantity), high.on(quantity)]
        if isinstance(ends[0], Literal) and isinstance(ends[1], Literal):
            return _inside(quantity.node, *sorted(ends, key=lambda end: float(getattr(end, "value", 0))), strict=strict)
        return call(
            "or", _inside(quantity.node, *ends, strict=strict), _inside(quantity.node, *ends[::-1], strict=strict)
        )

    return Term(test, low.quantity or high.quantity)


def _inside(value: Node, *ends: Node, strict: bool) -> Node:
    return call("and", call(">" if strict else ">=", value, ends[0]), call("<" if strict else "<=", value, ends[1]))


def _shifted(centre: Term, operator: str, gap: Span) -> Term:
    def shifted(quantity: Quantity) -> Node:
        middle = centre.on(quantity)
        relative = gap.kind == "num" and gap.value.unit is PERCENT
        step = call("*", gap.value.value / 100, call("abs", middle)) if relative else amount(gap).on(quantity)
        if isinstance(middle, Literal) and isinstance(step, Literal):
            return Literal(round(float(middle.value) + float(step.value) * (1 if operator == "+" else -1), 12))
        return call(operator, middle, step)

    return Term(shifted, centre.quantity or amount(gap).quantity)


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
    [strict] = [span for span in (first, second) if span.value.op in "<>"] or [None]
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


def statistic(name: str | int, value: Node, of: Node | None = None) -> Node:
    return call(name, value, of=of) if isinstance(name, str) else call("percentile", value, name, of=of)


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
    is_bare = not compare.value.quantity and not name.value.is_test and not number.lead and compare.text[0].isalpha()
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
    """ "At least 50 Da heavier than aspirin", "two standard deviations above the mean"."""
    if not compare.adjoins or compare.value.op not in "<>":
        return None
    up = compare.value.op == ">"
    is_count = compare.value.quantity and compare.value.quantity.type == "count"
    op = outer.value.op if outer else "==" if is_count else ">="
    term = bound(replace(compare.value, op=op if up else MIRRORED[op]), _shifted(amount(base), "+" if up else "-", gap))
    if op in ("<", "<="):
        term = joined("and", bound(compare.value, amount(base)), term)
    return merge("bound", term, outer, gap, compare, base)


@rule(f"strictly? between {AMOUNT} and|to {AMOUNT} comma|open? strictly? close?")
def between(strictly: Span | None, word: Span, low: Span, _: Span, high: Span, *tail: Span | None) -> Made:
    term = _range(*_shared_unit(low, high), strict=bool(strictly or tail[1]))
    made = merge("bound", term, strictly, word, low, high)
    return made if tail[1] else [made, *filter(None, tail)]


@rule("cmp? num cmp|to num")
def from_to(symbol: Span | None, low: Span, word: Span, high: Span) -> Made:
    if (word.kind == "cmp" and not (word.text in ("up to", "until", "till", "up until") and low.after("of"))) or (symbol and symbol.value.op != "=="):
        return None
    return merge("bound", _range(*_shared_unit(low, high)), symbol, low, high)


@rule("open num comma num close")
def interval(opening: Span, low: Span, _: Span, high: Span, closing: Span) -> Made:
    """ "In [0.3, 0.4)"."""
    if not opening.after("in"):
        return None
    above = bound(Direction(">=" if opening.text == "[" else ">"), amount(low))
    below = bound(Direction("<=" if closing.text == "]" else "<"), amount(high))
    return merge("bound", joined("and", above, below), opening, closing)


@rule("decade")
def decade(span: Span) -> Made:
    first, year = span.value
    ends = (Term(lambda _: Literal(first), year), Term(lambda _: Literal(first + 9)))
    return span.being("bound", replace(_range(*ends), loose=True))


@rule("cmp? num open? plusminus num close?")
def give_or_take(symbol: Span | None, centre: Span, _: Span | None, __: Span, gap: Span, ___: Span | None) -> Made:
    middle = amount(centre)
    return merge("bound", _range(_shifted(middle, "-", gap), _shifted(middle, "+", gap)), symbol, centre, gap)


@rule(f"within plusminus? num|gap prop? {AMOUNT}")
def within(word: Span, _: Span | None, gap: Span, name: Span | None, centre: Span) -> Made:
    middle = replace(amount(centre), quantity=name.value) if name else amount(centre)
    low, high = _shifted(middle, "-", gap), _shifted(middle, "+", gap)
    return merge("bound", joined("and", bound(Direction(">="), low), bound(Direction("<="), high)), word, gap, centre)


@rule("num cmp prop cmp? num?")
def written_backwards(low: Span, symbol: Span, name: Span, second: Span | None, high: Span | None) -> Made:
    """ "250 < MW", "40 ≤ TPSA ≤ 70"."""
    if symbol.text.isalpha() or " " in symbol.text or bool(second) != bool(high):
        return None
    term = bound(Direction(MIRRORED[symbol.value.op]), amount(low))
    if second and high:
        term = joined("and", term, bound(second.value, amount(high)))
    return [name.led(*low.lead), merge("bound", term, symbol, low, high).led("postfix")]


@rule("cmp mol orcmp")
def same_or_fewer(compare: Span, other: Span, tail: Span) -> Made:
    return [replace(compare, value=replace(compare.value, op=tail.value.op)), other] if compare.value.op == "==" else None


@rule("cmp both|either? mol")
def than_several(compare: Span, _: Span | None, others: Span) -> Made:
    if len(others.value) != 2:
        return None
    first, second = (bound(compare.value, amount(others.being("mol", (other,)))) for other in others.value)
    return merge("bound", joined("or" if others.after("or") else "and", first, second), compare, others)


@rule(f"cmp to? {AMOUNT}")
def compared(compare: Span, _: Span | None, other: Span) -> Made:
    if other.kind == "num" and other.after("noun"):
        raise Unread("is no molecule of this file")
    made = merge("bound", bound(compare.value, amount(other)), compare, other)
    return made.led("postfix") if other.kind == "num" and not compare.text[0].isalpha() else made


@rule("num prop? orcmp")
def or_more(number: Span, name: Span | None, tail: Span) -> Made:
    made = merge("bound", bound(tail.value, amount(number)), number, tail)
    return [made, name] if name else made


@rule("sign")
def negative(sign: Span) -> Made:
    op = "!=" if "zero" in sign.text else sign.value.op
    return sign.being("bound", bound(Direction(op), Term(lambda _: Literal(0))))


@rule("num or|comma or? num|bound")
def two_or_three(first: Span, joint: Span, last: Span | None, second: Span) -> Made:
    if second.lead or (joint.kind == "comma" and not last and not second.after("choice")):
        return None
    other = second.value if second.kind == "bound" else bound(Direction("=="), amount(second))
    return merge("bound", joined("or", bound(Direction("=="), amount(first)), other), first, second)


@rule("outside|not prop? bound")
def outside(word: Span, name: Span | None, inner: Span) -> Made:
    if word.kind == "not" and (name or inner.value.op or inner.after("noun", "with")):
        return None
    term = replace(inner.value, on=lambda quantity: call("not", inner.value.on(quantity)), op="")
    return [*([name] if name else []), merge("bound", term, word, inner)]
