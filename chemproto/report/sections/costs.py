"""Decomposition, transport and model choice, pulled apart by arms named for the designs A, A', R, B, C and D."""

from chemproto.analysis import breakeven, published
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.words import amount, listed, percent, times
from chemproto.report.sections.caveats import cache_notes
from chemproto.report.tables import (
    QUESTIONS,
    SCORE_DIFFERENCES,
    ReportColumn,
    ReportTable,
    Section,
    price_note,
    spread_note,
)

EFFECTS = {
    ("B", "A"): "Decomposition",
    ("C", "B"): "Transport",
    ("D", "C"): "Model choice",
    ("C", "A"): "Pipeline",
    ("D", "A"): "Mixed pipeline",
    ("A'", "A"): "Cheap model alone",
    ("R", "A"): "Triage",
}
THREE_COSTS = list(EFFECTS.values())[:3]
TRANSPORT = (
    "C ÷ B is the transport. Its token ratio is 1 by construction, since the models read the same prompts: only a "
    "model that varies from call to call can move it."
)


def three_costs(run: Run) -> Section | None:
    pairs = [pair for pair in EFFECTS if set(pair) <= run.by_arm.keys()]
    questions = run.shared([arm for pair in pairs for arm in pair])
    if not questions or not any(EFFECTS[pair] in THREE_COSTS for pair in pairs):
        return None
    ratios = {"cost": run.price, "input_tokens": "input_tokens", "output_tokens": "output_tokens", "seconds": "seconds"}
    rows: list[Row] = [
        {
            "effect": EFFECTS[arm, baseline],
            "pair": f"{run.label(arm)} ÷ {run.label(baseline)}",
            "questions": len(questions),
            **{key: run.ratio(arm, baseline, metric, questions) for key, metric in ratios.items()},
            "published_cost": published.COST_RATIOS.get((arm, baseline)),
            **run.score_differences(arm, baseline, questions),
        }
        for arm, baseline in pairs
    ]
    columns = [
        *(
            ReportColumn("effect", "Isolates"),
            ReportColumn("pair", "Designs"),
            QUESTIONS,
            ReportColumn("cost", "Cost", times),
        ),
        ReportColumn("published_cost", "Cost, published", times),
        *(ReportColumn(f"{side}_tokens", f"{side.capitalize()} tokens", times) for side in ("input", "output")),
        ReportColumn("seconds", run.seconds_heading, times),
        *SCORE_DIFFERENCES,
    ]
    notes = [
        *[TRANSPORT] * (("C", "B") in pairs),
        *cache_notes(run),
        f"{spread_note(len(questions))} {price_note(run.price)}",
        f"Published ratios are from {published.COSTS_STUDY}, on coding tasks and other models.",
    ]
    effects = [
        f"{columns[3].cell(row).text} by {row['effect'].lower()}"
        + " (1 by construction)" * (row["effect"] == "Transport")
        for row in rows
        if row["effect"] in THREE_COSTS
    ]
    break_even = _break_even(run, questions)
    if "D" in run.by_arm and not break_even.rows:
        notes.append("Break-even is not shown: it needs A and D, all token counts, and a cheap price beside A's own.")
    table = ReportTable("three_costs", "Paired ratios between designs", columns, rows, notes)
    lead = f"The cost of a query is multiplied {listed(effects)}."
    return Section("The three costs", lead, [table, break_even])


def _break_even(run: Run, questions: list[str]) -> ReportTable:
    columns = [
        ReportColumn("tokens_from", "Tokens from"),
        *(ReportColumn("alpha", "α", amount), ReportColumn("r", "r", amount), ReportColumn("f", "f", percent)),
        ReportColumn("f_needed", "f needed", lambda f: "impossible" if f > 1 else percent(max(f, 0))),
        ReportColumn("verdict", "On output tokens, D"),
        *(ReportColumn("forecast", "Forecast D ÷ A", times), ReportColumn("real", "Real D ÷ A", times)),
        ReportColumn("miss", "Real over forecast", lambda miss: f"{miss:+z.0%}"),
    ]
    note = (
        "α: the pipeline's output tokens over A's, reasoning included. r: the cheap model's output price over the "
        "strong one's. f: the cheap roles' share of output tokens. D beats A if f > (α − 1) / (α (1 − r)). The row "
        "from C is the forecast that could be made before running D. Only the real cost includes input tokens."
    )
    return ReportTable("break_even", "Break-even", columns, breakeven.forecasts(run, questions), [note])
