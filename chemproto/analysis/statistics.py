"""Estimates and their 95% intervals. The unit is the question, whose trials are averaged first."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

FEWEST_QUESTIONS = 20
RESAMPLES = 2000
Z_95 = 1.959964

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Estimate:
    """A figure over questions. With too few of them it has no interval, only `points`: its value on each."""

    value: float
    low: float = math.nan
    high: float = math.nan
    points: tuple[float, ...] = field(default=(), repr=False)

    @property
    def has_interval(self) -> bool:
        return not math.isnan(self.low)


def mean(values: pd.Series) -> Estimate:
    return _bootstrap(lambda means: means, values)


def share(values: pd.Series) -> Estimate:
    """The mean of values from 0 to 1, with Wilson's interval, which has a width even if all are equal."""
    count = len(values)
    if count < FEWEST_QUESTIONS:
        return mean(values)
    value, weight = float(values.mean()), Z_95**2 / count
    centre = (value + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * value * (1 - value) + weight**2 / 4) / (1 + weight)
    return Estimate(value, max(centre - reach, 0.0), min(centre + reach, 1.0))


def ratio(values: pd.Series, baseline: pd.Series) -> Estimate:
    """The ratio of two means, paired on the questions that both have."""
    return _bootstrap(np.divide, *values.align(baseline, join="inner"))


def difference(values: pd.Series, baseline: pd.Series) -> Estimate:
    """The mean difference, paired on the questions that both have."""
    return mean((values - baseline).dropna())


def _bootstrap(figure: Callable[..., Floats], *series: pd.Series) -> Estimate:
    """The percentile interval of a figure of the series' means, drawing the same questions from each."""
    columns = [values.sort_index().to_numpy(float) for values in series]
    count = len(columns[0])
    if not count:
        return Estimate(math.nan)
    with np.errstate(divide="ignore", invalid="ignore"):
        value = float(figure(*(column.mean() for column in columns)))
        if count < FEWEST_QUESTIONS:
            return Estimate(value, points=tuple(figure(*columns).tolist()))
        blocks = _resamples(count)
        defined = np.concatenate([figure(*(times @ column / count for column in columns)) for times in blocks])
    defined = defined[~np.isnan(defined)]
    if not math.isfinite(value) or not defined.size:
        return Estimate(value)
    low, high = np.quantile(defined, [0.025, 0.975], method="nearest")
    return Estimate(value, float(low), float(high))


@lru_cache(maxsize=2)
def _resamples(count: int) -> list[NDArray[np.uint8]]:
    """How often each question is drawn in each seeded resample, in blocks that bound the memory of a product."""
    random = np.random.default_rng(0)
    times = [
        np.bincount(random.integers(count, size=count), minlength=count).astype(np.uint8) for _ in range(RESAMPLES)
    ]
    block = max(1, 100_000 // count)
    return [np.array(times[start : start + block]) for start in range(0, RESAMPLES, block)]
