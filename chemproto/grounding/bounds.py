"""Rules that join a comparison and its amounts into a bound: "above 3", "within 10 Da of 180"."""

from dataclasses import replace

from chemproto.grounding.amounts import AMOUNT, amount, bound, joined, shifted
from chemproto.grounding.grammar import Made, Rules
from chemproto.grounding.spans import MIRRORED, Direction, Number, Quantity, Span, Term, Unread, merge
from chemproto.plans.nodes import Literal, Node, call

rule = BOUNDS = Rules()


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


@rule(f"strictly? between {AMOUNT} and|to {AMOUNT} comma|open? strictly? close?")
def between(strictly: Span | None, word: Span, low: Span, _: Span, high: Span, *tail: Span | None) -> Made:
    term = _range(*_shared_unit(low, high), strict=bool(strictly or tail[1]))
    made = merge("bound", term, strictly, word, low, high)
    return made if tail[1] else [made, *filter(None, tail)]


@rule("cmp? num cmp|to num")
def from_to(symbol: Span | None, low: Span, word: Span, high: Span) -> Made:
    if (word.kind == "cmp" and not (word.text in ("up to", "until", "till", "up until") and low.after("of"))) or (
        symbol and symbol.value.op != "=="
    ):
        return None
    return merge("bound", _range(*_shared_unit(low, high)), symbol, low, high)


@rule("open num comma num close")
def interval(opening: Span, low: Span, _: Span, high: Span, closing: Span) -> Made:
    """As in "in [0.3, 0.4)"."""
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
    return merge("bound", _range(shifted(middle, "-", gap), shifted(middle, "+", gap)), symbol, centre, gap)


@rule("within num|gap mol prop")
def within_its(word: Span, gap: Span, other: Span, name: Span) -> Made:
    return [word, gap, name, other] if name.adjoins and not name.value.is_test else None


@rule(f"within plusminus? num|gap prop? {AMOUNT}")
def within(word: Span, _: Span | None, gap: Span, name: Span | None, centre: Span) -> Made:
    middle = replace(amount(centre), quantity=name.value) if name else amount(centre)
    low, high = shifted(middle, "-", gap), shifted(middle, "+", gap)
    return merge("bound", joined("and", bound(Direction(">="), low), bound(Direction("<="), high)), word, gap, centre)


@rule("num cmp prop cmp? num?")
def written_backwards(low: Span, symbol: Span, name: Span, second: Span | None, high: Span | None) -> Made:
    """As in "250 < MW", "40 ≤ TPSA ≤ 70"."""
    if symbol.text.isalpha() or " " in symbol.text or bool(second) != bool(high):
        return None
    term = bound(Direction(MIRRORED[symbol.value.op]), amount(low))
    if second and high:
        term = joined("and", term, bound(second.value, amount(high)))
    return [name.led(*low.lead), merge("bound", term, symbol, low, high).led("postfix")]


@rule("cmp mol orequal")
def or_the_same(compare: Span, other: Span, _: Span) -> Made:
    return [replace(compare, value=replace(compare.value, op=compare.value.op[0] + "=")), other]


@rule("cmp factor")
def at_least_twice(compare: Span, times: Span) -> Made:
    return [compare, times.being("num", Number(times.value))]


@rule("cmp mol orcmp")
def same_or_fewer(compare: Span, other: Span, tail: Span) -> Made:
    return (
        [replace(compare, value=replace(compare.value, op=tail.value.op)), other] if compare.value.op == "==" else None
    )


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


@rule("bound prop? orcmp")
def said_again(limit: Span, name: Span | None, tail: Span) -> Made:
    """As in "up to 11 atoms or fewer"."""
    return [limit, *filter(None, [name])] if limit.value.op == tail.value.op else None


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
    if second.lead or (joint.kind == "comma" and not last):
        return None
    other = second.value if second.kind == "bound" else bound(Direction("=="), amount(second))
    return merge("bound", joined("or", bound(Direction("=="), amount(first)), other), first, second)


@rule("outside|not prop? bound")
def outside(word: Span, name: Span | None, inner: Span) -> Made:
    if word.kind == "not" and (name or inner.value.op or inner.after("noun", "with")):
        return None
    term = replace(inner.value, on=lambda quantity: call("not", inner.value.on(quantity)), op="")
    return [*([name] if name else []), merge("bound", term, word, inner)]
