"""A stored span's attributes, which hold OpenAI's shapes, in those of OpenTelemetry's GenAI conventions."""

import json
from contextlib import suppress
from typing import Any

from chemproto.experiment.folder import Record
from chemproto.meter import AGENT, TARGET, WORKFLOW

INPUT, OUTPUT, TOOLS = "gen_ai.input.messages", "gen_ai.output.messages", "gen_ai.tool.definitions"
PROVIDER, FINISH_REASONS = "gen_ai.provider.name", "gen_ai.response.finish_reasons"
VENDORS = {
    "api.openai.com": "openai",
    "api.anthropic.com": "anthropic",
    "api.deepseek.com": "deepseek",
    "api.groq.com": "groq",
    "api.mistral.ai": "mistral_ai",
    "api.x.ai": "x_ai",
    "generativelanguage.googleapis.com": "gcp.gemini",
    "openrouter.ai": "openrouter",
}
EMBEDDED = "llama.cpp"


def conventional(stored: Record) -> Record:
    """The attributes as a span can carry them: none is null, and a structured one is JSON text."""
    attributes = {key: value for key, value in stored.items() if value is not None}
    if TARGET[WORKFLOW] in attributes:
        attributes[TARGET[AGENT]] = attributes.pop(TARGET[WORKFLOW])
    if (host := attributes.get(PROVIDER, EMBEDDED)) != EMBEDDED:
        # Any other host is known only by the API that it speaks.
        attributes |= {PROVIDER: VENDORS.get(host, "openai"), "server.address": host}
    if INPUT in attributes:
        attributes[INPUT] = [_message(message) for message in attributes[INPUT]]
    if OUTPUT in attributes:
        reason = next(filter(None, attributes.get(FINISH_REASONS, ())), "stop")
        ending = {"finish_reason": "tool_call" if reason == "tool_calls" else reason}
        attributes[OUTPUT] = [_message(message) | ending for message in attributes[OUTPUT]]
    if TOOLS in attributes:
        attributes[TOOLS] = [{"type": tool.get("type"), **tool.get("function", tool)} for tool in attributes[TOOLS]]
    return {key: _value(value, key == FINISH_REASONS) for key, value in attributes.items()}


def _message(message: Record) -> Record:
    content = message.get("content")
    if message["role"] == "tool":
        parts = [{"type": "tool_call_response", "id": message.get("tool_call_id"), "response": content}]
        return {"role": "tool", "parts": parts}
    thought = message.get("reasoning_content") or message.get("reasoning")
    pieces = content if isinstance(content, list) else [{"type": "text", "text": content}] * bool(content)
    parts = [{"type": "reasoning", "content": thought}] * bool(thought)
    parts += [{"type": "text", "content": piece["text"]} if "text" in piece else piece for piece in pieces]
    return {"role": message["role"], "parts": parts + [_call(call) for call in message.get("tool_calls") or ()]}


def _call(call: Record) -> Record:
    function = call.get("function", {})
    arguments = function.get("arguments")
    with suppress(TypeError, ValueError, RecursionError):  # a model may write what is not JSON
        arguments = json.loads(arguments)
    return {"type": "tool_call", "id": call.get("id"), "name": function.get("name"), "arguments": arguments}


def _value(value: Any, is_array: bool = False) -> Any:
    if is_array:
        return [_value(each) for each in value if each is not None]
    if isinstance(value, dict | list):
        value = json.dumps(value, ensure_ascii=False)
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
