"""`tools`: one model that calls the library's operations as tools."""

from importlib.util import find_spec
from typing import Any

from chemproto.errors import InputError
from chemproto.harness.arm import Arm
from chemproto.harness.registry import protocol
from chemproto.harness.roles import role
from chemproto.harness.settings import Setting
from chemproto.harness.state import State, TrialFailed
from chemproto.harness.trial import Trial, room_for
from chemproto.protocols.shared.replying import ANSWER_LINE
from chemproto.protocols.shared.toolbox import Toolbox

SYSTEM = f"""You answer questions about a set of molecules that only the tools can see. Call a tool first. \
Then work from what it gives, row by row. If the tools cannot answer the question, say so. {ANSWER_LINE}"""
MOST_TOOL_CALLS = 8  # in one round


@role(calls=lambda arm: arm.settings["rounds"] + 1, on_fault="retry", long=True)
def solver(trial: Trial, view: State) -> str:
    """Calls tools for a bounded number of rounds, then answers."""
    toolbox = trial.reach(Toolbox(trial))
    messages: list[dict[str, Any]] = [
        {"role": "system", "content": SYSTEM},
        {"role": "user", "content": trial.question},
    ]
    outputs = ""
    for _ in range(trial.arm.settings["rounds"] + 1):
        reply = trial.chat(messages, room_for(2 * outputs), tools=toolbox.definitions)
        if not reply.tool_calls:
            return reply.text
        messages.append(reply.message)
        for place, request in enumerate(reply.tool_calls):
            output = "Error: too many calls at once"
            if place < MOST_TOOL_CALLS:
                output = toolbox.call(request.name, request.arguments)
            messages.append({"role": "tool", "tool_call_id": request.id, "content": output})
            outputs += output
    raise TrialFailed(f"the model was still calling tools after {trial.arm.settings['rounds']} rounds")


def _check(arm: Arm) -> None:
    if arm.transport == "mcp" and not find_spec("mcp"):
        raise InputError("the mcp transport needs the MCP SDK; run: pip install 'chemproto[mcp]'")


@protocol(roles=[solver], check=_check, rounds=Setting(2, at_least=1))
def tools(trial: Trial) -> None:
    trial.relay()
