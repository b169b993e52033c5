"""From a column of values to one number, or to an order."""

import math

import numpy as np

from chemproto.plans.logic import equal
from chemproto.plans.sheet import Rows, Values, is_defined
from chemproto.plans.signatures import STATISTICS
from chemproto.plans.terms import Term

SUMMARIES = (*STATISTICS, "percent", "percentile", "distinct")


def summary(verb: Term, values: Values) -> float | None:
    """None where there is too little to summarise. Undefined values stay out."""
    if verb.verb == "sum" and not len(values):
        return 0  # of no molecules; of molecules that all lack the value, it is undefined
    values = values[is_defined(values)]
    if verb.verb == "distinct":
        return len(set(values.tolist())) if values.dtype == object else len(set(_levels(np.sort(values)).tolist()))
    if len(values) < (2 if verb.verb == "sd" else 1):
        return None
    with np.errstate(all="ignore"):
        match verb.verb:
            case "percent":
                result = 100 * values.sum() / len(values)
            case "percentile":
                result = np.percentile(values, verb.args[1].value)
            case "sd":
                result = values.std(ddof=1)
            case name:
                result = getattr(np, name)(values)
    return float(result) if math.isfinite(result) else None


def ranked(rows: Rows, keys: Values, top: int, skip: int) -> tuple[Rows, list[Rows]]:
    """The chosen rows by rising key, ties in file order; and each whole group of ties that the choice touches."""
    order = np.argsort(keys)
    levels = _levels(keys[order])
    if not len(touched := levels[skip : min(skip + top, len(rows))]):
        return rows[:0], []
    start, stop = np.searchsorted(levels, [touched[0], touched[-1] + 1]).tolist()
    rows, levels = rows[order[start:stop]], levels[start:stop]
    rows = rows[np.lexsort((rows, levels))]
    _, firsts, sizes = np.unique(levels, return_index=True, return_counts=True)
    ties = [rows[first : first + size] for first, size in zip(firsts[sizes > 1], sizes[sizes > 1], strict=True)]
    return rows[skip - start :][: len(touched)], ties


def _levels(ordered: Values) -> Rows:
    """A rising number for each value, the same for equal ones."""
    levels = np.zeros(len(ordered), np.intp)
    levels[1:] = np.cumsum(~equal(ordered[1:], ordered[:-1]))
    return levels
