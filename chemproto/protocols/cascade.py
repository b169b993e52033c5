"""`cascade`: `grounded` first; an ask that it cannot read goes to the safeguarded `code_ir` planner."""

from typing import get_args

from chemproto import grounding
from chemproto.harness.registry import protocol
from chemproto.harness.roles import role
from chemproto.harness.state import Note, State
from chemproto.harness.trial import Trial
from chemproto.models import CallFailed
from chemproto.plans import Node
from chemproto.protocols.shared.safeguards import (
    DECLINED,
    PlanRejected,
    Safeguard,
    most_calls,
    safeguards_setting,
    write_plan,
)
from chemproto.protocols.shared.typed import SPECIALISTS, plan_notes, received_plan, reporter_setting

MOST_ESCALATED = 3  # asks of one question


@role(calls=0, on_fault="retry")
def reader(trial: Trial, view: State) -> list[Note]:
    """Reads what it can with no model, and decides which words go to the planner."""
    reading = grounding.ground(trial.question, trial.molecules, trial.library)
    unread = [part for part in reading.parts if part.ask is None]
    return [*plan_notes(reading.plan, [part.reason for part in unread]), *(Note("decision", p.text) for p in unread)]


@role(sees=["plan", "decision", "open_question"], calls=lambda arm: MOST_ESCALATED * most_calls(arm))
def planner(trial: Trial, view: State) -> list[Note]:
    """Plans the unread asks. One whose plan does not account for its words stays declined."""
    unread = enumerate(zip(view.latest("decision"), view.latest("open_question"), strict=True))
    asks: list[Node] = []
    reasons = []
    for ask in received_plan(view):
        if ask != DECLINED:
            asks.append(ask)
            continue
        place, (words, reason) = next(unread)
        try:
            if place >= MOST_ESCALATED:
                raise PlanRejected(f"only {MOST_ESCALATED} asks of a question are escalated")
            trial.details["escalated"] = place + 1
            asks += write_plan(trial, words.text, {*trial.arm.settings["safeguards"], "grounding"})
        except (PlanRejected, CallFailed) as refusal:
            trial.details.setdefault("rejected", []).append(str(refusal))
            asks.append(DECLINED)
            reasons.append(reason.text)
    return plan_notes(tuple(asks), reasons)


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
