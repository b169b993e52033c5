"""Several runs side by side, with whatever makes them unlike flagged first."""

from collections.abc import Sequence

from chemproto.analysis import routing, statistics
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run, price_of
from chemproto.analysis.settings import differences
from chemproto.analysis.words import change, listed, point_text, times
from chemproto.report.sections import scale
from chemproto.report.sections.caveats import caveats, reporter_notes
from chemproto.report.sections.comparison import MEANS, mean_row, metric_columns
from chemproto.report.sections.profiles import score_plots
from chemproto.report.tables import (
    ARGUMENTS,
    ARM,
    QUESTIONS,
    ReportColumn,
    ReportTable,
    Section,
    price_note,
    spread_note,
)

RUN = ReportColumn("run", "Run")
MOST_NAMED = 8
RATIOS = {"tokens": "Tokens", "wire_bytes": "Wire bytes", "all_bytes": "Wire and result bytes"}


def across(runs: Sequence[Run], findings: Sequence[str]) -> tuple[str, list[Section]]:
    """The finding and the sections of a comparison. Each point of a sweep counts as a run."""
    short = [run.path.resolve().name for run in runs]
    labels = short if len(set(short)) == len(runs) else [f"{place}: {name}" for place, name in enumerate(short, 1)]
    named = dict(zip(labels, runs, strict=True))
    settings = _settings(named)
    differing = [row["setting"] for row in settings.rows if row["flag"]]
    finding = f"These {len(runs)} runs " + (
        f"differ in {listed(differing, MOST_NAMED)}." if differing else "share every setting."
    )
    each = [{"run": label, "finding": text} for label, text in zip(labels, findings, strict=True)]
    found = ReportTable("findings", "What each run found", [RUN, ReportColumn("finding", "Finding")], each)
    scored = {
        label + f", {point_text(part.point)}" * bool(part.point): part
        for label, run in named.items()
        for part in run.parts
        if part.by_arm
    }
    sections = [Section("The runs", "", [settings, found]), _routing(named)]
    if scored:
        price = price_of(list(scored.values()))
        arms = {f"{label}: {run.label(arm)}": (run, arm) for label, run in scored.items() for arm in run.unfaulted}
        sections.append(Section("Comparison", "", [_means(scored, price), _changes(scored, price, settings.rows)]))
        sections.append(Section("What a score costs", "", [], score_plots(arms, price) if arms else []))
    return finding, list(filter(None, sections))


def _settings(runs: dict[str, Run]) -> ReportTable:
    columns = [ReportColumn("setting", "Setting"), ReportColumn("flag", "Flag")]
    columns += [ReportColumn(f"run_{place}", label) for place, label in enumerate(runs, 1)]
    note = "Arms are paired by name. Numbered contents have the same name, and are not the same."
    return ReportTable("settings", "What differs", columns, differences(list(runs.values())), [note])


def _means(runs: dict[str, Run], price: str) -> ReportTable:
    rows = [{"run": label, **mean_row(run, arm)} for label, run in runs.items() for arm in run.by_arm]
    each = list(runs.values())
    notes = [MEANS, price_note(price), spread_note(min(row["questions"] for row in rows)), *reporter_notes(each)]
    notes += [f"{label}: {note}" for label, run in runs.items() for note in caveats(run)]
    columns = [RUN, ARM, ARGUMENTS, QUESTIONS, *metric_columns(each, price)]
    return ReportTable("summary", "Means for each arm", columns, rows, notes)


def _changes(runs: dict[str, Run], price: str, settings: Sequence[Row]) -> ReportTable:
    """Each arm against its namesake in the first run: at the same point of a sweep, if that run has the point."""
    first = next(iter(runs.values()))
    baselines = {run.point: label for label, run in runs.items() if run.path is first.path}
    rows: list[Row] = []
    for label, run in runs.items():
        against = baselines.get(run.point, next(iter(runs)))
        for arm in (arm for arm in run.by_arm if arm in runs[against].by_arm and run.path is not first.path):
            changed = [
                row["setting"].removesuffix(f" of {arm}") for row in settings if row["setting"].endswith(f" of {arm}")
            ]
            if figures := _change(run, runs[against], arm, price):
                rows.append(
                    {"run": label, "against": against, **run.describe(arm), "differs": listed(changed), **figures}
                )
    busiest = max(runs.values(), key=lambda run: run.overlap)
    columns = [
        *(RUN, ReportColumn("against", "Against"), ARM, ReportColumn("differs", "The arm differs in"), QUESTIONS),
        ReportColumn("reply_score_change", "Reply score change", change),
        ReportColumn("seconds", busiest.seconds_heading, times),
        *(ReportColumn(key, heading, times) for key, heading in (RATIOS | {"cost_usd": "Cost"}).items()),
    ]
    note = "Arms of the same name, paired on the questions that have the same words and answer in both runs."
    return ReportTable("changes", "Changes from the first run", columns, rows, [note])


def _change(run: Run, earlier: Run, arm: str, price: str) -> Row:
    contents = [
        {
            row["question_id"]: (each.question(row)["question"], row["expected"])
            for row in each.scored
            if row["arm"] == arm
        }
        for each in (run, earlier)
    ]
    # An id alone does not make two questions the same.
    same = [key for key, content in contents[0].items() if contents[1].get(key) == content]
    if not same:
        return {}
    metrics = {"reply_score": "reply_score", "seconds": "seconds", **{key: key for key in RATIOS}, "cost_usd": price}
    paired = {key: (run.values(arm, each, same), earlier.values(arm, each, same)) for key, each in metrics.items()}
    gain = statistics.difference(*paired.pop("reply_score"))
    return {"questions": len(same), "reply_score_change": gain} | {
        key: statistics.ratio(*pair) for key, pair in paired.items()
    }


def _routing(runs: dict[str, Run]) -> Section | None:
    rows = [{"run": label, **row} for label, run in runs.items() if len(run.routing) for row in routing.accuracy(run)]
    table = ReportTable("scale", "Each router at each size", [RUN, *scale.COLUMNS], rows)
    return Section("Routing at scale", "", [table]) if rows else None
