"""The most that a trial could ask of its models, worked out with no call."""

from collections.abc import Sequence
from typing import NamedTuple

from chemproto.harness.arm import Arm
from chemproto.harness.registry import find_protocol, resolve
from chemproto.harness.trial import SHORT_REPLY, messages_of, room_for
from chemproto.models import Message
from chemproto.molecules import MoleculeSet

INSTRUCTIONS, FOR_EACH_OPERATION = 900, 60  # tokens, above the longest built-in prompt and tool definition
SET_TOOLS, FOR_EACH_COLUMN = 900, 20  # the tools that ask about a whole set; a heading of the file
WIDE_CELL = ",-123.456"


class CallBound(NamedTuple):
    """One model call: a stand-in for what it must read, the most that it may read besides, and its output cap."""

    role: str
    messages: Sequence[Message]
    max_tokens: int
    more_input: int


def call_bounds(arm: Arm, question: str, molecules: MoleculeSet) -> list[CallBound]:
    """One for each call that the arm's roles declare, retries included."""
    arm = resolve(arm)
    typed = "reporter" in arm.settings
    columns = 1 if typed else (len(arm.columns) or arm.retrieve) + len(molecules.columns)
    rows = "\n".join(name + WIDE_CELL * columns for name in molecules.names)
    # Where a planner asks for the columns, one may be all that it has to read.
    least = "" if typed else "\n".join(name + WIDE_CELL * (len(arm.columns) or 1) for name in molecules.names)
    headings = [*(arm.columns or ["property_name"] * arm.retrieve), *molecules.columns]
    labels = "" if typed else "".join(f" {name}" for name in headings)
    long_cap = room_for(question + 2 * (rows + labels * len(molecules)))
    listed = FOR_EACH_OPERATION * arm.retrieve + FOR_EACH_COLUMN * len(molecules.columns)
    instructions = INSTRUCTIONS + (SET_TOOLS + 2 * listed if arm.protocol == "tools" else listed)
    calls: list[CallBound] = []
    for member in find_protocol(arm.protocol).roles:
        retried = arm.on_fault.get(member.name, member.on_fault) == "retry" and (
            arm.fault or member.name in arm.on_fault
        )
        for _ in range(0 if member.name == arm.without else member.calls(arm) * (2 if retried else 1)):
            earlier = [call.max_tokens for call in calls]
            heard = sum(earlier if arm.history == "full" else earlier[-2:] if typed else earlier[-1:])
            more = instructions + heard + (long_cap if member.long else 0)
            cap = (max([long_cap, *(2 * cap for cap in earlier)]) + SHORT_REPLY) if member.long else room_for(question)
            prompt = f"{least}\n{question}" if member.long else question
            calls.append(CallBound(member.name, messages_of(prompt), arm.max_tokens or cap, more))
    return calls
