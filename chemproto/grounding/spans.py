"""What a stretch of the question can mean."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from chemproto.grounding.english import unit_named
from chemproto.operations.operation import Operation
from chemproto.plans.nodes import Node, call

BREAKS = {"stop", "semicolon", "colon"}
JOINTS = {"and", "or", "nor", "but", "comma", "then", *BREAKS}
FOREIGN = {"unknown", "fact", "occasion", "detail"}
# Counts in these groups of the library measure a molecule ("rings"); other counts name a class of them ("the amides").
MEASURES = {"properties", "atoms", "elements", "bonds", "rings", "stereo", "topology", "electronic", "mqn", "rules"}


@dataclass(frozen=True)
class Span:
    """Words of the question and their meaning. The grammar merges spans until only asks are left."""

    kind: str
    value: Any = None
    start: int = 0
    end: int = 0
    text: str = ""
    lead: frozenset[str] = frozenset()  # the kinds of the small words just before it

    def after(self, *kinds: str) -> bool:
        return not self.lead.isdisjoint(kinds)

    @property
    def adjoins(self) -> bool:
        """Whether it continues the phrase before it, with no noun, verb or preposition between."""
        return self.lead <= {"filler", "contain", "number"}

    def being(self, kind: str, value: Any = None) -> "Span":
        return replace(self, kind=kind, value=value)

    def led(self, *kinds: str) -> "Span":
        return replace(self, lead=self.lead | set(kinds))


def merge(kind: str, value: Any, *parts: Span | None) -> Span:
    """One span over the given parts, in order, skipping those that are None."""
    spans = [part for part in parts if part]
    text = " ".join(span.text for span in spans)
    return Span(kind, value, min(span.start for span in spans), max(span.end for span in spans), text, spans[0].lead)


@dataclass(frozen=True)
class Unit:
    base: str
    size: float = 1
    implies: "Quantity | None" = None  # "over 300 Da" is about weight

    @staticmethod
    @cache
    def named(text: str) -> "Unit | None":
        return Unit(*unit_named(text) or (text,)) if text else None


@dataclass(frozen=True)
class Quantity:
    """Something that each molecule has: an operation's result, a column, or arithmetic on them."""

    node: Node
    type: str = "number"
    unit: Unit | None = None
    operation: Operation | None = None
    heading: str = ""  # of a column

    @staticmethod
    def of(operation: Operation, *arguments: Node | float | str) -> "Quantity":
        return Quantity(call(operation.name, *arguments), operation.returns, Unit.named(operation.unit), operation)

    @property
    def group(self) -> str | None:
        return self.operation.group if self.operation else None

    @property
    def is_test(self) -> bool:
        """Whether it is a condition as it stands: "amides", "with rings", "Veber"."""
        return self.type in ("count", "boolean")

    @property
    def is_class(self) -> bool:
        return self.type == "boolean" or (
            self.is_test and bool(self.operation and self.operation.group not in MEASURES)
        )


@dataclass(frozen=True)
class Direction:
    """A comparison or an order, with the quantity that its own words imply ("heavier", "before")."""

    op: str
    quantity: Quantity | None = None
    loose: bool = False  # a named quantity overrides the implied one: "the largest TPSA"
    merit: bool = False  # "better": the operation says which end is good

    def on(self, quantity: Quantity) -> str:
        """The operator when the comparison is about this quantity."""
        if not self.merit:
            return self.op
        if quantity.operation and "good" in quantity.operation.high + quantity.operation.low:
            return self.op if "good" in quantity.operation.high else MIRRORED[self.op]
        raise Unread("has no better or worse end; say higher or lower")


MIRRORED = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "==": "==", "!=": "!="}
NEGATED = {">": "<=", "<": ">=", ">=": "<", "<=": ">", "==": "!=", "!=": "=="}


@dataclass(frozen=True)
class Number:
    value: float
    unit: Unit | None = None

    @property
    def implies(self) -> Quantity | None:
        """The quantity that its unit stands for: "300 Da" is a weight."""
        return self.unit.implies if self.unit else None


@dataclass(frozen=True)
class Term:
    """An amount ("the median", "aspirin's") or a bound ("above 3") that waits for the quantity it is about."""

    on: Callable[[Quantity], Node]
    quantity: Quantity | None = None
    loose: bool = False
    op: str = ""  # a bound's operator, if it has just one


@dataclass(frozen=True)
class Test:
    node: Node
    quantity: Quantity | None = None
    term: Term | None = None


class Unread(Exception):
    """Why some words give no plan."""

    def __init__(self, why: str, spans: Sequence[Span] = ()) -> None:
        super().__init__(why)
        self.why, self.spans = why, spans
