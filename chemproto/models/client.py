"""The one chat client. Every attempt that it makes is a span on the trial's meter."""

import random
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import asdict, replace
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any

from chemproto.meter import ATTEMPT, CHAT, Meter, Spend
from chemproto.models.dialect import THOUGHT_AWAY, ChatRequest, Dialect
from chemproto.models.failures import (
    CallFailed,
    ContextTooLong,
    EndpointLost,
    EndpointUnusable,
    Interrupted,
    NotACompletion,
    PromptCut,
    Rejected,
    ThinkingNeedsRoom,
)
from chemproto.models.overflow import ollama_cut, silent_cut
from chemproto.models.prices import prices_of
from chemproto.models.recording import reply_attributes, request_attributes
from chemproto.models.reply import Reply, read_reply
from chemproto.models.spec import Message, ModelSpec
from chemproto.models.tokens import estimate_tokens, least_tokens, most_spend

if TYPE_CHECKING:
    from chemproto.models.endpoint import Endpoint

WARM_UP = "Say OK."
WARM_UP_TOKENS, PATIENT_WARM_UP_TOKENS = 16, 1024
HOSTED_DEADLINE, EMBEDDED_DEADLINE = 600.0, 3600.0
FIRST_WAIT, LONGEST_WAIT = 0.5, 120.0
BROKEN_OFF = ("error", "insufficient_system_resource")  # OpenRouter's and DeepSeek's finish reasons


