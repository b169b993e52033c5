"""Which sections a run gets, the one behind its headline first. One that has nothing to say is left out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chemproto.analysis.findings import finding
from chemproto.analysis.runs import Run
from chemproto.analysis.words import point_text
from chemproto.report.sections.ablation import ablation
from chemproto.report.sections.across import across
from chemproto.report.sections.caveats import unfinished
from chemproto.report.sections.comparison import comparison
from chemproto.report.sections.costs import three_costs
from chemproto.report.sections.faults import faults
from chemproto.report.sections.hypotheses import hypotheses
from chemproto.report.sections.policies import policies
from chemproto.report.sections.profiles import kinds, time_split, trade_offs
from chemproto.report.sections.scale import scale
from chemproto.report.sections.sweep import joined, sweep
from chemproto.report.tables import ReportTable, Section


class Analysis(NamedTuple):
    finding: str
    sections: list[Section]

    @property
    def tables(self) -> list[ReportTable]:
        return [table for section in self.sections for table in section.tables if table.rows]


def analyse(runs: Sequence[Run]) -> Analysis:
    if len(runs) > 1:
        return Analysis(*across(runs, [_headline(run, _special(run)) for run in runs]))
    [run] = runs
    sections = special = _special(run)
    if run.scored:
        usual = [*_at_each_point(run, comparison), hypotheses(run)]
        usual += _at_each_point(run, trade_offs, time_split, kinds, policies)
        sections = [*special, *(each for each in usual if each and (each.tables or each.plots))]
    return Analysis(_headline(run, special), sections)


def _at_each_point(run: Run, *makers: Callable[[Run], Section | None]) -> list[Section | None]:
    return [joined(run.parts, [make(part) for part in run.parts]) for make in makers]


def _special(run: Run) -> list[Section]:
    """The sections that an experiment is built for."""
    return list(filter(None, [scale(run), sweep(run), *_at_each_point(run, faults, ablation, three_costs)]))


def _headline(run: Run, special: Sequence[Section]) -> str:
    if special:
        return special[0].headline or special[0].lead
    if not run.scored:
        return " ".join(["Nothing has been scored yet.", *unfinished(run)])
    part = run.parts[-1]
    return f"With {point_text(part.point)}: {finding(part)}" if part.point else finding(part)
