"""How a payload reaches a role."""

from collections.abc import Callable
from typing import Any, Protocol

from chemproto.meter import Meter

Receive = Callable[[bytes], None]


class Tools(Protocol):
    """Tools as an agent has them: their definitions in OpenAI's form, and a way to call one."""

    definitions: list[dict[str, Any]]

    def call(self, name: str, arguments: str | dict[str, Any]) -> str: ...


class Transport:
    """In process: a plain call."""

    def send(self, conversation: str, sender: str, receiver: str, payload: bytes, receive: Receive) -> int:
        """Have `receive` called with the payload, where the receiver lives. Gives the bytes added around it."""
        receive(payload)
        return 0

    def reach(self, tools: Tools, sender: str, meter: Meter) -> Tools:
        """The tools, as the sender calls them through this transport."""
        return tools

    def close(self) -> None:
        """Nothing is open."""
