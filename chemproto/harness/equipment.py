"""What the trials of one arm share."""

from collections.abc import Callable, Mapping, Sequence

from chemproto.harness.arm import Arm
from chemproto.harness.retrieval import Retriever
from chemproto.harness.roles import Role
from chemproto.harness.transport import Transport
from chemproto.models import ChatClient
from chemproto.operations import Library
from chemproto.plans import Engine

# By role: a client or, for a model that starts only if it is called, the function that starts it.
Clients = Mapping[str, ChatClient | Callable[[], ChatClient]]


class Equipment:
    def __init__(self, arm: Arm, roles: Sequence[Role], library: Library, clients: Clients, engine: Engine) -> None:
        self.arm, self.roles, self.library, self.clients, self.engine = arm, roles, library, clients, engine
        self.retriever = Retriever(arm, library)
        self.transport = Transport()
