"""How many tokens a prompt takes and the most that a call could cost, with no server running."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from chemproto.meter import Spend
from chemproto.models.prices import REFERENCE, prices_of
from chemproto.models.reply import text_of
from chemproto.models.spec import TIERS, Message, ModelSpec, Tier

Tools = Sequence[Mapping[str, Any]] | None

EMBEDDED_CONTEXT = 8192
HOSTED_ROOM = 16384  # tokens for thinking; a hosted model's effort decides how many it uses
EMBEDDED_ROOM = {"low": 512, "medium": 1024, "high": 2048, "default": 2048, "off": 2048}  # the room is the effort
FRAME_TOKENS, PREAMBLE_TOKENS, TOOL_PREAMBLE_TOKENS = 6, 30, 120
# Each byte as its kind. Counting those is many times quicker than a regular expression, on every call's clock.
KIND = {
    **dict.fromkeys(ascii_lowercase, "a"),
    **dict.fromkeys(ascii_uppercase, "A"),
    **dict.fromkeys(digits, "0"),
    " ": " ",
}
KINDS = "".join(KIND.get(chr(byte), ".") for byte in range(256)).encode()


def context_of(spec: ModelSpec) -> int | None:
    """Tokens of prompt and reply that fit; None for a hosted model whose context is not stated."""
    return spec.context or (None if spec.host else EMBEDDED_CONTEXT)


def count_tokens(spec: ModelSpec, messages: Sequence[Message], tools: Tools = None) -> int:
    """The prompt's tokens: by the model's own tokenizer for a tier, otherwise an estimate on the high side."""
    if spec.host or spec.model not in TIERS:
        return estimate_tokens(messages, tools)
    template, tokenizer = _template_and_tokenizer(TIERS[spec.model])
    thinking = spec.thinking != "off"
    prompt = template.render(messages=messages, tools=tools, add_generation_prompt=True, enable_thinking=thinking)
    return len(tokenizer.encode(prompt))


def chat_template(architecture: str) -> str:
    """The template of a converted model."""
    text = Path(__file__).with_name("chat_template.jinja").read_text(encoding="utf-8")
    return f"{{%- set smollm3 = {architecture == 'smollm3'} -%}}{text}"


def thinking_room(spec: ModelSpec, seen: bool | None = None) -> int:
    """Tokens for thinking, beyond the output cap. `seen` says whether the model thinks; without it, the spec does."""
    tier = None if spec.host else TIERS.get(spec.model)
    asked = spec.thinking != "off"
    thinks = asked if seen is None else seen
    if not (tier.thinks and asked if tier else thinks):
        return 0
    return spec.thinking_tokens or (HOSTED_ROOM if spec.host else EMBEDDED_ROOM[spec.thinking])


def most_spend(spec: ModelSpec, input_tokens: int, max_tokens: int, room: int | None = None) -> Spend:
    """A call that uses its whole cap and its room for thinking, at the model's own prices or else the reference's."""
    prices, written = prices_of(spec) or REFERENCE, max_tokens + (thinking_room(spec) if room is None else room)
    dearest = max(prices.cost(input_tokens, written, 0, cache_writes) for cache_writes in (0, input_tokens))
    return Spend(1, input_tokens + written, dearest)


def estimate_tokens(messages: Sequence[Message], tools: Tools = None) -> int:
    """On the high side: a token for every digit, mark and four letters. Tables of numbers really are that dear."""
    structured = [message["tool_calls"] for message in messages if message.get("tool_calls")] + list(tools or [])
    text = _text(messages) + "".join(map(json.dumps, structured))
    frames = PREAMBLE_TOKENS + FRAME_TOKENS * len(messages) + (TOOL_PREAMBLE_TOKENS if tools else 0)
    kinds = _kinds(text)
    pieces = kinds.replace(b"aaaa", b".").replace(b"aaa", b".").replace(b"aa", b".")
    return frames + len(pieces) - sum(map(kinds.count, (b" a", b" A", b"Aa")))  # these join the letters that follow


def least_tokens(messages: Sequence[Message]) -> int:
    """On the low side: tokenizers split at least between words, and after three digits."""
    kinds = _kinds(_text(messages)).replace(b"A", b"a")
    words = sum(map((b"." + kinds).count, (b" a", b".a", b"0a")))
    return words + kinds.replace(b"000", b"1").replace(b"00", b"1").replace(b"0", b"1").count(b"1")


def _kinds(text: str) -> bytes:
    return text.encode(errors="replace").translate(KINDS)


def _text(messages: Sequence[Message]) -> str:
    return "\n".join(text_of(message.get("content")) for message in messages)


@cache
def _template_and_tokenizer(tier: Tier) -> tuple[Any, Any]:
    from jinja2 import Environment
    from tokenizers import Tokenizer

    from chemproto.models.weights import hub_file

    environment = Environment()
    environment.filters["tojson"] = lambda value: json.dumps(value, ensure_ascii=False)  # as llama.cpp writes it
    template = environment.from_string(chat_template("smollm3" if tier.thinks else "llama"))
    return template, Tokenizer.from_file(str(hub_file(tier.repository, "tokenizer.json")))
