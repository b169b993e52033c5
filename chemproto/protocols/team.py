"""An arm made ready to answer questions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from inspect import getdoc
from typing import Any, Literal, Self

from chemproto.answers import ABSTAIN, Answer
from chemproto.errors import InputError
from chemproto.meter import AGENT, OPERATION, WORKFLOW, Meter
from chemproto.models import CallFailed, ChatClient
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import Engine, Plan, Result
from chemproto.protocols.arm import Arm
from chemproto.protocols.faults import Paused
from chemproto.protocols.menu import Menu
from chemproto.protocols.metadata import cannot_take
from chemproto.protocols.registry import find_protocol, model_roles, resolve
from chemproto.protocols.state import TrialFailed
from chemproto.protocols.transport import Transport
from chemproto.protocols.trial import Trial


@dataclass(frozen=True)
class Outcome:
    """A prose protocol gives only a reply, for the runner to read. A failed trial has an `error`."""

    status: Literal["done", "paused"] = "done"
    reply: str = ""
    result: Result | None = None
    plan: str | None = None
    reason: str | None = None  # why it abstains
    error: str | None = None
    details: dict[str, Any] = field(default_factory=dict)

    @property
    def answer(self) -> Answer | None:
        return self.result.answer if self.result else None


class Team:
    """Entering it loads all that is slow to load, so that no trial's clock runs for that. Trials may overlap."""

    def __init__(
        self, arm: Arm, library: Library, clients: Mapping[str, ChatClient] | None = None, engine: Engine | None = None
    ) -> None:
        self.arm, self.library, self.clients = resolve(arm), library, clients or {}
        self.protocol = find_protocol(arm.protocol)
        self.engine = engine or Engine(cache=arm.column_cache)
        self.menu = Menu(self.arm, library)
        self.transport = Transport()
        if missing := [name for name in model_roles(arm) if name not in self.clients]:
            raise InputError(f"arm {arm.name!r}: no model for {', '.join(missing)}; name one in models, or use --model")

    def __enter__(self) -> Self:
        self.protocol.prepare(self)
        if self.clients:
            self.menu.warm()
        if self.arm.transport == "open_floor":
            from chemproto.protocols.open_floor import OpenFloor

            self.transport = OpenFloor(
                {role.name: (getdoc(role.work) or role.name).partition("\n")[0] for role in self.protocol.roles}
            )
        return self

    def __exit__(self, *_: object) -> None:
        self.transport.close()

    def answer(
        self, question: str, molecules: MoleculeSet, meter: Meter, reference: Plan | None = None, seed: int | str = 0
    ) -> Outcome:
        """Run one trial. Errors of the endpoint and of spending limits are not the protocol's, and pass through."""
        if reason := cannot_take(self.arm, reference, self.library):
            raise InputError(f"arm {self.arm.name!r} cannot take this question: {reason}")
        given = reference if self.arm.arguments_from == "metadata" else None
        trial = Trial(self, question, molecules, meter, given, str(seed))
        try:
            with meter.span(WORKFLOW, self.protocol.name):
                trial.await_approval()
                self.protocol.run(trial)
                return _concluded(trial)
        except (Paused, TrialFailed, CallFailed, InputError) as error:
            status: Literal["done", "paused"] = "paused" if isinstance(error, Paused) else "done"
            return Outcome(status, plan=_last_plan(meter), error=str(error), details=trial.details)


def _concluded(trial: Trial) -> Outcome:
    state = trial.state
    result, reply = trial.artifacts.result(state), state.text("evidence")
    if not result and not reply:
        raise TrialFailed("no role gave an answer")
    reason = state.text("open_question") if result and ABSTAIN in result.answer.parts else ""
    return Outcome("done", reply, result, state.text("plan") or None, reason or None, details=trial.details)


def _last_plan(meter: Meter) -> str | None:
    """From the spans, since a malformed plan never enters the state."""
    written = (span.attributes for span in reversed(meter.spans) if span.attributes[OPERATION] == AGENT)
    return next((attributes["chemproto.plan"] for attributes in written if "chemproto.plan" in attributes), None)
