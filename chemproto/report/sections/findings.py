"""What a run found, and which arm it supports, each in a sentence that claims no more than the trials show."""

import math
from functools import cache

from chemproto.analysis.runs import Run
from chemproto.analysis.statistics import FEWEST_QUESTIONS
from chemproto.analysis.words import counted, dollars, listed, score

FLOAT_NOISE = 1e-9


def finding(run: Run) -> str:
    arms = run.contenders or list(run.by_arm)
    questions = run.shared(arms)
    if not questions:
        return "No question has been scored on every arm yet."
    if len(arms) > 1:
        found = _leaders(run, arms, questions)
    else:
        found = f"{run.label(arms[0])} scored {score(run.values(arms[0], 'score').mean())}"
        outcomes = run.by_arm[arms[0]].outcome
        found += f", with {(outcomes == 'exact').sum():,} of {counted(len(outcomes), 'trial')} exact"
        found += f" and {(outcomes == 'wrong').sum():,} wrong"
    given = {arm: run.values(arm, "score").mean() for arm in run.by_arm if run.is_given(arm) and arm not in arms}
    if given:
        best = max(given, key=given.__getitem__)
        found += f"; {best} scored {score(given[best])}, but was given its arguments"
    return f"On {counted(len(questions), 'question')}, {found}."


def recommendation(run: Run) -> str:
    """The cheapest arm whose score is shown to be no worse than any other's. Price alone recommends nothing."""
    if len(run.contenders) < 2:
        return ""
    questions = run.shared(run.contenders)
    if len(questions) < FEWEST_QUESTIONS:
        return f"No arm is recommended: {counted(len(questions), 'question')} cannot show equal quality."
    if any(run.by_arm[arm][run.price].isna().any() for arm in run.contenders):
        return "No arm is recommended: the cost of some trials is unknown."
    arms = sorted(run.contenders, key=lambda arm: run.values(arm, run.price, questions).mean())

    @cache
    def rivals(arm: str) -> list[str]:
        others = (other for other in arms if other != arm)
        return [other for other in others if run.difference(arm, other, "score", questions).low < -FLOAT_NOISE]

    chosen = next((arm for arm in arms if not rivals(arm) and run.values(arm, "score", questions).any()), None)
    doubt = rivals(arms[0]) and f" The cheapest, {arms[0]}, is not shown to be as good as {listed(rivals(arms[0]))}."
    if chosen is None:
        return f"No arm is recommended.{doubt or ' None scored.'}"
    return (
        f"Recommended: {chosen}, the cheapest arm whose score is shown to be no worse than any other's on these "
        f"{len(questions):,} questions.{doubt or ''}"
    )


def _leaders(run: Run, arms: list[str], questions: list[str]) -> str:
    scores = {arm: run.values(arm, "score", questions).mean() for arm in arms}
    costs = {arm: run.values(arm, run.price, questions).mean(skipna=False) for arm in arms}
    top = max(scores.values())
    best = [arm for arm in arms if math.isclose(scores[arm], top)]
    found = f"{listed([run.label(arm) for arm in best])} scored {score(top)}"
    if others := [arm for arm in arms if arm not in best]:
        second = max(others, key=scores.__getitem__)
        found += f" against {score(scores[second])} for {'the next, ' * (len(others) > 1)}{run.label(second)}"
    if any(map(math.isnan, costs.values())) or len(set(costs.values())) == 1:
        return found
    cheapest = min(arms, key=lambda arm: (costs[arm], -scores[arm]))
    if not scores[cheapest]:  # getting nothing right is cheap, and no finding
        return found
    who = "" if best == [cheapest] else f"{run.label(cheapest)} "
    prices = "" if run.price == "cost_usd" else ", at its own prices"
    return f"{found}, and {who}cost least ({dollars(costs[cheapest])} a query{prices})"
