"""Which analyses a run gets. One that has nothing to say about the run is left out."""

from collections.abc import Sequence
from typing import NamedTuple

from chemproto.analysis.runs import Run
from chemproto.report.sections.ablation import ablation
from chemproto.report.sections.across import across
from chemproto.report.sections.comparison import comparison, unfinished
from chemproto.report.sections.costs import three_costs
from chemproto.report.sections.faults import faults
from chemproto.report.sections.findings import finding
from chemproto.report.sections.hypotheses import hypotheses
from chemproto.report.sections.policies import policies
from chemproto.report.sections.profiles import kinds, time_split, trade_offs
from chemproto.report.sections.scale import scale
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
    special = _special(run)
    if run.trials.empty:
        return Analysis(_headline(run, special), special)
    sections = [comparison(run), *special, hypotheses(run), trade_offs(run), time_split(run), kinds(run), policies(run)]
    return Analysis(_headline(run, special), list(filter(None, sections)))


def _special(run: Run) -> list[Section]:
    """The analyses that an experiment is built for."""
    return list(filter(None, (section(run) for section in (scale, faults, ablation, three_costs))))


def _headline(run: Run, special: Sequence[Section]) -> str:
    if special:
        return special[0].lead
    return finding(run) if len(run.trials) else " ".join(["Nothing has been scored yet.", *unfinished(run)])
