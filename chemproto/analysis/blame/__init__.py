"""Which role first lost a row or set a wrong argument, and which only passed it on. Read from the spans alone."""

from chemproto.analysis.blame.prose import blame_prose
from chemproto.analysis.blame.steps import Blame, Case
from chemproto.analysis.blame.typed import blame_plan, blame_reply
from chemproto.analysis.log import Log
from chemproto.experiment.folder import Record

__all__ = ["Blame", "blame"]


def blame(log: Log, row: Record) -> list[Blame]:
    """Earliest first, since two roles may each lose something. Empty where nothing was lost."""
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
    """A trial that broke off. The role that noticed a bad plan is not the one that wrote it."""
    last = case.steps[-1]
    if not last.model_failed and not last.fault and (wrote := blame_plan(case)) and wrote[0].role != last.role:
        blamed = wrote[0]
        return Blame(blamed.role, f"{blamed.what}; the {last.role} role refused it: {case.row['error']}")
    return case.blame(len(case.steps) - 1, f"failed: {case.row['error']}")
