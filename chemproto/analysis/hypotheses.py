"""The hypotheses that the experiment stated beforehand, judged by their intervals."""

import math

from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.statistics import Estimate
from chemproto.experiment.folder import Record

SUPPORTED = "supported"


def verdicts(run: Run) -> list[Row]:
    """A row for each hypothesis at each point of the sweep: its claim, its test, the figure and the verdict."""
    stated = run.experiment.get("hypotheses", [])
    return [dict(part.point) | _judged(part, hypothesis) for part in run.parts for hypothesis in stated]


def judge(measured: Estimate, at_least: float | None, at_most: float | None) -> str:
    least, most = -math.inf if at_least is None else at_least, math.inf if at_most is None else at_most
    if math.isnan(measured.value):
        return "not measured"
    if least <= measured.low and measured.high <= most:
        return SUPPORTED
    if measured.high < least or most < measured.low:
        return "refuted"
    return f"undecided, though the mean {'agrees' if least <= measured.value <= most else 'disagrees'}"


def _judged(run: Run, hypothesis: Record) -> Row:
    arms = [arm for arm in (hypothesis["arm"], hypothesis["baseline"]) if arm]
    questions = run.shared(arms) if set(arms) <= run.by_arm.keys() else []
    metric = run.price if hypothesis["metric"] == "cost_usd" else hypothesis["metric"]
    if metric == "score" and len({arm in run.typed for arm in arms}) > 1:
        metric = "reply_score"  # a typed result is never set against a reply
    if not questions:
        measured = Estimate(math.nan)
    else:
        measured = run.ratio(arms[0], arms[1], metric, questions) if arms[1:] else run.mean(arms[0], metric)
    at_least, at_most = hypothesis["at_least"], hypothesis["at_most"]
    bounds = [f"{sign} {bound:g}" for sign, bound in (("≥", at_least), ("≤", at_most)) if bound is not None]
    marked = " (concurrent)" if metric == "seconds" and run.overlap > 1 else ""
    if metric == "seconds" and questions and arms[1:] and run.share_a_cache(*arms):
        marked += " (under a shared prefix cache)"
    subject = " ÷ ".join(run.label(arm) if arm in run.arms else arm for arm in arms)
    return {
        "claim": hypothesis["claim"],
        "test": f"{metric}{marked} of {subject} {' and '.join(bounds)}",
        "questions": len(questions),
        "measured": measured,
        "verdict": judge(measured, at_least, at_most),
    }
