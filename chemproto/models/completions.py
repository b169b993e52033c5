"""Chat Completions as the proxy serves it: an agent's request as a call, and a reply as a completion or a stream."""

import json
from collections.abc import Iterator
from time import time
from typing import Any
from uuid import uuid4

from chemproto.models.failures import Rejected
from chemproto.models.reply import Reply, dig

USUAL_CAP = 2048  # tokens, for an agent that sets none: limits need a worst case
# The arm sets these, so that every arm meets the same model.
ARMS_OWN = {"model", "temperature", "seed", "reasoning_effort", "thinking"}
READ_HERE = {"messages", "tools", "max_tokens", "max_completion_tokens", "n", "stream", "stream_options"}


def read_request(request: Any) -> dict[str, Any]:
    """The arguments of `chat`. Fields that mean nothing to us, such as `tool_choice`, go on as they are."""
    messages, tools = dig(request, "messages"), dig(request, "tools") or []
    if not messages or not _objects(messages) or not _objects(tools):
        raise Rejected("send a JSON object whose `messages`, and `tools` if any, are lists of objects")
    given = {name: value for name, value in request.items() if value is not None}
    cap = given.get("max_completion_tokens", given.get("max_tokens", USUAL_CAP))
    if type(cap) is not int or not 0 < cap < 2**31:
        raise Rejected("the output cap must be a whole number above 0")
    if given.get("n", 1) != 1:
        raise Rejected("`n` must be 1; make a call for each reply")
    fields = {name: value for name, value in given.items() if name not in ARMS_OWN | READ_HERE}
    return {"messages": messages, "max_tokens": cap, "tools": tools or None, "fields": fields}


def completion_of(reply: Reply, model: str) -> dict[str, Any]:
    message: dict[str, Any] = {**reply.message, "content": reply.text or None}
    if reply.tool_calls:
        message["tool_calls"] = [
            sent
            | {"id": call.id or f"call_{uuid4().hex}", "type": "function"}
            | {"function": {"name": call.name, "arguments": call.arguments}}
            for sent, call in zip(message["tool_calls"], reply.tool_calls, strict=True)
        ]
    finish = "length" if reply.cut else "tool_calls" if reply.tool_calls else "stop"
    return {
        "id": f"chatcmpl-{uuid4().hex}",
        "object": "chat.completion",
        "created": int(time()),
        "model": model,
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": _usage(reply),
    }


def events_of(completion: dict[str, Any], request: dict[str, Any]) -> Iterator[str]:
    """The whole reply as server-sent events. Taking it whole lets a call be retried, checked and always counted."""
    [choice] = completion["choices"]
    delta = dict(choice["message"])
    if calls := delta.get("tool_calls"):
        delta["tool_calls"] = [call | {"index": index} for index, call in enumerate(calls)]
    chunks: list[dict[str, Any]] = [
        {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]},
    ]
    if dig(request, "stream_options", "include_usage"):
        chunks.append({"choices": [], "usage": completion["usage"]})
    for chunk in chunks:
        yield f"data: {json.dumps(completion | {'object': 'chat.completion.chunk', 'usage': None} | chunk)}\n\n"
    yield "data: [DONE]\n\n"


def _usage(reply: Reply) -> dict[str, Any] | None:
    usage = reply.usage
    if usage.input_tokens is None or usage.output_tokens is None:
        return None
    counts: dict[str, Any] = {
        "prompt_tokens": usage.input_tokens,
        "completion_tokens": usage.output_tokens,
        "total_tokens": usage.input_tokens + usage.output_tokens,
    }
    if usage.cached_tokens is not None:
        counts["prompt_tokens_details"] = {"cached_tokens": usage.cached_tokens}
    if usage.reasoning_tokens is not None:
        counts["completion_tokens_details"] = {"reasoning_tokens": usage.reasoning_tokens}
    return counts


def _objects(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
