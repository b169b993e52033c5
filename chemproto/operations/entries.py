"""The schema of an operation in YAML, which the built-in catalogue and users' files share."""

from collections.abc import Callable, Collection
from typing import Any, cast

from chemproto.errors import InputError, unknown
from chemproto.operations.operation import Operation, Parameter, Type
from chemproto.operations.signatures import checked_name, phrases

Entry = dict[str, Any]  # every scalar in it is text

KEYS = (
    "name", "description", "smarts", "plan", "parameters", "group", "aliases", "examples", "high", "low", "unit",
    "cost", "match", "near_miss",
)  # fmt: skip
PARAMETER_KEYS = ("type", "default", "unit", "aliases")
PARAMETER_TYPES = ("number", "count", "boolean", "text", "molecule", "value")
SEARCH_COST = 10.0


def operation_of(entry: Entry, group: str, source: str, function: Callable[..., Any] | None, **own: Any) -> Operation:
    """`function` computes an entry that is no plan. `own` holds fields that the caller has read itself."""
    name, description, smarts, plan = (text(entry, key) for key in ("name", "description", "smarts", "plan"))
    if not name or not description:
        raise InputError("it needs a name and a description")
    if bool(function) == bool(plan):
        raise InputError("it needs either smarts or plan")
    parameters = entry.get("parameters") or {}
    if not isinstance(parameters, dict) or (smarts and parameters):
        raise InputError("only a plan takes parameters, written as {limit: number}")
    own = {"returns": "plan" if plan else "count", "needs_stereo": not smarts, **own}
    return Operation(
        name=checked_name(name),
        group=text(entry, "group") or group,
        description=" ".join(description.split()),
        function=function,
        plan=plan,
        parameters=tuple(_parameter(*item) for item in parameters.items()),
        unit=text(entry, "unit"),
        aliases=_phrases(entry, "aliases"),
        high=_phrases(entry, "high"),
        low=_phrases(entry, "low"),
        examples=_phrases(entry, "examples"),
        cost=float(_value(text(entry, "cost"), "number")) if "cost" in entry else SEARCH_COST,
        source=source,
        smarts=smarts,
        **own,
    )


def check_keys(entry: Entry, keys: Collection[str]) -> None:
    for key in entry:
        if key not in keys:
            raise unknown("key", str(key), keys)


def text(entry: Entry, key: str) -> str:
    value = entry.get(key, "")
    if not isinstance(value, str):
        raise InputError(f"{key} must be text; put quotes around it")
    return value.strip()


def _phrases(entry: Entry, key: str) -> tuple[str, ...]:
    if not (value := entry.get(key)):
        return ()
    if isinstance(value, dict) or set(map(type, value)) != {str}:
        raise InputError(f"{key} must be a list of phrases; put quotes around one that holds a colon or a bracket")
    return phrases(value)


def _parameter(name: str, given: object) -> Parameter:
    """`limit: number`, or `limit: {type: number, default: 60, unit: Å²}`."""
    entry = given if isinstance(given, dict) else {"type": given}
    check_keys(entry, PARAMETER_KEYS)
    kind = text(entry, "type") or "number"
    if kind not in PARAMETER_TYPES:
        raise unknown("parameter type", kind, PARAMETER_TYPES)
    if kind == "value" and "default" in entry:
        raise InputError("a parameter of type value takes no default")
    default = _value(text(entry, "default"), kind) if "default" in entry else None
    return Parameter(checked_name(name), cast(Type, kind), default, text(entry, "unit"), _phrases(entry, "aliases"))


def _value(written: str, kind: str) -> bool | int | float | str:
    try:
        if kind == "boolean":
            return {"true": True, "false": False}[written.lower()]
        return int(written) if kind == "count" else float(written) if kind == "number" else written
    except (KeyError, ValueError):
        raise InputError(f"{written!r} is not a {kind}") from None
