"""Policies replayed from the log. Both look at the right answers, so they are bounds, not systems."""

import numpy as np
import pandas as pd

from chemproto.analysis import statistics
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.words import listed

CHEAP_THEN_STRONG = ["A'", "A"]


def pools(run: Run) -> list[list[str]]:
    """The lists of arms, cheapest first, among which a policy could choose. An arm of unknown cost is in none."""
    costs = {arm: run.values(arm, run.price) for arm in run.contenders}
    cheap_first = sorted((arm for arm in costs if len(costs[arm])), key=lambda arm: costs[arm].mean())
    designs = set(CHEAP_THEN_STRONG) <= set(cheap_first)
    return [CHEAP_THEN_STRONG] * designs + [cheap_first] * (len(cheap_first) > (2 if designs else 1))


def replay(run: Run, arms: list[str]) -> list[Row]:
    """What the oracle and the cascade over these arms would have scored and cost."""

    def side_by_side(metric: str) -> pd.DataFrame:
        return pd.concat([run.by_arm[arm].set_index(["question_id", "trial"])[metric] for arm in arms], axis=1)

    paid = side_by_side(run.price).dropna()
    if paid.empty:
        return []
    costs, scores = paid.to_numpy(), side_by_side("reply_score").loc[paid.index].to_numpy()
    each = np.arange(len(paid))
    best = np.where(scores == scores.max(axis=1, keepdims=True), costs, np.inf).argmin(axis=1)
    last = np.where((scores == 1).any(axis=1), (scores == 1).argmax(axis=1), len(arms) - 1)

    rows = []
    for policy, chosen, spent in ("oracle", best, costs), ("cascade", last, costs.cumsum(axis=1)):
        got = scores[each, chosen]
        replayed = pd.DataFrame({"score": got, "exact": got == 1, "cost": spent[each, chosen]}, paid.index)
        means = replayed.groupby("question_id").mean()
        rows.append(
            {
                "policy": f"{policy} (needs the answers)",
                "arms": listed(arms),
                "questions": len(means),
                "reply_score": statistics.share(means.score),
                "exact_share": means.exact.mean(),
                "cost_usd": statistics.mean(means.cost),
                "usd_per_solved": means.cost.sum() / means.exact.sum() if means.exact.any() else None,
            }
        )
    return rows
