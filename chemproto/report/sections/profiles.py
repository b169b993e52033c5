"""Plots of each arm: what its score costs, where its time goes, and which questions it misses."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from chemproto.analysis import timing
from chemproto.analysis.frames import Row
from chemproto.analysis.outcomes import tally
from chemproto.analysis.runs import OUTCOMES, SCORES, Run, reporters_differ
from chemproto.analysis.statistics import FEWEST_QUESTIONS
from chemproto.analysis.words import amount, dollars
from chemproto.report import plots
from chemproto.report.sections.comparison import OUTCOME_COLUMNS
from chemproto.report.tables import ARGUMENTS, ARM, Plot, ReportColumn, ReportTable, Section, file_names

MOST_KINDS_DRAWN = 30
MOVED = "A marker that would cover another stands beside its place, tied to it by a thin line."


def score_plots(arms: Mapping[str, tuple[Run, str]], price: str = "cost_usd") -> list[Plot]:
    """Reply score against each cost, for arms of any runs, by their labels."""

    def plot(name: str, metric: str, heading: str, show: plots.Show = amount) -> Plot:
        def draw() -> str:
            points = [
                plots.Point(label, run.mean(arm, metric), run.mean(arm, "reply_score"), hollow=run.is_given(arm))
                for label, (run, arm) in arms.items()
                if metric != "seconds_to_result" or arm in run.typed
            ]
            return plots.scatter(points, heading, show)

        return Plot(f"score_{name}", f"Reply score against {name.replace('_', ' ')}", draw)

    busiest = max((run for run, _ in arms.values()), key=lambda run: run.overlap)
    return [
        plot("cost", price, f"USD a query, at {'DeepSeek V3' if price == 'cost_usd' else 'own'} prices", dollars),
        plot("seconds", "seconds", _seconds(busiest)),
        *[plot("seconds_with_no_reporter", "seconds_to_result", f"{_seconds(busiest)}, less the reporter's")]
        * reporters_differ([run for run, _ in arms.values()]),
        plot("tokens", "tokens", "Tokens a query"),
        plot("bytes", "all_bytes", "Wire and result bytes a query"),
    ]


def trade_offs(run: Run) -> Section:
    drawn = score_plots({run.label(arm): (run, arm) for arm in run.unfaulted or run.by_arm}, run.price)
    few = run.trials.question_id.nunique() < FEWEST_QUESTIONS
    spread = "Small dots are single questions." if few else "Long lines are 95% intervals."
    lead = f"Up and to the left is better. {spread} {MOVED}"
    return Section("What a score costs", lead, [], drawn)


def time_split(run: Run) -> Section:
    rows: list[Row] = []
    for arm, trials in run.by_arm.items():
        by_role: dict[str, Counter[str]] = {}
        for (role, phase), seconds in timing.mean_split([run.accounts[place] for place in trials.index]).items():
            by_role.setdefault(role, Counter()).update({phase: seconds})
        by_role[timing.BETWEEN_ROLES] = by_role.pop(timing.BETWEEN_ROLES)
        rows += [
            {**run.describe(arm), "role": role, "seconds": phases.total(), **phases} for role, phases in by_role.items()
        ]
    phases = [phase for phase in timing.PHASES if any(phase in row for row in rows)]
    roles = sorted(dict.fromkeys(row["role"] for row in rows), key=timing.BETWEEN_ROLES.__eq__)
    by_role_bars: dict[str, Counter[str]] = {run.label(arm): Counter() for arm in run.by_arm}
    by_phase_bars: dict[str, Counter[str]] = {run.label(arm): Counter() for arm in run.by_arm}
    for row in rows:
        by_role_bars[run.label(row["arm"])][row["role"]] = row["seconds"]
        by_phase_bars[run.label(row["arm"])].update({phase: row.get(phase, 0) for phase in phases})

    columns = [ARM, ARGUMENTS, ReportColumn("role", "Role"), ReportColumn("seconds", _seconds(run), amount)]
    columns += [ReportColumn(phase, phase.capitalize(), amount) for phase in phases]
    share = partial(plots.shares, heading=f"Share of the time. At right: {_seconds(run).lower()}", unit=" s")
    return Section(
        "Where the time goes",
        "Prefill, decode and queue are shown where the endpoint reports them.",
        [ReportTable("time_by_role", "Seconds by role and phase", columns, rows, detail=True)],
        [
            Plot("time_by_role", "Time by role", partial(share, by_role_bars, roles)),
            Plot("time_by_phase", "Time by phase", partial(share, by_phase_bars, phases)),
        ],
    )


def kinds(run: Run) -> Section:
    trials = run.trials.assign(kind=run.trials.kind.fillna("").replace("", "no kind"))
    rows = [
        {**run.describe(arm), "kind": kind, **tally(group), **group[list(SCORES)].mean()}
        for (arm, kind), group in trials.groupby(["arm", "kind"], sort=False)
    ]
    common = trials.kind.value_counts().index[:MOST_KINDS_DRAWN]
    draw = partial(plots.shares, parts=OUTCOMES, heading="Share of replies. At right: trials", colours=plots.OUTCOMES)
    overall = {run.label(arm): tally(group) for arm, group in run.by_arm.items()}
    names = file_names(run.by_arm)
    drawn = [Plot("outcomes", "All questions", partial(draw, overall))]
    for arm in run.unfaulted if len(common) > 1 else ():
        bars = {row["kind"]: row for row in rows if row["arm"] == arm and row["kind"] in common}
        drawn.append(Plot(f"outcomes_of_{names[arm]}", run.label(arm), partial(draw, bars)))
    columns = [ARM, ARGUMENTS, ReportColumn("kind", "Kind"), *OUTCOME_COLUMNS]
    table = ReportTable("by_kind", "Outcomes for each arm and kind", columns, rows, detail=True)
    lead = f"The plots show the {MOST_KINDS_DRAWN} commonest kinds." if trials.kind.nunique() > len(common) else ""
    return Section("Outcomes by kind of question", lead, [table], drawn)


def _seconds(run: Run) -> str:
    return "Seconds a query" + (f" (concurrency {run.overlap})" if run.overlap > 1 else "")
