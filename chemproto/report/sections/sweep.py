"""A sweep: each figure against each axis, and the sections of its points joined into one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from chemproto.analysis.findings import trend
from chemproto.analysis.runs import Run, reporters_differ
from chemproto.analysis.statistics import Estimate
from chemproto.analysis.words import amount, dollars, point_text, score, seconds
from chemproto.report import plots
from chemproto.report.sections.caveats import unfinished
from chemproto.report.sections.profiles import MOVED
from chemproto.report.tables import AXIS_COLUMNS, Plot, ReportTable, Section, file_names

AXIS_WORDS = {"sample": "number of molecules", "library_size": "library size", "model": "model"}


def sweep(run: Run) -> Section | None:
    """The plots along each axis, with one line an arm and the other axes held."""
    lines = [(axis, held, parts) for axis in AXIS_WORDS for held, parts in _lines(run, axis).items() if len(parts) > 1]
    if not lines:
        return None
    names = file_names(dict.fromkeys(point_text(held) for _, held, _ in lines if held))
    drawn = [
        Plot(
            f"{name}_by_{axis}" + (f"_with_{names[point_text(held)]}" if held else ""),
            f"{heading} against {AXIS_WORDS[axis]}" + (f", with {point_text(held)}" if held else ""),
            partial(_curves, parts, axis, metric, heading, show),
        )
        for axis, held, parts in lines
        for name, metric, heading, show in _figures(run)
    ]
    axis, _, parts = [line for line in lines if line[0] == lines[0][0]][-1]
    trends = [
        trend(parts, "tokens", "the tokens of a query", amount),
        trend(parts, "reply_score", "reply scores", score),
    ]
    said = [*filter(None, trends if axis != "model" and run.trials.tokens.any() else trends[::-1]), *unfinished(run)]
    return Section(
        "The sweep", " ".join([*said, f"Any band is a 95% interval. {MOVED}"]), [], drawn, next(iter(said), "")
    )


def joined(parts: Sequence[Run], sections: Sequence[Section | None]) -> Section | None:
    """One section from that of each point. Its tables gain a column for each axis, and its plots are left out."""
    found = [(part, section) for part, section in zip(parts, sections, strict=True) if section]
    if not found or not parts[0].point:
        return found[0][1] if found else None
    tables: dict[str, ReportTable] = {}
    for part, section in found:
        for table in section.tables:
            axes = [AXIS_COLUMNS[axis] for axis, _ in part.point]
            whole = tables.setdefault(table.name, replace(table, columns=axes, rows=[], notes=[]))
            whole.columns = list({column.key: column for column in (*whole.columns, *table.columns)}.values())
            whole.rows = [*whole.rows, *(dict(part.point) | row for row in table.rows)]
            whole.notes = list(dict.fromkeys([*whole.notes, *table.notes]))
    leads = [f"With {point_text(part.point)}: {section.lead}" for part, section in found if section.lead]
    alike = len({section.lead for _, section in found}) == 1
    return Section(found[0][1].title, found[0][1].lead if alike else "\n".join(leads), list(tables.values()))


def _lines(run: Run, axis: str) -> dict[tuple[tuple[str, Any], ...], list[Run]]:
    """The points along an axis, for each setting of the other axes."""
    lines: dict[tuple[tuple[str, Any], ...], list[Run]] = {}
    for part in run.parts:
        lines.setdefault(tuple(setting for setting in part.point if setting[0] != axis), []).append(part)
    return lines


def _figures(run: Run) -> Iterator[tuple[str, str, str, plots.Show]]:
    """Each plotted figure's name in files, its metric, its heading and its wording."""
    yield "score", "reply_score", "Reply score", amount
    yield "tokens", "tokens", "Tokens", amount
    yield "bytes", "all_bytes", "Wire and result bytes", amount
    yield "seconds", "seconds", run.seconds_heading, seconds
    if reporters_differ([run]):
        yield "seconds_with_no_reporter", "seconds_to_result", f"{run.seconds_heading} with no reporter", seconds
    yield "cost", run.price, f"USD at {'DeepSeek V3' if run.price == 'cost_usd' else 'own'} prices", dollars


def _curves(parts: Sequence[Run], axis: str, metric: str, heading: str, show: plots.Show) -> str:
    lines: dict[str, dict[Any, Estimate]] = {}
    for part in parts:
        for arm in part.unfaulted or part.by_arm:
            if metric != "seconds_to_result" or arm in part.typed:
                lines.setdefault(part.label(arm), {})[dict(part.point)[axis]] = replace(
                    part.mean(arm, metric), points=()
                )
    return plots.curves(lines, AXIS_WORDS[axis].capitalize(), heading, show)
