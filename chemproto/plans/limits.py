"""The error that a bad plan raises, and how large a plan may be."""

from collections.abc import Iterable

from chemproto.errors import InputError
from chemproto.plans.nodes import Call, Node

MAX_LENGTH = 200_000
MAX_DEPTH = 64
MAX_NODES = 20_000


class PlanError(InputError):
    """A plan that cannot run. The message says how to mend it."""


def too_deep() -> PlanError:
    return PlanError(f"the plan is nested more than {MAX_DEPTH} levels deep; flatten it or split it into asks")


def within_limits(nodes: Iterable[Node]) -> None:
    """Refuse a tree that is too deep or too large. It does not recurse, so any tree is safe to pass."""
    stack, seen = [(node, 1) for node in nodes], 0
    while stack:
        node, depth = stack.pop()
        seen += 1
        if depth > MAX_DEPTH:
            raise too_deep()
        if seen > MAX_NODES:
            raise PlanError(f"the plan has more than {MAX_NODES:,} terms; split it into several plans")
        if isinstance(node, Call):
            stack += [(child, depth + 1) for child in (*node.args, *(value for _, value in node.options))]
