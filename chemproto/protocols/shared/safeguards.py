"""A model writes a plan under the safeguards that are switched on. A plan that one of them rejects is never run."""

import json
from collections.abc import Collection, Sequence
from typing import Any, Literal

from chemproto import grounding
from chemproto.errors import ChemprotoError, InputError
from chemproto.harness.arm import Arm
from chemproto.harness.faults import Fault
from chemproto.harness.settings import Setting
from chemproto.harness.trial import Trial, room_for
from chemproto.models import Reply
from chemproto.operations import Operation
from chemproto.plans import VERBS, Call, Plan, call, check, parse, walk
from chemproto.plans.parser import BINDING
from chemproto.protocols.shared.columns import file_columns
from chemproto.protocols.shared.grammar import grammar_of
from chemproto.protocols.shared.planning import PLAN_TOKENS, plan_in, request, unwrapped

Safeguard = Literal["schema", "types", "constrained", "grounding"]
DECLINED = call("abstain")
REPAIR = "That plan is wrong: {problem}\nWrite it again, corrected, for: {question}"


class PlanRejected(ChemprotoError):
    """A safeguard refused the model's plan."""


def safeguards_setting(*default: Safeguard) -> Setting:
    return Setting(default, tuple[Safeguard, ...])


def most_calls(arm: Arm) -> int:
    return 1 + ("types" in arm.settings["safeguards"])


def write_plan(
    trial: Trial, question: str, safeguards: Collection[Safeguard] = (), shown: Sequence[Operation] = ()
) -> Plan:
    """The model's plan for these words. Under any safeguard, a plan that cannot be read is rejected too."""
    shown = shown or trial.retriever.operations(question)
    # A grammar already holds the reply to the language and to the operations shown, so it needs no JSON around it.
    as_json = "schema" in safeguards and "constrained" not in safeguards
    messages = request(trial, question, shown, as_json)
    options: dict[str, Any] = {"schema": _schema(shown)} if as_json else {}
    if "constrained" in safeguards:
        options["grammar"] = grammar_of(shown, file_columns(question, trial.molecules))

    def read(reply: Reply) -> Plan:
        if options:
            trial.details["constraint"] = reply.constraint  # None where the endpoint can enforce nothing
        if reply.cut:  # what is left may well parse, short of a condition
            raise InputError("the output cap cut it off")
        plan = _from_json(reply.text, shown) if as_json else plan_in(reply.text)
        trial.retriever.require_usable(plan)
        if "schema" in safeguards:
            _require_shown(plan, shown)
        if "types" in safeguards:
            check(plan, trial.library, trial.molecules)
        return plan

    cap = room_for(question, PLAN_TOKENS)
    reply = trial.chat(messages, cap, **options)
    try:
        try:
            plan = read(reply)
        except InputError as problem:
            if "types" not in safeguards:
                raise
            trial.details["repairs"] = trial.details.get("repairs", 0) + 1
            messages += [reply.message, {"role": "user", "content": REPAIR.format(problem=problem, question=question)}]
            plan = read(trial.chat(messages, cap, **options))
        if "grounding" in safeguards:
            _require_grounded(trial, question, plan)
    except InputError as problem:
        if not safeguards:
            raise Fault("malformed", f"the model's plan is malformed: {problem}") from None
        raise PlanRejected(f"the model's plan was rejected: {problem}") from None
    return plan


def _schema(shown: Sequence[Operation]) -> dict[str, Any]:
    names = {"type": "array", "items": {"type": "string", "enum": [operation.name for operation in shown]}}
    fields = {"operations": names, "plan": {"type": "string"}}
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _from_json(reply: str, shown: Sequence[Operation]) -> Plan:
    """Validated here as well, since some endpoints ignore a schema."""
    try:
        data = json.loads(unwrapped(reply))
    except ValueError:
        data = None
    names = [operation.name for operation in shown]
    match data:
        case {"operations": list(used), "plan": str(plan), **rest} if not rest and all(name in names for name in used):
            return parse(plan)
    raise InputError('it is not JSON with "operations" from the list and a "plan"')


def _require_shown(plan: Plan, shown: Sequence[Operation]) -> None:
    known = {*VERBS, *BINDING, *(operation.name for operation in shown)}
    for node in (node for ask in plan for node in walk(ask)):
        if isinstance(node, Call) and node.name not in known:
            raise InputError(f"{node.name} is neither a verb nor a listed operation")


def _require_grounded(trial: Trial, question: str, plan: Plan) -> None:
    if DECLINED in plan:
        raise InputError("it declines the question")
    check(plan, trial.library, trial.molecules)
    if gaps := grounding.unaccounted(question, plan, trial.molecules, trial.library):
        raise InputError("; ".join(gaps))
