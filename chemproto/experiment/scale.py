"""The `scale` experiment: every router on the same queries, over ever larger parts of the library."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from chemproto.errors import InputError, located
from chemproto.experiment.flags import Overrides, several
from chemproto.experiment.folder import ROUTING, Record, RunFolder
from chemproto.experiment.manifest import digest, earlier_run, new_manifest, now
from chemproto.experiment.settings import Size, read_toml
from chemproto.operations import load_library
from chemproto.paths import shipped
from chemproto.routing import DEFAULT_ENCODER, ROUTERS, Route, evaluation, load_encoder, routes_of
from chemproto.routing.files import Query, read_queries, read_routes
from chemproto.routing.routers import fit_router, vectors_for
from chemproto.terminal import notice
from chemproto.validation import Strict, validate


class Scale(Strict):
    """A routing experiment's file."""

    kind: Literal["scale"]
    description: str = ""
    queries: str
    """Looked for beside the experiment file, then among the shipped questions."""
    routes: str | None = None
    """A list of tools to route over in place of the library, beside the experiment file."""
    sizes: Annotated[tuple[Size, ...], Field(min_length=1)] = ("all",)
    routers: Annotated[tuple[str, ...], Field(min_length=1)] = tuple(ROUTERS)
    encoder: str = DEFAULT_ENCODER
    library: str | tuple[str, ...] = "all"
    operations: tuple[str, ...] = ()
    seed: int = 0


def run_scale(file: Path, folder: RunFolder, flags: Overrides) -> None:
    """Write the manifest and a row for each query, router and size."""
    flags.require_only(["queries", "routes", "sizes", "operations", "library", "router", "encoder", "seed"])
    data = read_toml(file)
    with located(file):
        written = validate(Scale, data)
    if flags.routes and not flags.queries and not written.routes:
        raise InputError("--routes needs queries labelled with those routes; add --queries FILE")
    beside = file.parent / written.queries
    overrides = {
        "queries": str(flags.queries or (beside if beside.is_file() else shipped("questions") / written.queries)),
        "routes": str(flags.routes) if flags.routes else written.routes and str(file.parent / written.routes),
        "operations": (*(str(file.parent / name) for name in written.operations), *several(flags.operations)),
        "sizes": None if flags.sizes is None else _read_sizes(flags.sizes),
        "routers": tuple(dict.fromkeys(several(flags.router or ()) or written.routers)),
        "library": flags.library,
        "encoder": flags.encoder,
        "seed": flags.seed,
    }
    scale = written.model_copy(update={key: value for key, value in overrides.items() if value is not None})
    routes, known, hashes = _routes(scale)
    labelled = _single_queries(Path(scale.queries), routes, known)
    counts = sorted({len(routes) if size == "all" else min(size, len(routes)) for size in scale.sizes})

    # Files go by name and content, so that the folder means the same on another machine.
    names: Record = {"queries": Path(scale.queries).name, "operations": [Path(name).name for name in scale.operations]}
    names["routes"] = scale.routes and Path(scale.routes).name
    hashes["queries"] = digest([asdict(query) for query in labelled.values()])
    manifest = new_manifest(file.stem, scale.kind, scale.model_dump(mode="json") | names | {"sizes": counts}, hashes)
    manifest["routes"] = {
        "count": len(routes),
        "groups": len({route.group for route in routes}),
        "examples": sum(bool(route.examples or route.aliases) for route in routes),
    }
    with folder.locked():
        if not earlier_run(folder, manifest):
            rows = list(_rows(scale, routes, labelled, counts))
            folder.write_manifest(manifest | {"updated": now()})
            folder.write(ROUTING, rows)


def subsets(routes: Sequence[Route], size: int, seed: int) -> list[list[Route]]:
    """Random subsets of one size that hold every route between them. The last is filled up from the first."""
    shuffled = Random(f"{seed} {size}").sample(routes, len(routes))
    return [(shuffled + shuffled)[start : start + size] for start in range(0, len(routes), size)]


def _routes(scale: Scale) -> tuple[list[Route], Collection[str], dict[str, str]]:
    """The routes to choose between, every name that a query may be labelled with, and the hash of their source."""
    if not scale.routes:
        library = load_library(scale.library, scale.operations)
        return routes_of(library.offered), library, {"library": library.digest}
    if scale.library != "all" or scale.operations:
        raise InputError("--routes replaces the library; leave out --library and --operations")
    routes = read_routes(Path(scale.routes))
    return routes, {route.name for route in routes}, {"routes": digest([asdict(route) for route in routes])}


def _read_sizes(text: str) -> tuple[int | str, ...]:
    words = text.replace(",", " ").split()
    if not words or not all(word == "all" or (word.isdecimal() and int(word) > 0) for word in words):
        raise InputError(f"--sizes is {text!r}; give numbers of operations above zero, such as 4,16,all")
    return tuple(word if word == "all" else int(word) for word in words)


def _single_queries(path: Path, routes: Sequence[Route], known: Collection[str]) -> dict[str, Query]:
    """By id, the queries that have exactly one right route, which is among `routes`."""
    queries, offered = read_queries(path, known), {(route.name,) for route in routes}
    kept = {f"q{number}": query for number, query in enumerate(queries, 1) if query.routes in offered}
    if not kept:
        raise InputError(f"{path}: no query is labelled with exactly one offered operation; check it and --library")
    if left_out := len(queries) - len(kept):
        notice(f"{path.name}: left out {left_out} of {len(queries)} queries that lack exactly one offered operation")
    return kept


def _rows(scale: Scale, routes: list[Route], queries: dict[str, Query], sizes: list[int]) -> Iterator[Record]:
    encoder = load_encoder(scale.encoder)
    vectors = {name: vectors_for(name, routes, encoder) for name in scale.routers}
    vector_bytes = encoder.encode([""]).nbytes
    for size in sizes:
        notice(f"{len(queries)} queries at {size} operations")
        parts = subsets(routes, size, scale.seed)
        home = {route.name: place for place, part in enumerate(parts) for route in part}
        asked: dict[int, list[str]] = defaultdict(list)
        for query_id, query in queries.items():
            asked[home[query.routes[0]]].append(query_id)
        for place, ids in asked.items():
            routers = {name: fit_router(name, parts[place], encoder, vectors[name]).route for name in scale.routers}
            for name, attempts in evaluation.in_turns(routers, [queries[query_id] for query_id in ids]).items():
                for query_id, made in zip(ids, attempts, strict=True):
                    yield {"router": name, "size": size, "query_id": query_id} | _row(name, made, vector_bytes)


def _row(router: str, made: evaluation.Attempt, vector_bytes: int) -> Record:
    # The router is sent the query's vector, and its text if it reads words; it answers with a name.
    text = (made.query.text if ROUTERS[router].words else "") + made.ranked[0]
    return {
        "query": made.query.text,
        "expected": made.query.routes,
        "predicted": made.ranked[0],
        "top1": made.recall(1) == 1,
        "top3": made.recall(3) == 1,
        "margin": None if made.margin is None else round(made.margin, 4),
        "declined": not made.routing.chosen,
        "ms": round(made.ms, 3),
        "wire_bytes": vector_bytes + len(text.encode()),
    }
