"""Our routers beside semantic-router and BM25 on labelled sets, and the time of a query as the routes grow.

Run it where they are installed: python benchmarks/routing.py FOLDER [FOLDER ...] [--size N]
Each folder holds routes.jsonl and queries.jsonl. A peer that is not installed (BM25 is `bm25s`) is left out.
"""

import argparse
import os
import random
import tempfile
import time
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from chemproto.routing import DEFAULT_ROUTER, ROUTERS, Candidate, Route, Routing, evaluation, make_router
from chemproto.routing.files import read_queries, read_routes

SHARES = {
    "accuracy": "Top-1",
    "top3": "Top-3",
    "out_of_scope_recall": "Out-of-scope recall",
    "multi_recall": "Multi-intent recall",
}


def peers(routes):
    """semantic-router with its own local MiniLM encoder, given the same texts as ours."""
    if not find_spec("semantic_router"):
        return {}
    import semantic_router
    from semantic_router.encoders import LocalEncoder

    encoder = LocalEncoder(name="sentence-transformers/all-MiniLM-L6-v2")
    theirs = [semantic_router.Route(name=route.name, utterances=route.texts) for route in routes]

    def route(router, query, top):
        candidates = [Candidate(choice.name, choice.confidence) for choice in router(query, limit=max(top, 2))]
        return Routing(candidates, [candidates[0].name])

    return {
        label: partial(route, semantic_router.IndexedRouter(encoder, theirs, **settings))
        for label, settings in {"semantic-router": {}, "semantic-router, sum": {"aggregation": "sum"}}.items()
    }


def bm25(routes):
    """One document a route, of the same texts as ours, with English stop words left out."""
    if not find_spec("bm25s"):
        return {}
    import bm25s

    index = bm25s.BM25()
    tokens = partial(bm25s.tokenize, stopwords="en", return_ids=False, show_progress=False)
    index.index(tokens([" ".join(route.texts) for route in routes]), show_progress=False)

    def route(query, top):
        [places], [scores] = index.retrieve(tokens(query), k=top, show_progress=False)
        candidates = [Candidate(routes[place].name, float(score)) for place, score in zip(places, scores, strict=True)]
        return Routing(candidates, [candidates[0].name])

    return {"BM25": route}


def in_turns(routers, queries):
    return {label: evaluation.figures(made) for label, made in evaluation.in_turns(routers, queries).items()}


def compare(folder, routes, queries, names):
    figures = in_turns(
        {name: make_router(name, routes).route for name in names} | peers(routes) | bm25(routes), queries
    )
    peer = figures.get("semantic-router")
    for label, row in figures.items():
        shares = " | ".join("" if row[key] is None else f"{row[key]:.1%}" for key in SHARES)
        ratios = " | "
        if peer and peer["accuracy"] < 1:
            errors = (1 - row["accuracy"]) / (1 - peer["accuracy"])
            ratios = f"{errors:.2f} | {row['median_ms'] / peer['median_ms']:.2f}"
        print(f"| {folder.name} | {label} | {shares} | {row['median_ms']:.2f} | {ratios} |", flush=True)


def growth(routes, queries, sizes):
    """Made-up routes of three examples each, every text spliced from two of the set's own."""
    chance = random.Random(0)
    texts = [text.split() for route in routes for text in route.texts]

    def spliced():
        first, second = chance.sample(texts, 2)
        return " ".join(first[:5] + second[-5:])

    made = [Route(f"route_{i}", "", spliced(), (spliced(), spliced(), spliced())) for i in range(max(sizes))]
    routers, seconds = {}, {}
    for size in sizes:
        for cache in ("cold", "cached"):
            start = time.perf_counter()
            routers[size] = make_router(DEFAULT_ROUTER, made[:size]).route
            seconds[size, cache] = time.perf_counter() - start
    figures = in_turns(routers, queries)
    print("\n| Routes | First index, s | Cached index, s | Median ms | Ratio |\n|--:|--:|--:|--:|--:|")
    for size, row in figures.items():
        ratio = row["median_ms"] / figures[sizes[0]]["median_ms"]
        cells = f"{seconds[size, 'cold']:.1f} | {seconds[size, 'cached']:.2f} | {row['median_ms']:.2f} | {ratio:.2f}"
        print(f"| {size:,} | {cells} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--size", type=int, help="queries a set, drawn at random (default: all)")
    parser.add_argument("--routers", nargs="+", default=list(ROUTERS))
    parser.add_argument("--no-examples", action="store_true", help="route on names and descriptions alone")
    parser.add_argument("--most-routes", type=int, default=10_000, help="0 leaves out the table of growth")
    arguments = parser.parse_args()
    print(f"| Set | Router | {' | '.join(SHARES.values())} | Median ms | Errors ÷ peer's | Time ÷ peer's |")
    print("|---|---|" + "--:|" * 7)
    sets = []
    for folder in arguments.folders:
        routes = read_routes(folder / "routes.jsonl")
        routes = [replace(route, examples=()) for route in routes] if arguments.no_examples else routes
        queries = read_queries(folder / "queries.jsonl", {route.name for route in routes})
        queries = random.Random(0).sample(queries, min(arguments.size or len(queries), len(queries)))
        compare(folder, routes, queries, arguments.routers)
        sets.append((routes, queries[:500]))
    if arguments.most_routes:
        with tempfile.TemporaryDirectory() as os.environ["CHEMPROTO_CACHE"]:
            growth(*sets[0], [400, arguments.most_routes])


if __name__ == "__main__":
    main()
