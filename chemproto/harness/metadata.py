"""Arguments from metadata: the reference plan with a hole where its one operation was."""

from chemproto.harness.arm import Arm
from chemproto.harness.registry import resolve
from chemproto.operations import Library
from chemproto.plans import Call, Node, Plan, operations_in

HOLE = "_"


def cannot_take(arm: Arm, reference: Plan | None, library: Library) -> str | None:
    """Why the arm cannot take a question with this reference plan, if it cannot."""
    if (arm.arguments_from or resolve(arm).arguments_from) != "metadata":
        return None
    if reference is None:
        return "it takes its arguments from a reference plan, and the question has none"
    if len(names := offered_in(reference, library)) != 1:
        return f"it needs a reference plan that names exactly one offered operation, not {len(names)}"
    return None


def offered_in(plan: Plan, library: Library) -> list[str]:
    offered = {operation.name for operation in library.offered}
    return [name for name in operations_in(plan, library) if name in offered]


def with_hole(plan: Plan, library: Library) -> Plan:
    """The plan without the name of its one offered operation."""
    return renamed(plan, offered_in(plan, library)[0], HOLE)


def renamed(plan: Plan, old: str, new: str) -> Plan:
    def rename(node: Node) -> Node:
        if not isinstance(node, Call):
            return node
        options = tuple((key, rename(value)) for key, value in node.options)
        return Call(new if node.name == old else node.name, tuple(map(rename, node.args)), options)

    return tuple(map(rename, plan))
