"""What an endpoint's error means: whose fault it is, and how long to wait."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time
from typing import Any

from chemproto.errors import ChemprotoError
from chemproto.models.failures import ContextTooLong, EndpointLost, EndpointUnusable, Rejected
from chemproto.models.reply import dig

LONGEST_QUOTE = 400
TOO_LONG = re.compile(
    r"context[ _](length|size|window)|(prompt|input) is too long|maximum model length|input token count", re.IGNORECASE
)
# OpenAI says so in a 429 and Anthropic in a 400.
NO_BALANCE = re.compile(r"insufficient[_ ](quota|balance|credits)|credit balance|API usage limits", re.IGNORECASE)
RETRY_DELAY = re.compile(r"retryDelay\W+(\d+(?:\.\d+)?)s")  # Gemini's wait, in the body


def failure_of(
    endpoint: str, model: str, status: int, text: str, retry_after: str, blank: Callable[[str], str]
) -> ChemprotoError:
    """The error for a response's status, body and `Retry-After` header. `blank` takes secrets out of what is quoted."""
    body = parsed(text)
    body = dig(body, 0) if isinstance(body, list) else body  # Gemini's errors come in a list
    detail = dig(body, "error", "message") or dig(body, "error") or dig(body, "message") or text
    quote = " ".join(blank(str(detail)[: 100 * LONGEST_QUOTE]).split())[:LONGEST_QUOTE]
    said = f"{endpoint} answered {status}: {quote}"
    if status in (402, 403) or NO_BALANCE.search(text):
        return EndpointUnusable(f"{said}; check the key's balance and rights")
    if status in (408, 409, 429) or (status >= 500 and status != 501):
        delay = RETRY_DELAY.search(text)
        return EndpointLost(said, _seconds(retry_after or (delay[1] if delay else "")))
    if status == 413 or TOO_LONG.search(text):
        return ContextTooLong(model, quote)
    if status in (400, 422):
        return Rejected(said)
    return EndpointUnusable(f"{said}; check --model and --base-url, which often ends in /v1")


def parsed(text: str | bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


def _seconds(wait: str) -> float | None:
    """From either form of `Retry-After`: a number or a date."""
    with suppress(ValueError):
        return max(0.0, float(wait))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(wait).timestamp() - time())
    return None
