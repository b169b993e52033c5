"""Policies replayed from the log. Both look at the right answers, so they are bounds, not systems."""

import numpy as np
import pandas as pd

from chemproto.analysis import statistics
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.words import dollars, listed, percent
from chemproto.report.tables import METRICS, QUESTIONS, ReportColumn, ReportTable, Section

CHEAP_THEN_STRONG = ["A'", "A"]


def policies(run: Run) -> Section | None:
    designs = set(CHEAP_THEN_STRONG) <= set(run.contenders)
    cheap_first = sorted(run.contenders, key=lambda arm: run.values(arm, run.price).mean())
    pools = [CHEAP_THEN_STRONG] * designs + [cheap_first] * (len(cheap_first) > (2 if designs else 1))
    rows = [row for arms in pools for row in _replay(run, arms)]
    columns = [
        *(ReportColumn("policy", "Policy"), ReportColumn("arms", "Over"), QUESTIONS, METRICS["score"]),
        *(ReportColumn("exact_share", "Exact share", percent), METRICS["cost_usd"]),
        ReportColumn("usd_per_solved", "USD a solved question", dollars),
    ]
    note = (
        "The oracle takes each question's best-scoring arm, the cheapest among equals. The cascade pays for each arm "
        f"in turn, cheapest first, until one is exact. {run.price_note}"
    )
    table = ReportTable("policies", "Oracle and cheap-first cascade", columns, rows, [note], detail=not designs)
    lead = (
        "These policies need the right answers, which no live system has: they show the most that choosing could gain."
    )
    return Section("With hindsight", lead, [table]) if rows else None


def _replay(run: Run, arms: list[str]) -> list[Row]:
    def side_by_side(metric: str) -> pd.DataFrame:
        return pd.concat([run.by_arm[arm].set_index(["question_id", "trial"])[metric] for arm in arms], axis=1)

    paid = side_by_side(run.price).dropna()
    if paid.empty:
        return []
    costs, scores = paid.to_numpy(), side_by_side("score").loc[paid.index].to_numpy()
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
                "score": statistics.share(means.score),
                "exact_share": means.exact.mean(),
                "cost_usd": statistics.mean(means.cost),
                "usd_per_solved": means.cost.sum() / means.exact.sum() if means.exact.any() else None,
            }
        )
    return rows
