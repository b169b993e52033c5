"""A checked plan: every argument in its place, and every node with its type."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from chemproto.molecules.units import Unit
from chemproto.plans.nodes import Node
from chemproto.plans.printer import excerpt

ANY_UNIT = Unit("", (("any", 1),))  # of a column whose rows have several, or whose file is not at hand


@dataclass(frozen=True)
class Term:
    """`value` holds a literal's value, a record's index, or the name of an operation or column."""

    verb: str
    type: str
    args: tuple["Term", ...] = ()
    value: Any = None
    varies: bool = False  # from molecule to molecule
    source: Node | None = field(default=None, compare=False)
    unit: Unit | None = None

    @property
    def is_measured(self) -> bool:
        """Whether it reads a column of the file."""
        return self.verb == "column" or any(argument.is_measured for argument in self.args)

    def walk(self) -> Iterator["Term"]:
        yield self
        for argument in self.args:
            yield from argument.walk()


def literal(value: object, type: str = "number") -> Term:
    return Term("literal", type, value=value)


def label_of(term: Term) -> str:
    return excerpt(term.source) if term.source else term.verb


def condition(verb: str, *args: Term) -> Term:
    return Term(verb, "boolean", args, varies=any(argument.varies for argument in args))
