"""Encoders and routers. Nothing here knows chemistry."""

from chemproto.routing.encoders import DEFAULT_ENCODER, Encoder, load_encoder
from chemproto.routing.routers import DEFAULT_ROUTER, ROUTERS, Router, make_router
from chemproto.routing.routes import Candidate, Route, Routing, routes_of

__all__ = [
    "DEFAULT_ENCODER",
    "DEFAULT_ROUTER",
    "ROUTERS",
    "Candidate",
    "Encoder",
    "Route",
    "Router",
    "Routing",
    "load_encoder",
    "make_router",
    "routes_of",
]
