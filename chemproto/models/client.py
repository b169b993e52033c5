"""The one chat client. Every attempt that it makes is a span on the trial's meter."""

import random
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import asdict, replace
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any

from chemproto.meter import ATTEMPT, CHAT, USAGE, Meter, Span, Spend
from chemproto.models.dialect import Call, Dialect
from chemproto.models.failures import (
    CallFailed,
    ContextTooLong,
    EndpointLost,
    EndpointUnusable,
    Interrupted,
    NotACompletion,
    Rejected,
)
from chemproto.models.prices import REFERENCE, prices_of
from chemproto.models.reply import Reply, read_reply
from chemproto.models.spec import Message, ModelSpec
from chemproto.models.tokens import estimate_tokens, least_tokens, most_spend

if TYPE_CHECKING:
    from chemproto.models.endpoint import Endpoint

WARM_UP = "Say OK."
WARM_UP_TOKENS = 16
HOSTED_DEADLINE, EMBEDDED_DEADLINE = 600.0, 3600.0
FIRST_WAIT, LONGEST_WAIT = 0.5, 120.0
SMALLEST_CONTEXT = 2000
BROKEN_OFF = ("error", "insufficient_system_resource")  # OpenRouter's and DeepSeek's finish reasons
SAMPLING = {"temperature": "temperature", "seed": "seed", "reasoning_effort": "reasoning.level"}


