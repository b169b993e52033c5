"""What a trial spent: spans under OpenTelemetry's GenAI names, their totals, and limits on spending."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, NamedTuple

from chemproto.errors import ChemprotoError

OPERATION = "gen_ai.operation.name"
ERROR = "error.type"
CHAT, TOOL, AGENT, WORKFLOW, HANDOFF = "chat", "execute_tool", "invoke_agent", "invoke_workflow", "handoff"
TARGET = {
    CHAT: "gen_ai.request.model",
    TOOL: "gen_ai.tool.name",
    AGENT: "gen_ai.agent.name",
    WORKFLOW: "gen_ai.workflow.name",
}

# A total's name, and the attribute that it sums. OpenTelemetry has no names for costs, bytes or phases.
USAGE = {
    "input_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
    "cached_tokens": "gen_ai.usage.cache_read.input_tokens",
    "reasoning_tokens": "gen_ai.usage.reasoning.output_tokens",
    "cost_usd": "chemproto.cost_usd",
    "endpoint_cost_usd": "chemproto.endpoint_cost_usd",
    "prefill_seconds": "chemproto.prefill_seconds",
    "decode_seconds": "chemproto.decode_seconds",
    "queue_seconds": "chemproto.queue_seconds",
}
WIRE_BYTES, ENVELOPE_BYTES = "chemproto.wire_bytes", "chemproto.envelope_bytes"
RESULT_BYTES = "chemproto.artifact_bytes"  # of the typed results that a handoff sent by reference
ATTEMPT = "chemproto.attempt"


@dataclass(slots=True)
class Span:
    """One model call, tool call, role or handoff. `start` counts seconds from the start of the trial."""

    id: int
    parent: int | None
    name: str
    kind: str
    start: float
    seconds: float | None
    attributes: dict[str, Any]

    def record(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}


class Spend(NamedTuple):
    calls: int = 0
    tokens: int = 0
    usd: float = 0.0


@dataclass(frozen=True)
class Limits:
    calls: int | None = None
    tokens: int | None = None
    usd: float | None = None


class LimitReached(ChemprotoError):
    """The next call could pass a limit, so it was not made. `scope` is the budget's: `trial` or `run`."""

    def __init__(self, message: str, scope: str) -> None:
        super().__init__(message)
        self.scope = scope


@dataclass
class Budget:
    """Limits, and what is spent or set aside against them. A resumed run starts from its earlier `spent`."""

    scope: str
    limits: Limits = Limits()
    spent: Spend = Spend()  # noqa: RUF009 (immutable)
    _lock: threading.Lock = field(default_factory=threading.Lock, repr=False, compare=False)

    def reserve(self, most: Spend) -> None:
        with self._lock:
            for unit, spent, more in zip(Spend._fields, self.spent, most, strict=True):
                limit = getattr(self.limits, unit)
                if limit is not None and spent + more > limit:
                    raise LimitReached(
                        f"the {self.scope}'s limit ({unit} = {limit:,}) is reached: {round(spent, 6):,} spent, "
                        f"and the next model call could take {round(more, 6):,}",
                        self.scope,
                    )
            self.spent = Spend._make(spent + more for spent, more in zip(self.spent, most, strict=True))

    def settle(self, reserved: Spend, real: Spend) -> None:
        with self._lock:
            self.spent = Spend._make(a - b + c for a, b, c in zip(self.spent, reserved, real, strict=True))


class Meter:
    """The spans of one trial, from any thread. Its clock starts when it is made.

    `limits` are the trial's own; `run` is the budget that it shares with the other trials.
    """

    def __init__(self, limits: Limits | None = None, run: Budget | None = None) -> None:
        self.spans: list[Span] = []
        self.budget = Budget("trial", limits or Limits())
        self._run = run or Budget("run")
        self._open: dict[int, int] = {}  # span -> thread, oldest first
        self._lock = threading.Lock()
        self._started = perf_counter()

    @contextmanager
    def span(
        self, operation: str, target: str, attributes: Mapping[str, Any] | None = None, *, kind: str = "INTERNAL"
    ) -> Iterator[Span]:
        """Time the block as the span `operation target`. An exception that leaves it is noted and passed on.

        Its parent is this thread's innermost open span or, on a thread with none (a role's server), the newest one
        that is no call: calls made at once are siblings.
        """
        named = {OPERATION: operation, TARGET[operation]: target} if operation in TARGET else {OPERATION: operation}
        named.update(attributes or {})
        thread = threading.get_ident()
        with self._lock:
            own = [opened for opened, owner in self._open.items() if owner == thread]
            others = (opened for opened in self._open if self.spans[opened].attributes[OPERATION] not in (CHAT, TOOL))
            parent = max(own or others, default=None)
            span = Span(len(self.spans), parent, f"{operation} {target}", kind, self.seconds, None, named)
            self.spans.append(span)
            self._open[span.id] = thread
        try:
            yield span
        except BaseException as error:
            span.attributes.setdefault(ERROR, type(error).__name__)
            span.attributes.setdefault("error.message", str(error))
            raise
        finally:
            span.seconds = self.seconds - span.start
            with self._lock:
                del self._open[span.id]

    @property
    def seconds(self) -> float:
        return perf_counter() - self._started

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the clock for the block, which loads something that later trials find ready."""
        stopped = perf_counter()
        try:
            yield
        finally:
            self._started += perf_counter() - stopped

    def reserve(self, most: Spend) -> None:
        """Set aside the most that a call could take, or raise `LimitReached`: a limit holds before the money goes."""
        self.budget.reserve(most)
        try:
            self._run.reserve(most)
        except LimitReached:
            self.budget.settle(most, Spend())
            raise

    def settle(self, reserved: Spend, real: Spend) -> None:
        self.budget.settle(reserved, real)
        self._run.settle(reserved, real)

    def totals(self) -> dict[str, Any]:
        """The trial's figures so far, as the columns of its row."""
        return {"seconds": self.seconds, **totals([span.attributes for span in self.spans])}

    def records(self) -> list[dict[str, Any]]:
        return [span.record() for span in self.spans]


def totals(spans: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Sum the attributes of spans. A figure that any answered call lacks is None, never a partial sum."""
    calls = [span for span in spans if span[OPERATION] == CHAT]
    # An attempt that brought no reply has no usage keys; a reply has them all, as None where it was silent.
    return {
        "model_calls": len(calls),
        "retries": sum(call.get(ATTEMPT, 1) > 1 for call in calls),
        **{total: _sum_known(call.get(key, 0) for call in calls) for total, key in USAGE.items()},
        "wire_bytes": sum(span.get(WIRE_BYTES, 0) for span in spans),
        "result_bytes": sum(span.get(RESULT_BYTES, 0) for span in spans),
        "envelope_bytes": sum(span.get(ENVELOPE_BYTES, 0) for span in spans),
    }


def _sum_known(values: Iterable[Any]) -> Any:
    values = list(values)
    return None if None in values else sum(values)
