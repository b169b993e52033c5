"""Rewrite the vectors that ship with the package, after a change to the catalogue's wording or to the reader.

python benchmarks/routing_vectors.py
"""

from chemproto.grounding.linking import linker_of
from chemproto.operations import load_library
from chemproto.routing import DEFAULT_ROUTER, load_encoder, routes_of, store
from chemproto.routing.routers import vectors_for

if __name__ == "__main__":
    encoder, library = load_encoder(), load_library()
    routes = [*routes_of(library.values()), *linker_of(library).routes]
    store.ship(list(vectors_for(DEFAULT_ROUTER, routes, encoder)), encoder)
