"""How many tokens a prompt takes and the most that a call could cost, with no server running."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from chemproto.meter import Spend
from chemproto.models.prices import REFERENCE, prices_of
from chemproto.models.spec import TIERS, Message, ModelSpec

Tools = Sequence[Mapping[str, Any]] | None

EMBEDDED_CONTEXT = 8192
CHAT_TEMPLATE = Path(__file__).with_name("chat_template.jinja")
FRAME_TOKENS, PREAMBLE_TOKENS, TOOL_PREAMBLE_TOKENS = 6, 30, 120
SHORT_PIECE = re.compile(r"[A-Z]?[a-z]{1,4}| (?![A-Za-z])|[^ ]")
WORD_OR_NUMBER = re.compile(r"[A-Za-z]+|[0-9]{1,3}")


def context_of(spec: ModelSpec) -> int | None:
    """Tokens of prompt and reply that fit; None for a hosted model whose context is not stated."""
    return spec.context or (None if spec.host else EMBEDDED_CONTEXT)


def count_tokens(spec: ModelSpec, messages: Sequence[Message], tools: Tools = None) -> int:
    """The prompt's tokens: by the model's own tokenizer for the two tiers, otherwise an estimate on the high side."""
    if spec.host or spec.model not in TIERS:
        return estimate_tokens(messages, tools)
    template, tokenizer = _template_and_tokenizer(TIERS[spec.model].repository)
    return len(tokenizer.encode(template.render(messages=messages, tools=tools, add_generation_prompt=True)))


def most_spend(spec: ModelSpec, input_tokens: int, max_tokens: int) -> Spend:
    """A call that uses its whole cap, at the model's own prices or, failing those, the reference's."""
    return Spend(1, input_tokens + max_tokens, (prices_of(spec) or REFERENCE).cost(input_tokens, max_tokens))


def estimate_tokens(messages: Sequence[Message], tools: Tools = None) -> int:
    """On the high side: a token for every digit, mark and four letters. Tables of numbers really are that dear."""
    structured = [message["tool_calls"] for message in messages if message.get("tool_calls")] + list(tools or [])
    text = _text(messages) + "".join(map(json.dumps, structured))
    frames = PREAMBLE_TOKENS + FRAME_TOKENS * len(messages) + (TOOL_PREAMBLE_TOKENS if tools else 0)
    return frames + len(SHORT_PIECE.findall(text)) + len(text.encode(errors="replace")) - len(text)


def least_tokens(messages: Sequence[Message]) -> int:
    """On the low side: tokenizers split at least between words, and after three digits."""
    return len(WORD_OR_NUMBER.findall(_text(messages)))


def _text(messages: Sequence[Message]) -> str:
    return "\n".join(message.get("content") or "" for message in messages)


@cache
def _template_and_tokenizer(repository: str) -> tuple[Any, Any]:
    from jinja2 import Environment
    from tokenizers import Tokenizer

    from chemproto.models.weights import hub_file

    environment = Environment()
    environment.filters["tojson"] = lambda value: json.dumps(value, ensure_ascii=False)  # as llama.cpp writes it
    template = environment.from_string(CHAT_TEMPLATE.read_text(encoding="utf-8"))
    return template, Tokenizer.from_file(str(hub_file(repository, "tokenizer.json")))
