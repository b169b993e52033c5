"""How one endpoint wants a request written. It is learnt from the endpoint's own rejections."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from chemproto.models.spec import Message, ModelSpec

# Fields that some endpoints reject, and the words that a rejection names them by.
OPTIONAL = {
    "max_tokens": "max_completion_tokens",
    "temperature": "temperature",
    "seed": "seed",
    "thinking": "thinking",
    "reasoning_effort": "reasoning|effort|thinking",
}


@dataclass(frozen=True)
class Call:
    messages: Sequence[Message]
    max_tokens: int
    schema: Mapping[str, Any] | None = None
    grammar: str | None = None
    tools: Sequence[Mapping[str, Any]] | None = None
    cache_prompt: bool = False


@dataclass(frozen=True)
class Dialect:
    spec: ModelSpec
    llama_cpp: bool = False
    refused: frozenset[str] = frozenset()

    def constraint(self, call: Call) -> str | None:
        """The strongest hold on the reply's form that the call offers and the endpoint takes."""
        if call.grammar and self.llama_cpp:
            return "grammar"
        return next((mode for mode in ("schema", "json") if call.schema and mode not in self.refused), None)

    def request(self, call: Call) -> dict[str, Any]:
        spec = self.spec
        # Ollama ignores the newer name in silence, while OpenAI rejects the older one aloud.
        cap = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        settings = {"temperature": spec.temperature, "seed": spec.seed, **self._thinking()}
        request: dict[str, Any] = {"model": spec.model, "messages": list(call.messages), cap: call.max_tokens}
        request |= {name: value for name, value in settings.items() if name not in self.refused}
        if call.tools:
            request["tools"] = list(call.tools)
        if self.llama_cpp:
            request["cache_prompt"] = call.cache_prompt
        if spec.host == "openrouter.ai":
            request["transforms"] = []  # or it drops the middle of a long prompt
        return request | self._form(call) | spec.extra_body

    def _thinking(self) -> dict[str, Any]:
        thinking = self.spec.thinking
        if thinking == "default":
            return {}
        if self.spec.host == "api.deepseek.com" or self.spec.model.startswith("deepseek-"):
            if thinking == "off":
                return {"thinking": {"type": "disabled"}}
            return {"thinking": {"type": "enabled"}, "reasoning_effort": thinking}
        return {"reasoning_effort": "none" if thinking == "off" else thinking}

    def _form(self, call: Call) -> dict[str, Any]:
        constraint = self.constraint(call)
        if constraint == "grammar":
            return {"grammar": call.grammar}
        if constraint == "schema":
            schema = {"name": "reply", "strict": True, "schema": call.schema}
            return {"response_format": {"type": "json_schema", "json_schema": schema}}
        if not call.schema:
            return {}
        *earlier, last = call.messages
        plea = f"{last['content']}\n\nReply only with json that fits this schema: {json.dumps(call.schema)}"
        mode = {"response_format": {"type": "json_object"}} if constraint == "json" else {}
        return {"messages": [*earlier, {**last, "content": plea}], **mode}

    def after(self, rejection: str, call: Call) -> "Dialect | None":
        """The dialect to try next, or None if rewording cannot help. The user's own `extra_body` is never dropped."""
        sent = self.request(call).keys() - self.spec.extra_body.keys()
        suspects = [name for name, words in OPTIONAL.items() if name in sent and re.search(words, rejection, re.I)]
        if "response_format" in sent:
            # Many rejections of a schema do not name it, so it is always a suspect; first, if it is named.
            named = re.search("response_format|schema|json", rejection, re.I)
            suspects.insert(0 if named else len(suspects), str(self.constraint(call)))
        return replace(self, refused=self.refused | {suspects[0]}) if suspects else None