class ChatClient:
    """Calls one model. Threads may share it."""

    def __init__(self, spec: ModelSpec, endpoint: "Endpoint") -> None:
        self.spec, self._endpoint, self._prices = spec, endpoint, prices_of(spec)
        self._dialect = Dialect(spec, llama_cpp=spec.base_url is None)
        self._served_as: str | None = None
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
    ) -> Reply:
        """A reply with text or tool calls. `grammar` (GBNF) holds on llama.cpp; elsewhere `schema` does."""
        call, dialect = Call(messages, max_tokens, schema, grammar, tools, cache_prompt), self._dialect
        deadline = monotonic() + (self.spec.deadline or (HOSTED_DEADLINE if self.spec.host else EMBEDDED_DEADLINE))
        attempt = waits = 0
        while True:
            attempt += 1
            try:
                return self._attempt(call, dialect, meter, attempt, deadline - monotonic())
            except Rejected as rejection:
                if not (reworded := dialect.after(str(rejection), call)):
                    raise
                dialect = reworded
            except EndpointLost as loss:
                wait = FIRST_WAIT * 2**waits * random.uniform(1, 1.25) if loss.retry_after is None else loss.retry_after
                if waits == self.spec.retries or wait > min(LONGEST_WAIT, deadline - monotonic()):
                    raise
                waits += 1
                sleep(wait)

    def warm(self) -> None:
        """One tiny call off the clock: it loads the model, opens the connection and learns the dialect."""
        with suppress(CallFailed, EndpointLost):  # these say nothing about the calls to come
            try:
                self.chat([{"role": "user", "content": WARM_UP}], WARM_UP_TOKENS, meter=self._warming)
            except (Rejected, NotACompletion) as error:
                if "limit was reached" not in str(error):  # how OpenAI says that thinking used up the tiny cap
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

    def _attempt(self, call: Call, dialect: Dialect, meter: Meter, attempt: int, seconds: float) -> Reply:
        spec, request = self.spec, dialect.request(call)
        prompt_tokens = estimate_tokens(request["messages"], call.tools)
        if spec.context and least_tokens(request["messages"]) >= spec.context:
            raise ContextTooLong(spec.model, f"about {prompt_tokens:,} tokens against {spec.context:,}")
        attributes = {
            "gen_ai.provider.name": spec.host or "llama.cpp",
            "gen_ai.request.max_tokens": call.max_tokens,
            **{f"gen_ai.request.{name}": request[field] for field, name in SAMPLING.items() if field in request},
            "gen_ai.input.messages": [dict(message) for message in request["messages"]],
            **({"gen_ai.tool.definitions": request["tools"]} if call.tools else {}),
            "chemproto.constraint": dialect.constraint(call),
            "chemproto.cache_prompt": request.get("cache_prompt"),
            ATTEMPT: attempt,
        }
        reserved, spent = most_spend(spec, prompt_tokens, call.max_tokens), Spend(calls=1)
        meter.reserve(reserved)
        try:
            with meter.span(CHAT, spec.model, attributes, kind="CLIENT" if spec.host else "INTERNAL") as span:
                body = self._endpoint.complete(request, seconds)
                reply = read_reply(body, dialect.constraint(call))
                spent = self._record(span, reply, body, meter.seconds - span.start) or reserved
                self._learn(dialect, body)
                self._check(call, reply, body)
                return reply
        except Interrupted:
            spent = reserved  # it may be billed all the same
            raise
        finally:
            meter.settle(reserved, spent)

    def _record(self, span: Span, reply: Reply, body: dict[str, Any], seconds: float) -> Spend | None:
        """Put the reply on its span. Gives what it spent, if the endpoint said."""
        usage, spent = reply.usage, None
        figures = dict.fromkeys(USAGE) | usage._asdict() | {"endpoint_cost_usd": usage.billed_usd}
        if usage.input_tokens is not None and usage.output_tokens is not None:
            cost = figures["cost_usd"] = REFERENCE.cost(usage.input_tokens, usage.output_tokens)
            if self._prices and (self.spec.prices or usage.billed_usd is None):
                own = self._prices.cost(usage.input_tokens, usage.output_tokens, usage.cached_tokens or 0)
                figures["endpoint_cost_usd"] = own
            own_cost = figures["endpoint_cost_usd"]
            spent = Spend(1, usage.input_tokens + usage.output_tokens, cost if own_cost is None else own_cost)
        if usage.prefill_seconds is not None and usage.decode_seconds is not None:
            figures["queue_seconds"] = max(0.0, seconds - usage.prefill_seconds - usage.decode_seconds)
        span.attributes |= {key: figures[name] for name, key in USAGE.items()} | {
            "gen_ai.response.model": body.get("model"),
            "gen_ai.response.finish_reasons": [reply.finish_reason],
            "gen_ai.output.messages": [dict(reply.message)],
        }
        return spent

    def _learn(self, dialect: Dialect, body: dict[str, Any]) -> None:
        """Keep a dialect only once it has worked, so that one bad request changes nothing for the next."""
        if refused := dialect.refused - self._dialect.refused - {"max_tokens"}:
            print(f"{self.spec.model} refuses {', '.join(sorted(refused))}; calls go on without", file=sys.stderr)
        self._dialect = replace(dialect, llama_cpp="timings" in body, refused=dialect.refused | self._dialect.refused)
        self._served_as = body.get("model")

    def _check(self, call: Call, reply: Reply, body: dict[str, Any]) -> None:
        model, read, written = self.spec.model, reply.usage.input_tokens, reply.usage.output_tokens
        if reply.finish_reason in BROKEN_OFF:
            raise EndpointLost(f"{self._endpoint.name} broke off its reply ({reply.finish_reason})")
        if read and _cut_in_silence(call.messages, read, ollama=body.get("system_fingerprint") == "fp_ollama"):
            raise ContextTooLong(model, f"it read only {read:,} tokens (on Ollama, raise OLLAMA_CONTEXT_LENGTH)")
        if reply.cut and self._dialect.llama_cpp and read and written and written < call.max_tokens:
            raise ContextTooLong(model, f"a prompt of {read:,} tokens left room for only {written:,} of the reply")
        if reply.refusal or reply.finish_reason == "content_filter":
            raise CallFailed(f"{model} refused to answer: {reply.refusal or 'content filter'}")
        if not reply.text and not reply.tool_calls:
            cause = f": it used up the cap of {call.max_tokens:,} tokens, perhaps by thinking" if reply.cut else ""
            raise CallFailed(f"{model} sent an empty reply{cause}")


def _cut_in_silence(messages: Sequence[Message], read: int, ollama: bool) -> bool:
    """Whether the endpoint read fewer tokens than the prompt must have.

    Ollama drops whole messages. Elsewhere a cut fills the context, and the count may be rough, so the test is looser.
    """
    least = least_tokens(messages)
    return read < least if ollama else SMALLEST_CONTEXT <= read < least / 2
