"""A trial as the steps that its roles took."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chemproto.analysis.log import Log
from chemproto.analysis.words import listed
from chemproto.experiment.folder import Record
from chemproto.meter import AGENT, CHAT, ERROR, OPERATION, TARGET, TOOL
from chemproto.scoring.judging import expected_of

MOST_NAMES = 12


class Blame(NamedTuple):
    role: str
    what: str
    passed_on: tuple[str, ...] = ()

    def __str__(self) -> str:
        carried = f" Only passed it on: {listed(self.passed_on, MOST_NAMES)}." if self.passed_on else ""
        return f"{self.role} {self.what.rstrip('.')}.{carried}"


@dataclass
class Step:
    """The attributes of a role's span, and of the model and tool calls under it."""

    attributes: Record
    chats: list[Record] = field(default_factory=list)
    tools: list[Record] = field(default_factory=list)

    @property
    def role(self) -> str:
        return str(self.attributes[TARGET[AGENT]])

    @property
    def output(self) -> list[Record]:
        return list(self.attributes.get("chemproto.output", ()))

    @property
    def fault(self) -> str | None:
        injected = (each.get("chemproto.fault") for each in (self.attributes, *self.tools))
        return next(filter(None, injected), None)

    @property
    def has_table(self) -> bool:
        return bool(self.tool_result) and self.tools[-1][TARGET[TOOL]] == "table"

    @property
    def tool_result(self) -> Any:
        return self.tools[-1].get("gen_ai.tool.call.result") if self.tools else None

    def said(self, kind: str) -> str:
        return "\n".join(note["text"] for note in self.output if note["kind"] == kind)


class Case:
    """One trial, with its question and its steps."""

    def __init__(self, log: Log, row: Record) -> None:
        self.log, self.row = log, row
        self.question = log.question(row)
        self.expected = expected_of(self.question)
        steps: dict[int, Step] = {}
        for span in log.spans(row):
            operation = span["attributes"][OPERATION]
            if operation == AGENT:
                steps[span["id"]] = Step(span["attributes"])
            elif operation in (CHAT, TOOL) and (step := steps.get(span["parent"])):
                (step.chats if operation == CHAT else step.tools).append(span["attributes"])
        # A role that was left out, and an attempt that was retried, handed nothing on.
        self.steps = [step for step in steps.values() if step.output and ERROR not in step.attributes]
        self.steps += [step for step in list(steps.values())[-1:] if ERROR in step.attributes]

    def blame(self, place: int, what: str) -> Blame:
        step = self.steps[place]
        cause = f" (injected fault: {step.fault})" if step.fault else ""
        cause += " (cut off at the output cap)" if step.chats and was_cut(step.chats[-1]) else ""
        later = dict.fromkeys(other.role for other in self.steps[place + 1 :] if other.role != step.role)
        return Blame(step.role, what + cause, tuple(later))


def was_cut(call: Record) -> bool:
    return "length" in call.get("gen_ai.response.finish_reasons", ())


def losses(dropped: Sequence[str], added: Sequence[str], most: int = MOST_NAMES) -> str:
    changes = (("dropped", dropped), ("added", added))
    return "; ".join(f"{verb} {listed(names, most)}" for verb, names in changes if names)
