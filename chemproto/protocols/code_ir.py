"""The study's `code_ir`: a model writes a typed plan, which runs with no model."""

import re

from chemproto import grounding
from chemproto.plans import Plan, show
from chemproto.protocols.faults import Fault
from chemproto.protocols.menu import listing
from chemproto.protocols.metadata import HOLE, renamed, with_hole
from chemproto.protocols.registry import protocol
from chemproto.protocols.roles import role
from chemproto.protocols.safeguards import DECLINED, Rejected, most_calls, write_plan
from chemproto.protocols.state import Note, State
from chemproto.protocols.team import Team
from chemproto.protocols.trial import Trial
from chemproto.protocols.typed import SPECIALISTS, plan_notes

PICK = """Operations:
{operations}

Question: {question}
Plan: {plan}

Which operation belongs in place of _ in the plan? Reply with its name only."""
NAME_TOKENS = 32


@role(calls=most_calls)
def planner(trial: Trial, view: State) -> list[Note]:
    """Writes the plan from the question's text or, given the arguments, picks the operation."""
    if trial.reference:
        return plan_notes(_pick_operation(trial, with_hole(trial.reference, trial.library)))
    try:
        return plan_notes(write_plan(trial, trial.question, trial.arm.safeguards or ()))
    except Rejected as rejection:
        return plan_notes((DECLINED,), [str(rejection)])


def _pick_operation(trial: Trial, arguments: Plan) -> Plan:
    shown = trial.team.menu.retrieve(trial.question)
    prompt = PICK.format(operations=listing(shown), question=trial.question, plan=show(arguments))
    names = {operation.name.lower(): operation.name for operation in shown}
    for word in re.findall(r"\w+", trial.chat(prompt, NAME_TOKENS).text.lower()):
        if word in names:
            trial.details["operation"] = names[word]
            return renamed(arguments, HOLE, names[word])
    raise Fault("malformed", "the planner named none of the operations")


def _prepare(team: Team) -> None:
    if "grounding" in (team.arm.safeguards or ()):
        grounding.warm(team.library)


@protocol(roles=[planner, *SPECIALISTS], prepare=_prepare, arguments_from="prose", reporter="model", safeguards=())
def code_ir(trial: Trial) -> None:
    trial.relay()
