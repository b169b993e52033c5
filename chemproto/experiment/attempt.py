"""One attempt at one trial, from the question to its row."""

from dataclasses import dataclass
from uuid import uuid4

from chemproto.experiment.folder import Record
from chemproto.experiment.interrupts import Interrupts
from chemproto.experiment.manifest import now
from chemproto.experiment.settings import Experiment
from chemproto.experiment.study import PlannedTrial
from chemproto.harness.on_demand import StartFailed
from chemproto.meter import Budget, LimitReached, Meter
from chemproto.models import EndpointLost, EndpointUnusable
from chemproto.protocols import Outcome, Team
from chemproto.scoring.judging import as_worded_by, judge, said_in
from chemproto.scoring.prose import Names

UNSCORED_COLUMNS = ("outcome", "score", "reply_outcome", "reply_score")


@dataclass(frozen=True)
class TrialRecord:
    """`stop` is what ends the whole run, once this attempt's cost is on record."""

    row: Record
    spans: list[Record]
    stop: BaseException | None


def attempt(slot: PlannedTrial, team: Team, names: Names, experiment: Experiment, budget: Budget) -> TrialRecord:
    arm, question, trial = slot.arm, slot.question, slot.trial
    started, stop = now(), None
    seed = f"{experiment.seed}/{question.id}/{trial}"  # the same for every arm, so that they meet the same faults
    meter = Meter(experiment.limits.trial, budget)
    status: str
    try:
        Interrupts.check()
        outcome = team.answer(question.text, question.molecules, meter, question.plan, seed)
        status = outcome.status
        Interrupts.check()
    except (Exception, KeyboardInterrupt) as error:
        cause = KeyboardInterrupt() if Interrupts.seen else error
        status, outcome = _broken_off(cause)
        stop = cause if status == "stopped" else None
    totals = team.totals(meter)

    said = said_in(outcome.reply, question.text, question.expected, names)
    verdict = judge(outcome.answer, as_worded_by(team.arm.record(), said), question.expected)
    if status != "done":
        verdict |= dict.fromkeys(UNSCORED_COLUMNS)
    ids = {"trial_id": slot.id, "trace_id": uuid4().hex}
    row = ids | {
        "question_id": question.id,
        "kind": question.kind,
        "arm": arm.name,
        "protocol": arm.protocol,
        "trial": trial,
        "arguments_from": arm.arguments_from,
        "status": status,
        **verdict,
        "plan": outcome.plan,
        "reply": outcome.reply or None,
        "reason": outcome.reason,
        "error": outcome.error or (None if verdict["answer"] else "no answer could be read from the reply"),
        "details": outcome.details,
        "started": started,
        "concurrency": experiment.concurrency,
        "shared_prefix_cache": bool(totals["cached_tokens"] or (arm.prefix_cache and totals["model_calls"])),
        **totals,
        "spent": meter.budget.spent._asdict(),
    }
    return TrialRecord(row, [ids | span for span in meter.records()], stop)


def _broken_off(error: BaseException) -> tuple[str, Outcome]:
    """Only what is the protocol's own doing is scored, as a failure."""
    match error:
        case KeyboardInterrupt():
            return "stopped", Outcome(error="interrupted")
        case EndpointUnusable() | StartFailed() | LimitReached(scope="run"):
            return "stopped", Outcome(error=str(error))
        case EndpointLost():
            return "lost", Outcome(error=str(error))
        case LimitReached():
            return "done", Outcome(error=str(error), details={"over_limit": True})
        case _:
            return "done", Outcome(error=f"{type(error).__name__}: {error}")
