"""Arithmetic on numbers that may be bounds, such as `>10000`.

A column of plain numbers is a vector of floats. One with bounds has two complex ends in each row: the real part is
the limit, and the imaginary part is +1 at an open lower end and -1 at an open upper end. NumPy orders complex numbers
by their real part first, so `10 + 1j` is just above 10, and comparing ends needs no cases.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[Any]
Ends = tuple[complex, complex]

DIGITS = 14  # significant; fewer than a float has, so that the error of a conversion rounds away


def bounded(values: Numbers, relations: NDArray[np.str_], floor: float) -> Numbers:
    """Values with their relations (`>`, `>=`, `<`, `<=` or none). A value below a limit is still above `floor`."""
    if not (relations != "").any():
        return values
    ends = widened(values)
    ends[relations == ">", 0] += 1j
    ends[relations == "<", 1] -= 1j
    ends[np.isin(relations, (">", ">=")), 1] = complex(np.inf, -1)
    below = np.isin(relations, ("<", "<="))
    ends[below, 0] = np.where(values[below] > floor, floor, -np.inf) + 1j
    ends[np.isnan(values)] = np.nan
    return ends


def widened(values: Numbers) -> Numbers:
    return values if values.ndim == 2 else np.stack([values, values], axis=1).astype(complex)


def measured(values: Numbers) -> Numbers:
    """The plain numbers, with NaN for each bound."""
    return values if values.ndim == 1 else np.where(values[:, 0] == values[:, 1], values[:, 0].real, np.nan)


def is_bound(values: Numbers) -> NDArray[np.bool_]:
    if values.ndim == 1:
        return np.zeros(len(values), bool)
    mask: NDArray[np.bool_] = (values[:, 0] != values[:, 1]) & ~np.isnan(values[:, 0].real)
    return mask


def only(values: Numbers, kept: NDArray[np.bool_]) -> Numbers:
    """Undefined outside the kept rows."""
    return np.where(kept[:, None] if values.ndim == 2 else kept, values, np.nan)


def tidy(values: Numbers) -> Numbers:
    """Rounded, so that 0.1 µM is exactly 100 nM."""

    def rounded(numbers: Numbers) -> Numbers:
        shift = 10.0 ** (DIGITS - 1 - np.floor(np.log10(np.abs(numbers))))
        return np.where(np.isfinite(shift) & (shift > 1), np.rint(numbers * shift) / shift, numbers)

    return rising(rounded, values)


def rising(function: Callable[[Numbers], Numbers], values: Numbers) -> Numbers:
    """Apply a function that keeps order."""
    with np.errstate(all="ignore"):
        if values.ndim == 1:
            return np.where(np.isfinite(result := function(values)), result, np.nan)
        ends = values.copy()
        ends.real = function(values.real)
    return _checked(ends)


def scaled(values: Numbers, factor: float | Numbers) -> Numbers:
    """Times a positive factor, or one for each row."""
    return tidy(rising(lambda numbers: (numbers.T * factor).T, values))


def logarithm(values: Numbers) -> Numbers:
    return tidy(rising(lambda numbers: np.log10(np.maximum(numbers, 0)), values))


def power_of_ten(values: Numbers) -> Numbers:
    return tidy(rising(lambda numbers: 10.0**numbers, values))


def negative(values: Numbers) -> Numbers:
    return -values if values.ndim == 1 else -values[:, ::-1]


def add(left: Numbers, right: Numbers) -> Numbers:
    ends = left + right
    ends.imag = np.sign(ends.imag)
    return _checked(ends)


def subtract(left: Numbers, right: Numbers) -> Numbers:
    return add(left, negative(right))


def multiply(left: Numbers, right: Numbers) -> Numbers:
    first, second = left[:, [0, 0, 1, 1]], right[:, [0, 1, 0, 1]]
    corners = np.where((first.real == 0) | (second.real == 0), 0, first.real * second.real)
    is_open = ((first.imag != 0) | (second.imag != 0)) & (first != 0) & (second != 0)
    ends = np.stack([(corners + 1j * is_open).min(axis=1), (corners - 1j * is_open).max(axis=1)], axis=1)
    return _checked(only(ends, ~np.isnan(left[:, 0].real) & ~np.isnan(right[:, 0].real)))


def divide(left: Numbers, right: Numbers) -> Numbers:
    inverse = negative(right)
    inverse.real = -1 / np.where(inverse.real == 0, np.copysign(0, inverse.imag), inverse.real)
    return multiply(left, only(inverse, (right[:, 0] > 0) | (right[:, 1] < 0)))


def absolute(values: Numbers) -> Numbers:
    ends = np.maximum(values, negative(values))
    ends[(values[:, 0] < 0) & (values[:, 1] > 0), 0] = 0
    return _checked(ends)


def less(left: Numbers, right: Numbers) -> Numbers:
    """1 if it holds for all values within the bounds, 0 if for none, and NaN otherwise."""
    return np.where(left[:, 1] < right[:, 0], 1, np.where(left[:, 0] >= right[:, 1], 0, np.nan))


def same(left: Numbers, right: Numbers) -> Numbers:
    apart = (left[:, 1] < right[:, 0]) | (right[:, 1] < left[:, 0])
    return np.where(apart, 0, np.where(measured(left) == measured(right), 1, np.nan))


def text_of(ends: Ends) -> str:
    """As a chemist writes it: `>10000`, `≤5`, or `10–20` if both ends are known."""
    low, high = (np.format_float_positional(end.real + 0.0, 6, fractional=False, trim="-") for end in ends)
    if ends[1].real == np.inf:
        return f"{'>' if ends[0].imag else '≥'}{low}"
    return f"{'<' if ends[1].imag else '≤'}{high}" if is_one_sided(ends) else f"{low}–{high}"


def is_one_sided(ends: Ends) -> bool:
    return ends[1].real == np.inf or ends[0].real == -np.inf or ends[0] == 1j


def _checked(ends: Numbers) -> Numbers:
    """What has no finite end says nothing."""
    limits = ends.real
    return only(ends, np.isfinite(limits).any(axis=1) & ~np.isnan(limits).any(axis=1))
