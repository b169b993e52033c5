"""Routers by name. They differ only in how they score; clauses, declining and the cache are shared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, get_type_hints

import numpy as np
from threadpoolctl import ThreadpoolController

from chemproto.errors import InputError, unknown
from chemproto.routing import store
from chemproto.routing.calibration import STRAYS, calibrate
from chemproto.routing.clauses import blended, clauses_of, intents, promoted
from chemproto.routing.corpus import Arrays, Corpus, Scorer, best_of
from chemproto.routing.cosine import Flat, Hierarchical
from chemproto.routing.encoders import Encoder, Floats, load_encoder
from chemproto.routing.hybrid import Hybrid
from chemproto.routing.negation import wanted
from chemproto.routing.routes import Candidate, Route, Routing

LONGEST_QUERY = 20_000  # characters


class Method(NamedTuple):
    scorer: type[Scorer]
    examples: bool = False  # it reads aliases and examples as well as the description
    words: bool = False  # it ranks by the query's words and clauses as well as its vector


ROUTERS = {
    "flat": Method(Flat),
    "hierarchical": Method(Hierarchical),
    "flat-examples": Method(Flat, examples=True),
    "hierarchical-examples": Method(Hierarchical, examples=True),
    "hybrid": Method(Hybrid, examples=True, words=True),
}
DEFAULT_ROUTER = "hybrid"


@dataclass(frozen=True)
class Router:
    name: str
    routes: Sequence[Route]
    encoder: Encoder
    scorer: Scorer
    threshold: float  # a query whose best score is lower is declined

    def route(self, query: str, top: int = 5) -> Routing:
        if len(query) > LONGEST_QUERY:
            raise InputError(f"the query has {len(query):,} characters; shorten it to {LONGEST_QUERY:,} or fewer")
        query = query.encode(errors="replace").decode()  # the tokenizer refuses lone surrogates
        asked = wanted(query)
        text = query if asked is None else asked
        clauses = clauses_of(text)
        texts = [text, *(text[clause] for clause in clauses)]
        routing = self._decide(texts, self.encoder.encode_parts(text, clauses), top)
        return replace(routing, chosen=[]) if asked is None else routing

    def route_vector(self, vector: Floats, top: int = 5, text: str = "") -> Routing:
        """Route a query that was encoded elsewhere, as one intent. Only `hybrid` has a use for its text."""
        return self._decide([text], np.asarray(vector, dtype=np.float32)[None], top)

    def _decide(self, texts: list[str], vectors: Floats, top: int) -> Routing:
        with _one_thread():
            rows = self.scorer.scores(texts, vectors)
        scores, clauses = rows[0], rows[1:]
        blend = blended(scores, clauses) if len(clauses) and ROUTERS[self.name].words else None
        chosen = intents(scores if blend is None else blend, clauses, self.threshold)
        if blend is not None:
            scores = promoted(scores, blend, chosen)
        return Routing(
            [Candidate(self.routes[i].name, float(scores[i])) for i in best_of(scores, top) if np.isfinite(scores[i])],
            [self.routes[i].name for i in chosen],
        )


def make_router(name: str | None, routes: Sequence[Route], encoder: Encoder | None = None) -> Router:
    """The router of that name (`None`: the default), from the cache if it has met these routes and this encoder."""
    name, encoder = name or DEFAULT_ROUTER, encoder or load_encoder()
    path = store.index_path(name, encoder.identity, list(routes))
    if arrays := store.load(path):
        return Router(name, routes, encoder, _unpack(ROUTERS[name].scorer, arrays), float(arrays["threshold"]))
    router = fit_router(name, routes, encoder, vectors_for(name, routes, encoder))
    store.save(path, {**_pack(router.scorer), "threshold": np.array(router.threshold)})
    return router


def vectors_for(name: str, routes: Sequence[Route], encoder: Encoder) -> dict[str, Floats]:
    """The vector of every text that `fit_router` needs for these routes, or for any subset of them."""
    texts = [*STRAYS, *(text for route in _as_read_by(name, routes) for text in route.texts)]
    return dict(zip(texts, store.vectors_of(texts, encoder), strict=True))


def fit_router(name: str, routes: Sequence[Route], encoder: Encoder, vectors: Mapping[str, Floats]) -> Router:
    """A router that is kept nowhere, for those who fit many."""
    read, scorer = _as_read_by(name, routes), ROUTERS[name].scorer
    with _one_thread():
        return Router(name, routes, encoder, scorer.fit(Corpus.of(read, vectors)), calibrate(scorer, read, vectors))


def _as_read_by(name: str, routes: Sequence[Route]) -> Sequence[Route]:
    if name not in ROUTERS:
        raise unknown("router", name, ROUTERS)
    if not routes:
        raise InputError("a router needs at least one route")
    if not ROUTERS[name].examples:
        return [Route(route.name, route.group, route.description) for route in routes]
    return [_Unnamed(**vars(route)) for route in routes] if ROUTERS[name].words else routes


class _Unnamed(Route):
    """A route that is also read without its name, which in a real tool list is often a brand or a code."""

    @property
    def texts(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [*super().texts, self.description]))) or [""]


def _pack(scorer: Any) -> Arrays:
    arrays: Arrays = {}
    for field in get_type_hints(type(scorer)):
        value = getattr(scorer, field)
        arrays |= {field: value} if isinstance(value, np.ndarray) else _pack(value)
    return arrays


def _unpack(kind: Any, arrays: Arrays) -> Any:
    fields = get_type_hints(kind)
    return kind(*(arrays[field] if field in arrays else _unpack(part, arrays) for field, part in fields.items()))


@cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")


def _one_thread() -> Any:
    """The matrices are small: more threads only wait for each other, and take cores from the encoder."""
    return _blas().limit(limits=1)
