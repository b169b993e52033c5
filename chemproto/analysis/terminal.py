"""The closing summary of a run, or of a comparison, in the terminal."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from chemproto.analysis.blame import blame
from chemproto.analysis.blame.steps import losses
from chemproto.analysis.console import UNWRAPPED, plain, standard_output
from chemproto.analysis.runs import Run
from chemproto.analysis.sections import analyse
from chemproto.analysis.tables import Table
from chemproto.analysis.words import clipped, counted

PROSE_WIDTH, WIDEST_TABLE = 110, 150
MOST_INEXACT = 40
LONGEST_ERROR = 200


def print_runs(folders: Sequence[Path]) -> None:
    runs, console = [Run(folder) for folder in folders], standard_output()
    analysis = analyse(runs)
    console.print()
    _paragraph(console, analysis.finding, "bold")
    for section in analysis.sections:
        tables = [table for table in section.tables if table.rows and not table.detail]
        for table in tables:
            console.print(plain(f"\n{table.title}", "bold"))
            console.print(_fitted(table, console))
            for note in table.notes:
                _paragraph(console, note, "dim")
        if tables and section.lead not in ("", analysis.finding):
            console.print()
            _paragraph(console, section.lead)
    if len(runs) == 1:
        _inexact(console, runs[0])
    console.print()


def _paragraph(console: Console, text: str, style: str = "", indent: str = "") -> None:
    width = min(console.width, PROSE_WIDTH)
    lines = textwrap.wrap(text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
    console.print(plain("\n".join(lines), style))


def _fitted(table: Table, console: Console) -> Grid:
    """A narrow terminal gives up the intervals, which the page keeps, before it breaks a figure."""
    roomy, width = _grid(table, spreads=True, gap=2), min(console.width, WIDEST_TABLE)
    fits = console.measure(roomy, options=console.options.update_width(UNWRAPPED)).maximum <= width
    return roomy if fits else _grid(table, spreads=False, gap=2 if width >= PROSE_WIDTH else 1)


def _grid(table: Table, spreads: bool, gap: int) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, gap - 1, 0, 0), header_style="")
    lines = list(table.lines())
    for place, column in enumerate(table.columns):
        texts = [text for _, cells in lines for text in cells[place][: 1 + spreads]]
        width = max(map(len, [*texts, *column.heading.split()]))
        heading = plain("\n".join(textwrap.wrap(column.heading, width)))
        if column.show:
            grid.add_column(heading, justify="right", no_wrap=width < 20, overflow="fold")
        else:
            grid.add_column(heading, max_width=48, overflow="fold")
    for published, cells in lines:
        texts_ = [plain(text) + plain(f"\n{spread}" if spreads and spread else "", "dim") for text, spread in cells]
        grid.add_row(*texts_, style="italic dim" if published else "")
    return grid


def _inexact(console: Console, run: Run) -> None:
    rows = [row for row in run.rows if row["outcome"] not in (None, "exact")]
    if rows:
        console.print(plain("\nInexact trials", "bold"))
    for row in rows[:MOST_INEXACT]:
        blamed = ", ".join(each.role for each in blame(run, row))
        what = losses(row["dropped"], row["added"], most=30) or clipped(
            row["error"] or row["reason"] or "", LONGEST_ERROR
        )
        _paragraph(
            console, f"{row['trial_id']}: {row['outcome']}, {row['score']:.3f}" + f", by {blamed}" * bool(blamed)
        )
        if what:
            _paragraph(console, what, "dim", "    ")
    if len(rows) > MOST_INEXACT:
        _paragraph(console, f"The report has the other {counted(len(rows) - MOST_INEXACT, 'inexact trial')}.")
