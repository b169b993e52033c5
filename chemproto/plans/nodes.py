"""A plan is a tuple of asks, and an ask is a tree of calls over literals."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Literal:
    value: bool | int | float | str


@dataclass(frozen=True)
class Call:
    """A verb, an operator (`<`, `+`, `and`, `not`), an operation or a bare word (`all`, `desc`), with its arguments."""

    name: str
    args: tuple["Node", ...] = ()
    options: tuple[tuple[str, "Node"], ...] = ()


Node = Literal | Call
Plan = tuple[Node, ...]


def call(name: str, /, *args: Node | float | str, **options: Node | float | str | None) -> Call:
    """Build a call, wrapping plain values as literals and leaving out options that are None."""
    given = tuple((key, _node(value)) for key, value in options.items() if value is not None)
    return Call(name, tuple(map(_node, args)), given)


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, in the order of the text form."""
    yield node
    if isinstance(node, Call):
        for child in (*node.args, *(value for _, value in node.options)):
            yield from walk(child)


def _node(value: Node | float | str) -> Node:
    return value if isinstance(value, Literal | Call) else Literal(value)
