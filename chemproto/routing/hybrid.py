"""The default scorer: shortlist by meaning and wording, then fit a small classifier on the shortlist alone.

The classifier is kernel ridge regression, solved for each query over the shortlisted routes' texts. It learns what
sets close routes apart, yet there is nothing to train beforehand, and its cost does not grow with the library.
Before that, a linear map fitted on the routes' texts tunes the encoder's vectors to them.
The settings come from cross-validation on routes' examples (benchmarks/routing_settings.py).
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from chemproto.routing.corpus import Corpus, Ints, best_of, spans
from chemproto.routing.encoders import Floats, unit
from chemproto.routing.lexicon import Lexicon
from chemproto.routing.mentions import Mentions

SHORTLIST = 8  # routes for the whole query
CLAUSE_SHORTLIST = 2  # more for each of its clauses
TEXTS_PER_ROUTE = 20  # the nearest, when a route has more
# The weight of the lexical cosine beside the encoder's, by what the routes come with.
DESCRIPTION_WORDING = 0.5
EXAMPLE_WORDING = 0.25
ALIAS_WORDING = 1.2  # aliases are jargon, which the encoder seldom knows
SHARPNESS = 2.0  # how fast the kernel falls with distance
RIDGE = 0.1
MENTION = 0.2  # added to a route whose name is all that the query is about
SHRINKAGE = 2.0  # the higher, the less the encoder is bent to the routes
CLASSIFIER = 0.7  # its share of the score; the rest is nearness to the route's centroid


@dataclass(frozen=True)
class Hybrid:
    wording: Floats
    learns: Ints  # 0 if the routes have only descriptions, which leave a classifier nothing to learn
    projection: Floats
    centroids: Floats
    starts: Ints
    vectors: Floats
    lexicon: Lexicon
    mentions: Mentions

    @classmethod
    def fit(cls, corpus: Corpus) -> Self:
        projection = _projection(corpus)
        tuned = replace(corpus, vectors=unit(corpus.vectors @ projection))
        aliased, exemplified = (any(getattr(route, key) for route in corpus.routes) for key in ("aliases", "examples"))
        wording = ALIAS_WORDING if aliased else EXAMPLE_WORDING if exemplified else DESCRIPTION_WORDING
        return cls(
            wording=np.array(wording, np.float32),
            learns=np.array(aliased or exemplified, np.intp),
            projection=projection,
            centroids=tuned.centroids,
            starts=tuned.starts,
            vectors=tuned.vectors,
            lexicon=Lexicon.fit(corpus),
            mentions=Mentions.fit(corpus),
        )

    def scores(self, texts: Sequence[str], vectors: Floats) -> Floats:
        vectors = unit(vectors @ self.projection)
        weighed = [self.lexicon.weigh(text) for text in texts]
        wording = np.array([self.lexicon.to_routes(*query, len(self.centroids)) for query in weighed])
        nearness = ((self.centroids @ vectors.T).T + self.wording * wording) / (1 + self.wording)
        named = MENTION * np.array([self.mentions.to_routes(text, len(self.centroids)) for text in texts])
        if not self.learns:
            return np.asarray(nearness, dtype=np.float32)
        picks = [best_of(row, CLAUSE_SHORTLIST if i else SHORTLIST) for i, row in enumerate(nearness + named)]
        shortlist = np.unique(np.concatenate(picks))
        scores = (1 - CLASSIFIER) * nearness + named
        scores[:, shortlist] += CLASSIFIER * self._classify(shortlist, vectors, weighed).clip(0, 1)
        return np.asarray(scores, dtype=np.float32)

    def _classify(self, shortlist: Ints, queries: Floats, weighed: list[tuple[Ints, Floats]]) -> Floats:
        rows, labels = spans(self.starts, shortlist)
        nearest_first = np.lexsort((-(self.vectors[rows] @ queries[0]), labels))
        kept = nearest_first[np.arange(len(rows)) - np.searchsorted(labels, labels) < TEXTS_PER_ROUTE]
        rows, labels, known = rows[kept], labels[kept], len(kept)
        points = np.concatenate([self.vectors[rows], queries])
        kernel = np.exp(SHARPNESS * (points @ points.T - 1)) + self.wording * self.lexicon.cosines(rows, weighed)
        influence = np.linalg.solve(kernel[:known, :known] + RIDGE * np.eye(known), kernel[:known, known:])
        return np.asarray(influence.T @ np.eye(len(shortlist))[labels], dtype=np.float32)


def _projection(corpus: Corpus) -> Floats:
    """A map that shrinks the directions in which one route's texts differ, since those are mere wording."""
    sizes = np.diff(corpus.starts)
    means = np.add.reduceat(corpus.vectors, corpus.starts[:-1]) / sizes[:, None].astype(np.float32)
    wording = corpus.vectors - np.repeat(means, sizes, axis=0)
    spread, directions = np.linalg.eigh(wording.T @ wording)
    # Few texts show few directions, and are trusted less.
    floor = SHRINKAGE * (spread.mean() + 1)
    return np.asarray(directions / np.sqrt(spread + floor), dtype=np.float32)
