"""The ways a model call fails, told apart by whose fault it is."""

import math

from chemproto.errors import ChemprotoError


class EndpointUnusable(ChemprotoError):
    """No call can work: a bad key, no balance, a wrong address. The run stops."""


class EndpointLost(ChemprotoError):
    """The endpoint was busy, broken or too slow. The trial is not scored, and resuming runs it again."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Interrupted(EndpointLost):
    """The request went out and no whole reply came back, so what it cost is unknown."""


class NotACompletion(EndpointLost):
    """Something other than a chat endpoint answered, such as a proxy's page."""


class PromptCut(EndpointLost):
    """The endpoint dropped part of the prompt in silence, so the reply says nothing about the protocol."""

    def __init__(self, message: str) -> None:
        super().__init__(message, retry_after=math.inf)  # waiting will not mend it


class CallFailed(ChemprotoError):
    """The model gave nothing usable for this prompt. The trial fails and the run goes on."""


class Rejected(CallFailed):
    """The endpoint would not take the request as written."""


class ThinkingNeedsRoom(CallFailed):
    """A model that was not known to think used up its cap. The client calls again, with room."""


class ContextTooLong(CallFailed):
    def __init__(self, model: str, detail: str) -> None:
        super().__init__(f"too long for the context of {model}: {detail}; use fewer molecules with --sample N")
