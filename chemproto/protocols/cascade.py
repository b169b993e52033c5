"""`cascade`: `grounded` first; a question that it cannot read in full goes to the safeguarded `code_ir` planner."""

from typing import get_args

from chemproto import grounding
from chemproto.harness.registry import protocol
from chemproto.harness.roles import role
from chemproto.harness.state import Note, State
from chemproto.harness.trial import Trial
from chemproto.models import CallFailed
from chemproto.protocols.grounded import read
from chemproto.protocols.shared.safeguards import (
    PlanRejected,
    Safeguard,
    most_calls,
    safeguards_setting,
    write_plan,
)
from chemproto.protocols.shared.typed import SPECIALISTS, plan_notes, received_plan, reporter_setting


@role(calls=0, on_fault="retry")
def reader(trial: Trial, view: State) -> list[Note]:
    """Reads what it can with no model."""
    return read(trial)


@role(sees=["plan", "open_question"], calls=most_calls)
def planner(trial: Trial, view: State) -> list[Note]:
    """Plans the question again. Unless that plan accounts for its words, the reader's stands, with what it declined."""
    trial.details["escalated"] = len(view.latest("open_question"))
    try:
        return plan_notes(write_plan(trial, trial.question, {*trial.arm.settings["safeguards"], "grounding"}))
    except (PlanRejected, CallFailed) as refusal:
        trial.details["rejected"] = [str(refusal)]
        return plan_notes(received_plan(view), [reason.text for reason in view.latest("open_question")])


@protocol(
    roles=[reader, planner, *SPECIALISTS],
    prepare=lambda equipment: grounding.warm(equipment.library),
    reporter=reporter_setting("template"),
    safeguards=safeguards_setting(*get_args(Safeguard)),
)
def cascade(trial: Trial) -> None:
    trial.handoff(reader)
    if trial.state.latest("open_question"):
        trial.handoff(planner)
    for specialist in SPECIALISTS:
        trial.handoff(specialist)
