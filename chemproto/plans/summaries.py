"""From a column of values to one number, or to a number for each group."""

import math
from collections.abc import Iterator

import numpy as np

from chemproto.molecules import intervals
from chemproto.molecules.intervals import Ends
from chemproto.plans.rankings import levels_of
from chemproto.plans.sheet import Rows, Values, is_defined
from chemproto.plans.signatures import STATISTICS
from chemproto.plans.terms import Term

SUMMARIES = (*STATISTICS, "percent", "percentile", "distinct")
BY_ORDER = ("min", "max", "median", "percentile")

Summary = float | Ends | None


def summary(verb: Term, values: Values) -> tuple[Summary, int]:
    """The value, None where there is too little to summarise; and how many bounds it leaves out."""
    if verb.verb == "sum" and not len(values):
        return 0, 0  # of no molecules; of molecules that all lack the value, it is undefined
    values = values[is_defined(values)]
    if values.ndim == 1:
        return _of_numbers(verb, values), 0
    if verb.verb in BY_ORDER and len(values):
        low, high = (_in_order(verb, np.sort(values[:, end])) for end in (0, 1))
        if low == high or (intervals.is_one_sided((low, high)) and math.isfinite(min(abs(low), abs(high)))):
            return (low.real if low == high else (low, high)), 0
    bounds = intervals.is_bound(values)
    return _of_numbers(verb, values[~bounds, 0].real), int(bounds.sum())


def summaries(verb: Term, values: Values, groups: Rows, size: int) -> tuple[list[Summary], int]:
    """`summary` for each of `size` groups, where `groups` has each value's."""
    if verb.verb not in ("mean", "sum", "percent"):
        found = [summary(verb, values[places]) for places in parted(groups, size)]
        return [value for value, _ in found], sum(bounds for _, bounds in found)
    numbers, members = intervals.measured(values), np.bincount(groups, minlength=size)
    gaps = np.flatnonzero(np.isnan(numbers))
    counts = members - np.bincount(groups[gaps], minlength=size)
    totals = np.bincount(groups, np.where(np.isnan(numbers), 0, numbers) if len(gaps) else numbers, size)
    with np.errstate(all="ignore"):
        if verb.verb == "sum":
            results = np.where((counts == 0) & (members > 0), np.nan, totals)
        else:
            results = (100 if verb.verb == "percent" else 1) * totals / counts
    bounds = int(intervals.is_bound(values[gaps]).sum())
    return [result if math.isfinite(result) else None for result in results.tolist()], bounds


def parted(groups: Rows, size: int) -> Iterator[Rows]:
    """The places of each group's members, in order."""
    order = np.argsort(groups.astype(np.min_scalar_type(size)), kind="stable")  # small integers sort in linear time
    ends = np.cumsum(np.bincount(groups, minlength=size)).tolist()
    return (order[start:stop] for start, stop in zip([0, *ends], ends, strict=False))


def correlation(first: Values, second: Values, method: str) -> tuple[float | None, int]:
    """Over the rows in which both are measured; and how many rows a bound leaves out."""
    defined = is_defined(first) & is_defined(second)
    pairs = np.stack([intervals.measured(first), intervals.measured(second)])
    pairs = pairs[:, ~np.isnan(pairs).any(axis=0)]
    bounds = int(defined.sum()) - pairs.shape[1]
    if pairs.shape[1] < 2 or not np.ptp(pairs, axis=1).all():
        return None, bounds
    if method == "spearman":
        pairs = np.stack([_mean_ranks(values) for values in pairs])
    return float(np.corrcoef(pairs)[0, 1]), bounds


def _mean_ranks(values: Values) -> Values:
    order = np.argsort(values)
    levels = levels_of(values[order])
    sizes, ranks = np.bincount(levels), np.empty(len(values))
    ranks[order] = (np.cumsum(sizes) - (sizes - 1) / 2)[levels]
    return ranks


def _in_order(verb: Term, ends: Values) -> complex:
    share = verb.args[1].value / 100 if verb.verb == "percentile" else {"min": 0, "median": 0.5, "max": 1}[verb.verb]
    place, part = divmod(share * (len(ends) - 1), 1)
    below, above = complex(ends[int(place)]), complex(ends[math.ceil(place + part)])
    if below == above:
        return below
    return complex(below.real * (1 - part) + above.real * part, below.imag or above.imag)


def _of_numbers(verb: Term, values: Values) -> float | None:
    if verb.verb == "distinct":
        return len(set(values.tolist())) if values.dtype == object else len(set(levels_of(np.sort(values)).tolist()))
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
