"""What a run found, and which arm it supports, each in a sentence that claims no more than the trials show.

Every score here is the reply's, the one thing that all arms give their user.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache

from chemproto.analysis.runs import Run
from chemproto.analysis.statistics import FEWEST_QUESTIONS
from chemproto.analysis.words import counted, dollars, listed, point_text, score

FLOAT_NOISE = 1e-9
REPLY = "reply_score"


def finding(run: Run) -> str:
    arms = run.contenders or list(run.by_arm)
    questions = run.shared(arms)
    if not questions:
        return "No question has been scored on every arm yet."
    if len(arms) > 1:
        found = _leaders(run, arms, questions)
    else:
        outcomes = run.by_arm[arms[0]].reply_outcome
        found = f"{run.label(arms[0])} scored {score(run.values(arms[0], REPLY).mean())}"
        found += f", with {(outcomes == 'exact').sum():,} of {counted(len(outcomes), 'trial')} exact"
        found += f" and {(outcomes == 'wrong').sum():,} wrong"
    alike = (arm for arm in run.unfaulted if arm not in arms and run.shared([arm]) == questions)
    if given := {arm: run.values(arm, REPLY).mean() for arm in alike}:
        best = max(given, key=given.__getitem__)
        found += f"; those of {best} scored {score(given[best])}, but it was given its arguments"
    return f"On {counted(len(questions), 'question')}, the replies of {found}."


def recommendation(run: Run) -> str:
    """The cheapest arm of known cost whose reply score is shown to be no worse than any other contender's."""
    if len(run.contenders) < 2:
        return ""
    questions = run.shared(run.contenders)
    unknown = [arm for arm in run.contenders if run.by_arm[arm][run.price].isna().any()]
    unpriced = f" The cost of {listed(unknown)} is unknown, in whole or in part." if unknown else ""
    if len(questions) < FEWEST_QUESTIONS:
        return f"No arm is recommended: {counted(len(questions), 'question')} cannot show equal quality.{unpriced}"
    priced = (arm for arm in run.contenders if arm not in unknown)
    arms = sorted(priced, key=lambda arm: run.values(arm, run.price, questions).mean())
    if not arms:
        return f"No arm is recommended.{unpriced}"

    @cache
    def rivals(arm: str) -> list[str]:
        others = (other for other in run.contenders if other != arm)
        return [other for other in others if run.difference(arm, other, REPLY, questions).low < -FLOAT_NOISE]

    chosen = next((arm for arm in arms if not rivals(arm) and run.values(arm, REPLY, questions).any()), None)
    doubt = rivals(arms[0]) and f" The cheapest, {arms[0]}, is not shown to be as good as {listed(rivals(arms[0]))}."
    among = " Only arms that read the question, with no fault, take part." * (len(run.contenders) < len(run.by_arm))
    if chosen is None:
        return f"No arm is recommended.{doubt or ' None scored.'}{unpriced}{among}"
    return (
        f"Recommended: {chosen}, the cheapest arm{' of known cost' * bool(unknown)} whose reply score is shown to be "
        f"no worse than any other's on these {len(questions):,} questions.{doubt or ''}{unpriced}{among}"
    )


def trend(line: Sequence[Run], metric: str, subject: str, show: Callable[[float], str]) -> str:
    """How each arm's mean changed between the ends of `line`, a sweep's points along one axis."""
    first, last = line[0], line[-1]
    changes = []
    for arm in (arm for arm in first.unfaulted if arm in last.by_arm):
        start, end = first.values(arm, metric).align(last.values(arm, metric), join="inner")
        if len(start):
            changes.append(f"{show(start.mean())} to {show(end.mean())} for {first.label(arm)}")
    held = [setting for setting in first.point if setting in last.point]
    start, end = (point_text([setting for setting in part.point if setting not in held]) for part in (first, last))
    where = f"From {start} to {end}" + f", with {point_text(held)}" * bool(held)
    return f"{where}, {subject} went from {listed(changes, 6)}." if changes else ""


def _leaders(run: Run, arms: list[str], questions: list[str]) -> str:
    scores = {arm: run.values(arm, REPLY, questions).mean() for arm in arms}
    top = max(scores.values())
    best = [arm for arm in arms if math.isclose(scores[arm], top)]
    found = f"{listed([run.label(arm) for arm in best])} scored {score(top)}"
    if others := [arm for arm in arms if arm not in best]:
        second = max(others, key=scores.__getitem__)
        found += f" against {score(scores[second])} for {'the next, ' * (len(others) > 1)}{run.label(second)}"
    return found


def least_cost(run: Run) -> str:
    """A sentence on the cheapest of all the arms, if all their costs are known on the same questions."""
    costs = {arm: run.values(arm, run.price).mean() for arm in run.by_arm}
    taken = {tuple(run.shared([arm])) for arm in run.by_arm}
    if len(taken) > 1 or run.trials[run.price].isna().any():
        return ""
    least = min(costs.values())
    cheapest = [arm for arm in costs if math.isclose(costs[arm], least)]
    # Getting nothing right is cheap, and no finding.
    if len(cheapest) == len(costs) or not any(run.values(arm, REPLY).any() for arm in cheapest):
        return ""
    prices = "" if run.price == "cost_usd" else ", at its own prices"
    return f"{listed([run.label(arm) for arm in cheapest])} cost least: {dollars(least)} a query{prices}."
