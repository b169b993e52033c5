"""TF-IDF over words, word pairs and letter runs. It tells Chi1v from Chi1n, which an encoder hardly does."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise
from typing import Self
from zlib import crc32

import numpy as np

from chemproto.routing.corpus import Corpus, Ints, spans
from chemproto.routing.encoders import Floats
from chemproto.words import stems

# Notation, whose signs tell as much as its letters: C=N-O, C++, 3/75.
SIGN = re.compile(r"[=≡#+/(\-]")
DASHES = str.maketrans("–—−", "---")
RUN = 3  # letters
POSTINGS = 128  # routes kept for a term, so that a common term costs no more in a large library


@lru_cache(maxsize=1 << 16)
def _word_terms(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    runs = (padded[start : start + RUN] for start in range(len(padded) - RUN + 1))
    return tuple(crc32(term.encode()) for term in (f"<{word}>", *runs))


def terms_of(text: str) -> set[int]:
    words = stems(text)
    pairs = (crc32(f"<{first} {second}>".encode()) for first, second in pairwise(words))
    notation = (
        run.strip(".,:;?!\"'") for run in text.translate(DASHES).split() if SIGN.search(run, 1) and not run.islower()
    )
    return set(chain(pairs, *map(_word_terms, chain(words, notation))))


def _unit_rows(rows: Ints, weights: Floats) -> Floats:
    return np.asarray(weights / np.sqrt(np.bincount(rows, weights**2))[rows], dtype=np.float32)


@dataclass(frozen=True)
class Lexicon:
    """Two sparse tables: the terms of each text, and the routes of each term."""

    hashes: Ints  # sorted; a term is a place in it
    rarity: Floats
    text_starts: Ints
    text_terms: Ints
    text_weights: Floats
    term_starts: Ints
    term_routes: Ints
    term_weights: Floats

    @classmethod
    def fit(cls, corpus: Corpus) -> Self:
        count = len(corpus.routes)
        found = [terms_of(text) for text in corpus.texts]
        texts = np.repeat(np.arange(len(found)), [len(terms) for terms in found])
        # A term below every hash gives a look-up somewhere to land, even when no text has a word.
        hashes, terms = np.unique(np.fromiter(chain([-1], *found), np.intp), return_inverse=True)
        terms = terms[1:]
        routes = np.repeat(np.arange(count), np.diff(corpus.starts))[texts]
        pairs, pair = np.unique(terms * count + routes, return_inverse=True)
        pair_terms, pair_routes = np.divmod(pairs, count)
        rarity = (1 + np.log((1 + count) / (1 + np.bincount(pair_terms, minlength=len(hashes))))).astype(np.float32)
        weights = _unit_rows(texts, rarity[terms])
        pair_weights = _unit_rows(pair_routes, np.bincount(pair, weights).astype(np.float32))
        order = np.lexsort((-pair_weights, pair_terms))
        kept = order[np.arange(len(order)) - np.searchsorted(pair_terms, pair_terms) < POSTINGS]
        return cls(
            hashes=hashes,
            rarity=rarity,
            text_starts=np.searchsorted(texts, np.arange(len(found) + 1)),
            text_terms=terms.astype(np.int32),
            text_weights=weights,
            term_starts=np.searchsorted(pair_terms[kept], np.arange(len(hashes) + 1)),
            term_routes=pair_routes[kept].astype(np.int32),
            term_weights=pair_weights[kept],
        )

    def weigh(self, query: str) -> tuple[Ints, Floats]:
        """The query's known terms and their weights. Unknown terms count in its length, so they lower every match."""
        hashes = np.fromiter(terms_of(query), np.intp)
        terms = np.searchsorted(self.hashes, hashes, side="right") - 1
        known = self.hashes[terms] == hashes
        weights = self.rarity[terms * known]
        return terms[known], weights[known] / np.linalg.norm(weights)

    def to_routes(self, terms: Ints, weights: Floats, count: int) -> Floats:
        """The cosine of a weighed query to each of the `count` routes."""
        entries, term = spans(self.term_starts, terms)
        products = self.term_weights[entries] * weights[term]
        return np.bincount(self.term_routes[entries], products, minlength=count).astype(np.float32)

    def cosines(self, texts: Ints, queries: list[tuple[Ints, Floats]]) -> Floats:
        """The cosines between all of the given texts and then the weighed queries."""
        entries, rows = spans(self.text_starts, texts)
        rows = np.concatenate([rows, *(np.full(len(terms), len(texts) + i) for i, (terms, _) in enumerate(queries))])
        terms = np.concatenate([self.text_terms[entries], *(terms for terms, _ in queries)])
        weights = np.concatenate([self.text_weights[entries], *(weights for _, weights in queries)])
        _, columns, uses = np.unique(terms, return_inverse=True, return_counts=True)
        # Most terms occur once, and those add only to the diagonal.
        shared = uses > 1
        table = np.zeros((len(texts) + len(queries), shared.sum() + 1), dtype=np.float32)
        table[rows, (np.cumsum(shared) * shared)[columns]] = weights
        cosines = table[:, 1:] @ table[:, 1:].T
        np.fill_diagonal(cosines, 1)
        return cosines
