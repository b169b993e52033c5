"""Routing as the library grows: accuracy, whether a hierarchy helps, and the misses."""

from functools import partial

from chemproto.analysis import routing
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.statistics import Estimate
from chemproto.analysis.words import amount, counted, percent
from chemproto.report import plots
from chemproto.report.tables import Plot, ReportColumn, ReportTable, Section, spread_note

MOST_PAIRS = 15
SIZE = ReportColumn("size", "Operations", amount)
COLUMNS = [
    *(ReportColumn("router", "Router"), SIZE, ReportColumn("queries", "Queries", amount)),
    *(ReportColumn("top1", "Top-1", percent, max), ReportColumn("top3", "Top-3", percent, max)),
    *(ReportColumn("declined", "Declined", percent), ReportColumn("margin", "Mean margin", amount)),
    *(ReportColumn("median_ms", "Median ms", amount, min), ReportColumn("wire_bytes", "Wire bytes", amount, min)),
]


def scale(run: Run) -> Section | None:
    if run.routing.empty:
        return None
    rows, gains = routing.accuracy(run), routing.gains(run)
    notes = [
        "Each query meets a seeded subset of the library that holds its operation. The margin is the best score less "
        f"the second, on the router's own scale. {spread_note(min(row['queries'] for row in rows))}"
    ]
    largest = [row for row in rows if row["size"] == run.routing["size"].max()]
    featured = routing.featured(largest)
    paired = ["Top-1 of the hierarchical router less the flat one's, in points, paired by query."]
    tables = [
        ReportTable("scale_largest", "On the largest library", COLUMNS, largest, notes),
        ReportTable("scale_top1", "Top-1 as the library grows", *_by_size(rows, "router", "top1", percent)),
        ReportTable("hierarchy", "Does a hierarchy help?", *_by_size(gains, "given", "gain", _points), paired),
        *_misses(run, featured["router"], featured["size"]),
        ReportTable("scale", "Each router at each size", COLUMNS, rows, notes, detail=True),
    ]
    drawn = [
        Plot("scale_top1", "Top-1 against library size", partial(_curves, rows, "top1", "Top-1", "{:.0%}".format)),
        Plot("scale_ms", "Latency against library size", partial(_curves, rows, "median_ms", "Median ms", amount)),
    ]
    return Section("Routing at scale", _lead(run, featured, gains), tables, drawn)


def _misses(run: Run, router: str, size: int) -> list[ReportTable]:
    missed = routing.misses(run, router, size)
    pairs = routing.confusions(missed)
    wanted, picked = ReportColumn("expected", "Right operation"), ReportColumn("predicted", "Picked")
    note = (
        f"Among {counted(size, 'operation')}, counted in both directions: {min(len(pairs), MOST_PAIRS)} of "
        f"{counted(len(pairs), 'pair')}, the commonest first, and among equals the most confident miss."
    )
    of_pairs = [wanted, picked, ReportColumn("misses", "Misses", amount), ReportColumn("query", "For example")]
    in_top3 = ReportColumn("top3", "Right one in top 3", lambda hit: "yes" if hit else "no")
    of_misses = [ReportColumn("query", "Query"), wanted, picked, in_top3, ReportColumn("margin", "Margin", amount)]
    return [
        ReportTable("confusions", f"The pairs that {router} confuses most", of_pairs, pairs[:MOST_PAIRS], [note]),
        ReportTable(
            "misses", f"Every miss of {router} on the largest library ({len(missed):,})", of_misses, missed, detail=True
        ),
    ]


def _by_size(rows: list[Row], label: str, key: str, show: plots.Show) -> tuple[list[ReportColumn], list[Row]]:
    """One figure, with a row for each size and a column for each label."""
    wide: dict[int, Row] = {}
    for row in rows:
        wide.setdefault(row["size"], {"size": row["size"]})[row[label]] = row[key]
    labels = dict.fromkeys(row[label] for row in rows)
    return [SIZE, *(ReportColumn(each, each, show) for each in labels)], list(wide.values())


def _lead(run: Run, featured: Row, gains: list[Row]) -> str:
    size, share = featured["size"], percent(featured["top1"].value)
    lead = f"Among {counted(size, 'operation')}, {featured['router']} picks the right one for {share} of queries"
    effects = [f"{_effect(row['gain'])} with {row['given']}" for row in gains if row["size"] == size]
    lead += f"; a hierarchy {', and '.join(effects)}." if effects else "."
    if not routing.has_groups(run):
        lead += " The routes are all in one group, so this run says nothing about hierarchies."
    if not routing.has_examples(run):
        lead += " The routes have no examples, so this run says nothing about what examples add."
    return lead


def _effect(gain: Estimate) -> str:
    verb = "helps" if gain.low > 0 else "hurts" if gain.high < 0 else "makes no clear difference"
    return f"{verb} ({_points(gain.value)} points)"


def _points(gain: float) -> str:
    return f"{100 * gain:+z.1f}"


def _curves(rows: list[Row], key: str, heading: str, show: plots.Show) -> str:
    lines: dict[str, dict[int, Estimate]] = {}
    for row in rows:
        lines.setdefault(row["router"], {})[row["size"]] = (
            row[key] if isinstance(row[key], Estimate) else Estimate(row[key])
        )
    return plots.curves(lines, "Operations in the library", heading, show)
