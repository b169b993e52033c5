"""Scorers that take the cosine to each route's centroid: of all routes, or of those in the nearest groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt
from typing import Self

import numpy as np

from chemproto.routing.corpus import Corpus, Ints, best_of, spans
from chemproto.routing.encoders import Floats, unit

BEAM = 3  # groups searched
CLUSTERING_ROUNDS = 10


@dataclass(frozen=True)
class Flat:
    centroids: Floats

    @classmethod
    def fit(cls, corpus: Corpus) -> Self:
        return cls(corpus.centroids)

    def scores(self, texts: Sequence[str], vectors: Floats) -> Floats:
        return (self.centroids @ vectors.T).T


@dataclass(frozen=True)
class Hierarchical:
    centroids: Floats
    group_centroids: Floats
    group_starts: Ints
    members: Ints  # the routes, group by group

    @classmethod
    def fit(cls, corpus: Corpus) -> Self:
        centroids = corpus.centroids
        names = [route.group for route in corpus.routes]
        return cls._grouped(centroids, np.array(names)) if any(names) else cls._clustered(centroids)

    @classmethod
    def _grouped(cls, centroids: Floats, groups: Ints) -> Self:
        members = np.argsort(groups, kind="stable")
        starts = np.unique(groups[members], return_index=True)[1]
        return cls(
            centroids, unit(np.add.reduceat(centroids[members], starts)), np.append(starts, len(groups)), members
        )

    @classmethod
    def _clustered(cls, centroids: Floats) -> Self:
        """Routes that come without groups get about √n of them, by spherical k-means."""
        centres = centroids[:: isqrt(len(centroids))]
        for _ in range(CLUSTERING_ROUNDS):
            tree = cls._grouped(centroids, (centroids @ centres.T).argmax(axis=1))
            centres = tree.group_centroids
        return tree

    def scores(self, texts: Sequence[str], vectors: Floats) -> Floats:
        scores = np.full((len(vectors), len(self.centroids)), -np.inf, dtype=np.float32)
        for row, vector in zip(scores, vectors, strict=True):
            places, _ = spans(self.group_starts, best_of(self.group_centroids @ vector, BEAM))
            routes = self.members[places]
            row[routes] = self.centroids[routes] @ vector
        return scores