class ChatClient:
    """Calls one model. Threads may share it."""

    def __init__(self, spec: ModelSpec, endpoint: "Endpoint") -> None:
        self.spec, self._endpoint, self._prices = spec, endpoint, prices_of(spec)
        self._dialect = Dialect(spec, llama_cpp=spec.base_url is None)
        self._served_as: str | None = None
        self._context = spec.context
        self._warming = Meter()

    def chat(
        self,
        messages: Sequence[Message],
        max_tokens: int,
        *,
        meter: Meter,
        schema: Mapping[str, Any] | None = None,
        grammar: str | None = None,
        tools: Sequence[Mapping[str, Any]] | None = None,
        cache_prompt: bool = False,
        fields: Mapping[str, Any] | None = None,
    ) -> Reply:
        """A reply with text or tool calls. `grammar` (GBNF) holds on llama.cpp; elsewhere `schema` does.

        `max_tokens` is for the reply: thinking gets room besides. `fields` go into the request as they are.
        """
        return self._call(ChatRequest(messages, max_tokens, schema, grammar, tools, cache_prompt, fields or {}), meter)

    def warm(self) -> None:
        """A tiny call off the clock: it loads the model, opens the connection and learns the dialect."""
        call = ChatRequest([{"role": "user", "content": WARM_UP}], WARM_UP_TOKENS, most_room=0)
        with suppress(CallFailed, EndpointLost):  # these say nothing about the calls to come
            try:
                if self._call(call, self._warming).cut and self.spec.host:  # only its end shows an unmarked thought
                    self._call(replace(call, max_tokens=PATIENT_WARM_UP_TOKENS), self._warming)
            except (Rejected, NotACompletion) as error:
                if THOUGHT_AWAY not in str(error):
                    raise EndpointUnusable(str(error)) from None

    def reseeded(self, seed: int) -> "ChatClient":
        """The same warm model with another seed."""
        twin = copy(self)
        twin.spec = replace(self.spec, seed=seed)
        twin._dialect = replace(self._dialect, spec=twin.spec)
        return twin

    def served(self) -> dict[str, Any]:
        """The model as it was asked for and as it answers, for the manifest."""
        return asdict(self.spec) | {
            "prices": self._prices and asdict(self._prices),
            "served_as": self._served_as,
            "refused_settings": sorted(self._dialect.refused),
            "warm_up": self._warming.totals() | {"seconds": sum(span.seconds or 0 for span in self._warming.spans)},
        }

    def _call(self, call: ChatRequest, meter: Meter) -> Reply:
        deadline = monotonic() + (self.spec.deadline or (HOSTED_DEADLINE if self.spec.host else EMBEDDED_DEADLINE))
        dialect, attempt, waits = self._dialect, 0, 0
        while True:
            attempt += 1
            try:
                return self._attempt(call, dialect, meter, attempt, deadline - monotonic())
            except ThinkingNeedsRoom:
                if dialect.thinks:
                    raise
                dialect = self._dialect
            except (Rejected, ContextTooLong) as rejection:
                reword = dialect.after if isinstance(rejection, Rejected) else dialect.with_less_room
                if not (reworded := reword(str(rejection), call)):
                    raise
                dialect = reworded
            except EndpointLost as loss:
                wait = FIRST_WAIT * 2**waits * random.uniform(1, 1.25) if loss.retry_after is None else loss.retry_after
                if waits == self.spec.retries or wait > min(LONGEST_WAIT, deadline - monotonic()):
                    raise
                waits += 1
                sleep(wait)

    def _attempt(self, call: ChatRequest, dialect: Dialect, meter: Meter, attempt: int, seconds: float) -> Reply:
        spec, request, room, form = self.spec, dialect.request(call), dialect.room(call), dialect.constraint(call)
        prompt_tokens = estimate_tokens(request["messages"], call.tools)
        if spec.context and least_tokens(request["messages"]) >= spec.context:
            raise ContextTooLong(spec.model, f"about {prompt_tokens:,} tokens against {spec.context:,}")
        attributes = request_attributes(spec, request, call.max_tokens + room)
        attributes |= {"chemproto.constraint": form, "chemproto.thinking_room": room, ATTEMPT: attempt}
        reserved, spent = most_spend(spec, prompt_tokens, call.max_tokens, room), Spend(calls=1)
        meter.reserve(reserved)
        try:
            with meter.span(CHAT, spec.model, attributes, kind="CLIENT" if spec.host else "INTERNAL") as span:
                body = self._endpoint.complete(request, seconds)
                reply = read_reply(body, form, dialect.thinks_unmarked)
                said, counted = reply_attributes(spec, reply, meter.seconds - span.start)
                span.attributes, spent = span.attributes | said, counted or reserved
                self._learn(dialect.having_heard(reply, body), reply)
                self._check_context(call, reply, prompt_tokens, call.max_tokens + room)
                self._check_reply(call, reply, room)
                return reply
        except Interrupted:
            spent = reserved  # it may be billed all the same
            raise
        finally:
            meter.settle(reserved, spent)

    def _learn(self, dialect: Dialect, reply: Reply) -> None:
        """Keep a dialect only once it has worked, so that one bad request changes nothing for the next."""
        known = self._dialect
        if refused := dialect.refused - known.refused - {"max_tokens"}:
            effort = f", at effort {dialect.effort}" if dialect.effort not in (known.effort, None) else ""
            print(
                f"{self.spec.model} refuses {', '.join(sorted(refused))}; calls go on without{effort}", file=sys.stderr
            )
        if dialect.ollama and not known.ollama:
            self._context = self._endpoint.ollama_context(self.spec.model) or self._context
        self._dialect, self._served_as = dialect.joined(known), reply.model

    def _check_context(self, call: ChatRequest, reply: Reply, prompt_tokens: int, cap: int) -> None:
        model, usage, ollama = self.spec.model, reply.usage, self._dialect.ollama
        if ollama and (sign := ollama_cut(call.messages, usage, prompt_tokens, self._context)):
            raise PromptCut(
                f"Ollama cut the prompt for {model}: {sign}; raise OLLAMA_CONTEXT_LENGTH, or use --sample N"
            )
        if sign := silent_cut(call.messages, usage):
            raise PromptCut(f"{self._endpoint.name} cut the prompt: {sign}; use fewer molecules with --sample N")
        read, written = usage.input_tokens, usage.output_tokens
        if reply.cut and self._dialect.llama_cpp and read and written and written < cap:
            raise ContextTooLong(model, f"a prompt of {read:,} tokens left room for only {written:,} of the reply")

    def _check_reply(self, call: ChatRequest, reply: Reply, room: int) -> None:
        model = self.spec.model
        if reply.finish_reason in BROKEN_OFF:
            raise EndpointLost(f"{self._endpoint.name} broke off its reply ({reply.finish_reason})")
        if reply.refusal or reply.finish_reason == "content_filter":
            raise CallFailed(f"{model} refused to answer: {reply.refusal or 'content filter'}")
        if reply.cut and not room and self._dialect.room(call):
            raise ThinkingNeedsRoom(f"{model} thought unasked, and used up the cap of {call.max_tokens:,} tokens")
        if reply.empty:
            cause = f": it used up the cap of {call.max_tokens:,} tokens and {room:,} for thinking (thinking_tokens)"
            raise CallFailed(f"{model} sent an empty reply{cause if reply.cut else ''}")
