"""Protocols by name. The built-in ones and users' own enter the same way."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from runpy import run_path
from typing import TYPE_CHECKING, Any, overload

from chemproto.errors import InputError, unknown
from chemproto.protocols.arm import Arm
from chemproto.protocols.faults import APPROVER
from chemproto.protocols.roles import Role, role

if TYPE_CHECKING:
    from chemproto.protocols.team import Team
    from chemproto.protocols.trial import Trial

# Each is the module of that name, imported on first use so that `grounded` loads no encoder or model client.
BUILT_IN = ("text", "code_ir", "vector", "grounded", "cascade", "single", "tools", "triage", "loop")
OWN_SETTINGS = ("arguments_from", "reporter", "safeguards", "cached", "rounds")

Run = Callable[["Trial"], Any]


@dataclass(frozen=True)
class Protocol:
    name: str
    run: Run
    roles: tuple[Role, ...]
    settings: Mapping[str, Any]  # those of its own that it takes, with their defaults
    prepare: Callable[["Team"], object]  # given the team, loads what the first trial would otherwise wait for


_protocols: dict[str, Protocol] = {}


@overload
def protocol(run: Run, /) -> Run: ...
@overload
def protocol(**declared: Any) -> Callable[[Run], Run]: ...
def protocol(
    run: Run | None = None,
    /,
    *,
    roles: Sequence[Role] = (),
    calls: int = 1,
    prepare: Callable[["Team"], object] = lambda team: None,
    **settings: Any,
) -> Run | Callable[[Run], Run]:
    """Register a function of a trial as a protocol, under the function's name.

    With `roles`, it connects them through `trial.handoff`. With none it is the one role, `solver`, which makes at most
    `calls` model calls and returns its reply. `settings` are the defaults of the arm's settings that it reads.
    """

    def register(run: Run) -> Run:
        name = run.__name__
        if name in BUILT_IN and run.__module__ != f"{__package__}.{name}":
            raise InputError(f"{name!r} is a built-in protocol; give yours another name")
        if roles:
            _protocols[name] = Protocol(name, run, tuple(roles), settings, prepare)
        else:
            solver = role("solver", calls=calls, on_fault="retry", long=True)(lambda trial, view: run(trial))
            _protocols[name] = Protocol(name, lambda trial: trial.relay(), (solver,), settings, prepare)
        return run

    return register(run) if run else register


def find_protocol(name: str) -> Protocol:
    if name in BUILT_IN:
        import_module(f"{__package__}.{name}")
    if name not in _protocols:
        raise unknown("protocol", name, protocol_names())
    return _protocols[name]


def protocol_names() -> list[str]:
    return list(dict.fromkeys([*BUILT_IN, *_protocols]))


def load_protocols(files: Iterable[str | Path]) -> dict[str, str]:
    """Run users' Python files. Gives the name of each protocol that they define, with a digest of its file."""
    digests: dict[str, str] = {}
    for file in files:
        before = dict(_protocols)
        try:
            run_path(str(file))
        except Exception as error:
            raise InputError(f"{file}: cannot load its protocols: {type(error).__name__}: {error}") from error
        names = [name for name, found in _protocols.items() if found is not before.get(name) and name not in BUILT_IN]
        if not names:
            raise InputError(f"{file}: defines no protocol; put @chemproto.protocol above a function")
        if clash := next((name for name in names if name in digests), None):
            raise InputError(f"{file}: another file defines the protocol {clash!r} too; rename one")
        digests |= dict.fromkeys(names, sha256(Path(file).read_bytes()).hexdigest())
    return digests


def resolve(arm: Arm) -> Arm:
    """The arm with its protocol's defaults filled in. A setting that would do nothing is refused."""
    found = find_protocol(arm.protocol)
    defaults = {"arguments_from": "prose", **found.settings}
    for setting in OWN_SETTINGS:
        if setting not in found.settings and getattr(arm, setting) not in (None, defaults.get(setting)):
            raise InputError(f"arm {arm.name!r}: {arm.protocol} has no setting {setting!r}; remove it")
    arm = replace(arm, **{key: value for key, value in defaults.items() if getattr(arm, key) is None})
    roles = [member.name for member in found.roles]
    for name in (*arm.models, *arm.effort, *(arm.on_fault.keys() - {APPROVER}), *filter(None, [arm.without])):
        if name not in roles:
            raise InputError(f"arm {arm.name!r}: {unknown('role', name, roles)}")
    for setting in ("max_tokens", "retrieve", "rounds"):
        if getattr(arm, setting) is not None and getattr(arm, setting) < 1:
            raise InputError(f"arm {arm.name!r}: {setting} must be at least 1")
    if arm.safeguards and arm.arguments_from == "metadata":
        raise InputError(f"arm {arm.name!r}: safeguards check arguments read from prose; remove them, or the metadata")
    if arm.cached and arm.router != "flat":
        raise InputError(f"arm {arm.name!r}: a cached receiver picks by cosine alone; set router to 'flat'")
    return arm


def model_roles(arm: Arm) -> list[str]:
    """The roles of this arm that call a model, and so must each be given one."""
    arm = resolve(arm)
    roles = find_protocol(arm.protocol).roles
    return [member.name for member in roles if member.calls(arm) and member.name != arm.without]
