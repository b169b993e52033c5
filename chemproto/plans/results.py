"""What an execution gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from chemproto.answers import Answer

Plain = bool | int | float | str | None


class Table(NamedTuple):
    """The molecules behind one ask's answer, and their values by the plan's own words for them."""

    names: list[str]
    columns: dict[str, list[Plain]]


class Invalid(NamedTuple):
    name: str
    row: int
    cause: str


@dataclass(frozen=True)
class Result:
    answer: Answer
    notes: list[str]  # undefined values, invalid records, ties at a cut, and then the conventions used
    valid: int
    invalid: list[Invalid]
    reason: str | None  # why an ask had no value and so abstained
    tabulate: Callable[[], list[Table]] = field(repr=False, compare=False)

    @cached_property
    def tables(self) -> list[Table]:
        """One for each ask. They are made on first use, since they can hold values that the answer did not need."""
        return self.tabulate()


def plain(value: float | str | None, type: str) -> Plain:
    """A column's value as the Python type that its term declares."""
    if value is None or isinstance(value, str):
        return value
    if value != value:
        return None
    return bool(value) if type == "boolean" else int(value) if type == "count" else float(value)
