"""The default scorer: shortlist by meaning and wording, then fit a small classifier on the shortlist alone.

The classifier is kernel ridge regression, solved for each query over the shortlisted routes' texts. It learns what
sets close routes apart, yet there is nothing to train beforehand, and its cost does not grow with the library.
The settings come from cross-validation on routes' examples (benchmarks/routing_settings.py).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from chemproto.routing.corpus import Corpus, Ints, best_of, spans
from chemproto.routing.encoders import Floats
from chemproto.routing.lexicon import Lexicon
from chemproto.routing.mentions import Mentions

SHORTLIST = 8  # routes for the whole query
CLAUSE_SHORTLIST = 2  # more for each of its clauses
TEXTS_PER_ROUTE = 16  # the nearest, when a route has more
WORDING = 0.4  # weight of the lexical cosine beside the encoder's
SHARPNESS = 2.0  # how fast the kernel falls with distance
RIDGE = 0.1
MENTION = 0.3  # added to a route whose name is all that the query is about
CLASSIFIER = 0.7  # its share of the score; the rest is nearness to the route's centroid


@dataclass(frozen=True)
class Hybrid:
    centroids: Floats
    starts: Ints
    vectors: Floats
    lexicon: Lexicon
    mentions: Mentions

    @classmethod
    def fit(cls, corpus: Corpus) -> Self:
        return cls(corpus.centroids, corpus.starts, corpus.vectors, Lexicon.fit(corpus), Mentions.fit(corpus))

    def scores(self, texts: Sequence[str], vectors: Floats) -> Floats:
        weighed = [self.lexicon.weigh(text) for text in texts]
        wording = np.array([self.lexicon.to_routes(*query, len(self.centroids)) for query in weighed])
        nearness = ((self.centroids @ vectors.T).T + WORDING * wording) / (1 + WORDING)
        named = MENTION * np.array([self.mentions.to_routes(text, len(self.centroids)) for text in texts])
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
        kernel = np.exp(SHARPNESS * (points @ points.T - 1)) + WORDING * self.lexicon.cosines(rows, weighed)
        influence = np.linalg.solve(kernel[:known, :known] + RIDGE * np.eye(known), kernel[:known, known:])
        return np.asarray(influence.T @ np.eye(len(shortlist))[labels], dtype=np.float32)
