"""Each arm's profile in pictures: what its score costs, where its time goes, and which questions it misses."""

from collections import Counter
from functools import partial

from chemproto.analysis import plots, timing
from chemproto.analysis.comparison import OUTCOME_COLUMNS, tally
from chemproto.analysis.runs import OUTCOMES, Run
from chemproto.analysis.tables import ARGUMENTS, ARM, Column, Plot, Row, Section, Table
from chemproto.analysis.words import amount, dollars

MOST_KINDS_DRAWN = 30


def trade_offs(run: Run) -> Section:
    axes = [
        ("cost", run.price, f"USD a query, at {'DeepSeek V3' if run.price == 'cost_usd' else 'own'} prices", dollars),
        ("seconds", "seconds", _seconds(run), amount),
        ("tokens", "tokens", "Tokens a query", amount),
        ("bytes", "wire_bytes", "Wire bytes a query", amount),
    ]

    def draw(metric: str, heading: str, show: plots.Show) -> str:
        points = [
            plots.Point(run.label(arm), run.mean(arm, metric), run.mean(arm, "score"), hollow=run.is_given(arm))
            for arm in run.by_arm
        ]
        return plots.scatter(points, heading, show)

    drawn = [Plot(f"score_{name}", f"Score against {name}", partial(draw, *axis)) for name, *axis in axes]
    lead = "Up and to the left is better. Lines are 95% intervals; where questions are too few, small dots show each."
    return Section("What a score costs", lead, [], drawn)


def time_split(run: Run) -> Section:
    rows: list[Row] = []
    for arm, trials in run.by_arm.items():
        by_role: dict[str, Counter[str]] = {}
        for trace, total in zip(trials.trace_id, trials.seconds, strict=True):
            for (role, phase), seconds in timing.split(run.spans[trace], total).items():
                by_role.setdefault(role, Counter()).update({phase: seconds / len(trials)})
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

    columns = [ARM, ARGUMENTS, Column("role", "Role"), Column("seconds", _seconds(run), amount)]
    columns += [Column(phase, phase.capitalize(), amount) for phase in phases]
    share = partial(plots.shares, heading=f"Share of the time. At right: {_seconds(run).lower()}", unit=" s")
    return Section(
        "Where the time goes",
        "Prefill, decode and queue are shown where the endpoint reports them.",
        [Table("time_by_role", "Seconds by role and phase", columns, rows, detail=True)],
        [
            Plot("time_by_role", "Time by role", partial(share, by_role_bars, roles)),
            Plot("time_by_phase", "Time by phase", partial(share, by_phase_bars, phases)),
        ],
    )


def kinds(run: Run) -> Section:
    trials = run.trials.assign(kind=run.trials.kind.fillna("").replace("", "no kind"))
    rows = [
        {**run.describe(arm), "kind": kind, **tally(group), "score": group.score.mean()}
        for (arm, kind), group in trials.groupby(["arm", "kind"], sort=False)
    ]
    common = trials.kind.value_counts().index[:MOST_KINDS_DRAWN]
    draw = partial(plots.shares, parts=OUTCOMES, heading="Share of trials. At right: trials", colours=plots.OUTCOMES)
    overall = {run.label(arm): tally(group) for arm, group in run.by_arm.items()}
    drawn = [Plot("outcomes", "All questions", partial(draw, overall))]
    for place, arm in enumerate(run.by_arm if len(common) > 1 else (), 1):
        bars = {row["kind"]: row for row in rows if row["arm"] == arm and row["kind"] in common}
        drawn.append(Plot(f"outcomes_arm_{place}", run.label(arm), partial(draw, bars)))
    columns = [ARM, ARGUMENTS, Column("kind", "Kind"), *OUTCOME_COLUMNS]
    table = Table("by_kind", "Outcomes for each arm and kind", columns, rows, detail=True)
    lead = f"The plots show the {MOST_KINDS_DRAWN} commonest kinds." if trials.kind.nunique() > len(common) else ""
    return Section("Outcomes by kind of question", lead, [table], drawn)


def _seconds(run: Run) -> str:
    return "Seconds a query" + (f" (concurrency {run.overlap})" if run.overlap > 1 else "")
