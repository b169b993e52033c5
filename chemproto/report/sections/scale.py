"""Routing as the library grows, and whether a hierarchy helps."""

from functools import partial

import pandas as pd

from chemproto.analysis import statistics
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.statistics import Estimate
from chemproto.analysis.words import amount, counted, percent
from chemproto.report import plots
from chemproto.report.tables import Plot, ReportColumn, ReportTable, Section, spread_note

PAIRS = {
    "descriptions alone": ("hierarchical", "flat"),
    "the same examples": ("hierarchical-examples", "flat-examples"),
}
SIZE = ReportColumn("size", "Operations", amount)


def scale(run: Run) -> Section | None:
    if run.routing.empty:
        return None
    groups = dict(iter(run.routing.groupby(["router", "size"], sort=False)))
    rows: list[Row] = [
        {
            "router": router,
            "size": int(size),
            "queries": queries.query_id.nunique(),
            "top1": statistics.share(_by_query(queries, "top1")),
            "top3": statistics.share(_by_query(queries, "top3")),
            "declined": queries.declined.mean(),
            "margin": queries.margin.mean(),
            "median_ms": queries.ms.median(),
            "wire_bytes": queries.wire_bytes.mean(),
        }
        for router in run.routing.router.unique()
        for (name, size), queries in groups.items()
        if name == router
    ]
    columns = [
        *(ReportColumn("router", "Router"), SIZE, ReportColumn("queries", "Queries", amount)),
        *(
            ReportColumn("top1", "Top-1", percent),
            ReportColumn("top3", "Top-3", percent),
            ReportColumn("declined", "Declined", percent),
        ),
        *(ReportColumn("margin", "Mean margin", amount), ReportColumn("median_ms", "Median ms", amount)),
        ReportColumn("wire_bytes", "Wire bytes", amount),
    ]
    notes = [
        "Each query meets a seeded subset of the library that holds its operation. The margin is the best score less "
        f"the second, on the router's own scale. {spread_note(min(row['queries'] for row in rows))}"
    ]
    gains = _gains(groups)
    largest = [row for row in rows if row["size"] == run.routing["size"].max()]
    paired = ["Top-1 of the hierarchical router less the flat one's, in points, paired by query."]
    tables = [
        ReportTable("scale_top1", "Top-1 as the library grows", *_by_size(rows, "router", "top1", percent)),
        ReportTable("scale_largest", "On the largest library", columns, largest, notes),
        ReportTable("hierarchy", "Does a hierarchy help?", *_by_size(gains, "given", "gain", _points), paired),
        ReportTable("scale", "Each router at each size", columns, rows, notes, detail=True),
    ]
    drawn = [
        Plot("scale_top1", "Top-1 against library size", partial(_curves, rows, "top1", "Top-1", "{:.0%}".format)),
        Plot("scale_ms", "Latency against library size", partial(_curves, rows, "median_ms", "Median ms", amount)),
    ]
    return Section("Routing at scale", _lead(largest, gains), tables, drawn)


def _by_query(queries: pd.DataFrame, hit: str) -> pd.Series:
    return queries.groupby("query_id")[hit].mean()


def _gains(groups: dict[tuple[str, int], pd.DataFrame]) -> list[Row]:
    return [
        {
            "given": given,
            "size": int(size),
            "gain": statistics.difference(_by_query(queries, "top1"), _by_query(groups[flat, size], "top1")),
        }
        for given, (hierarchical, flat) in PAIRS.items()
        for (router, size), queries in groups.items()
        if router == hierarchical and (flat, size) in groups
    ]


def _by_size(rows: list[Row], label: str, key: str, show: plots.Show) -> tuple[list[ReportColumn], list[Row]]:
    """One figure, with a row for each size and a column for each label."""
    wide: dict[int, Row] = {}
    for row in rows:
        wide.setdefault(row["size"], {"size": row["size"]})[row[label]] = row[key]
    labels = dict.fromkeys(row[label] for row in rows)
    return [SIZE, *(ReportColumn(each, each, show) for each in labels)], list(wide.values())


def _lead(at_largest: list[Row], gains: list[Row]) -> str:
    best = max(at_largest, key=lambda row: row["top1"].value)
    largest = best["size"]
    lead = (
        f"Among {counted(largest, 'operation')}, {best['router']} picks the right one for {percent(best['top1'].value)}"
    )
    lead += " of queries"
    effects = [f"{_effect(row['gain'])} with {row['given']}" for row in gains if row["size"] == largest]
    return f"{lead}; a hierarchy {', and '.join(effects)}." if effects else f"{lead}."


def _effect(gain: Estimate) -> str:
    verb = "helps" if gain.low > 0 else "hurts" if gain.high < 0 else "makes no clear difference"
    return f"{verb} ({_points(gain.value)} points)"


def _points(gain: float) -> str:
    return f"{100 * gain:+z.1f}"


def _curves(rows: list[Row], key: str, heading: str, show: plots.Show) -> str:
    lines: dict[str, dict[int, Estimate]] = {}
    for row in sorted(rows, key=lambda row: row["size"]):
        value = row[key] if isinstance(row[key], Estimate) else Estimate(row[key])
        lines.setdefault(row["router"], {})[row["size"]] = value
    return plots.curves(lines, "Operations in the library", heading, show)
