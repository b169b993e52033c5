"""A completion as endpoints really send it: any part may be missing."""

import json
import re
from dataclasses import dataclass
from typing import Any, NamedTuple

THOUGHT = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)  # left in by servers with no reasoning parser
# DeepSeek and Gemini reject a history that lacks their own fields.
RESENT = ("tool_calls", "reasoning_content", "reasoning_details", "extra_content")


class ToolCall(NamedTuple):
    id: str
    name: str
    arguments: str  # as the model wrote them, which may not be valid JSON


class Usage(NamedTuple):
    """Input includes cached tokens, and output includes reasoning. None where the endpoint did not say."""

    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None
    reasoning_tokens: int | None
    billed_usd: float | None
    prefill_seconds: float | None
    decode_seconds: float | None


@dataclass(frozen=True)
class Reply:
    text: str
    finish_reason: str | None
    tool_calls: list[ToolCall]
    message: dict[str, Any]  # to append to the history as it is
    refusal: str | None
    usage: Usage
    constraint: str | None  # what held the reply's form: "grammar", "schema", "json" or nothing

    @property
    def cut(self) -> bool:
        """The output cap ended the reply."""
        return self.finish_reason == "length"


def dig(value: Any, *path: str | int) -> Any:
    """The value at `path`, or None if the path breaks off."""
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value


def read_reply(body: dict[str, Any], constraint: str | None) -> Reply:
    message = dig(body, "choices", 0, "message")
    content = dig(message, "content") or ""
    if isinstance(content, list):
        content = "".join(dig(part, "text") or "" for part in content)
    return Reply(
        text=THOUGHT.sub("", str(content)).strip(),
        finish_reason=dig(body, "choices", 0, "finish_reason"),
        tool_calls=[_tool_call(call) for call in dig(message, "tool_calls") or []],
        message={"role": "assistant", "content": content} | {key: message[key] for key in RESENT if dig(message, key)},
        refusal=dig(message, "refusal"),
        usage=_usage(body),
        constraint=constraint,
    )


def _tool_call(call: Any) -> ToolCall:
    arguments = dig(call, "function", "arguments") or "{}"
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolCall(dig(call, "id") or "", dig(call, "function", "name") or "", text)


def _usage(body: dict[str, Any]) -> Usage:
    def number(*paths: str) -> Any:
        values = (dig(body, *path.split(".")) for path in paths)
        return next((value for value in values if type(value) in (int, float) and value >= 0), None)

    def seconds(path: str) -> float | None:
        milliseconds = number(path)
        return None if milliseconds is None else milliseconds / 1000

    read, written = number("usage.prompt_tokens"), number("usage.completion_tokens")
    if read == 0 and not written:  # no prompt is empty: these zeros stand for "not counted"
        read = written = None
    reasoning = number("usage.completion_tokens_details.reasoning_tokens")
    if (
        read is not None
        and written is not None
        and (hidden := (number("usage.total_tokens") or 0) - read - written) > 0
    ):
        written, reasoning = written + hidden, hidden  # Gemini counts its thinking in the total alone
    cached = number("usage.prompt_tokens_details.cached_tokens", "usage.prompt_cache_hit_tokens", "timings.cache_n")
    phases = seconds("timings.prompt_ms"), seconds("timings.predicted_ms")
    return Usage(read, written, cached, reasoning, number("usage.cost"), *phases)
