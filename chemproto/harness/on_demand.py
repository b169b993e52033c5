"""Embedded models that are downloaded and started only if a role calls one."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from typing import Any, Self

from chemproto.errors import ChemprotoError
from chemproto.models import ChatClient, Models, ModelSpec


class StartFailed(ChemprotoError):
    """A model could not be started. That is no protocol's doing, so the trial is not scored and the run stops."""


class ModelsOnDemand:
    """Hosted models start on entry, and the embedded ones too unless `deferred`. `on_start` hears of a late start."""

    def __init__(
        self,
        specs: Iterable[ModelSpec],
        deferred: bool,
        prefix_cache: bool = False,
        on_start: Callable[[dict[ModelSpec, Any]], object] = lambda served: None,
    ) -> None:
        distinct = list(dict.fromkeys(specs))
        self._late = [spec for spec in distinct if deferred and not spec.host]
        self._early = [spec for spec in distinct if spec not in self._late]
        self._prefix_cache, self._on_start = prefix_cache, on_start
        self._clients: dict[ModelSpec, ChatClient] = {}
        self._stack = ExitStack()
        self.served: dict[ModelSpec, Any] = {}

    def __enter__(self) -> Self:
        self._start(self._early)
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def client(self, spec: ModelSpec) -> ChatClient | Callable[[], ChatClient]:
        return partial(self._started, spec) if spec in self._late else self._clients[spec]

    def _started(self, spec: ModelSpec) -> ChatClient:
        if spec not in self._clients:
            try:
                self._start(self._late)
            except (ChemprotoError, OSError) as error:
                failure = StartFailed(str(error))
                failure.exit_status = getattr(error, "exit_status", failure.exit_status)
                raise failure from error
            self._on_start(self.served)
        return self._clients[spec]

    def _start(self, specs: list[ModelSpec]) -> None:
        models = self._stack.enter_context(Models(specs, prefix_cache=self._prefix_cache))
        self._clients |= {spec: models.client(spec) for spec in specs}
        self.served |= dict(zip(specs, models.served(), strict=True))
