"""Protocols by name. The built-in ones and users' own enter the same way."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from runpy import run_path
from typing import Any, overload

from chemproto.errors import InputError, located, unknown
from chemproto.harness.arm import COMMON_SETTINGS, Arm
from chemproto.harness.equipment import Equipment
from chemproto.harness.faults import APPROVER
from chemproto.harness.roles import Role, role
from chemproto.harness.settings import Setting
from chemproto.harness.trial import Trial
from chemproto.paths import digest_of

Run = Callable[[Trial], Any]


@dataclass(frozen=True)
class Protocol:
    name: str
    run: Run
    roles: tuple[Role, ...]
    defaults: Mapping[str, Any]  # of settings that every arm has
    settings: Mapping[str, Setting]  # its own
    prepare: Callable[[Equipment], object]  # loads what the first trial would otherwise wait for
    check: Callable[[Arm], object]  # raises `InputError` at settings that do not go together
    built_in: bool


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
    prepare: Callable[[Equipment], object] = lambda equipment: None,
    check: Callable[[Arm], object] = lambda arm: None,
    **declared: Any,
) -> Run | Callable[[Run], Run]:
    """Register a function of a trial as a protocol, under the function's name.

    With `roles`, it connects them through `trial.handoff`. With none it is the one role, `solver`, which makes at most
    `calls` model calls and returns its reply or a typed answer. It may be `async`.
    Any other keyword declares a setting, by its default or as a `Setting`;
    an experiment file sets it on an arm, and the protocol reads it from `trial.arm.settings`.
    """

    def register(run: Run) -> Run:
        name, built_in = run.__name__, run.__module__.startswith("chemproto.protocols.")
        if name in _protocols and _protocols[name].built_in and not built_in:
            raise InputError(f"{name!r} is a built-in protocol; give yours another name")
        defaults = {key: value for key, value in declared.items() if key in COMMON_SETTINGS}
        settings = {
            key: value if isinstance(value, Setting) else Setting(value)
            for key, value in declared.items()
            if key not in defaults
        }
        solver = role("solver", calls=calls, on_fault="retry", long=True)(lambda trial, view: run(trial))
        connect, members = (run, tuple(roles)) if roles else (Trial.relay, (solver,))
        _protocols[name] = Protocol(name, connect, members, defaults, settings, prepare, check, built_in)
        return run

    return register(run) if run else register


def find_protocol(name: str) -> Protocol:
    if name not in _protocols:
        raise unknown("protocol", name, protocol_names())
    return _protocols[name]


def protocol_names() -> list[str]:
    return list(_protocols)


def load_protocols(files: Iterable[str | Path]) -> dict[str, str]:
    """Run users' Python files. Gives the name of each protocol that they define, with a digest of its file."""
    digests: dict[str, str] = {}
    for file in files:
        before = dict(_protocols)
        try:
            run_path(str(file))
        except Exception as error:
            raise InputError(f"{file}: cannot load its protocols: {type(error).__name__}: {error}") from error
        names = [name for name, found in _protocols.items() if found is not before.get(name)]
        if not names:
            raise InputError(f"{file}: defines no protocol; put @chemproto.protocol above a function")
        if clash := next((name for name in names if name in digests), None):
            raise InputError(f"{file}: another file defines the protocol {clash!r} too; rename one")
        digests |= dict.fromkeys(names, digest_of(Path(file)))
    return digests


def resolve(arm: Arm) -> Arm:
    """The arm with its protocol's defaults filled in. A setting that would do nothing is refused."""
    found = find_protocol(arm.protocol)
    with located(f"arm {arm.name!r}"):
        if arm.arguments_from == "metadata" and "arguments_from" not in found.defaults:
            raise InputError(f"{arm.protocol} has no setting 'arguments_from'; remove it")
        defaults = {"arguments_from": "prose", **found.defaults}
        unset = {key: value for key, value in defaults.items() if getattr(arm, key) is None}
        arm = replace(arm, **unset, settings=_own_settings(arm, found))
        roles = [member.name for member in found.roles]
        for name in (*arm.models, *arm.effort, *(arm.on_fault.keys() - {APPROVER}), *filter(None, [arm.without])):
            if name not in roles:
                raise unknown("role", name, roles)
        for setting in ("max_tokens", "retrieve"):
            if getattr(arm, setting) is not None and getattr(arm, setting) < 1:
                raise InputError(f"{setting} must be at least 1")
        if arm.transport == "mcp" and arm.protocol != "tools":
            raise InputError("only the tools protocol can use the mcp transport; use open_floor between roles")
        found.check(arm)
    return arm


def _own_settings(arm: Arm, found: Protocol) -> dict[str, Any]:
    values = {key: setting.default for key, setting in found.settings.items()}
    for key, value in arm.settings.items():
        if key not in values:
            if any(key in other.settings for other in _protocols.values()):
                raise InputError(f"{arm.protocol} has no setting {key!r}; remove it")
            raise unknown("key", key, [*COMMON_SETTINGS, "model", *values])
        if value is not values[key]:
            with located(key):
                values[key] = found.settings[key].checked(value)
    return values


def model_roles(arm: Arm) -> list[str]:
    """The roles of this arm that call a model, and so must each be given one."""
    arm = resolve(arm)
    roles = find_protocol(arm.protocol).roles
    return [member.name for member in roles if member.calls(arm) and member.name != arm.without]
