"""What the library knows about one operation."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

# A count is a whole number; used as a test, it holds when it is above zero.
Type = Literal["number", "count", "boolean", "text", "molecule"]


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type | Literal["value"]  # "value": a named plan's parameter that takes a property, such as `mol_weight`
    default: bool | int | float | str | None = None  # None: required
    unit: str = ""
    aliases: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name}: {self.type}" + ("" if self.default is None else f" = {json.dumps(self.default)}")


@dataclass(frozen=True)
class Operation:
    """A property of a molecule, a plain typed function, or a named plan."""

    name: str
    group: str
    description: str  # one sentence: the exact definition
    returns: Type | Literal["plan"]
    function: Callable[..., Any] | None = None
    plan: str = ""  # a named plan's text, in which its parameters are bare words
    per_molecule: bool = True  # the function takes the molecule first, before its parameters
    parameters: tuple[Parameter, ...] = ()
    unit: str = ""
    aliases: tuple[str, ...] = ()  # what chemists call it: "polar surface area", "PSA", "fluorinated"
    high: tuple[str, ...] = ()  # plain adjectives for a high value: "heavy", "lipophilic"
    low: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()  # requests that should be routed to it
    cost: float = 100.0  # rough microseconds a molecule, to run the cheapest test first
    upper_bound: Callable[..., float] | None = None  # cheap and never below the value, so that a top-k can prune
    cacheable: bool = True  # its columns may be kept on disk: nothing outside `source` can change a value
    source: str = ""  # digest of the defining file, which keys cached columns
    needs_stereo: bool = True  # False lets a molecule be parsed faster, without perceiving its stereochemistry
    smarts: str = ""  # the pattern, if the operation counts its matches

    @property
    def signature(self) -> str:
        """As in a plan, with types: `similarity(to: molecule) -> number`."""
        parameters = ", ".join(map(str, self.parameters))
        return f"{self.name}{f'({parameters})' if parameters else ''} -> {self.returns}"
