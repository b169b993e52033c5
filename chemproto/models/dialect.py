"""How one endpoint wants a request written. It is learnt from the endpoint's own replies and rejections."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from chemproto.models.reply import Reply
from chemproto.models.spec import Message, ModelSpec
from chemproto.models.tokens import context_of, estimate_tokens, thinking_room

# Fields that some endpoints reject, and the words that a rejection names them by.
OPTIONAL = {
    "max_tokens": "max_completion_tokens",
    "temperature": "temperature",
    "seed": "seed",
    "thinking": "thinking",
    "reasoning_effort": "reasoning|effort|thinking",
}
EFFORTS = ("minimal", "low", "medium", "high")
LEAST_KEPT_ROOM = 2048
CAP_TOO_HIGH = re.compile(
    r"max\w*tokens.*(too large|at most|maximum|exceed|less than|range|>)|in the (completion|output)|output tokens", re.I
)
THOUGHT_AWAY = "limit was reached"  # how OpenAI says, in a 400, that thinking used up the cap
ENOUGH_THOUGHT = "\n\nThat is enough thinking. I will give the answer now.\n"
ROOT = re.compile(r"^root(?=\s*::=)", re.MULTILINE)
AFTER_THOUGHT = 'root ::= ([^<] | "<" [^/])* "</think>" [\\n]{0,2} reply-root\n'


@dataclass(frozen=True)
class ChatRequest:
    messages: Sequence[Message]
    max_tokens: int
    schema: Mapping[str, Any] | None = None
    grammar: str | None = None
    tools: Sequence[Mapping[str, Any]] | None = None
    cache_prompt: bool = False
    fields: Mapping[str, Any] = field(default_factory=dict)
    most_room: int | None = None  # for thinking, where the call wants less than the model would get


@dataclass(frozen=True)
class Dialect:
    spec: ModelSpec
    llama_cpp: bool = False
    ollama: bool = False
    thinks: bool = False  # it has been seen to, whatever it was asked
    thinks_unmarked: bool = False  # in the reply's text, with no opening tag
    most_room: int | None = None  # the endpoint refused a cap with more room for thinking
    refused: frozenset[str] = frozenset()

    @property
    def effort(self) -> str | None:
        """The effort asked for or, if that is refused, the lowest that is not."""
        if self.spec.thinking == "default":
            return None
        efforts = ("none" if self.spec.thinking == "off" else self.spec.thinking, *EFFORTS)
        return next((effort for effort in efforts if f"reasoning_effort={effort}" not in self.refused), None)

    def room(self, call: ChatRequest) -> int:
        """Tokens for thinking. Endpoints count them against the output cap, which is meant for the reply alone."""
        room = thinking_room(self.spec, seen=self.thinks or self.effort in EFFORTS)
        if room and (context := context_of(self.spec)) and not self.llama_cpp:
            room = min(room, context - estimate_tokens(call.messages, call.tools) - call.max_tokens)
        return max(0, min(most for most in (room, self.most_room, call.most_room) if most is not None))

    def constraint(self, call: ChatRequest) -> str | None:
        """The strongest hold on the reply's form that the call offers and the endpoint takes."""
        if call.grammar and self.llama_cpp:
            return "grammar"
        return next((mode for mode in ("schema", "json") if call.schema and mode not in self.refused), None)

    def request(self, call: ChatRequest) -> dict[str, Any]:
        """The request, with the secrets of `extra_body` still hidden."""
        spec, room = self.spec, self.room(call)
        # Ollama ignores the newer name in silence, while OpenAI rejects the older one aloud.
        cap = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        settings = {"temperature": spec.temperature, "seed": spec.seed, **self._thinking()}
        request: dict[str, Any] = {"model": spec.model, "messages": list(call.messages), cap: call.max_tokens + room}
        request |= {name: value for name, value in settings.items() if name not in self.refused}
        if call.tools:
            request["tools"] = list(call.tools)
        if self.llama_cpp:  # it ends a thought that fills its room, and lets the model answer
            budget = {"thinking_budget_tokens": room, "reasoning_budget_message": ENOUGH_THOUGHT} if room else {}
            request |= {"cache_prompt": call.cache_prompt} | budget
        if spec.host == "openrouter.ai":  # or it drops the middle of a long prompt
            request["plugins"] = [{"id": "context-compression", "enabled": False}]
        return {**call.fields, **request, **self._form(call), **spec.extra_body}

    def _thinking(self) -> dict[str, Any]:
        effort = {"reasoning_effort": self.effort} if self.effort else {}
        deepseek = self.spec.host == "api.deepseek.com" or self.spec.model.startswith("deepseek-")
        if not deepseek or self.ollama or "thinking" in self.refused or self.spec.thinking == "default":
            return effort
        if self.spec.thinking != "off":
            return {"thinking": {"type": "enabled"}} | effort
        # Another host of DeepSeek's models may ignore DeepSeek's switch.
        return {"thinking": {"type": "disabled"}} | (effort if self.thinks else {})

    def _form(self, call: ChatRequest) -> dict[str, Any]:
        constraint = self.constraint(call)
        if constraint == "grammar":
            thinking = self.thinks and self.room(call)  # a grammar binds the thought too, where a schema does not
            grammar = str(call.grammar)
            return {"grammar": AFTER_THOUGHT + ROOT.sub("reply-root", grammar) if thinking else grammar}
        if constraint == "schema":
            schema = {"name": "reply", "strict": True, "schema": call.schema}
            return {"response_format": {"type": "json_schema", "json_schema": schema}}
        if not call.schema:
            return {}
        *earlier, last = call.messages
        plea = f"{last['content']}\n\nReply only with json that fits this schema: {json.dumps(call.schema)}"
        mode = {"response_format": {"type": "json_object"}} if constraint == "json" else {}
        return {"messages": [*earlier, {**last, "content": plea}], **mode}

    def having_heard(self, reply: Reply, body: Mapping[str, Any]) -> Self:
        return replace(
            self,
            llama_cpp="timings" in body,
            ollama=body.get("system_fingerprint") == "fp_ollama",
            thinks=self.thinks or reply.thought is not None or (reply.cut and reply.empty),
            thinks_unmarked=self.thinks_unmarked or reply.thought == "unmarked",
        )

    def joined(self, known: Self) -> Self:
        """With what other calls have learnt meanwhile. One long prompt must not starve later calls of room."""
        return replace(
            self,
            refused=self.refused | known.refused,
            thinks=self.thinks or known.thinks,
            thinks_unmarked=self.thinks_unmarked or known.thinks_unmarked,
            most_room=known.most_room if self.most_room is None else max(self.most_room, LEAST_KEPT_ROOM),
        )

    def with_less_room(self, rejection: str, call: ChatRequest) -> Self | None:
        """The dialect to try next, if the room for thinking may be what made the cap too high."""
        room = self.room(call)
        return replace(self, most_room=room // 2) if room and CAP_TOO_HIGH.search(rejection) else None

    def after(self, rejection: str, call: ChatRequest) -> Self | None:
        """The dialect to try next, or None if rewording cannot help. The user's own fields are never dropped."""
        if THOUGHT_AWAY in rejection:
            return None if self.thinks else replace(self, thinks=True)
        if smaller := self.with_less_room(rejection, call):
            return smaller
        sent = self.request(call).keys() - self.spec.extra_body.keys() - call.fields.keys()
        suspects = [
            f"{name}={self.effort}" if name == "reasoning_effort" else name
            for name, words in OPTIONAL.items()
            if name in sent and re.search(words, rejection, re.I)
        ]
        if "response_format" in sent:
            # Many rejections of a schema do not name it, so it is always a suspect; first, if it is named.
            named = re.search("response_format|schema|json", rejection, re.I)
            suspects.insert(0 if named else len(suspects), str(self.constraint(call)))
        return replace(self, refused=self.refused | {suspects[0]}) if suspects else None
