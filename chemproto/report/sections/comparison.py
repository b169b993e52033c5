"""The arms side by side: their means, their outcomes and the ratios between them."""

from dataclasses import replace
from itertools import combinations

import pandas as pd

from chemproto.analysis import published
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import OUTCOMES, Run
from chemproto.analysis.statistics import FEWEST_QUESTIONS
from chemproto.analysis.words import amount, change, counted, dollars, listed, percent, times
from chemproto.report.sections.findings import recommendation
from chemproto.report.tables import ARGUMENTS, ARM, METRICS, QUESTIONS, ReportColumn, ReportTable, Section, spread_note

QUERIES_A_DAY = 100_000
MOST_ARMS_IN_PAIRS = 4
OUTCOME_COLUMNS = [
    ReportColumn("trials", "Trials", amount),
    *(ReportColumn(key, key.capitalize(), amount) for key in OUTCOMES),
]


def comparison(run: Run) -> Section:
    tables = [means(run), _outcomes(run), _ratios(run), _points(run)]
    return Section("Comparison", recommendation(run), tables)


def means(run: Run) -> ReportTable:
    columns = [ARM, ARGUMENTS, *metric_columns(run), ReportColumn("daily_usd", "100,000 a day", dollars)]
    if run.has_own_prices:
        columns.append(ReportColumn("endpoint_cost_usd", "USD, own prices", dollars))
    taken = {arm: run.shared([arm]) for arm in run.by_arm}
    if len(set(map(tuple, taken.values()))) > 1:
        columns.insert(2, QUESTIONS)
    rows: list[Row] = []
    for arm in run.by_arm:
        figures = {metric: run.mean(arm, metric) for metric in METRICS}
        daily, own = figures["cost_usd"].value * QUERIES_A_DAY, run.values(arm, "endpoint_cost_usd").mean()
        rows.append(
            run.describe(arm)
            | {
                "source": "measured",
                "questions": len(taken[arm]),
                **figures,
                "daily_usd": daily,
                "endpoint_cost_usd": own,
            }
        )
        theirs = published.PROTOCOLS.get(arm) if run.experiment.get("published") else None
        if theirs and run.arms[arm]["protocol"] == arm:
            rows.append({"arm": arm, "source": "published", **theirs, "daily_usd": theirs["cost_usd"] * QUERIES_A_DAY})
    notes = [
        "Means over all trials, failed ones included. Score judges the typed answer, where there is one; reply score "
        "judges what the final sentence says. USD and the daily bill are at uncached DeepSeek V3 prices.",
        spread_note(min(map(len, taken.values()))),
        *caveats(run),
    ]
    if any(row["source"] == "published" for row in rows):
        notes.append(
            f"Published rows are from “{published.HANDOFF_STUDY}”, on another model. Its molecules, scoring rule and "
            "one question are reconstructed here."
        )
    return ReportTable("summary", "Means for each arm", columns, rows, notes)


def metric_columns(run: Run) -> list[ReportColumn]:
    marked = {"seconds": replace(METRICS["seconds"], heading=run.seconds_heading)}
    return list((METRICS | marked).values())


def caveats(run: Run) -> list[str]:
    """What a reader must know before comparing the arms."""
    notes = []
    if given := list(filter(run.is_given, run.by_arm)):
        notes.append(
            f"Given its arguments, and so never recommended: {listed(given, 8)}. The other arms read theirs from the "
            "question's English."
        )
    if run.overlap > 1:
        notes.append(
            f"Timed with --concurrency {run.overlap}: trials overlapped, so seconds include waiting on each other."
        )
    if run.has_own_prices and any(not model["base_url"] for model in run.models.values()):
        notes.append("An embedded model sends no bill: its own prices are stated ones, listed under methods.")
    if silent := int(run.trials.tokens.isna().sum()):
        notes.append(f"The endpoint reported no usage for {counted(silent, 'trial')}; tokens and cost leave those out.")
    for arm, questions in run.manifest.get("skipped", {}).items():
        if questions:
            notes.append(f"{arm} could not take {counted(len(questions), 'question')}: {listed(list(questions))}.")
    return notes + unfinished(run)


