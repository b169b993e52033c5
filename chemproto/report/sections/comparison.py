"""The arms side by side: their means, their outcomes and the ratios between them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from chemproto.analysis import published
from chemproto.analysis.findings import least_cost, recommendation
from chemproto.analysis.frames import Row
from chemproto.analysis.outcomes import outcomes, read_from
from chemproto.analysis.runs import OUTCOMES, Run, reporters_differ
from chemproto.analysis.statistics import FEWEST_QUESTIONS
from chemproto.analysis.words import amount, counted, dollars, percent, times
from chemproto.report.sections.caveats import cache_notes, caveats, reporter_notes
from chemproto.report.tables import (
    ARGUMENTS,
    ARM,
    METRICS,
    QUESTIONS,
    SCORE_DIFFERENCES,
    UNKNOWN,
    ReportColumn,
    ReportTable,
    Section,
    price_note,
    spread_note,
)

QUERIES_A_DAY = 100_000
MOST_ARMS_IN_PAIRS = 4
FIGURES = [*METRICS, "endpoint_cost_usd"]
OUTCOME_COLUMNS = [
    ReportColumn("trials", "Trials", amount),
    *(ReportColumn(key, key.capitalize(), amount) for key in OUTCOMES),
    ReportColumn("misreported", "Right result, wrong reply", amount, typed_only=True),
]
MEANS = (
    "Means over all trials, failed ones included. Arms are compared on the reply score, which judges what the user is "
    "told; the typed result is the score before it was put into words. Result bytes crossed by reference, on top of "
    "the wire bytes."
)


def comparison(run: Run) -> Section:
    tables = [_in_common(run), means(run), _own_bill(run), _outcomes(run), _reading(run), _ratios(run), _points(run)]
    return Section("Comparison", f"{least_cost(run)} {recommendation(run)}".strip(), tables)


def metric_columns(runs: Sequence[Run], price: str) -> list[ReportColumn]:
    heading = max(runs, key=lambda run: run.overlap).seconds_heading
    seconds, cost = replace(METRICS["seconds"], heading=heading), replace(METRICS["cost_usd"], key=price)
    columns = (METRICS | {"seconds": seconds, "cost_usd": cost}).values()
    return [column for column in columns if column.key != "seconds_to_result" or reporters_differ(runs)]


def mean_row(run: Run, arm: str, questions: Sequence[str] | None = None) -> Row:
    figures = {metric: run.mean(arm, metric, questions) for metric in FIGURES}
    return run.describe(arm) | {"source": "measured", "questions": len(questions or run.shared([arm])), **figures}


def means(run: Run) -> ReportTable:
    rows: list[Row] = []
    for arm in run.by_arm:
        row = mean_row(run, arm)
        rows.append(row | {"daily_usd": row[run.price].value * QUERIES_A_DAY})
        theirs = published.PROTOCOLS.get(arm) if run.experiment.get("published") and not run.point else None
        if theirs and run.arms[arm]["protocol"] == arm:
            daily = {"daily_usd": theirs["cost_usd"] * QUERIES_A_DAY} if run.price == "cost_usd" else {}
            rows.append({"arm": arm, "source": "published", **theirs, "reply_score": theirs["score"], **daily})
    taken = {tuple(run.shared([arm])) for arm in run.by_arm}
    daily_bill = ReportColumn("daily_usd", "100,000 a day", dollars, min, UNKNOWN)
    columns = [ARM, ARGUMENTS, *[QUESTIONS] * (len(taken) > 1), *metric_columns([run], run.price), daily_bill]
    notes = [MEANS, price_note(run.price), spread_note(min(map(len, taken))), *reporter_notes([run]), *caveats(run)]
    if any(row["source"] == "published" for row in rows):
        notes.append(
            f"Published rows are from “{published.HANDOFF_STUDY}”, on another model. It gives one score for each "
            "protocol. Its molecules, scoring rule and one question are reconstructed here."
        )
    return ReportTable("summary", "Means for each arm", columns, rows, notes)


def _in_common(run: Run) -> ReportTable:
    """The means behind the headline, where the arms that it compares took different questions."""
    questions = run.shared(run.contenders)
    uneven = questions and any(run.shared([arm]) != questions for arm in run.contenders)
    rows = [mean_row(run, arm, questions) for arm in run.contenders if uneven]
    columns = [ARM, QUESTIONS, *metric_columns([run], run.price)]
    return ReportTable("in_common", "On the questions in common", columns, rows, [price_note(run.price)])


def _own_bill(run: Run) -> ReportTable:
    """The costs at the model's own prices, where the other tables use the reference ones."""
    apart = run.has_own_prices and run.price == "cost_usd"
    costs = {arm: run.mean(arm, "endpoint_cost_usd") for arm in run.by_arm if apart}
    rows = [{"arm": arm, "usd": cost, "daily_usd": cost.value * QUERIES_A_DAY} for arm, cost in costs.items()]
    columns = [ARM, replace(METRICS["cost_usd"], key="usd"), ReportColumn("daily_usd", "100,000 a day", dollars, min)]
    return ReportTable("own_prices", "At the model's own prices", columns, rows)


