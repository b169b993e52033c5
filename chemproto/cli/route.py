"""`chemproto route`: route one query, or score a router on a labelled set."""

from json import dumps
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from chemproto import options
from chemproto.errors import InputError
from chemproto.routing import Route, Router, evaluation, load_encoder, make_router, routes_of
from chemproto.routing.files import Query, read_queries, read_routes
from chemproto.terminal import say

LABELS = {
    "accuracy": "top-1 accuracy",
    "top3": "top-3 accuracy",
    "out_of_scope_recall": "out-of-scope recall at 95% acceptance",
    "multi_recall": "recall of several intents",
    "in_scope_accepted": "in scope and accepted",
    "out_of_scope_declined": "out of scope and declined",
    "chosen_exactly": "chosen routes exactly right",
}


def route(
    query: Annotated[str | None, Parameter(help="The request to route.")] = None,
    /,
    *,
    routes: Annotated[Path | None, Parameter(help="Tools in JSON or CSV, in place of the library.")] = None,
    queries: Annotated[Path | None, Parameter(help="Labelled queries to score, in JSON Lines or CSV.")] = None,
    top: Annotated[int | None, Parameter(help="How many candidates (5), or confused pairs and misses (20).")] = None,
    router: options.Router = None,
    encoder: options.Encoder = None,
    library: options.Library = None,
    operations: options.Operations = (),
    json: options.Json = False,
) -> None:
    """Route a query to operations, or score a router on a labelled set."""
    if bool(query and query.strip()) == bool(queries):
        raise InputError('give either a query, as in chemproto route "how greasy is it?", or --queries FILE')
    if routes and (library or operations):
        raise InputError("--routes replaces the library; leave out --library and --operations")
    if top is not None and top < 1:
        raise InputError(f"--top is {top}; give 1 or more")
    choices = read_routes(routes) if routes else _library_routes(library, operations)
    labelled = read_queries(queries, {choice.name for choice in choices}) if queries else []
    fitted = make_router(router, choices, load_encoder(encoder))
    if labelled:
        _score(fitted, labelled, top or 20, json)
    else:
        _show(fitted, query or "", top or 5, json)


def _library_routes(selection: str | None, files: tuple[Path, ...]) -> list[Route]:
    from chemproto.operations import load_library

    return routes_of(load_library(selection or "all", files).offered)


def _show(router: Router, query: str, top: int, json: bool) -> None:
    routing = router.route(query, top)
    if json:
        candidates = [candidate._asdict() for candidate in routing.candidates]
        found = {"router": router.name, "threshold": router.threshold, "chosen": routing.chosen}
        say(dumps({**found, "candidates": candidates}))
        return
    descriptions = {choice.name: choice.description for choice in router.routes}
    width = max(len(name) for name, _ in routing.candidates)
    for name, score in routing.candidates:
        say(f"{score:6.3f}  {name:{width}}  {descriptions[name]}".rstrip())
    low = routing.candidates[0].score < router.threshold
    reason = f"below {router.threshold:.3f}" if low else "it only says what not to do"
    say(f"chosen: {', '.join(routing.chosen)}" if routing.chosen else f"declined: {reason}")


def _score(router: Router, queries: list[Query], top: int, json: bool) -> None:
    attempts = evaluation.attempt(router.route, queries)
    figures, confused = evaluation.figures(attempts), evaluation.confusions(attempts)
    misses = [
        (miss.query.text, miss.query.routes, miss.ranked[: len(miss.query.routes)] or miss.routing.chosen)
        for miss in evaluation.misses(attempts)
    ]
    if json:
        setting = {"router": router.name, "encoder": router.encoder.name, "threshold": router.threshold}
        lists = {
            "confused": [{"expected": right, "got": got, "count": count} for right, got, count in confused],
            "misses": [{"query": text, "expected": right, "got": got} for text, right, got in misses],
        }
        say(dumps({**setting, "routes": len(router.routes), "queries": len(queries), **figures, **lists}))
        return
    say(f"{router.name}: {len(queries):,} queries over {len(router.routes):,} routes")
    for key, label in LABELS.items():
        if figures[key] is not None:
            say(f"{figures[key]:8.1%}  {label}")
    say(f"{figures['median_ms']:8.2f}  ms a query, at the median")
    _list("Most confused", [f"{count:4}  {right} taken for {got}" for right, got, count in confused], top)
    lines = [f"  {text!r}: wanted {', '.join(right) or 'none'}, got {', '.join(got)}" for text, right, got in misses]
    _list("Misses", lines, top)


def _list(title: str, lines: list[str], top: int) -> None:
    if lines:
        say(f"\n{title} ({min(top, len(lines))} of {len(lines)})", *lines[:top])
