"""A `scale` run's figures: accuracy by router and size, what a hierarchy gains, and the misses."""

from collections import Counter

import pandas as pd

from chemproto.analysis import statistics
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.routing.routers import DEFAULT_ROUTER

WITH_EXAMPLES = "the same examples"
PAIRS = {"descriptions alone": ("hierarchical", "flat"), WITH_EXAMPLES: ("hierarchical-examples", "flat-examples")}


def has_groups(run: Run) -> bool:
    return bool(run.manifest.get("routes", {}).get("groups") != 1)


def has_examples(run: Run) -> bool:
    return bool(run.manifest.get("routes", {}).get("examples") != 0)


def accuracy(run: Run) -> list[Row]:
    """A row for each router and size."""
    return [
        {
            "router": router,
            "size": int(size),
            "queries": queries.query_id.nunique(),
            "top1": statistics.share(_by_query(queries, "top1")),
            "top3": statistics.share(_by_query(queries, "top3")),
            "declined": queries.declined.mean(),
            "margin": queries.margin.mean(),
            "median_ms": queries.ms.median(),
            "wire_bytes": queries.wire_bytes.mean(),
        }
        for router, routed in run.routing.groupby("router", sort=False)
        for size, queries in routed.groupby("size")
    ]


def gains(run: Run) -> list[Row]:
    """At each size, top-1 of a hierarchical router less its flat twin's. Empty if there is only one group."""
    groups = dict(iter(run.routing.groupby(["router", "size"], sort=False)))
    return [
        {
            "given": given,
            "size": int(size),
            "gain": statistics.difference(_by_query(queries, "top1"), _by_query(groups[flat, size], "top1")),
        }
        for given, (hierarchical, flat) in PAIRS.items()
        if has_groups(run) and (given != WITH_EXAMPLES or has_examples(run))
        for (router, size), queries in groups.items()
        if router == hierarchical and (flat, size) in groups
    ]


def featured(at_largest: list[Row]) -> Row:
    """The default router's row or, if it was not run, the most accurate one's."""
    return max(at_largest, key=lambda row: (row["router"] == DEFAULT_ROUTER, row["top1"].value))


def misses(run: Run, router: str, size: int) -> list[Row]:
    """The queries for which the router put a wrong operation first, the most confident first."""
    routed = run.routing
    missed = routed[(routed.router == router) & (routed["size"] == size) & ~routed.top1]
    ordered = missed.sort_values("margin", ascending=False, kind="stable")
    return [
        {"query": row["query"], "expected": ", ".join(row["expected"]), "predicted": row["predicted"]}
        | {"top3": row["top3"], "margin": row["margin"]}
        for row in ordered.to_dict("records")
    ]


def confusions(missed: list[Row]) -> list[Row]:
    """The pairs of operations that were taken for each other, in either direction, the commonest first."""
    pairs = [frozenset((row["expected"], row["predicted"])) for row in missed]
    examples = dict(zip(reversed(pairs), reversed(missed), strict=True))
    return [
        {key: examples[pair][key] for key in ("expected", "predicted", "query")} | {"misses": count}
        for pair, count in Counter(pairs).most_common()
    ]


def _by_query(queries: pd.DataFrame, hit: str) -> pd.Series:
    return queries.groupby("query_id")[hit].mean()
