"""When a pipeline that mixes a strong and a cheap model costs less than one strong call (Zettl and Gosmar).

α is the pipeline's output tokens over the single call's, r the cheap model's price over the strong one's, and f the
cheap model's share of the pipeline's output tokens.
"""

import math
from collections import Counter
from typing import Any

from chemproto.analysis import timing
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.meter import USAGE


def forecast(alpha: float, r: float, f: float) -> float:
    """The pipeline's cost over the single call's, from output tokens alone."""
    return alpha * (1 - f * (1 - r))


def share_needed(alpha: float, r: float) -> float:
    """The f at which the two tie. Above 1, no share is enough; at 0 or less, any is."""
    if r >= 1:
        return 0.0 if alpha * r < 1 else math.inf
    return (alpha - 1) / (alpha * (1 - r))


def verdict(alpha: float, r: float, f: float) -> str:
    predicted = forecast(alpha, r, f)
    if math.isclose(predicted, 1):
        return "ties with one strong call"
    if predicted < 1:
        return "beats one strong call"
    if share_needed(alpha, r) >= 1:
        return "cannot beat one strong call at any share"
    return "does not beat one strong call"


def forecasts(run: Run, questions: list[str]) -> list[Row]:
    """The forecasts of D ÷ A. They need all token counts, and two prices in D: A's, and a lower one."""
    if not {"A", "D"} <= run.by_arm.keys() or run.trials.output_tokens[run.trials.arm.isin([*"ACD"])].isna().any():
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
            predicted = forecast(alpha.value, r, f)
            rows.append(
                {"tokens_from": arm, "alpha": alpha, "r": r, "f": f, "f_needed": share_needed(alpha.value, r)}
                | {"verdict": verdict(alpha.value, r, f), "forecast": predicted, "real": real}
                | {"miss": real.value / predicted - 1 if predicted else None}
            )
    return rows


def _output_prices(run: Run, arm: str) -> dict[str, Any]:
    """The price of output tokens by role; None where the price is unknown."""
    prices = {role: run.models.get(label, {}).get("prices") for role, label in run.arms[arm]["models"].items()}
    return {role: price and price["output"] for role, price in prices.items()}


def _written(run: Run, arm: str, questions: list[str]) -> Counter[str]:
    """Output tokens by role."""
    written: Counter[str] = Counter()
    taken = set(questions)
    for spans in (run.spans(row) for row in run.scored if row["arm"] == arm and row["question_id"] in taken):
        roles = timing.roles_of(spans)
        for span in spans:
            written[roles[span["id"]]] += span["attributes"].get(USAGE["output_tokens"]) or 0
    return written
