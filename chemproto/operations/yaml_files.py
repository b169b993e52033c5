"""SMARTS groups and named plans, from a YAML list."""

from functools import partial
from pathlib import Path
from typing import Any, cast

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from chemproto.errors import InputError, unknown
from chemproto.molecules import read_text
from chemproto.operations.chemistry.patterns import substructure
from chemproto.operations.chemistry.queries import read_query
from chemproto.operations.operation import Operation, Parameter, Type, digest_of
from chemproto.operations.signatures import USER_GROUP, checked_name, words

KEYS = ("name", "description", "smarts", "plan", "parameters", "group", "aliases", "examples", "high", "low")
PARAMETER_KEYS = ("type", "default", "unit", "aliases")
PARAMETER_TYPES = ("number", "count", "boolean", "text", "molecule", "value")
SEARCH_COST = 10.0


def read_yaml_operations(path: Path) -> list[Operation]:
    try:
        # The base loader keeps every scalar as text, so that the SMARTS `NO` does not become false.
        entries = YAML(typ="base").load(read_text(path))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or "this is not YAML"
        raise InputError(f"{path}{place}: {problem}; put quotes around a SMARTS or a plan") from error
    if not entries or not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise InputError(f"{path}: expected a list of operations, each starting with '- name:'")
    operations, source = [], digest_of(path)
    for number, entry in enumerate(entries, 1):
        try:
            operations.append(_operation(entry, source))
        except InputError as error:
            raise InputError(f"{path}, operation {entry.get('name') or number!r}: {error}") from error
    return operations


def _operation(entry: dict[str, Any], source: str) -> Operation:
    _check_keys(entry, KEYS)
    name, description, smarts, plan = (_text(entry, key) for key in ("name", "description", "smarts", "plan"))
    if not name or not description:
        raise InputError("it needs a name and a description")
    if bool(smarts) == bool(plan):
        raise InputError("it needs either smarts or plan")
    parameters = entry.get("parameters") or {}
    if not isinstance(parameters, dict) or (smarts and parameters):
        raise InputError("only a plan takes parameters, written as {limit: number}")
    if smarts:
        read_query(smarts)
    return Operation(
        name=checked_name(name),
        group=_text(entry, "group") or USER_GROUP,
        description=" ".join(description.split()),
        returns="count" if smarts else "plan",
        function=partial(substructure, pattern=smarts) if smarts else None,
        plan=plan,
        parameters=tuple(_parameter(*item) for item in parameters.items()),
        aliases=_phrases(entry, "aliases"),
        high=_phrases(entry, "high"),
        low=_phrases(entry, "low"),
        examples=_phrases(entry, "examples"),
        cost=SEARCH_COST,
        source=source,
        needs_stereo=not smarts,
        smarts=smarts,
    )


def _parameter(name: str, given: object) -> Parameter:
    """`limit: number`, or `limit: {type: number, default: 60, unit: Å²}`."""
    entry = given if isinstance(given, dict) else {"type": given}
    _check_keys(entry, PARAMETER_KEYS)
    kind = _text(entry, "type") or "number"
    if kind not in PARAMETER_TYPES:
        raise unknown("parameter type", kind, PARAMETER_TYPES)
    default = _default(_text(entry, "default"), kind) if "default" in entry else None
    return Parameter(checked_name(name), cast(Type, kind), default, _text(entry, "unit"), _phrases(entry, "aliases"))


def _default(text: str, kind: str) -> bool | int | float | str:
    if kind == "value":
        raise InputError("a parameter of type value takes no default")
    try:
        if kind == "boolean":
            return {"true": True, "false": False}[text.lower()]
        return int(text) if kind == "count" else float(text) if kind == "number" else text
    except (KeyError, ValueError):
        raise InputError(f"the default {text!r} is not a {kind}") from None


def _check_keys(entry: dict[str, Any], keys: tuple[str, ...]) -> None:
    for key in entry:
        if key not in keys:
            raise unknown("key", str(key), keys)


def _text(entry: dict[str, Any], key: str) -> str:
    value = entry.get(key, "")
    if not isinstance(value, str):
        raise InputError(f"{key} must be text; put quotes around it")
    return value.strip()


def _phrases(entry: dict[str, Any], key: str) -> tuple[str, ...]:
    value = entry.get(key) or ()
    if isinstance(value, dict) or not all(isinstance(phrase, str) for phrase in value):
        raise InputError(f"{key} must be a list of phrases; put quotes around one that holds a colon or a bracket")
    return words(value)
