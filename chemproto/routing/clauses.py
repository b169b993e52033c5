"""Queries with several intents: where one may end, and what the clauses add to the scores of the whole."""

import re

import numpy as np

from chemproto.routing.corpus import best_of
from chemproto.routing.encoders import Floats

BOUNDARY = re.compile(r"[.?!;]\s+|\n|,?\s(?:and|or|but|also|then|plus|as well as|along with)\b,?", re.IGNORECASE)
MOST_CLAUSES = 5
CLAUSE_WEIGHT = 4.0  # beside the whole query's 1
RIVAL = 0.5  # a route that scores under this share of another's score is no rival to it


def clauses_of(query: str) -> list[slice]:
    """Where the query's clauses lie; none if it is all one. Past the limit, the shortest neighbours are joined."""
    edges = [0, *(edge for boundary in BOUNDARY.finditer(query) for edge in boundary.span()), len(query)]
    clauses = [slice(start, stop) for start, stop in zip(edges[::2], edges[1::2], strict=True)]
    clauses = [clause for clause in clauses if query[clause].strip()]
    while len(clauses) > MOST_CLAUSES:
        at = min(range(len(clauses) - 1), key=lambda i: clauses[i + 1].stop - clauses[i].start)
        clauses[at : at + 2] = [slice(clauses[at].start, clauses[at + 1].stop)]
    return clauses if len(clauses) > 1 else []


def blended(whole: Floats, clauses: Floats) -> Floats:
    """Scores in which the best route stays first, and the next are those that fit the clauses it leaves unexplained."""
    best = whole.argmax()
    explained = clauses[:, best] / np.maximum(clauses.max(axis=1), 1e-6)
    weights = CLAUSE_WEIGHT * (1 - explained.clip(0, 1))
    mixed = (whole + (weights[:, None] * clauses).max(axis=0)) / (1 + weights.max())
    scores: Floats = np.minimum(mixed, np.nextafter(whole[best], -np.inf))
    scores[best] = whole[best]
    return scores


def promoted(whole: Floats, blend: Floats, chosen: list[int]) -> Floats:
    """The whole query's scores, with the blend's runner-up and the chosen routes lifted to follow the best one.

    Most clauses only give background, so the other places stay with the rivals of the best route.
    """
    lifted = [*best_of(blend, 2), *chosen]
    scores, rest = whole.copy(), np.delete(whole, lifted).max(initial=-np.inf)
    scores[lifted] = np.maximum(blend[lifted], min(np.nextafter(rest, np.inf), np.nextafter(whole.max(), -np.inf)))
    return scores


def intents(scores: Floats, clauses: Floats, threshold: float) -> list[int]:
    """The best route, then each route that clearly wins a clause and also counts in the query as a whole."""
    best = int(scores.argmax())
    chosen = [best] if scores[best] >= threshold else []
    for clause in clauses:
        winner = int(clause.argmax())
        unrivalled = winner == best or clause[best] < RIVAL * clause[winner]
        if unrivalled and clause[winner] >= threshold and scores[winner] >= RIVAL * scores[best]:
            chosen.append(winner)
    return list(dict.fromkeys(chosen))
