"""An arm is a protocol with its settings. A variation is a setting, not another protocol."""

from dataclasses import dataclass, field
from typing import Literal

Effort = Literal["off", "low", "medium", "high", "default"]
Safeguard = Literal["schema", "types", "constrained", "grounding"]
FaultKind = Literal["contradiction", "stale", "timeout", "malformed", "approval"]
Policy = Literal["retry", "fall_back", "pause", "end"]


@dataclass(frozen=True)
class Arm:
    """None leaves a setting to the protocol; `resolve` fills it in."""

    name: str
    protocol: str

    models: dict[str, str] = field(default_factory=dict)  # role -> one of the experiment's models
    effort: dict[str, Effort] = field(default_factory=dict)  # role -> thinking, where it is not the model's own
    max_tokens: int | None = None  # one output cap for every call, instead of caps sized to each role's work
    prefix_cache: bool = False
    transport: Literal["in_process", "open_floor"] = "in_process"
    history: Literal["minimal", "full"] = "minimal"
    without: str | None = None  # a role to leave out
    fault: FaultKind | None = None
    on_fault: dict[str, Policy] = field(default_factory=dict)  # role -> policy, where it is not the role's own

    router: str | None = None
    encoder: str | None = None
    retrieve: int = 6  # a model is shown at most this many operations of a larger library
    columns: tuple[str, ...] = ()  # of the table that prose protocols read
    column_cache: bool = False

    # Each of these means something to some protocols only.
    arguments_from: Literal["prose", "metadata"] | None = None
    reporter: Literal["model", "template"] | None = None
    safeguards: tuple[Safeguard, ...] | None = None
    cached: bool | None = None  # the receiver holds the operations' vectors, so only the question's is sent
    rounds: int | None = None
