"""`tools`: one model that calls the library's operations as tools."""

import json
from typing import Any

from chemproto.errors import InputError, unknown
from chemproto.harness.registry import protocol
from chemproto.harness.retrieval import gist
from chemproto.harness.roles import role
from chemproto.harness.settings import Setting
from chemproto.harness.state import State, TrialFailed
from chemproto.harness.template import word
from chemproto.harness.trial import Trial, room_for
from chemproto.models import ToolCall
from chemproto.operations import Operation
from chemproto.plans import call
from chemproto.protocols.shared.columns import file_columns
from chemproto.protocols.shared.replying import ANSWER_LINE
from chemproto.protocols.shared.table import read_table
from chemproto.protocols.shared.typed import run_plan

SYSTEM = f"""You answer questions about a set of molecules that only the tools can see. Call a tool first. \
Then work from what it gives, row by row. If the tools cannot answer the question, say so. {ANSWER_LINE}"""
JSON_TYPES = {"number": "number", "count": "integer", "boolean": "boolean"}
MOST_TOOL_CALLS = 8  # in one round


@role(calls=lambda arm: arm.settings["rounds"] + 1, on_fault="retry", long=True)
def solver(trial: Trial, view: State) -> str:
    """Calls tools for a bounded number of rounds, then answers."""
    shown = {operation.name: operation for operation in trial.retriever.operations(trial.question)}
    tools = [_definition(operation) for operation in shown.values()]
    if columns := file_columns(trial.question, trial.molecules):
        tools.append(_function("column", "A column of the file, for every molecule", {"name": {"enum": columns}}))
    messages: list[dict[str, Any]] = [
        {"role": "system", "content": SYSTEM},
        {"role": "user", "content": trial.question},
    ]
    outputs = ""
    for _ in range(trial.arm.settings["rounds"] + 1):
        reply = trial.chat(messages, room_for(2 * outputs), tools=tools)
        if not reply.tool_calls:
            return reply.text
        messages.append(reply.message)
        for place, request in enumerate(reply.tool_calls):
            output = _output(trial, request, shown) if place < MOST_TOOL_CALLS else "Error: too many calls at once"
            messages.append({"role": "tool", "tool_call_id": request.id, "content": output})
            outputs += output
    raise TrialFailed(f"the model was still calling tools after {trial.arm.settings['rounds']} rounds")


def _definition(operation: Operation) -> dict[str, Any]:
    required = [parameter for parameter in operation.parameters if parameter.default is None]
    parameters = {parameter.name: {"type": JSON_TYPES.get(parameter.type, "string")} for parameter in required}
    scope = ", for every molecule" if _is_column(operation) else ""
    return _function(operation.name, gist(operation) + scope, parameters)


def _function(name: str, description: str, parameters: dict[str, Any]) -> dict[str, Any]:
    schema = {"type": "object", "properties": parameters} | ({"required": list(parameters)} if parameters else {})
    return {"type": "function", "function": {"name": name, "description": description, "parameters": schema}}


def _is_column(operation: Operation) -> bool:
    return operation.per_molecule and not operation.plan


def _output(trial: Trial, request: ToolCall, shown: dict[str, Operation]) -> str:
    """What the tool gives, or what was wrong with the call, which the model may mend."""
    try:
        if request.name not in (*shown, "column"):
            raise unknown("tool", request.name, shown)
        arguments = json.loads(request.arguments)
        if not isinstance(arguments, dict) or not all(isinstance(v, str | int | float) for v in arguments.values()):
            raise InputError("the arguments must be an object of numbers and strings")
        node = call(request.name, **arguments)
        if request.name == "column" or _is_column(shown[request.name]):
            return read_table(trial, {request.name: node})
        return "\n".join(word(result.answer) for result in run_plan(trial, (node,)))
    except (InputError, ValueError) as error:
        return f"Error: {error}"


@protocol(roles=[solver], rounds=Setting(2, at_least=1))
def tools(trial: Trial) -> None:
    trial.relay()
