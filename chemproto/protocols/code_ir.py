"""The study's `code_ir`: a model writes a typed plan, which runs with no model."""

import re

from chemproto import grounding
from chemproto.errors import InputError
from chemproto.harness.arm import Arm
from chemproto.harness.equipment import Equipment
from chemproto.harness.faults import Fault
from chemproto.harness.metadata import HOLE, renamed, with_hole
from chemproto.harness.registry import protocol
from chemproto.harness.retrieval import listing
from chemproto.harness.roles import role
from chemproto.harness.state import Note, State
from chemproto.harness.trial import Trial
from chemproto.plans import Plan, show
from chemproto.protocols.shared.safeguards import DECLINED, PlanRejected, most_calls, safeguards_setting, write_plan
from chemproto.protocols.shared.typed import SPECIALISTS, plan_notes, reporter_setting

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
        return plan_notes(write_plan(trial, trial.question, trial.arm.settings["safeguards"]))
    except PlanRejected as rejection:
        return plan_notes((DECLINED,), [str(rejection)])


def _pick_operation(trial: Trial, arguments: Plan) -> Plan:
    shown = trial.retriever.retrieve(trial.question)
    prompt = PICK.format(operations=listing(shown), question=trial.question, plan=show(arguments))
    names = {operation.name.lower(): operation.name for operation in shown}
    for word in re.findall(r"\w+", trial.chat(prompt, NAME_TOKENS).text.lower()):
        if word in names:
            trial.details["operation"] = names[word]
            return renamed(arguments, HOLE, names[word])
    raise Fault("malformed", "the planner named none of the operations")


def _prepare(equipment: Equipment) -> None:
    if "grounding" in equipment.arm.settings["safeguards"]:
        grounding.warm(equipment.library)


def _check(arm: Arm) -> None:
    if arm.settings["safeguards"] and arm.arguments_from == "metadata":
        raise InputError("safeguards check arguments read from prose; remove them, or the metadata")


@protocol(
    roles=[planner, *SPECIALISTS],
    prepare=_prepare,
    check=_check,
    arguments_from="prose",
    reporter=reporter_setting("model"),
    safeguards=safeguards_setting(),
)
def code_ir(trial: Trial) -> None:
    trial.relay()
