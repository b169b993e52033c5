"""From a column of values to an order."""

from typing import NamedTuple

import numpy as np

from chemproto.molecules import intervals
from chemproto.plans.logic import equal
from chemproto.plans.sheet import Rows, Values, is_defined
from chemproto.plans.terms import Term


class Ranking(NamedTuple):
    chosen: Rows  # in order, ties in file order
    ties: list[Rows]  # each whole group of ties that the choice touches
    unsure: Rows  # bounds that could change it


def ranked(rank: Term, rows: Rows, values: Values) -> Ranking:
    """Undefined values stay out, and so does a bound whose order among the measured values is uncertain.

    The exception is one that reaches the cut wherever it lies, as `<1` does beside 0.5 and 40. It stands at its limit.
    """
    order, top, skip = (argument.value for argument in rank.args[1:4])
    defined = is_defined(values)
    rows, keys = rows[defined], intervals.negative(values[defined]) if order == "desc" else values[defined]
    if keys.ndim == 1:
        return Ranking(*_cut(rows, keys, top, skip), rows[:0])
    best, worst, is_bound = keys[:, 0], keys[:, 1], intervals.is_bound(keys)
    limits = np.where(np.isfinite(worst), worst, best)
    exact = np.sort(best[~is_bound])
    overlaps = is_bound & (np.searchsorted(exact, best) < np.searchsorted(exact, worst, "right"))
    placed = ~overlaps | (np.isfinite(worst) & (skip + top < len(rows)))
    chosen, ties = _cut(rows[placed], limits[placed], top, skip)
    reach = worst[np.isin(rows, chosen)].max() if len(chosen) == top > 0 else complex(np.inf)
    # Of two different bounds on one side, such as >10 and >30, either may be the greater.
    for end in (best, worst):
        side = is_bound & np.isin(end, end[is_bound & ((end == 1j) | (end == -1j) | ~np.isfinite(end))])
        overlaps |= side & (len(np.unique(limits[side])) > 1)
    return Ranking(chosen, ties, rows[overlaps & (best <= reach)])


def levels_of(ordered: Values) -> Rows:
    """A rising number for each value, the same for equal ones."""
    levels = np.zeros(len(ordered), np.intp)
    levels[1:] = np.cumsum(~equal(ordered[1:], ordered[:-1]))
    return levels


def _cut(rows: Rows, keys: Values, top: int, skip: int) -> tuple[Rows, list[Rows]]:
    if keys.dtype == float and 0 < (places := skip + top) < len(keys) // 4:  # sort only those near the top
        last = np.partition(keys, places - 1)[places - 1]
        near = keys <= last + 1e-9 * abs(last)
        rows, keys = rows[near], keys[near]
    order = np.argsort(keys)
    levels = levels_of(keys[order])
    if not len(touched := levels[skip : min(skip + top, len(rows))]):
        return rows[:0], []
    start, stop = np.searchsorted(levels, [touched[0], touched[-1] + 1]).tolist()
    rows, levels = rows[order[start:stop]], levels[start:stop]
    rows = rows[np.lexsort((rows, levels))]
    _, firsts, sizes = np.unique(levels, return_index=True, return_counts=True)
    ties = [rows[first : first + size] for first, size in zip(firsts[sizes > 1], sizes[sizes > 1], strict=True)]
    return rows[skip - start :][: len(touched)], ties
