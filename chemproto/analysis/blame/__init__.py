"""Which role first lost a row or set a wrong argument, and which only passed it on. Read from the spans alone."""

from chemproto.analysis.blame.prose import blame_prose
from chemproto.analysis.blame.steps import Blame, Case
from chemproto.analysis.blame.typed import blame_plan, blame_reply
from chemproto.analysis.log import Log
from chemproto.experiment.folder import Record
from chemproto.meter import ERROR
from chemproto.protocols import TrialFailed

__all__ = ["Blame", "blame"]


def blame(log: Log, row: Record) -> list[Blame]:
    """Each role that lost something in the trial, the earliest first."""
    if row["status"] != "done" or row["score"] == row["reply_score"] == 1:
        return []
    case = Case(log, row)
    if not case.steps:
        return []
    if row["outcome"] == "exact":
        return [blame_reply(case)]
    if row["answer_from"] == "plan":
        return blame_plan(case)
    return blame_prose(case) if row["reply"] else [_blame_failure(case)]


def _blame_failure(case: Case) -> Blame:
    """The blame for a trial that broke off. If a role with no model refused its input, it goes to the sender."""
    first, last, error = case.steps[0], case.steps[-1], case.row["error"]
    if last.chats or last.fault:
        return case.blame(len(case.steps) - 1, f"failed: {error}")
    refusal = f"the {last.role} role could not go on: {error}"
    lacks_input = last.attributes.get(ERROR) == TrialFailed.__name__
    if lacks_input and (left_out := case.log.arms[case.row["arm"]]["without"]):
        return Blame(left_out, f"was left out, so {refusal}")
    if (wrote := blame_plan(case)) and wrote[0].role != last.role:
        return Blame(wrote[0].role, f"{wrote[0].what}; {refusal}")
    if first.chats and not any("chemproto.plan" in step.attributes for step in case.steps):
        return Blame(first.role, f"wrote no plan that could run, so {refusal}")
    return case.blame(len(case.steps) - 1, f"failed: {error}")
