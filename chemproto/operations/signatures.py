"""A typed function with a docstring becomes an operation."""

import inspect
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Real
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, overload

from chemproto.errors import InputError
from chemproto.operations.operation import Operation, Parameter, Type

Function = TypeVar("Function", bound=Callable[..., Any])
Words = str | Iterable[str]

MARK = "chemproto_operation"
USER_GROUP = "user"
ALLOWED = "float, int, bool, str or Chem.Mol"


@dataclass(frozen=True)
class Quantity:
    """A parameter's or result's unit and other names: `Annotated[float, Quantity("kg", aliases=["body weight"])]`."""

    unit: str = ""
    aliases: Words = ()


@overload
def operation(function: Function, /) -> Function: ...
@overload
def operation(
    *,
    name: str = ...,
    group: str = ...,
    unit: str = ...,
    aliases: Words = ...,
    high: Words = ...,
    low: Words = ...,
    examples: Words = ...,
    cost: float = ...,
    cache: bool = ...,
) -> Callable[[Function], Function]: ...
def operation(
    function: Function | None = None,
    /,
    *,
    name: str = "",
    group: str = USER_GROUP,
    unit: str = "",
    aliases: Words = (),
    high: Words = (),
    low: Words = (),
    examples: Words = (),
    cost: float = Operation.cost,
    cache: bool = False,
) -> Function | Callable[[Function], Function]:
    """Mark a function as an operation. If its first parameter is a `Chem.Mol`, it is a property of each molecule.

    `cache` keeps its values on disk until its file changes. It is safe only if they depend on no other code or data.
    """

    def mark(function: Function) -> Function:
        called = checked_name(name or function.__name__)
        description = " ".join(inspect.cleandoc(function.__doc__ or "").split("\n\n")[0].split())
        if not description:
            raise InputError(f"operation {called!r} has no docstring; add a sentence that defines it")
        try:
            signature = inspect.signature(function, eval_str=True)
        except NameError as error:
            raise InputError(f"operation {called!r}: in its types, {error}; import it") from error
        parameters = [_parameter(called, parameter) for parameter in signature.parameters.values()]
        per_molecule = bool(parameters) and parameters[0].type == "molecule"
        returns, result = _read_annotation(called, "its result", signature.return_annotation)
        if returns == "molecule":
            raise InputError(f"operation {called!r} returns a molecule; return its SMILES as a str")
        described = Operation(
            name=called,
            group=group,
            description=description,
            returns=returns,
            function=_guarded(function, called, returns, per_molecule),
            per_molecule=per_molecule,
            parameters=tuple(parameters[1:] if per_molecule else parameters),
            unit=unit or result.unit,
            aliases=phrases(aliases) + phrases(result.aliases),
            high=phrases(high),
            low=phrases(low),
            examples=phrases(examples),
            cost=cost,
            cacheable=cache,
        )
        setattr(function, MARK, described)
        return function

    return mark(function) if function else mark


def phrases(given: Words) -> tuple[str, ...]:
    """One string is one phrase, not a sequence of letters."""
    return (given,) if isinstance(given, str) else tuple(given)


def checked_name(name: str) -> str:
    if not (name.isidentifier() and name.isascii()):
        raise InputError(f"{name!r} cannot be written in a plan; name it with letters, digits and underscores")
    return name


def _parameter(name: str, parameter: inspect.Parameter) -> Parameter:
    place = f"parameter {parameter.name!r}"
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        raise InputError(f"operation {name!r}: {place} takes any number of values; name each one")
    kind, quantity = _read_annotation(name, place, parameter.annotation)
    required = parameter.default is parameter.empty
    if not required and not isinstance(parameter.default, int | float | str):
        raise InputError(f"operation {name!r}: the default of {place} must be a number, a bool or a str")
    default = None if required else parameter.default
    return Parameter(parameter.name, kind, default, quantity.unit, phrases(quantity.aliases))


def _read_annotation(name: str, place: str, annotation: Any) -> tuple[Type, Quantity]:
    from rdkit import Chem

    if annotation is inspect.Parameter.empty:
        raise InputError(f"operation {name!r}: {place} has no type; annotate it as {ALLOWED}")
    inner = [argument for argument in get_args(annotation) if argument is not NoneType]
    if get_origin(annotation) is Annotated:
        kind, quantity = _read_annotation(name, place, inner[0])
        return kind, next((extra for extra in inner if isinstance(extra, Quantity)), quantity)
    if get_origin(annotation) in (Union, UnionType) and len(inner) == 1:
        return _read_annotation(name, place, inner[0])
    types: dict[Any, Type] = {float: "number", int: "count", bool: "boolean", str: "text", Chem.Mol: "molecule"}
    types[int | float] = "number"
    if annotation not in types:
        raise InputError(f"operation {name!r}: {place} is a {inspect.formatannotation(annotation)}; use {ALLOWED}")
    return types[annotation], Quantity()


def _guarded(function: Callable[..., Any], name: str, returns: Type, per_molecule: bool) -> Callable[..., Any]:
    """The function, made to name its operation and its input if it raises or breaks its declared type."""
    from rdkit import Chem

    def own(value: Any) -> Any:
        return Chem.Mol(value) if isinstance(value, Chem.Mol) else value  # other operations share the original

    def call(*args: Any, **options: Any) -> Any:
        try:
            return _conform(function(*map(own, args), **{key: own(value) for key, value in options.items()}), returns)
        except Exception as error:
            subject = f" on {Chem.MolToSmiles(args[0])}" if per_molecule else ""
            raise InputError(f"operation {name!r} failed{subject}: {one_line(error)}") from error

    return call


def _conform(value: Any, returns: Type) -> bool | int | float | str | None:
    """A plain Python value of the declared type, or None where it is undefined."""
    value = value.item() if hasattr(value, "item") else value  # NumPy's scalars
    if value is None or (isinstance(value, float) and not math.isfinite(value)):
        return None
    match returns, value:
        case "text", str():
            return str(value)
        case "number", Real():
            return float(value)
        case "count", int() | float() if value == int(value):
            return int(value)
        case "boolean", 0 | 1:
            return bool(value)
    raise TypeError(f"it returned {value!r:.60}, but is declared to return a {returns}")


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())
