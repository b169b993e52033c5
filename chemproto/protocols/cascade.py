"""`cascade`: `grounded` first; an ask that it cannot read goes to the safeguarded `code_ir` planner."""

from typing import get_args

from chemproto import grounding
from chemproto.models import CallFailed
from chemproto.plans import Node
from chemproto.protocols.arm import Safeguard
from chemproto.protocols.registry import protocol
from chemproto.protocols.roles import role
from chemproto.protocols.safeguards import DECLINED, Rejected, most_calls, write_plan
from chemproto.protocols.state import Note, State
from chemproto.protocols.trial import Trial
from chemproto.protocols.typed import SPECIALISTS, plan_notes, received_plan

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
                raise Rejected(f"only {MOST_ESCALATED} asks of a question are escalated")
            trial.details["escalated"] = place + 1
            asks += write_plan(trial, words.text, {*(trial.arm.safeguards or ()), "grounding"})
        except (Rejected, CallFailed) as refusal:
            trial.details.setdefault("rejected", []).append(str(refusal))
            asks.append(DECLINED)
            reasons.append(reason.text)
    return plan_notes(tuple(asks), reasons)


@protocol(
    roles=[reader, planner, *SPECIALISTS],
    prepare=lambda team: grounding.warm(team.library),
    reporter="template",
    safeguards=get_args(Safeguard),
)
def cascade(trial: Trial) -> None:
    trial.handoff(reader)
    if trial.state.latest("open_question"):
        trial.handoff(planner)
    for specialist in SPECIALISTS:
        trial.handoff(specialist)
