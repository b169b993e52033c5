"""What a model call's span says: the request as it was sent, and the reply with its usage and cost."""

from typing import Any

from chemproto.meter import USAGE, Spend
from chemproto.models.prices import REFERENCE, prices_of
from chemproto.models.reply import Reply
from chemproto.models.spec import ModelSpec

SAMPLING = {"temperature": "temperature", "seed": "seed", "reasoning_effort": "reasoning.level"}


def request_attributes(spec: ModelSpec, request: dict[str, Any], cap: int) -> dict[str, Any]:
    return {
        "gen_ai.provider.name": spec.host or "llama.cpp",
        "gen_ai.request.max_tokens": cap,
        **{f"gen_ai.request.{name}": request[field] for field, name in SAMPLING.items() if field in request},
        "gen_ai.input.messages": [dict(message) for message in request["messages"]],
        **({"gen_ai.tool.definitions": request["tools"]} if "tools" in request else {}),
        "chemproto.cache_prompt": request.get("cache_prompt"),
    }


def reply_attributes(spec: ModelSpec, reply: Reply, seconds: float) -> tuple[dict[str, Any], Spend | None]:
    """Also gives what the reply spent, if the endpoint said."""
    usage, prices, spent = reply.usage, prices_of(spec), None
    read, written, own_cost = usage.input_tokens, usage.output_tokens, usage.billed_usd
    figures = dict.fromkeys(USAGE) | usage._asdict()
    if read is not None and written is not None:
        cost = figures["cost_usd"] = REFERENCE.cost(read, written)
        if prices and (spec.prices or own_cost is None):
            own_cost = prices.cost(read, written, usage.cached_tokens or 0, usage.cache_write_tokens or 0)
        spent = Spend(1, read + written, cost if own_cost is None else own_cost)
    figures["endpoint_cost_usd"] = own_cost
    if usage.prefill_seconds is not None and usage.decode_seconds is not None:
        figures["queue_seconds"] = max(0.0, seconds - usage.prefill_seconds - usage.decode_seconds)
    attributes = {key: figures[name] for name, key in USAGE.items()} | {
        "gen_ai.usage.cache_write.input_tokens": usage.cache_write_tokens,
        "gen_ai.response.model": reply.model,
        "gen_ai.response.finish_reasons": [reply.finish_reason],
        "gen_ai.output.messages": [dict(reply.message)],
    }
    return attributes, spent
