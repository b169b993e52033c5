"""Rows by the value that they share."""

from typing import NamedTuple

import numpy as np

from chemproto.molecules import intervals
from chemproto.molecules.contents import Content
from chemproto.plans.rankings import levels_of
from chemproto.plans.results import Raw, raw
from chemproto.plans.sheet import Rows, Values, is_defined


class Groups(NamedTuple):
    """A row is listed once for each label that it has, so never if its value is undefined."""

    labels: list[Raw]  # in order
    rows: Rows
    codes: Rows  # each row's place in `labels`

    @property
    def sizes(self) -> Rows:
        return np.bincount(self.codes, minlength=len(self.labels))


def by_label(content: Content, rows: Rows, spellings: Rows) -> Groups:
    """By the labels of a file's column; `spellings` has each row's."""
    labels, flat, starts = content.label_codes
    if spellings.min(initial=0) < 0:
        rows, spellings = rows[spellings >= 0], spellings[spellings >= 0]
    if len(flat) == len(starts) - 1:
        return _used(Groups(list(labels), rows, flat[spellings]))
    lengths = np.diff(starts)[spellings]
    offsets = np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    return _used(Groups(list(labels), np.repeat(rows, lengths), flat[np.repeat(starts[spellings], lengths) + offsets]))


def by_value(rows: Rows, values: Values, type: str) -> Groups:
    defined = is_defined(values)
    rows, values = rows[defined], values[defined]
    if values.dtype == object:
        places = {text: place for place, text in enumerate(sorted(set(values.tolist())))}
        return Groups(list(places), rows, np.fromiter(map(places.__getitem__, values), np.intp, len(values)))
    if intervals.is_bound(values).any():
        ends, codes = np.unique(values.view(float), axis=0, return_inverse=True)
        return Groups([raw(each, type) for each in ends.view(complex)], rows, codes.ravel())
    numbers, codes = np.unique(intervals.measured(values), return_inverse=True)
    levels = levels_of(numbers)
    firsts = numbers[np.unique(levels, return_index=True)[1]]
    return Groups([raw(number, type) for number in firsts.tolist()], rows, levels[codes])


def _used(groups: Groups) -> Groups:
    if (used := groups.sizes > 0).all():
        return groups
    labels = [label for label, kept in zip(groups.labels, used.tolist(), strict=True) if kept]
    return Groups(labels, groups.rows, (np.cumsum(used) - 1)[groups.codes])
