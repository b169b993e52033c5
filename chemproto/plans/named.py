"""Named plans: library operations whose definition is a plan's text."""

from collections.abc import Mapping
from itertools import count

from chemproto.operations.operation import Operation
from chemproto.plans.limits import MAX_DEPTH, MAX_NODES, PlanError, too_deep, within_limits
from chemproto.plans.nodes import Call, Literal, Node, Plan, call, walk
from chemproto.plans.parser import parse
from chemproto.plans.printer import excerpt
from chemproto.plans.signatures import DESCRIPTORS, SIGNATURES, VERBS, Slot, arguments_of, slots_of, usage

Operations = Mapping[str, Operation]


def operations_in(plan: Plan, library: Operations) -> list[str]:
    """The library's operations that the plan names itself, each once, in the order of its text."""
    names = (node.name for ask in plan for node in walk(ask) if isinstance(node, Call))
    return [name for name in dict.fromkeys(names) if name not in VERBS and name in library]


def expand(plan: Plan, library: Operations) -> Plan:
    """The plan with each named plan replaced by its definition."""
    within_limits(plan)
    visits = count()

    def asks(node: Node, scope: dict[str, Node], callers: tuple[str, ...], depth: int) -> Plan:
        if depth > 2 * MAX_DEPTH:
            raise too_deep()
        if next(visits) > 2 * MAX_NODES:
            raise PlanError(f"the plan's named plans expand to more than {MAX_NODES:,} terms; simplify them")
        if isinstance(node, Literal):
            return (node,)
        if node.name in scope and not node.args and not node.options:
            return (scope[node.name],)

        def single(child: Node) -> Node:
            first, *others = asks(child, scope, callers, depth + 1)
            if others:
                raise PlanError(f"{excerpt(child)} asks several things, so it must be an ask of its own")
            return first

        node = Call(node.name, tuple(map(single, node.args)), tuple((key, single(v)) for key, v in node.options))
        if node.name == "descriptors":
            return _descriptors(*arguments_of(node, SIGNATURES[node.name][0]))
        operation = None if node.name in VERBS else library.get(node.name)
        if operation is None or operation.returns != "plan":
            return (node,)
        if node.name in callers:
            raise PlanError(f"the named plan {node.name!r} is defined by itself: {' → '.join((*callers, node.name))}")
        slots = slots_of(operation)
        given = zip(slots, arguments_of(node, slots), strict=True)
        inner = {slot.name: single(_fitted(argument, slot, usage(node.name, slots))) for slot, argument in given}
        return tuple(ask for part in _body(operation) for ask in asks(part, inner, (*callers, node.name), depth + 1))

    expanded = tuple(ask for node in plan for ask in asks(node, {}, (), 0))
    within_limits(expanded)
    return expanded


def _descriptors(of: Node) -> Plan:
    """An ask for each: a number for one molecule, or else a table of values."""
    if isinstance(of, Call) and of.name == "pick" and len(of.args) == 1 and not of.options:
        return tuple(call("at", Call(name), of.args[0]) for name in DESCRIPTORS)
    return tuple(call("values", Call(name), of=of) for name in DESCRIPTORS)


def _body(operation: Operation) -> Plan:
    try:
        return parse(operation.plan)
    except PlanError as error:
        raise PlanError(f"in the named plan {operation.name!r}: {error}") from None


def _fitted(argument: Node, slot: Slot, signature: str) -> Node:
    """Literals are checked here, while the message can name the parameter; the rest once the plan is expanded."""
    if not isinstance(argument, Literal):
        return argument
    value = argument.value
    if slot.type == "value" and isinstance(value, str):
        return parse(value)[0]
    if isinstance(value, bool):
        fits = slot.type == "boolean"
    elif isinstance(value, str):
        fits = slot.type in ("text", "molecule")
    else:
        fits = slot.type == "number" or (slot.type == "count" and value == int(value))
    if not fits:
        wanted = "property such as mol_weight" if slot.type == "value" else slot.type
        raise PlanError(f"{signature}: {slot.name} must be a {wanted}, not {excerpt(argument)}")
    return argument
