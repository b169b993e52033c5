"""A stretch of a question with one meaning that it may have."""

from dataclasses import dataclass

from chemproto.plans import Node

# What is asked about. The parser sees only the kind of a span, so a new operation or column needs no training.
PROPERTIES = (
    "real", "count", "class", "boolean", "text", "high", "low", "violations", "score", "function",
    "number column", "log column", "date column", "label column", "boolean column", "activity",
)  # fmt: skip
# What it is asked with. "Implied" is the one column that a date or a unit can belong to.
ARGUMENTS = (
    "number", "quantity", "hundredths", "ordinal", "one less", "date", "upper end", "unit", "implied",
    "molecule", "structure", "pattern", "quoted", "key", "label",
)  # fmt: skip
KINDS = PROPERTIES + ARGUMENTS


@dataclass(frozen=True)
class TextSpan:
    start: int  # in characters
    end: int
    kind: str
    node: Node  # what stands in the plan if the parser points here
    certainty: float = 1.0  # below 1 where the words were linked by meaning

    @property
    def extent(self) -> tuple[int, int]:
        return self.start, self.end

    @property
    def is_property(self) -> bool:
        return self.kind in PROPERTIES

    def within(self, start: int, end: int) -> bool:
        return start <= self.start and self.end <= end

    def overlaps(self, start: int, end: int) -> bool:
        return start < self.end and self.start < end
