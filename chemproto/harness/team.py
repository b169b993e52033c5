"""An arm made ready to answer questions."""

from dataclasses import dataclass, field
from inspect import getdoc
from typing import Any, Literal, Self

from chemproto.answers import ABSTAIN, Answer
from chemproto.errors import InputError
from chemproto.harness.arm import Arm
from chemproto.harness.equipment import Clients, Equipment
from chemproto.harness.faults import Paused
from chemproto.harness.metadata import cannot_take
from chemproto.harness.outputs import completed, notes_of
from chemproto.harness.registry import find_protocol, model_roles, resolve
from chemproto.harness.state import TrialFailed
from chemproto.harness.trial import Trial
from chemproto.meter import AGENT, OPERATION, USAGE, WORKFLOW, Meter
from chemproto.models import CallFailed, ChatClient
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import Engine, Plan, Result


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


class Team(Equipment):
    """Entering it loads all that is slow to load, so that no trial's clock runs for that. Trials may overlap."""

    def __init__(
        self, arm: Arm, library: Library, clients: Clients | None = None, engine: Engine | None = None
    ) -> None:
        self.protocol = find_protocol(arm.protocol)
        engine = engine or Engine(cache=arm.column_cache)
        super().__init__(resolve(arm), self.protocol.roles, library, clients or {}, engine)
        if missing := [name for name in model_roles(arm) if name not in self.clients]:
            raise InputError(f"arm {arm.name!r}: no model for {', '.join(missing)}; name one in models, or use --model")

    def __enter__(self) -> Self:
        self.protocol.prepare(self)
        if any(isinstance(client, ChatClient) for client in self.clients.values()):
            self.retriever.warm()
        if self.arm.transport == "open_floor":
            from chemproto.harness.open_floor import OpenFloor

            self.transport = OpenFloor(
                {role.name: (getdoc(role.work) or role.name).partition("\n")[0] for role in self.protocol.roles}
            )
        elif self.arm.transport == "mcp":
            from chemproto.harness.mcp_tools import McpTransport

            self.transport = McpTransport()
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
            with meter.span(WORKFLOW, self.protocol.name), trial.opened:
                trial.await_approval()
                if isinstance(output := completed(self.protocol.run(trial)), str | dict | Answer):
                    trial.state = trial.state.add(notes_of(output, self.protocol.name, trial.artifacts, molecules))
                return _concluded(trial)
        except (Paused, TrialFailed, CallFailed, InputError) as error:
            status: Literal["done", "paused"] = "paused" if isinstance(error, Paused) else "done"
            return Outcome(status, plan=_last_plan(meter), error=str(error), details=trial.details)

    def totals(self, meter: Meter) -> dict[str, Any]:
        """A trial's figures. A user's protocol that declares model calls and shows none may have made them unseen."""
        totals = meter.totals()
        unseen = not self.protocol.built_in and not totals["model_calls"] and model_roles(self.arm)
        return totals | dict.fromkeys(USAGE) if unseen else totals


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
