"""Rewrite the vectors that ship with the package, after a change to the catalogue's wording.

python benchmarks/routing_vectors.py
"""

from chemproto.operations.builtin import builtin_operations
from chemproto.routing import DEFAULT_ROUTER, load_encoder, routes_of, store
from chemproto.routing.routers import vectors_for

if __name__ == "__main__":
    encoder = load_encoder()
    store.ship(list(vectors_for(DEFAULT_ROUTER, routes_of(builtin_operations()), encoder)), encoder)
