"""An arm is a protocol with its settings. A variation is a setting, not another protocol."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

Effort = Literal["off", "low", "medium", "high", "default"]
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
    transport: Literal["in_process", "open_floor", "mcp"] = "in_process"
    history: Literal["minimal", "full"] = "minimal"
    without: str | None = None  # a role to leave out
    fault: FaultKind | None = None
    on_fault: dict[str, Policy] = field(default_factory=dict)  # role -> policy, where it is not the role's own

    router: str | None = None
    encoder: str | None = None
    retrieve: int = 6  # a model is shown at most this many operations of a larger library
    columns: tuple[str, ...] = ()  # of the table that prose protocols read
    column_cache: bool = False

    arguments_from: Literal["prose", "metadata"] | None = None
    settings: dict[str, Any] = field(default_factory=dict)  # those that its protocol declares

    def record(self) -> dict[str, Any]:
        """All its settings side by side, as an experiment file has them."""
        flat = asdict(self)
        flat |= flat.pop("settings")
        return {key: list(value) if isinstance(value, tuple) else value for key, value in flat.items()}


COMMON_SETTINGS = tuple(each.name for each in fields(Arm) if each.name != "settings")


def nested(flat: dict[str, Any]) -> dict[str, Any]:
    """The keywords of an `Arm`, from settings that stand side by side."""
    own = {key: value for key, value in flat.items() if key not in COMMON_SETTINGS}
    return {key: value for key, value in flat.items() if key not in own} | {"settings": own}
