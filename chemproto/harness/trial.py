"""One question put to one arm, and the one `handoff` that every protocol connects its roles with."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from functools import cached_property
from secrets import token_hex
from typing import TYPE_CHECKING, Any, TypeVar

from chemproto.harness import wire
from chemproto.harness.arm import FaultKind, Policy
from chemproto.harness.artifacts import Artifacts
from chemproto.harness.equipment import Equipment
from chemproto.harness.faults import APPROVER, STALE_SHARE, Fault, Injector, Paused, garble
from chemproto.harness.outputs import completed, notes_of
from chemproto.harness.retrieval import Retriever
from chemproto.harness.roles import Role, Work, role
from chemproto.harness.state import Note, State, TrialFailed
from chemproto.harness.transport import Tools
from chemproto.meter import AGENT, ENVELOPE_BYTES, HANDOFF, TOOL, WIRE_BYTES, Meter, Span
from chemproto.models import ChatClient, Reply
from chemproto.models.tokens import estimate_tokens
from chemproto.molecules import MoleculeSet
from chemproto.plans import Plan

if TYPE_CHECKING:
    from chemproto.models.proxy import MeteredEndpoint

T = TypeVar("T")
SHORT_REPLY = 256  # tokens
SYSTEM = "You are a careful medicinal chemist."


class Trial:
    """What a protocol and its roles work with. It never holds the expected answer."""

    def __init__(
        self,
        equipment: Equipment,
        question: str,
        molecules: MoleculeSet,
        meter: Meter,
        reference: Plan | None,
        seed: str,
    ) -> None:
        self._equipment = equipment
        self.arm, self.library, self.engine = equipment.arm, equipment.library, equipment.engine
        self.question, self.molecules, self.meter = question, molecules, meter
        self.reference = reference  # None unless the arm takes its arguments from metadata
        self.state = State()  # the protocol may read it to choose the next role; roles get only their view
        self.artifacts = Artifacts()
        self.details: dict[str, Any] = {}  # stored in the trial's row
        acting = [member.name for member in equipment.roles if member.name != self.arm.without]
        self._faults = Injector(self.arm.fault, acting, f"{seed}/{question}")
        self._conversation = token_hex(8)
        self._sender = self._acting = ""
        self.opened = ExitStack()  # what must be closed when the trial ends

    @property
    def client(self) -> ChatClient:
        """The acting role's model. Starting it takes none of the trial's time."""
        if (client := self._equipment.clients.get(self._acting)) is None:
            raise TrialFailed(f"the {self._acting} calls a model but declares no calls; give it calls=1")
        if isinstance(client, ChatClient):
            return client
        with self.meter.paused():
            return client()

    @cached_property
    def endpoint(self) -> "MeteredEndpoint":
        """A `base_url`, `api_key` and `model` for any OpenAI client, whose calls are then the acting role's."""
        from chemproto.models.proxy import metered_endpoint

        return self.opened.enter_context(metered_endpoint(self.chat, self.client.spec.model))

    @property
    def usable(self) -> frozenset[str]:
        """The names of the operations that every arm of this run can learn of."""
        return self._equipment.retriever.usable

    @property
    def retriever(self) -> Retriever:
        """Picks the operations for a question. Loading its router takes none of the trial's time."""
        with self.meter.paused():
            self._equipment.retriever.warm()
        return self._equipment.retriever

    def relay(self) -> None:
        """Hand off to each of the protocol's roles in turn."""
        for member in self._equipment.roles:
            self.handoff(member)

    def handoff(self, receiver: Role) -> None:
        """Send the role its view of the state, let it work, and add what it says to the state."""
        self.state.check_bound()
        view = self.state if self.arm.history == "full" else self.state.view(receiver.sees)
        if receiver.name == self.arm.without:
            notes = self._attempt(receiver, receiver.stand_in, view)
        else:
            # The user's question, which is all that the first role gets, is not a handoff.
            notes = self._send(receiver, view) if self._sender else self._perform(receiver, view)
            self._sender = receiver.name
        self.state = self.state.add(notes)

    def chat(self, prompt: str | Sequence[Mapping[str, Any]], max_tokens: int = SHORT_REPLY, **options: Any) -> Reply:
        """Call the acting role's model with one request, or with whole messages."""
        return self.client.chat(
            messages_of(prompt),
            self.arm.max_tokens or max_tokens,
            meter=self.meter,
            cache_prompt=self.arm.prefix_cache,
            **options,
        )

    def tool(
        self,
        name: str,
        arguments: str,
        compute: Callable[[MoleculeSet], T],
        record: Callable[[T], Any],
        contradict: Callable[[T], T],
    ) -> list[T]:
        """Compute on the molecules, as a metered tool call. Gives one output or, under a fault, two that disagree."""
        with self.meter.span(TOOL, name, {"gen_ai.tool.call.arguments": arguments}) as span:
            molecules = self.molecules
            if len(molecules) > 1 and self._strikes("stale", span):
                molecules = molecules.sample(int(STALE_SHARE * len(molecules)), self._faults.number)
            outputs = [compute(molecules)]
            span.attributes["gen_ai.tool.call.result"] = record(outputs[0])
            if self._strikes("contradiction", span):
                outputs.append(contradict(outputs[0]))
                span.attributes["chemproto.second_result"] = record(outputs[1])
            return outputs

    def reach(self, tools: Tools) -> Tools:
        """The tools, as the acting role calls them through the arm's transport."""
        return self._equipment.transport.reach(tools, self._acting, self.meter)

    def await_approval(self) -> None:
        """Only the `approval` fault makes a trial wait for leave to start."""
        if self.arm.fault == "approval":
            self.details |= {"fault": "approval", "fault_role": APPROVER}
            self._perform(_approver, self.state)

    def _send(self, receiver: Role, view: State) -> list[Note]:
        payload = wire.encode(view)
        attributes = {
            "chemproto.sender": self._sender,
            "chemproto.receiver": receiver.name,
            **self.artifacts.describe_message(view),
            WIRE_BYTES: len(payload),
        }
        notes: Future[list[Note]] = Future()
        finished = 0.0

        def receive(data: bytes) -> None:
            nonlocal finished
            try:
                received = wire.decode(data)
                under_way.close()  # the role's own time is not the handoff's
                notes.set_result(self._perform(receiver, received))
            except Exception as error:
                notes.set_exception(error)
            finished = self.meter.seconds

        with ExitStack() as under_way:
            span = under_way.enter_context(self.meter.span(HANDOFF, f"{self._sender}>{receiver.name}", attributes))
            added = self._equipment.transport.send(self._conversation, self._sender, receiver.name, payload, receive)
        span.seconds = (span.seconds or 0) + self.meter.seconds - finished  # the way back
        span.attributes[ENVELOPE_BYTES] = added
        return notes.result()

    def _perform(self, member: Role, view: State) -> list[Note]:
        """Apply the role's policy to a fault that it notices. It retries once at most, and never silently."""
        policy = self.arm.on_fault.get(member.name, member.on_fault)
        try:
            return self._attempt(member, member.work, view, policy)
        except Fault as fault:
            if policy == "pause":
                raise Paused(str(fault)) from fault
            if policy == "end":
                raise
        return self._attempt(member, member.work if policy == "retry" else member.stand_in, view)

    def _attempt(self, member: Role, work: Work, view: State, reaction: Policy = "end") -> list[Note]:
        self._acting, own = member.name, work is member.work
        with self.meter.span(AGENT, member.name, {} if own else {"chemproto.stand_in": True}) as span:
            try:
                if own and self._strikes("timeout", span):
                    raise Fault("timeout", f"the {member.name} timed out")
                notes = notes_of(completed(work(self, view)), member.name, self.artifacts, self.molecules)
                if own and notes and self._strikes("malformed", span):
                    notes[0] = garble(notes[0])
                span.attributes.update(self.artifacts.describe_output(notes))
                self.artifacts.validate(notes)
            except Fault as fault:
                span.attributes["chemproto.reaction"] = reaction
                noticed = {"role": member.name, "fault": fault.kind, "reaction": reaction}
                self.details.setdefault("reactions", []).append(noticed)
                raise
        return notes

    def _strikes(self, kind: FaultKind, span: Span) -> bool:
        if struck := self._faults.strikes(kind, self._acting):
            span.attributes["chemproto.fault"] = kind
            self.details |= {"fault": kind, "fault_role": self._acting}
        return struck


def messages_of(prompt: str | Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    if isinstance(prompt, str):
        return [{"role": "system", "content": SYSTEM}, {"role": "user", "content": prompt}]
    return [dict(message) for message in prompt]


@role(APPROVER, calls=0, on_fault="pause")
def _approver(trial: Trial, view: State) -> list[Note]:
    raise Fault("approval", "the approval to start never came")


def room_for(text: str, besides: int = SHORT_REPLY) -> int:
    """An output cap under which a model can say all of this again, and a short reply besides."""
    return estimate_tokens([{"content": text}]) + besides