def _outcomes(run: Run) -> ReportTable:
    rows = [run.describe(arm) | {"questions": len(run.shared([arm]))} | outcomes(run, arm) for arm in run.by_arm]
    columns = [
        *(ARM, ARGUMENTS, *OUTCOME_COLUMNS),
        ReportColumn("exact_share", "Exact share", percent, max),
        ReportColumn("wrong_share", "Wrong share", percent, min),
        ReportColumn("usd_per_solved", "USD a solved question", dollars, min),
    ]
    note = (
        "Abstained: declined something answerable and got nothing wrong. Failed: gave no readable answer. A right "
        "result with a wrong reply counts as its reply does, and is blamed on the reporter."
    )
    return ReportTable("outcomes", "Outcomes of the replies", columns, rows, [note, price_note(run.price)])


def _reading(run: Run) -> ReportTable:
    rows = [{"arm": arm, **shares} for arm in run.by_arm if (shares := read_from(run, arm))]
    ways = {"answer_line": "Answer line", "json": "JSON", "prose": "Free prose", "template": "Template"}
    columns = [ARM, ReportColumn("replies", "Replies", amount), *(ReportColumn(*way, percent) for way in ways.items())]
    note = "Free prose is the fallback for a reply with no “Answer:” line and no JSON, and is the least sure to read."
    return ReportTable("read_from", "What the answers were read from", columns, rows, [note])


def _ratios(run: Run) -> ReportTable:
    # An arm with a fault or without a role is set against its own twin, in another section.
    arms = [arm for arm in run.unfaulted if not (run.arms[arm]["without"] and run.twin(arm, "without"))]
    questions = run.shared(arms)
    pairs = combinations(arms, 2) if len(arms) <= MOST_ARMS_IN_PAIRS else [(arm, arms[0]) for arm in arms[1:]]
    figures = [
        ReportColumn("seconds", run.seconds_heading, times),
        *[replace(METRICS["seconds_to_result"], show=times, best=None)] * reporters_differ([run]),
        *(ReportColumn("tokens", "Tokens", times), ReportColumn("wire_bytes", "Wire bytes", times)),
        ReportColumn("all_bytes", "Wire and result bytes", times),
    ]
    rows = [
        {
            "pair": f"{run.label(arm)} ÷ {run.label(baseline)}",
            **{column.key: run.ratio(arm, baseline, column.key, questions) for column in figures},
            "cost_usd": run.ratio(arm, baseline, run.price, questions),
            **run.score_differences(arm, baseline, questions),
        }
        for arm, baseline in pairs
        if questions
    ]
    columns = [ReportColumn("pair", "Arms"), *figures, ReportColumn("cost_usd", "Cost", times), *SCORE_DIFFERENCES]
    notes = [f"Paired on the {counted(len(questions), 'question')} that every arm took.", price_note(run.price)]
    return ReportTable("ratios", "Ratios between arms", columns, rows, notes + cache_notes(run))


def _points(run: Run) -> ReportTable:
    """Each question's own figures, where there are too few questions for an interval."""
    few = run.trials.question_id.nunique() < FEWEST_QUESTIONS
    rows = [
        run.describe(arm) | row
        for arm, figures in (run.question_means.items() if few else ())
        for row in figures[FIGURES].reset_index().to_dict("records")
    ]
    columns = [ARM, ARGUMENTS, ReportColumn("question_id", "Question"), *metric_columns([run], run.price)]
    return ReportTable("by_question", "Each question's means", columns, rows, detail=True)
