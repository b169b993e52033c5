"""The shapes that an answer can take."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from chemproto.errors import InputError, unknown

Shape = Literal["molecules", "ranking", "number", "values", "boolean", "text", "parts", "abstain"]


@dataclass(frozen=True)
class Answer:
    """`value` is a list of names, a number, a dict of name to number, a bool, a string or a list of answers."""

    shape: Shape
    value: Any
    # A ranking's groups of names that may stand in for each other, those beyond its cut included.
    ties: Sequence[Sequence[str]] = field(default=(), compare=False)
    unit: str = field(default="", compare=False)  # of values that come from the file
    caveat: str = field(default="", compare=False)  # a sentence that must be said with it
    by_group: bool = field(default=False, compare=False)  # the values' keys are groups' labels, not molecules' names

    @staticmethod
    def of(parts: Sequence["Answer"]) -> "Answer":
        """The answer to a question with these asks."""
        if all(part.shape == "abstain" for part in parts):
            return ABSTAIN
        return parts[0] if len(parts) == 1 else Answer("parts", list(parts))

    @property
    def parts(self) -> list["Answer"]:
        return list(self.value) if self.shape == "parts" else [self]

    def to_json(self) -> dict[str, Any]:
        return {self.shape: [part.to_json() for part in self.value] if self.shape == "parts" else self.value}

    @staticmethod
    def from_json(data: object) -> "Answer":
        if not isinstance(data, dict) or len(data) != 1:
            raise InputError(f"an answer has exactly one of the keys {', '.join(get_args(Shape))}")
        [(shape, value)] = data.items()
        if shape not in get_args(Shape):
            raise unknown("answer shape", str(shape), get_args(Shape))
        if not _fits(shape, value):
            raise InputError(f"{value!r} is not a valid {shape!r} answer")
        return Answer(shape, [Answer.from_json(part) for part in value] if shape == "parts" else value)


ABSTAIN = Answer("abstain", True)


def _fits(shape: Shape, value: object) -> bool:
    match shape:
        case "molecules" | "ranking":
            return isinstance(value, list) and all(isinstance(name, str) for name in value)
        case "number":
            return isinstance(value, int | float) and not isinstance(value, bool)
        case "values":
            return isinstance(value, dict) and all(isinstance(item, int | float | str) for item in value.values())
        case "boolean":
            return isinstance(value, bool)
        case "text":
            return isinstance(value, str)
        case "parts":
            return isinstance(value, list) and bool(value)
        case "abstain":
            return value is True
