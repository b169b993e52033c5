"""A plan as the choices that write it: the reverse of the reader's grammar."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chemproto.grounding.grammar import APPLY, CONVERT, DEFAULT, END, INFIX, LISTS
from chemproto.grounding.normal import is_call, slots_in
from chemproto.grounding.spans import TextSpan
from chemproto.molecules.units import Unit
from chemproto.plans import Call, Literal, Node, call, show
from chemproto.plans.parser import BINDING
from training.pairs import library

# What the decoder may write with no words to point at.
IMPLIED = {
    "0", "1", "2", "4", "100", "true", "false", '"High"', '"Low"', '"spearman"', '"dice"', '"ecfp6"', '"fcfp4"',
    '"maccs"', '"rdkit"', '"atom_pair"', '"torsion"', "mol_weight", "tpsa", "total_atoms", "formal_charge", "activity",
}  # fmt: skip


class Unaligned(Exception):
    """The plan holds something that no words of the question stand for."""


class Step(NamedTuple):
    slot: str
    symbol: str | None
    spans: tuple[int, ...] = ()  # any of these is right too


def pointers_to(node: Node, spans: Sequence[TextSpan]) -> tuple[int, ...]:
    """The spans that mean this or, failing those, that `Binder` would make into it: "300 Da" for 300."""

    def value(node: Node, loosely: bool) -> object:
        match node:
            case Call("quantity", (number, Literal(str(text)))):
                unit = Unit.named(text)
                return number if loosely else (number, unit.dimensions, f"{unit.size:.6g}")
            case Call("date", (Literal(str(year)),)) if year.isdigit():
                return Literal(int(year))
            case Literal(str(text)):
                return text.casefold().replace("μ", "u")
            case Literal(bool(truth)):
                return str(truth)
        return node

    values = [value(span.node, False) for span in spans]
    for wanted in (value(node, False), value(node, True)):  # the first end of a range has no unit
        if wanted in values:
            return tuple(at for at, each in enumerate(values) if each == wanted)
    plain = (at for at, span in enumerate(spans) if span.kind == "quantity" and not show(span.node).endswith('M")'))
    return tuple(at for at in plain if value(spans[at].node, True) == node)


def steps_of(node: Node | None, slot: str, spans: Sequence[TextSpan]) -> Iterator[Step]:
    if node is None:
        yield Step(slot, DEFAULT)
        return
    if slot.endswith(" test") and not is_call(node, "and"):  # so that each further condition is one more item
        node = Call("and", (node,))
    if isinstance(node, Call) and node.name == "not":
        yield from _infix(slot, node.args[0], None, "not", spans)
        return
    if slot.startswith(("and ", "or ")) and (not is_call(node, *BINDING) or pointers_to(node, spans)):
        yield from _infix(slot, node, None, "holds", spans)
        return
    text = show(node) if isinstance(node, Literal) or not (node.args or node.options) else ""
    pointers = pointers_to(node, spans)
    if pointers or text in IMPLIED:
        yield Step(
            slot, text if text in IMPLIED and (not pointers or text in ("0", "1", "activity")) else None, pointers
        )
        return
    if isinstance(node, Literal):
        raise Unaligned(text)
    children: dict[str, Node | None]
    symbol, items, options = node.name, node.args, dict(node.options)
    if symbol in library() and library()[symbol].group != "search":
        if not options:
            raise Unaligned(text)
        arguments = sorted(options.values(), key=lambda each: [spans[at].start for at in pointers_to(each, spans)])
        symbol, items = APPLY, (call(symbol), *arguments)
    if symbol in LISTS:
        yield Step(slot, symbol)
        for at, item in enumerate(items):
            yield from steps_of(item, f"{symbol} {'next' if at else 'first'}", spans)
        yield Step(f"{symbol} next", END)
        return
    if symbol == "column" and "unit" in options:
        symbol, children = CONVERT, {"value": Call("column", items), "unit": options["unit"]}
    elif symbol in ("column", "quantity", "date", "smiles", "substructure") or (symbol == "-" and len(items) == 1):
        raise Unaligned(show(node))
    elif symbol in BINDING:
        yield from _infix(slot, *items, symbol, spans)
        return
    else:
        rest = iter(items)
        children = {key: options.get(key[:-1]) if "=" in key else next(rest) for key in slots_in(symbol, library())}
    yield Step(slot, symbol)
    for key, child in children.items():
        yield from steps_of(child, f"{symbol} {key}", spans)


def _infix(slot: str, left: Node, right: Node | None, sign: str, spans: Sequence[TextSpan]) -> Iterator[Step]:
    yield Step(slot, INFIX)
    yield from steps_of(left, f"{INFIX} left", spans)
    yield from steps_of(right, f"{INFIX} right", spans)
    yield Step(f"{INFIX} sign", sign)
