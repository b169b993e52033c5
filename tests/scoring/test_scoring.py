from statistics import mean

import pytest

from chemproto.answers import ABSTAIN, Answer
from chemproto.scoring.scores import dropped_and_added, outcome, score


def molecules(count):
    return Answer("molecules", [f"m{place}" for place in range(count)])


def number(value):
    return Answer("number", value)


def parts(*answers):
    return Answer("parts", list(answers))


def test_the_studys_scores_follow_from_the_losses_it_describes():
    lost_furosemide = score(molecules(15), molecules(16))
    lost_five = score(molecules(18), molecules(23))
    assert round(lost_furosemide, 3) == 0.469
    assert round(mean([1, 1, 1, 1, 1, lost_furosemide]), 3) == 0.911
    assert round(mean([1, 1, 1, 1, lost_five, lost_five]), 3) == 0.797


@pytest.mark.parametrize(
    ("answer", "expected", "wanted"),
    [
        (molecules(0), molecules(0), 1),
        (molecules(0), molecules(2), 0),
        (Answer("molecules", ["b", "a"]), Answer("molecules", ["a", "b"]), 1),
        (Answer("ranking", ["b", "a"]), Answer("ranking", ["a", "b"]), 0.5),
        (Answer("ranking", ["a"]), Answer("molecules", ["a"]), 0),
        (number(286.1), number(286.32), 1),
        (number(286.0), number(286.32), 0),
        (number(0.595), number(0.59), 1),
        (number(0.596), number(0.59), 0),
        (number(2001), number(2000), 0),
        (number(1971.0), number(1970.0), 0),
        (number(20.000000000000004), number(20), 1),
        (Answer("values", {"a": 1.001, "b": 9.0}), Answer("values", {"a": 1.002, "b": 2.5}), 1 / 6),
        (Answer("text", "c1ccccc1"), Answer("text", "C1CCCCC1"), 0),
        (Answer("boolean", False), Answer("boolean", False), 1),
        (parts(number(1), number(5)), parts(number(1), number(2)), 0.5),
        (parts(number(1), number(2), number(3)), parts(number(1), number(2)), 2 / 3),
        (ABSTAIN, ABSTAIN, 1),
        (None, ABSTAIN, 0),
    ],
)
def test_each_shape_has_its_score(answer, expected, wanted):
    assert score(answer, expected) == pytest.approx(wanted)


def test_tied_ranks_come_in_any_order_even_from_beyond_the_cut():
    expected = Answer("ranking", ["a", "b", "c"], ties=[["b", "c", "d"]])
    assert score(Answer("ranking", ["a", "d", "b"]), expected) == 1
    assert dropped_and_added(Answer("ranking", ["a", "d", "b"]), expected) == ([], [])
    assert score(Answer("ranking", ["a", "b", "b"]), expected) < 1
    assert score(Answer("ranking", ["b", "a", "c"]), expected) == 0.5


def test_an_answers_own_ties_earn_it_nothing():
    assert score(Answer("ranking", ["b"], ties=[["a", "b"]]), Answer("ranking", ["a"])) == 0


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [
        (parts(number(1), number(2)), "exact"),
        (parts(number(1), ABSTAIN), "abstained"),
        (ABSTAIN, "abstained"),
        (parts(number(9), ABSTAIN), "wrong"),
        (number(1), "wrong"),
        (None, "failed"),
    ],
)
def test_outcomes(answer, wanted):
    assert outcome(answer, parts(number(1), number(2))) == wanted


def test_dropped_and_added_molecules_are_named():
    assert dropped_and_added(Answer("molecules", ["m0", "x"]), molecules(3)) == (["m1", "m2"], ["x"])
