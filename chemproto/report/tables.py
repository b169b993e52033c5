"""What an analysis gives: sections of tables, which the terminal, the page and the CSV files all show."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from chemproto.analysis.frames import Row, frame_of
from chemproto.analysis.log import AXES
from chemproto.analysis.statistics import FEWEST_QUESTIONS, Estimate
from chemproto.analysis.words import amount, change, dollars, score, seconds

NO_VALUE, UNKNOWN = "–", "unknown"
LONGEST_NAME = 60
ALIKE = ("source", "run", *AXES, "size", "questions", "question_id")  # rows are comparable if these agree


class Cell(NamedTuple):
    text: str
    spread: str = ""
    best: bool = False


@dataclass(frozen=True)
class ReportColumn:
    """A column of text or, with a function that words them, of numbers."""

    key: str
    heading: str
    show: Callable[[float], str] | None = None
    best: Callable[[Sequence[float]], float] | None = None  # picks the value to mark
    missing: str = NO_VALUE
    typed_only: bool = False  # blank unless the row is `typed`

    def holds(self, row: Row) -> bool:
        return self.key in row and (not self.typed_only or row.get("typed", False))

    def cell(self, row: Row, rivals: Sequence[Row] = ()) -> Cell:
        """The row's cell, marked if no rival row reads better and some read worse."""
        if not self.holds(row):
            return Cell("")
        value = row[self.key]
        text = self._text(_number(value))
        known = [each for rival in rivals if self.holds(rival) and pd.notna(each := _number(rival[self.key]))]
        best = bool(self.best and len(set(map(self._text, known))) > 1 and text == self._text(self.best(known)))
        return Cell(text, self._spread(value) if isinstance(value, Estimate) else "", best)

    def _spread(self, value: Estimate) -> str:
        if value.has_interval:
            low, high = self._text(value.low), self._text(value.high)
            return "" if low == high else f"[{low}, {high}]"
        points = [self._text(point) for point in sorted(point for point in value.points if not math.isnan(point))]
        return f"{points[0]} to {points[-1]}" if points and points[0] != points[-1] else ""

    def _text(self, value: Any) -> str:
        return self.missing if pd.isna(value) else (self.show or str)(value)


ARM = ReportColumn("arm", "Arm")
ARGUMENTS = ReportColumn("arguments_from", "Arguments from")
QUESTIONS = ReportColumn("questions", "Questions", amount)
AXIS_COLUMNS = {
    "model": ReportColumn("model", "Model"),
    "sample": ReportColumn("sample", "Molecules", amount),
    "library_size": ReportColumn("library_size", "Operations", amount),
}
METRICS = {
    column.key: column
    for column in (
        ReportColumn("reply_score", "Reply score", score, max),
        ReportColumn("score", "Typed result", score, max, typed_only=True),
        ReportColumn("seconds", "Seconds", seconds, min),
        ReportColumn("seconds_to_result", "Seconds with no reporter", seconds, min, typed_only=True),
        ReportColumn("tokens", "Tokens", amount, min, UNKNOWN),
        ReportColumn("model_calls", "Model calls", amount, min, UNKNOWN),
        ReportColumn("wire_bytes", "Wire bytes", amount, min),
        ReportColumn("result_bytes", "Result bytes", amount),
        ReportColumn("cost_usd", "USD a query", dollars, min, UNKNOWN),
    )
}
SCORE_DIFFERENCES = (
    ReportColumn("reply_score_difference", "Reply score difference", change),
    ReportColumn("score_difference", "Typed result difference", change, typed_only=True),
)


@dataclass
class ReportTable:
    """A table, and the `name` of its CSV file. A row whose `source` is "published" belongs to the row above it."""

    name: str
    title: str
    columns: Sequence[ReportColumn]
    rows: Sequence[Row]
    notes: Sequence[str] = ()
    detail: bool = False  # left out of the terminal, and folded on the page

    @property
    def shown(self) -> list[ReportColumn]:
        """The columns that some row fills."""
        return [column for column in self.columns if any(map(column.holds, self.rows))]

    def lines(self) -> Iterator[tuple[bool, list[Cell]]]:
        """Each row's cells, and whether its figures are published ones. Only like rows compete for the best mark."""
        columns, groups = self.shown, defaultdict(list)
        for row in self.rows:
            groups[tuple(map(row.get, ALIKE))].append(row)
        for row in self.rows:
            published = row.get("source") == "published"
            rivals = () if published else groups[tuple(map(row.get, ALIKE))]
            cells = [column.cell(row, rivals if column.best else ()) for column in columns]
            if published:
                cells[columns.index(ARM)] = Cell("published")
            yield published, cells

    def frame(self) -> pd.DataFrame:
        """The numbers, unrounded, with each interval's ends in `_low` and `_high` columns."""
        return frame_of(dict(_flatten(row)) for row in self.rows)

    def records(self) -> list[Row]:
        """The frame's rows as JSON values."""
        return list(json.loads(self.frame().to_json(orient="records", double_precision=15)))


class Plot(NamedTuple):
    """A plot, and the `name` of its file. `draw` gives the SVG, and is called only for the page."""

    name: str
    caption: str
    draw: Callable[[], str]


@dataclass(frozen=True)
class Section:
    """A titled group of tables and plots. `lead` is what it found, in a sentence or two."""

    title: str
    lead: str
    tables: Sequence[ReportTable]
    plots: Sequence[Plot] = ()
    headline: str = ""  # the start of the lead, if the whole is too long to head the page


def spread_note(questions: int) -> str:
    if questions >= FEWEST_QUESTIONS:
        return "Brackets hold 95% intervals, clustered by question."
    return (
        f"Under {FEWEST_QUESTIONS} distinct questions there is no interval and no claim of significance: "
        "any range spans the single questions."
    )


def price_note(price: str) -> str:
    prices = "uncached DeepSeek V3 prices, whatever the model" if price == "cost_usd" else "each model's own prices"
    return f"Cost is at {prices}."


def file_names(labels: Iterable[str]) -> dict[str, str]:
    """For each label, a different name that is safe in a file's name."""
    names: dict[str, str] = {}
    for place, label in enumerate(labels, 1):
        name = "_".join(re.findall(r"[a-z0-9]+", label.lower().replace("'", " prime")))[:LONGEST_NAME]
        names[label] = name if name and name not in names.values() else f"{name}-{place}"
    return names


def _number(value: Any) -> Any:
    return value.value if isinstance(value, Estimate) else value


def _flatten(row: Row) -> Iterator[tuple[str, Any]]:
    for key, value in row.items():
        if isinstance(value, Estimate):
            yield from ((key, value.value), (f"{key}_low", value.low), (f"{key}_high", value.high))
        else:
            yield key, value
