"""What an analysis gives: sections of tables, which the terminal, the page and the CSV files all show."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from chemproto.analysis.frames import Row, frame_of
from chemproto.analysis.statistics import FEWEST_QUESTIONS, Estimate
from chemproto.analysis.words import amount, dollars, score, seconds

UNKNOWN = "–"


class Cell(NamedTuple):
    text: str
    spread: str = ""


@dataclass(frozen=True)
class ReportColumn:
    """A column of numbers has a function that words them; one of text has none."""

    key: str
    heading: str
    show: Callable[[float], str] | None = None

    def cell(self, row: Row) -> Cell:
        if self.key not in row:
            return Cell("")
        value = row[self.key]
        if not isinstance(value, Estimate):
            return Cell(self._text(value))
        if value.has_interval:
            low, high = self._text(value.low), self._text(value.high)
            return Cell(self._text(value.value), "" if low == high else f"[{low}, {high}]")
        points = sorted(point for point in value.points if not math.isnan(point))
        varies = points and self._text(points[0]) != self._text(points[-1])
        return Cell(self._text(value.value), f"{self._text(points[0])} to {self._text(points[-1])}" if varies else "")

    def _text(self, value: Any) -> str:
        return UNKNOWN if pd.isna(value) else (self.show or str)(value)


ARM = ReportColumn("arm", "Arm")
ARGUMENTS = ReportColumn("arguments_from", "Arguments from")
QUESTIONS = ReportColumn("questions", "Questions", amount)
METRICS = {
    column.key: column
    for column in (
        ReportColumn("score", "Score", score),
        ReportColumn("reply_score", "Reply score", score),
        ReportColumn("seconds", "Seconds", seconds),
        ReportColumn("tokens", "Tokens", amount),
        ReportColumn("model_calls", "Model calls", amount),
        ReportColumn("wire_bytes", "Wire bytes", amount),
        ReportColumn("cost_usd", "USD a query", dollars),
    )
}


@dataclass(frozen=True)
class ReportTable:
    """`name` names its CSV file. A row whose `source` is "published" is shown under the measured row before it."""

    name: str
    title: str
    columns: Sequence[ReportColumn]
    rows: Sequence[Row]
    notes: Sequence[str] = ()
    detail: bool = False  # left out of the terminal, and folded on the page

    def lines(self) -> Iterator[tuple[bool, list[Cell]]]:
        """Each row's cells, and whether its figures are published ones."""
        for row in self.rows:
            cells = [column.cell(row) for column in self.columns]
            published = row.get("source") == "published"
            yield published, [Cell("published"), *cells[1:]] if published else cells

    def frame(self) -> pd.DataFrame:
        """The numbers, unrounded, with each interval's ends in `_low` and `_high` columns."""
        return frame_of(dict(_flatten(row)) for row in self.rows)

    def records(self) -> list[Row]:
        """The frame's rows as JSON values."""
        return list(json.loads(self.frame().to_json(orient="records", double_precision=15)))


class Plot(NamedTuple):
    """`name` names its file. `draw` gives the SVG, and is called only for the page."""

    name: str
    caption: str
    draw: Callable[[], str]


@dataclass(frozen=True)
class Section:
    """`lead` is what the section found, in a sentence or two."""

    title: str
    lead: str
    tables: Sequence[ReportTable]
    plots: Sequence[Plot] = ()


def spread_note(questions: int) -> str:
    if questions >= FEWEST_QUESTIONS:
        return "Brackets hold 95% intervals, clustered by question."
    return (
        f"Under {FEWEST_QUESTIONS} distinct questions there is no interval and no claim of significance: "
        "any range spans the single questions."
    )


def _flatten(row: Row) -> Iterator[tuple[str, Any]]:
    for key, value in row.items():
        if isinstance(value, Estimate):
            yield from ((key, value.value), (f"{key}_low", value.low), (f"{key}_high", value.high))
        else:
            yield key, value
