"""What a router chooses between, and what it answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from chemproto.words import spaced


@dataclass(frozen=True)
class Route:
    name: str
    group: str = ""
    description: str = ""
    examples: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    parameters: str = ""  # a tool's parameters in words: their names, descriptions and choices

    @property
    def title(self) -> str:
        """The name as words: `mol_weight` and `MolWeight` both have two."""
        return spaced(self.name)

    @property
    def summary(self) -> str:
        """Name and description, which is all that the study's router reads."""
        return f"{self.title}: {self.description}" if self.description else self.title

    @property
    def texts(self) -> list[str]:
        """Every distinct wording of the route, its summary first."""
        wordings = [*self.aliases, *self.examples]
        # Among many wordings, the name and the description need a voice each.
        wordings = [self.title, self.description, *wordings] if wordings else []
        # Many tools share their parameters, so these never stand alone.
        detailed = f"{self.summary} {self.parameters}" if self.parameters else ""
        return list(dict.fromkeys([self.summary, *filter(None, [detailed, *wordings])]))


class Described(Protocol):
    """Anything that can be routed to, such as an operation."""

    @property
    def name(self) -> str: ...
    @property
    def group(self) -> str: ...
    @property
    def description(self) -> str: ...
    @property
    def examples(self) -> Sequence[str]: ...
    @property
    def aliases(self) -> Sequence[str]: ...
    @property
    def high(self) -> Sequence[str]: ...
    @property
    def low(self) -> Sequence[str]: ...


def routes_of(operations: Iterable[Described]) -> list[Route]:
    return [
        Route(op.name, op.group, op.description, (*op.examples, *op.high, *op.low), tuple(op.aliases))
        for op in operations
    ]


class Candidate(NamedTuple):
    name: str
    score: float


@dataclass(frozen=True)
class Routing:
    candidates: list[Candidate]  # best first
    chosen: list[str]  # one route for each intent; empty when the router declines
