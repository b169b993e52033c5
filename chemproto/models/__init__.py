"""The chat client, the proxy, the embedded server and prices. Nothing heavy is imported until a model starts."""

from chemproto.models.client import WARM_UP, ChatClient
from chemproto.models.failures import CallFailed, ContextTooLong, EndpointLost, EndpointUnusable
from chemproto.models.pool import Models
from chemproto.models.prices import REFERENCE, TIER_RATIO, prices_of, read_prices
from chemproto.models.reply import Reply, ToolCall
from chemproto.models.spec import Message, ModelSpec, Prices, Thinking
from chemproto.models.tokens import context_of, count_tokens, most_spend

__all__ = [
    "REFERENCE",
    "TIER_RATIO",
    "WARM_UP",
    "CallFailed",
    "ChatClient",
    "ContextTooLong",
    "EndpointLost",
    "EndpointUnusable",
    "Message",
    "ModelSpec",
    "Models",
    "Prices",
    "Reply",
    "Thinking",
    "ToolCall",
    "context_of",
    "count_tokens",
    "most_spend",
    "prices_of",
    "read_prices",
]
