"""How a payload reaches a role."""

from collections.abc import Callable

Receive = Callable[[bytes], None]


class Transport:
    """In process: a plain call."""

    def send(self, conversation: str, sender: str, receiver: str, payload: bytes, receive: Receive) -> int:
        """Have `receive` called with the payload, where the receiver lives. Gives the bytes added around it."""
        receive(payload)
        return 0

    def close(self) -> None:
        """Nothing is open."""
