"""The closing summary of a run, or of a comparison, in the terminal."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from rich import box
from rich.console import Console, JustifyMethod
from rich.table import Table as Grid

from chemproto.analysis.blame import blame
from chemproto.analysis.blame.steps import losses
from chemproto.analysis.log import AXES, is_flawless, reply_losses, verdict
from chemproto.analysis.runs import Run
from chemproto.analysis.words import clipped, counted
from chemproto.report.console import plain, standard_output
from chemproto.report.contents import Analysis
from chemproto.report.tables import ReportTable

PROSE_WIDTH, WIDEST_TABLE, WIDEST_COLUMN = 110, 150, 42
MOST_INEXACT = 40
LONGEST_ERROR = 200


def print_analysis(runs: Sequence[Run], analysis: Analysis) -> None:
    console = standard_output()
    console.print()
    _paragraph(console, analysis.finding, "bold")
    for section in analysis.sections:
        tables = [table for table in section.tables if table.rows and not table.detail]
        for table in tables:
            console.print(plain(f"\n{table.title}", "bold"))
            for place, grid in enumerate(_fitted(table, min(console.width, WIDEST_TABLE))):
                console.print(grid, new_line_start=place > 0)
            for note in table.notes:
                _paragraph(console, note, "dim")
        if tables and (lead := section.lead.removeprefix(analysis.finding).strip()):
            console.print()
            _paragraph(console, lead)
    if len(runs) == 1:
        _inexact(console, runs[0])
    console.print()


def print_json(analysis: Analysis, page: Path) -> None:
    """The finding, the page's path and each table's rows under its name. A figure that is unknown is null."""
    tables = {table.name: table.records() for table in analysis.tables}
    print(json.dumps({"finding": analysis.finding, "report": str(page), "hypotheses": [], **tables}, indent=2))


def _paragraph(console: Console, text: str, style: str = "", indent: str = "") -> None:
    width = min(console.width, PROSE_WIDTH)
    lines = textwrap.wrap(text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
    console.print(plain("\n".join(lines), style))


def _fitted(table: ReportTable, width: int) -> Iterator[Grid]:
    """The table within a width: whole, or with no intervals, or split into panels. No figure is broken."""
    lines, columns = list(table.lines()), table.shown
    places = range(len(columns))

    def widths(spreads: bool) -> list[int]:
        texts = (
            [text for _, cells in lines for text in (cells[place].text, cells[place].spread * spreads)]
            for place in places
        )
        words = (column.heading.split() for column in columns)
        return [min(max(map(len, chain(*each))), WIDEST_COLUMN) for each in zip(texts, words, strict=True)]

    spreads = sum(widths(True)) + 2 * len(places) <= width
    sizes = widths(spreads)
    gap = 2 if sum(sizes) + 2 * len(places) <= width else 1
    keys = 1 + sum(column.key in AXES for column in columns)  # the columns that name a row start every panel
    panels = [[*places[:keys]]]
    for place in places[keys:]:
        if len(panels[-1]) > keys and sum(sizes[each] + gap for each in panels[-1]) + sizes[place] > width:
            panels.append([*places[:keys]])
        panels[-1].append(place)

    for panel in panels:
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, gap - 1, 0, 0), header_style="")
        for place in panel:
            column = columns[place]
            side: JustifyMethod = "right" if column.show else "left"
            grid.add_column(plain(column.heading), justify=side, width=sizes[place], overflow="fold")
        for published, cells in (line for line in lines if any(line[1][place].text for place in panel[keys:])):
            texts = (
                plain(text, "bold" * best) + plain(f"\n{spread}" if spreads and spread else "", "dim")
                for text, spread, best in map(cells.__getitem__, panel)
            )
            grid.add_row(*texts, style="italic dim" if published else "")
        yield grid


def _inexact(console: Console, run: Run) -> None:
    rows = [row for row in run.scored if not is_flawless(row)]
    if rows:
        console.print(plain("\nInexact trials", "bold"))
    for row in rows[:MOST_INEXACT]:
        blamed = ", ".join(each.role for each in blame(run, row))
        lost = losses(*reply_losses(run, row), most=30)
        what = lost or clipped(row["error"] or row["reason"] or "", LONGEST_ERROR)
        _paragraph(
            console, f"{row['trial_id']}: {verdict(row)}, {row['reply_score']:.3f}" + f", by {blamed}" * bool(blamed)
        )
        if what:
            _paragraph(console, what, "dim", "    ")
    if len(rows) > MOST_INEXACT:
        _paragraph(console, f"The report has the other {counted(len(rows) - MOST_INEXACT, 'inexact trial')}.")
