"""Amounts and bounds, which wait for the quantity that they are about."""

from chemproto.grounding.numbers import PERCENT, tidy
from chemproto.grounding.spans import Direction, Number, Quantity, Span, Term, Unread
from chemproto.plans.nodes import Literal, Node, call

AMOUNT = "num|mol|amount"


def amount(span: Span) -> Term:
    """A number, a molecule or a statistic, as a value of whatever quantity it is compared with."""
    if span.kind == "num":
        return Term(lambda quantity: Literal(_converted(span.value, quantity)), span.value.implies)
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
        return tidy(number.value / 100)
    if quantity.unit and quantity.unit.base == number.unit.base:
        size = number.unit.size / quantity.unit.size
        return tidy(number.value * size)
    raise Unread("has a unit that does not fit the property")


def shifted(centre: Term, operator: str, gap: Span) -> Term:
    def moved(quantity: Quantity) -> Node:
        middle = centre.on(quantity)
        relative = gap.kind == "num" and gap.value.unit is PERCENT
        step = call("*", gap.value.value / 100, call("abs", middle)) if relative else amount(gap).on(quantity)
        if isinstance(middle, Literal) and isinstance(step, Literal):
            return Literal(tidy(float(middle.value) + float(step.value) * (1 if operator == "+" else -1)))
        return call(operator, middle, step)

    return Term(moved, centre.quantity or amount(gap).quantity)


def statistic(name: str | int, value: Node, of: Node | None = None) -> Node:
    return call(name, value, of=of) if isinstance(name, str) else call("percentile", value, name, of=of)
