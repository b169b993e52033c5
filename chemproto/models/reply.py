"""A completion as endpoints really send it: any part may be missing."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

# Left in by servers with no reasoning parser. A template that opens the thought itself leaves only the closing tag.
THOUGHT = re.compile(r"\A.*?</think>|\A\s*<think>.*", re.DOTALL)
LARGEST_COUNT = 1e12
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
    cache_write_tokens: int | None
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
    model: str | None = None  # as the endpoint names it
    thought: Literal["marked", "unmarked"] | None = None  # unmarked: in the text, with no opening tag

    @property
    def empty(self) -> bool:
        return not self.text and not self.tool_calls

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


def text_of(content: Any) -> str:
    """A message's content, which may be missing or come in parts."""
    return (
        "".join(str(dig(part, "text") or "") for part in content) if isinstance(content, list) else str(content or "")
    )


def read_reply(body: dict[str, Any], constraint: str | None, thinks_unmarked: bool = False) -> Reply:
    """From a model that `thinks_unmarked`, a reply that is cut before any closing tag is all thought."""
    message, finish_reason = dig(body, "choices", 0, "message"), dig(body, "choices", 0, "finish_reason")
    content, usage = text_of(dig(message, "content")), _usage(body)
    text, thoughts = THOUGHT.subn("", content)
    apart = usage.reasoning_tokens or dig(message, "reasoning_content") or dig(message, "reasoning")
    inline = thoughts and content.removesuffix(text).replace("<think>", "").replace("</think>", "").strip()
    return Reply(
        text="" if thinks_unmarked and finish_reason == "length" and not thoughts else text.strip(),
        finish_reason=finish_reason,
        tool_calls=[_tool_call(call) for call in dig(message, "tool_calls") or []],
        message={"role": "assistant", "content": content} | {key: message[key] for key in RESENT if dig(message, key)},
        refusal=dig(message, "refusal"),
        usage=usage,
        constraint=constraint,
        model=body.get("model"),
        thought="unmarked" if inline and "<think>" not in content else "marked" if inline or apart else None,
    )


def _tool_call(call: Any) -> ToolCall:
    arguments = dig(call, "function", "arguments") or "{}"
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolCall(dig(call, "id") or "", dig(call, "function", "name") or "", text)


def _usage(body: dict[str, Any]) -> Usage:
    def number(*paths: str) -> Any:
        values = (dig(body, *path.split(".")) for path in paths)
        return next((value for value in values if type(value) in (int, float) and 0 <= value < LARGEST_COUNT), None)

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
    cache_writes = number("usage.prompt_tokens_details.cache_write_tokens", "usage.cache_creation_input_tokens")
    return Usage(read, written, cached, reasoning, cache_writes, number("usage.cost"), *phases)
