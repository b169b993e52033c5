"""Scoring a router on labelled queries."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from time import perf_counter

import numpy as np

from chemproto.routing.calibration import ACCEPTANCE
from chemproto.routing.files import Query
from chemproto.routing.routes import Routing

TURN = 25  # queries that one router takes before the next has its turn


@dataclass(frozen=True)
class Attempt:
    query: Query
    routing: Routing
    ms: float  # encoding included

    @property
    def ranked(self) -> list[str]:
        return [candidate.name for candidate in self.routing.candidates]

    @property
    def score(self) -> float:
        return self.routing.candidates[0].score

    @property
    def margin(self) -> float | None:
        rest = self.routing.candidates[1:]
        return self.score - rest[0].score if rest else None

    def recall(self, at: int) -> float:
        """The share of the right routes that are among the first `at`."""
        return fmean(name in self.ranked[:at] for name in self.query.routes)


def attempt(route: Callable[[str, int], Routing], queries: Sequence[Query]) -> list[Attempt]:
    """Route and time the queries one at a time, after one untimed call that loads the encoder."""
    route(queries[0].text, 1)
    attempts = []
    for query in queries:
        start = perf_counter()
        routing = route(query.text, max(3, len(query.routes)))
        attempts.append(Attempt(query, routing, 1000 * (perf_counter() - start)))
    return attempts


def in_turns(
    routers: Mapping[str, Callable[[str, int], Routing]], queries: Sequence[Query]
) -> dict[str, list[Attempt]]:
    """Each router's attempts. They take turns, so that a busy spell of the machine slows them alike."""
    attempts: dict[str, list[Attempt]] = {name: [] for name in routers}
    for start in range(0, len(queries), TURN):
        for name, route in routers.items():
            attempts[name] += attempt(route, queries[start : start + TURN])
    return attempts


def _mean(values: Iterable[float]) -> float | None:
    return fmean(known) if (known := list(values)) else None


def figures(attempts: Sequence[Attempt]) -> dict[str, float | None]:
    """Shares from 0 to 1, each `None` if the set has no query of its kind. docs/routing.md defines them."""
    single = [one for one in attempts if len(one.query.routes) == 1]
    multi = [one for one in attempts if len(one.query.routes) > 1]
    inside = single + multi
    outside = [one for one in attempts if not one.query.routes]
    bar = np.quantile([one.score for one in inside], 1 - ACCEPTANCE, method="lower") if inside else None
    return {
        "accuracy": _mean(one.recall(1) for one in single),
        "top3": _mean(one.recall(3) for one in single),
        "out_of_scope_recall": None if bar is None else _mean(one.score < bar for one in outside),
        "multi_recall": _mean(one.recall(len(one.query.routes)) for one in multi),
        "in_scope_accepted": _mean(bool(one.routing.chosen) for one in inside),
        "out_of_scope_declined": _mean(not one.routing.chosen for one in outside),
        "chosen_exactly": _mean(set(one.routing.chosen) == set(one.query.routes) for one in attempts),
        "median_ms": median(one.ms for one in attempts),
    }


def misses(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Queries whose right routes did not come first, and out-of-scope ones that were accepted."""
    return [
        one for one in attempts if (one.recall(len(one.query.routes)) < 1 if one.query.routes else one.routing.chosen)
    ]


def confusions(attempts: Iterable[Attempt]) -> list[tuple[str, str, int]]:
    """The right route, the one taken for it, and how often; the commonest first."""
    pairs = Counter((one.query.routes[0], one.ranked[0]) for one in misses(attempts) if len(one.query.routes) == 1)
    return [(right, taken, count) for (right, taken), count in pairs.most_common()]
