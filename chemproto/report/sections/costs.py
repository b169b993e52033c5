"""Decomposition, protocol and model choice, pulled apart by arms named for the designs A, A', R, B, C and D."""

from collections import Counter
from typing import Any

from chemproto.analysis import breakeven, published, timing
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.words import amount, change, listed, percent, times
from chemproto.meter import USAGE
from chemproto.report.tables import QUESTIONS, ReportColumn, ReportTable, Section, spread_note

EFFECTS = {
    ("B", "A"): "Decomposition",
    ("C", "B"): "Protocol",
    ("D", "C"): "Model choice",
    ("C", "A"): "Pipeline",
    ("D", "A"): "Mixed pipeline",
    ("A'", "A"): "Cheap model alone",
    ("R", "A"): "Triage",
}
THREE_COSTS = list(EFFECTS.values())[:3]
DESIGNS = (
    "A: one strong call. A': one cheap call. R: the cheap model picks which one answers. B: the role pipeline, all "
    "strong. C: B over the Open Floor Protocol. D: C with the mechanical roles on the cheap model."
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
            "score_difference": run.difference(arm, baseline, "score", questions),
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
        ReportColumn("score_difference", "Score difference", change),
    ]
    notes = [
        DESIGNS,
        f"{spread_note(len(questions))} {run.price_note}",
        f"Published ratios are from {published.COSTS_STUDY}, on coding tasks and other models.",
    ]
    effects = [
        f"{columns[3].cell(row).text} by {row['effect'].lower()}" for row in rows if row["effect"] in THREE_COSTS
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
    return ReportTable("break_even", "Break-even", columns, _forecasts(run, questions), [note])


def _forecasts(run: Run, questions: list[str]) -> list[Row]:
    """None can be made unless all tokens are counted, and D has A's price in some roles and one lower in the rest."""
    if not {"A", "D"} <= run.by_arm.keys() or run.trials.output_tokens.isna().any():
        return []
    strong, mixed = (_output_prices(run, arm) for arm in "AD")
    prices = {*strong.values(), *mixed.values()}
    if None in prices or len(prices) != 2:
        return []
    cheap_price, strong_price = sorted(prices)
    if set(strong.values()) != {strong_price}:
        return []
    cheap = [role for role, price in mixed.items() if price == cheap_price]

    rows = []
    r, real = cheap_price / strong_price, run.ratio("D", "A", "endpoint_cost_usd", questions)
    for arm in filter(run.by_arm.__contains__, "CD"):
        written = _written(run, arm, questions)
        if written.total():
            alpha = run.ratio(arm, "A", "output_tokens", questions)
            f = sum(written[role] for role in cheap) / written.total()
            forecast = breakeven.forecast(alpha.value, r, f)
            rows.append(
                {"tokens_from": arm, "alpha": alpha, "r": r, "f": f, "f_needed": breakeven.share_needed(alpha.value, r)}
                | {"verdict": breakeven.verdict(alpha.value, r, f), "forecast": forecast, "real": real}
                | {"miss": real.value / forecast - 1 if forecast else None}
            )
    return rows


def _output_prices(run: Run, arm: str) -> dict[str, Any]:
    """By role; None where the price is unknown."""
    prices = {role: run.models.get(label, {}).get("prices") for role, label in run.arms[arm]["models"].items()}
    return {role: price and price["output"] for role, price in prices.items()}


def _written(run: Run, arm: str, questions: list[str]) -> Counter[str]:
    """Output tokens by role."""
    trials = run.by_arm[arm]
    written: Counter[str] = Counter()
    for trace in trials.trace_id[trials.question_id.isin(questions)]:
        roles = timing.roles_of(run.spans[trace])
        for span in run.spans[trace]:
            written[roles[span["id"]]] += span["attributes"].get(USAGE["output_tokens"], 0)
    return written
