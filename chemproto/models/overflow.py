"""Whether an endpoint cut a prompt without saying so, judged by the tokens that it counted."""

from collections.abc import Sequence

from chemproto.models.reply import Usage
from chemproto.models.spec import Message
from chemproto.models.tokens import least_tokens

SMALLEST_CONTEXT = 2000
USUAL_CONTEXTS = [2**power for power in range(11, 21)]
KEPT = 8  # Ollama keeps a prompt's first few tokens, besides the half context at its end


def silent_cut(messages: Sequence[Message], usage: Usage) -> str | None:
    """What shows a cut on any endpoint. A cut fills the context, and the count may be rough, so the test is loose."""
    read = usage.input_tokens or 0
    return f"it read only {read:,} tokens" if SMALLEST_CONTEXT <= read < least_tokens(messages) / 2 else None


def ollama_cut(messages: Sequence[Message], usage: Usage, most: int, context: int | None) -> str | None:
    """What shows a cut on Ollama, of a prompt that has at most `most` tokens.

    It drops the oldest messages until the rest fit, cuts what is still too long to half its context (older releases:
    to all of it), and forgets the start of the prompt when the reply reaches the context's end.
    """
    read, written = usage.input_tokens, usage.output_tokens or 0
    if not read:
        return None
    too_small = [size for size in ([context] if context else USUAL_CONTEXTS) if size < most]
    if read < least_tokens(messages) or any(read == size or 0 <= read - size // 2 <= KEPT for size in too_small):
        return f"it read only {read:,} tokens"
    if context and read + written > context:
        return f"{read:,} tokens of prompt and {written:,} of reply overran its context of {context:,}"
    if context and too_small and sum(message.get("role") != "system" for message in messages) > 1:
        return f"its context of {context:,} tokens may not have held the oldest messages"
    return None
