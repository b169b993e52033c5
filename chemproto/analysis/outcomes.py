"""Counts of what became of trials: their replies' outcomes, and the fates of injected faults."""

from collections import Counter

import pandas as pd

from chemproto.analysis.frames import Row
from chemproto.analysis.runs import OUTCOMES, Run
from chemproto.experiment.folder import Record

READ_FROM = ("answer_line", "json", "prose", "template")
FATES = ("recovered", "reported", "silent_wrong", "wrong_anyway")


def tally(trials: pd.DataFrame) -> Row:
    """The trials, the outcomes of their replies, and how many replies spoiled a right result."""
    counts = Counter(trials.reply_outcome.tolist())
    outcomes = {outcome: counts[outcome] for outcome in OUTCOMES}
    return {"trials": len(trials), **outcomes, "misreported": int(trials.misreported.sum())}


def outcomes(run: Run, arm: str) -> Row:
    """An arm's tally, with its shares and the cost of each exact reply."""
    row = tally(run.by_arm[arm])
    exact, wrong = row["exact"] / row["trials"], row["wrong"] / row["trials"]
    cost = run.values(arm, run.price).mean()
    return row | {"exact_share": exact, "wrong_share": wrong, "usd_per_solved": cost / exact if exact else None}


def read_from(run: Run, arm: str) -> Row:
    """Of an arm's replies, the share that was read in each way. Empty if its rows do not say."""
    ways = run.by_arm[arm].reply_read_from.dropna()
    return {"replies": len(ways), **{way: (ways == way).mean() for way in READ_FROM}} if len(ways) else {}


def fates(run: Run, *keys: str) -> list[Row]:
    """The fates of the injected faults, counted for each combination of `keys`: columns of a row, or `fault`."""
    twins = {arm: run.twin(arm, "fault", "on_fault") for arm, settings in run.arms.items() if settings.get("fault")}
    if not twins:
        return []
    unharmed = {(row["arm"], row["question_id"], row["trial"]): row["reply_answer"] for row in run.rows}
    # A paused trial runs again on resume; its fault counts once.
    ended = (row for row in run.attempts if row["status"] in ("done", "paused"))
    struck = {row["trial_id"]: row for row in ended if row["details"].get("fault")}
    groups: dict[tuple[str, ...], Counter[str]] = {}
    for row in (struck[row["trial_id"]] for row in run.rows if row["trial_id"] in struck):
        group = tuple(row["details"][key] if key == "fault" else row[key] for key in keys)
        fate = _fate(row, unharmed.get((twins.get(row["arm"]), row["question_id"], row["trial"])))
        groups.setdefault(group, Counter())[fate] += 1
    return [
        dict(zip(keys, group, strict=True)) | {"injected": counts.total(), **{fate: counts[fate] for fate in FATES}}
        for group, counts in groups.items()
    ]


def _fate(row: Record, unharmed: object) -> str:
    if row["reply_outcome"] == "exact":
        return "recovered"
    if row["reply_outcome"] != "wrong":
        return "reported"
    return "wrong_anyway" if row["reply_answer"] == unharmed else "silent_wrong"
