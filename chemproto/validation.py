"""Checking a file's data against its model, with one-line messages."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from chemproto.errors import InputError, unknown


class Strict(BaseModel):
    """A part of a user's file. A key that it does not know is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, use_attribute_docstrings=True)


Model = TypeVar("Model", bound=Strict)


def syntax_fix(text: str, usual: str) -> str:
    """The advice for a syntax error: the usual one, unless the text holds no-break spaces, as pasted text may."""
    return "replace its no-break spaces with plain ones" if "\N{NO-BREAK SPACE}" in text else usual


def validate(model: type[Model], data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        # A misspelt key is also a missing one, and a list whose item is bad is also too short. Name the cause.
        error = min(failure.errors(), key=lambda error: (error["type"] == "too_short", error["type"] == "missing"))
    *parents, key = error["loc"] or ("",)
    match error["type"]:
        case "extra_forbidden" | "unexpected_keyword_argument":
            place, message = parents, str(unknown("key", str(key), _keys_at(model.model_json_schema(), parents)))
        case "missing":
            place, message = parents, f"the key {key!r} is missing; add it"
        case "tuple_type":
            fix = f"head each with [[{key}]]" if isinstance(error["input"], dict) else "put it in [brackets]"
            place, message = [*error["loc"]], f"this is a list; {fix}"
        case "value_error":
            place, message = [*error["loc"]], str(error["ctx"]["error"])
        case _:
            given = _described(error["input"])
            place, message = [*error["loc"]], f"{error['msg'][0].lower()}{error['msg'][1:]}, not {given}"
    path = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in place).removeprefix(".")
    raise InputError(f"{path}: {message}" if path else message)


def _described(value: object) -> str:
    """A number or truth value as it is, and anything else by its kind alone, since it may hold a secret."""
    if isinstance(value, int | float):
        return f"{value!r:.60}"
    kinds: dict[type, str] = {str: "this text", list: "a list", dict: "a table"}
    return kinds.get(type(value), "what is there")


def _keys_at(root: dict[str, Any], path: Sequence[str | int]) -> list[str]:
    schema = root
    for step in path:
        schema = schema.get("properties", {}).get(step) or schema.get("items") or schema["additionalProperties"]
        schema = schema.get("anyOf", [schema])[0]
        if "$ref" in schema:
            schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    return list(schema["properties"])