def unfinished(run: Run) -> list[str]:
    notes = []
    if len(run.trials) < run.manifest["planned"]:
        notes.append(f"{len(run.trials):,} of the {run.manifest['planned']:,} planned trials are scored.")
    if unscored := [row for row in run.attempts if row["status"] != "done"]:
        statuses = " or ".join(sorted({row["status"] for row in unscored}))
        cost = dollars(sum(row["cost_usd"] or 0 for row in unscored))
        notes.append(f"In no mean: {counted(len(unscored), 'attempt')} {statuses}, costing {cost} in all.")
    return notes


def tally(trials: pd.DataFrame) -> Row:
    counts = trials.outcome.value_counts()
    return {"trials": len(trials), **{outcome: int(counts.get(outcome, 0)) for outcome in OUTCOMES}}


def _outcomes(run: Run) -> ReportTable:
    rows = []
    for arm, trials in run.by_arm.items():
        row = run.describe(arm) | tally(trials)
        row["exact_share"], row["wrong_share"] = row["exact"] / len(trials), row["wrong"] / len(trials)
        row["usd_per_solved"] = trials[run.price].mean() / row["exact_share"] if row["exact"] else None
        rows.append(row)
    columns = [
        *(ARM, ARGUMENTS, *OUTCOME_COLUMNS),
        ReportColumn("exact_share", "Exact share", percent),
        ReportColumn("wrong_share", "Wrong share", percent),
        ReportColumn("usd_per_solved", "USD a solved question", dollars),
    ]
    note = "Abstained: declined something answerable and got nothing wrong. Failed: gave no readable answer."
    return ReportTable("outcomes", "Outcomes", columns, rows, [f"{note} {run.price_note}"])


def _ratios(run: Run) -> ReportTable:
    # An arm with a fault or without a role is set against its own twin, in another section.
    arms = [arm for arm in run.unfaulted if not (run.arms[arm]["without"] and run.twin(arm, "without"))]
    questions = run.shared(arms)
    few = len(arms) <= MOST_ARMS_IN_PAIRS
    compared = [column for column in metric_columns(run) if column.key in ("seconds", "tokens", "wire_bytes")]
    columns = [replace(column, show=times) for column in (*compared, ReportColumn("cost_usd", "Cost"))]
    rows = [
        {
            "pair": f"{run.label(arm)} ÷ {run.label(baseline)}",
            **{column.key: run.ratio(arm, baseline, column.key, questions) for column in columns[:-1]},
            "cost_usd": run.ratio(arm, baseline, run.price, questions),
            "score_difference": run.difference(arm, baseline, "score", questions),
        }
        for arm, baseline in (combinations(arms, 2) if few else [(arm, arms[0]) for arm in arms[1:]])
        if questions
    ]
    columns = [ReportColumn("pair", "Arms"), *columns, ReportColumn("score_difference", "Score difference", change)]
    note = f"Paired on the {counted(len(questions), 'question')} that every arm took. {run.price_note}"
    return ReportTable("ratios", "Ratios between arms", columns, rows, [note])


def _points(run: Run) -> ReportTable:
    """With too few questions for an interval, the reader gets each question's own figures."""
    few = run.trials.question_id.nunique() < FEWEST_QUESTIONS
    means = run.trials.groupby(["arm", "question_id"], sort=False)[list(METRICS)].mean().reset_index()
    rows = [run.describe(row["arm"]) | row for row in means.to_dict("records")] if few else []
    columns = [ARM, ARGUMENTS, ReportColumn("question_id", "Question"), *metric_columns(run)]
    return ReportTable("by_question", "Each question's means", columns, rows, detail=True)
