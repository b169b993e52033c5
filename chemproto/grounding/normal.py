"""One way to write each plan, so that plans which mean the same compare equal."""

from collections.abc import Callable
from typing import Any, TypeGuard

from chemproto.operations import Library
from chemproto.plans import Call, Literal, Node, call, show
from chemproto.plans.signatures import SIGNATURES, Slot, arguments_of, slots_of

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
NEGATED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
DUAL = {"and": "or", "or": "and"}
HAS, LACKS = {(">", 0), (">=", 1)}, {("<=", 0), ("<", 1)}


def slots_in(name: str, library: Library) -> dict[str, Slot]:
    """The slots of a verb or an operation. The key of one that is written by name ends in "="."""
    if name not in SIGNATURES:
        slots = slots_of(library[name]) if name in library else []
        return {slot.name + "=" * (slot.name != "pattern"): slot for slot in slots}
    own = SIGNATURES[name][0]
    return {slot.name + "=" * (slot.default is not None and name not in ("count", "unique")): slot for slot in own}


def normal(node: Node, library: Library, order: Callable[[Node], Any] | None = None) -> Node:
    """With no defaults, negations worked in, filters flat, and the operands of `and` and `or` sorted by `order`."""

    def value(node: Node) -> Node:
        if isinstance(node, Literal):
            return node
        if node.name in ("not", *DUAL):
            return test(node, False)
        if node.name in MIRRORED:
            compared = comparison(node, False)
            return presence(compared) if is_call(presence(compared), "not") else compared
        if not (slots := slots_in(node.name, library)):
            return Call(node.name, tuple(map(value, node.args)), node.options)
        given = {
            key: test(argument, False) if slot.type == "boolean" and slot.name == "test" else value(argument)
            for (key, slot), argument in zip(slots.items(), arguments_of(node, list(slots.values())), strict=True)
            if argument != slot.default or node.name in ("count", "unique")
        }
        inner = given.get("of=")
        if node.name == "filter" and isinstance(inner, Call) and inner.name == "filter":
            return Call("filter", (joined("and", [inner.args[0], given["test"]]),), inner.options)
        args = tuple(argument for key, argument in given.items() if not key.endswith("="))
        return Call(node.name, args, tuple((key[:-1], each) for key, each in given.items() if key.endswith("=")))

    def test(node: Node, negated: bool) -> Node:
        match node:
            case Call("not", (inner,)):
                return test(inner, not negated)
            case Call(name, operands) if name in DUAL:
                return joined(DUAL[name] if negated else name, [test(each, negated) for each in operands])
            case Call(name) if name in MIRRORED:
                return presence(comparison(node, negated))
        return call("not", value(node)) if negated else value(node)

    def comparison(node: Call, negated: bool) -> Call:
        sign, (left, right) = NEGATED[node.name] if negated else node.name, map(value, node.args)
        if isinstance(left, Literal):
            sign, left, right = MIRRORED[sign], right, left
        return call("not", call("==", left, right)) if sign == "!=" else call(sign, left, right)

    def presence(node: Call) -> Node:
        """`ester` for `ester > 0`, and `not ester` for `ester == 0`."""
        match node:
            case Call("not", (Call("==", (Call(name) as counted, Literal(0))),)) if counts(name):
                return counted
            case Call(sign, (Call(name) as counted, Literal(limit))) if counts(name):
                if (sign, limit) in HAS:
                    return counted
                if (sign, limit) in (*LACKS, ("==", 0)):
                    return call("not", counted)
        return node

    def counts(name: str) -> bool:
        """A charge is a whole number too, but it may be negative."""
        operation = library.get(name)
        return bool(operation and operation.returns == "count" and operation.description.startswith("Number of"))

    def joined(name: str, operands: list[Node]) -> Node:
        flat = [each for node in operands for each in (node.args if is_call(node, name) else [node])]
        flat = sorted(dict.fromkeys(flat), key=order) if order else list(dict.fromkeys(flat))
        return Call(name, tuple(flat)) if len(flat) > 1 else flat[0]

    return value(node)


def sorted_form(node: Node, library: Library) -> Node:
    """The normal form to compare by. It also has one way to test a molecule, and one order for a pair's similarity."""
    match node := normal(node, library, show):
        case Call(sign, (Call("at", (value, molecule)), limit)) if sign in MIRRORED and not is_call(limit, "at"):
            return normal(call("at", call(sign, value, limit), molecule), library, show)
        case Call("at", (Call("similarity", (), (("to", other), *options)), molecule)):
            first, second = sorted((other, molecule), key=show)
            return call("at", Call("similarity", (), (("to", first), *options)), second)
    return node


def is_call(node: Node, *names: str) -> TypeGuard[Call]:
    return isinstance(node, Call) and node.name in names
