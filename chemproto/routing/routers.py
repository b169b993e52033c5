"""Routers by name."""

from collections.abc import Sequence

import numpy as np

from chemproto.errors import unknown
from chemproto.routing.encoders import Encoder, Floats, load_encoder
from chemproto.routing.routes import Candidate, Route, Routing

DEFAULT_ROUTER = "hybrid"
ROUTERS = ("flat", "hierarchical", "hybrid")


class Router:
    def __init__(self, name: str, routes: Sequence[Route], encoder: Encoder) -> None:
        self.name, self.routes, self.encoder = name, routes, encoder
        self.vectors = encoder.encode([route.summary for route in routes])
        self.threshold = 0.2

    def route(self, query: str, top: int = 5) -> Routing:
        return self.route_vector(self.encoder.encode([query])[0], top)

    def route_vector(self, vector: Floats, top: int = 5) -> Routing:
        scores = self.vectors @ vector
        best = [Candidate(self.routes[i].name, float(scores[i])) for i in np.argsort(-scores)[:top]]
        return Routing(best, [best[0].name] if best[0].score >= self.threshold else [])


def make_router(name: str | None, routes: Sequence[Route], encoder: Encoder | None = None) -> Router:
    name = name or DEFAULT_ROUTER
    if name not in ROUTERS:
        raise unknown("router", name, ROUTERS)
    return Router(name, routes, encoder or load_encoder())
