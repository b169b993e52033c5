"""The models of a run: started and warmed before any clock runs, stopped when the block ends."""

from collections.abc import Iterable
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from chemproto.models.client import ChatClient
from chemproto.models.spec import ModelSpec
from chemproto.models.tokens import EMBEDDED_CONTEXT

if TYPE_CHECKING:
    from chemproto.models.endpoint import Endpoint


class Models:
    """`prefix_cache` lets an embedded server keep many prompts, not just the last, for calls that ask to reuse them."""

    def __init__(self, specs: Iterable[ModelSpec], prefix_cache: bool = False) -> None:
        self._specs, self._prefix_cache = list(dict.fromkeys(specs)), prefix_cache
        self._clients: dict[ModelSpec, ChatClient] = {}
        self._servers: dict[tuple[str, int], tuple[Endpoint, dict[str, Any]]] = {}
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        warm: dict[ModelSpec, ChatClient] = {}  # one warm-up serves every seed
        with ExitStack() as stack:
            # Hosted models first: a bad key should not wait for a download.
            for spec in sorted(self._specs, key=lambda spec: spec.host is None):
                if (unseeded := replace(spec, seed=0)) not in warm:
                    warm[unseeded] = ChatClient(spec, stack.enter_context(closing(self._endpoint(spec, stack))))
                    warm[unseeded].warm()
                self._clients[spec] = warm[unseeded].reseeded(spec.seed)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def client(self, spec: ModelSpec) -> ChatClient:
        return self._clients[spec]

    def served(self) -> list[dict[str, Any]]:
        """Each model as asked for and as served, for the manifest. It holds no key."""
        return [
            self._clients[spec].served()
            | {"server": None if spec.host else self._servers[_weights_and_context(spec)][1]}
            for spec in self._specs
        ]

    def _endpoint(self, spec: ModelSpec, stack: ExitStack) -> "Endpoint":
        from chemproto.models.endpoint import Endpoint, key_for

        if spec.base_url:
            return Endpoint(spec.base_url, key_for(spec), spec.base_url)

        from chemproto.models.embedded import serve

        if (shared := _weights_and_context(spec)) not in self._servers:
            self._servers[shared] = stack.enter_context(serve(*shared, self._prefix_cache))
        return self._servers[shared][0]


def _weights_and_context(spec: ModelSpec) -> tuple[str, int]:
    """All that sets one embedded server apart from another: sampling settings go with each request."""
    return spec.model, spec.context or EMBEDDED_CONTEXT
