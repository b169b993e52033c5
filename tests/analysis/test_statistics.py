import math

import numpy as np
import pandas as pd
import pytest

from chemproto.analysis import breakeven, statistics, words
from chemproto.analysis.hypotheses import judge
from chemproto.analysis.statistics import Estimate


@pytest.mark.parametrize(
    ("alpha", "r", "published"),
    [(1.5, 0.5, 67), (1.5, 0.2, 42), (2, 0.5, 100), (2, 0.2, 63), (3, 0.5, "impossible"), (3, 0.2, 83)],
)
def test_the_published_break_even_table(alpha, r, published):
    needed = breakeven.share_needed(alpha, r)
    assert ("impossible" if needed > 1 else math.floor(100 * needed + 0.5)) == published


@pytest.mark.parametrize(
    ("alpha", "r", "f", "verdict"),
    [
        (1.5, 0.5, 0.7, "beats one strong call"),
        (1.5, 0.5, 0.6, "does not beat one strong call"),
        (2, 0.5, 1.0, "ties with one strong call"),
        (2, 0.5, 0.9, "cannot beat one strong call at any share"),
        (3, 0.5, 1.0, "cannot beat one strong call at any share"),
        (0.8, 0.5, 0.0, "beats one strong call"),
    ],
)
def test_the_verdict(alpha, r, f, verdict):
    assert breakeven.verdict(alpha, r, f) == verdict


def test_under_twenty_questions_there_are_points_and_no_interval():
    few = statistics.ratio(pd.Series([2.0, 9.0]), pd.Series([1.0, 3.0]))
    assert (few.value, few.points, few.has_interval) == (11 / 4, (2, 3), False)
    assert not statistics.share(pd.Series(np.ones(19))).has_interval
    assert statistics.share(pd.Series(np.ones(20))).has_interval


def test_a_ratio_is_paired_by_question():
    baseline = pd.Series(np.geomspace(1, 1000, 30))
    doubled = statistics.ratio(2 * baseline[::-1], pd.concat([baseline, pd.Series({99: 1e9})]))
    assert (doubled.value, doubled.low, doubled.high) == pytest.approx((2, 2, 2))


def test_shares_have_wilsons_interval():
    # 81 of 263, the worked example of Newcombe (1998).
    estimate = statistics.share(pd.Series([1.0] * 81 + [0.0] * 182))
    assert (estimate.low, estimate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert statistics.share(pd.Series(np.ones(20))).low == pytest.approx(0.839, abs=1e-3)


def test_intervals_cover_the_truth_about_as_often_as_they_claim():
    random, covered = np.random.default_rng(1), 0
    for _ in range(200):
        baseline = pd.Series(random.gamma(5, size=40))
        estimate = statistics.ratio(3 * baseline * random.uniform(0.5, 1.5, 40), baseline)
        covered += estimate.low <= 3 <= estimate.high
    assert 178 <= covered <= 198


def test_a_ratio_to_nothing_has_no_interval():
    estimate = statistics.ratio(pd.Series(np.ones(30)), pd.Series(np.zeros(30)))
    assert estimate.value == math.inf
    assert not estimate.has_interval


@pytest.mark.parametrize(
    ("measured", "verdict"),
    [
        (Estimate(1.0, 0.99, 1.01), "supported"),
        (Estimate(1.2, 1.1, 1.3), "refuted"),
        (Estimate(1.0, 0.9, 1.1), "undecided, though the mean agrees"),
        (Estimate(5.0), "undecided, though the mean disagrees"),
        (Estimate(math.nan), "not measured"),
    ],
)
def test_a_hypothesis_is_decided_only_by_its_whole_interval(measured, verdict):
    assert judge(measured, 0.98, 1.02) == verdict


def test_figures_read_as_the_study_prints_them_and_never_round_up_to_perfect():
    assert [words.dollars(value) for value in (0.0035, 0.00026, 350, 26.0, 0)] == [
        "$0.0035",
        "$0.00026",
        "$350",
        "$26",
        "$0",
    ]
    assert (words.seconds(18.56), words.amount(5414), words.amount(9.999)) == ("18.56", "5,414", "10")
    assert (words.score(0.9999), words.score(1.0)) == ("0.999", "1.000")
