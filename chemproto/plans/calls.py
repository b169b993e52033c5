"""Calling an operation's function with arguments of the types that it declares."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from chemproto.errors import InputError
from chemproto.molecules import parse_structure
from chemproto.operations import Operation
from chemproto.operations.signatures import one_line

Value = float | str | None

_READERS: dict[str, Callable[[Any], object]] = {
    "molecule": parse_structure,
    "count": int,
    "boolean": bool,
    "number": float,
}


def caller(operation: Operation, values: Sequence[object], bound: bool = False) -> Callable[..., Value]:
    """The function, or its upper bound, with its parameters set. It takes the molecule, if the operation does."""
    function = operation.upper_bound if bound else operation.function
    assert function is not None, "named plans are expanded before anything runs"
    pairs = zip(operation.parameters, values, strict=True)
    arguments = {parameter.name: _READERS.get(parameter.type, str)(value) for parameter, value in pairs}

    def call(*mol: object) -> Value:
        try:
            value: Value = function(*mol, **arguments)
        except InputError:
            raise
        except Exception as error:
            raise InputError(f"operation {operation.name!r} failed: {one_line(error):.300}") from error
        return None if isinstance(value, float) and not math.isfinite(value) else value

    return call
