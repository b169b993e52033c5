"""What an execution gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from chemproto.answers import Answer
from chemproto.molecules import dates, intervals

Plain = bool | int | float | str | None
Raw = Plain | intervals.Ends  # a date is still a number of days, and a bound its two ends


class Evidence(NamedTuple):
    """The molecules behind one ask's answer, and their values by the plan's own words for them."""

    names: list[str]
    columns: dict[str, list[Plain]]
    headings: Mapping[str, str] = {}  # for a column that comes from the file: its name and unit, as in "IC50 (nM)"


class Invalid(NamedTuple):
    name: str
    row: int
    cause: str


@dataclass(frozen=True)
class Result:
    answer: Answer
    notes: list[str]  # undefined values, invalid records, ties at a cut, and then the conventions used
    reasons: list[str]  # for each ask that abstained, why; empty if the plan itself says `abstain`
    size: int  # of the file, in records
    tabulate: Callable[[], list[Evidence]] = field(repr=False, compare=False)
    validate: Callable[[], list[Invalid]] = field(repr=False, compare=False)

    @property
    def reason(self) -> str | None:
        return "; ".join(dict.fromkeys(filter(None, self.reasons))) or None

    @cached_property
    def tables(self) -> list[Evidence]:
        """One for each ask. They are made on first use, since they can hold values that the answer did not need."""
        return self.tabulate()

    @cached_property
    def invalid(self) -> list[Invalid]:
        """Found on first use, since an answer about one molecule need not parse the others."""
        return self.validate()

    @property
    def valid(self) -> int:
        return self.size - len(self.invalid)


def raw(value: Any, type: str) -> Raw:
    """One row of a column, as the Python type that its term declares."""
    if isinstance(value, np.ndarray | list | tuple):
        low, high = map(complex, value)
        if low != high and low.real == low.real:
            return low, high
        value = low.real
    if value is None or isinstance(value, str):
        return value
    if value != value:
        return None
    return bool(value) if type == "boolean" else int(value) if type == "count" else float(value)


def plain(value: Any, type: str) -> Plain:
    """As an answer gives it: a date or a bound is text."""
    found = raw(value, type)
    if isinstance(found, tuple):
        return intervals.text_of(found)
    return dates.iso(found) if type == "date" and isinstance(found, float) else found
