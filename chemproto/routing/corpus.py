"""The texts that a router learns from, with their vectors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from chemproto.routing.encoders import Floats, unit
from chemproto.routing.routes import Route

Ints = NDArray[np.intp]
Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Corpus:
    """Each route's texts lie together, its summary first."""

    routes: Sequence[Route]
    texts: list[str]
    vectors: Floats

    @classmethod
    def of(cls, routes: Sequence[Route], vectors: Mapping[str, Floats]) -> Self:
        texts = [text for route in routes for text in route.texts]
        return cls(routes, texts, np.array([vectors[text] for text in texts]))

    @property
    def starts(self) -> Ints:
        """Where each route's texts start, and where the last one's end."""
        return np.cumsum([0, *(len(route.texts) for route in self.routes)])

    @property
    def centroids(self) -> Floats:
        return unit(np.add.reduceat(self.vectors, self.starts[:-1]))


def spans(starts: Ints, picked: Ints) -> tuple[Ints, Ints]:
    """Every index from `starts[i]` up to `starts[i + 1]` for each picked `i`, and the place in `picked` it is from."""
    lengths = starts[picked + 1] - starts[picked]
    source = np.repeat(np.arange(len(picked)), lengths)
    return np.arange(len(source)) + (starts[picked + 1] - np.cumsum(lengths))[source], source


def best_of(scores: NDArray[Any], count: int) -> Ints:
    """Where the highest scores are, best first, without sorting the rest."""
    best = np.sort(np.argpartition(-scores, min(count, len(scores)) - 1)[:count])
    return best[np.argsort(-scores[best], kind="stable")]


class Scorer(Protocol):
    """A way to score routes. It is a dataclass of arrays, which is all that is needed to cache it."""

    @classmethod
    def fit(cls, corpus: Corpus) -> Self: ...

    def scores(self, texts: Sequence[str], vectors: Floats) -> Floats:
        """A row of scores, one a route, for the query and then for each of its clauses."""
