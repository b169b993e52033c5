"""Routes that a query calls by name. An encoder loses a short name, such as QED, among the words around it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from chemproto.routing.corpus import Corpus, Ints
from chemproto.routing.encoders import Floats
from chemproto.words import Aliases, words

MOST_LETTERS = 60  # of a name
# Words that frame a request, and say little of what it is about.
FRAME = re.compile(
    r"\d+|an?|as|the|of|in|for|to|by|with|and|or|is|are|do|does|has|have|contains?|what|s|which|how|many|much|any|each"
    r"|all|i|me|it|its|their|this|these|that|there|please|give|show|list|find|tell|get|compute|calculate|counts?"
    r"|numbers?|values?|highest|lowest|largest|smallest|most|least|fewest|top|above|below|over|under|between|more"
    r"|less|than|at|one|two|three|four|five|six|seven|eight|nine|ten"
)


@dataclass(frozen=True)
class Mentions:
    names: NDArray[np.str_]  # names and aliases
    name_routes: Ints

    @classmethod
    def fit(cls, corpus: Corpus) -> Self:
        # Where no route has an alias, names are only labels: "translate" in a query may well mean another route.
        routes = corpus.routes if any(route.aliases for route in corpus.routes) else ()
        pairs = [
            (alias, i)
            for i, route in enumerate(routes)
            for alias in (route.name, route.title, *route.aliases)
            if 1 < len(alias) <= MOST_LETTERS
        ]
        return cls(np.array([name for name, _ in pairs], dtype=np.str_), np.array([i for _, i in pairs], dtype=np.intp))

    def to_routes(self, query: str, count: int) -> Floats:
        """For each of the `count` routes, the root of the share of the query's telling words that its name makes up."""
        said = words(query)
        telling = [not FRAME.fullmatch(word) for word in said]
        shares = np.zeros(count, dtype=np.float32)
        for place, routes in self._aliases.find(said):
            shares[routes] = np.maximum(shares[routes], sum(telling[place]) / max(sum(telling), 1))
        return np.sqrt(shares)

    @cached_property
    def _aliases(self) -> Aliases[int]:
        return Aliases(zip(self.names.tolist(), self.name_routes.tolist(), strict=True))
