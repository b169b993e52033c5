"""What a router chooses between, and what it answers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

WORD_BREAK = re.compile(r"[_\-.]+|(?<=[a-z]{2})(?=[A-Z][a-z])")


@dataclass(frozen=True)
class Route:
    name: str
    group: str = ""
    description: str = ""
    examples: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """The name as words: `mol_weight` and `MolWeight` both have two."""
        return WORD_BREAK.sub(" ", self.name)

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
        return list(dict.fromkeys([self.summary, *filter(None, wordings)]))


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


def routes_of(operations: Iterable[Described]) -> list[Route]:
    return [Route(op.name, op.group, op.description, tuple(op.examples), tuple(op.aliases)) for op in operations]


class Candidate(NamedTuple):
    name: str
    score: float


@dataclass(frozen=True)
class Routing:
    candidates: list[Candidate]  # best first
    chosen: list[str]  # one route for each intent; empty when the router declines
