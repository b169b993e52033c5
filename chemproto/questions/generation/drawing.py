"""Seeded draws from the data: subjects, molecules, thresholds and conditions."""

import math
import operator
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeVar

from chemproto.questions.generation.subjects import Material, Subject, Type, quoted

Item = TypeVar("Item")

SIGNS = {
    ">": ("above", "more than", operator.gt),
    "<": ("below", "fewer than", operator.lt),
    ">=": ("of at least", "at least", operator.ge),
    "<=": ("of at most", "at most", operator.le),
}
APART = 0.002  # numbers nearer than this share of their size count as tied
DUE_SHARE, FEATURED_SHARE = 0.8, 0.6


class Unfit(Exception):
    """This draw gives no good question: the data lack something, or the answer would be empty, total or tied."""


class Drawn(NamedTuple):
    """A generated question."""

    question: str
    plan: str


class Condition(NamedTuple):
    """A test, the words that follow "Which molecules", and the molecules for which it holds and fails."""

    plan: str
    words: str
    holds: set[str]
    fails: set[str]


def require(condition: object) -> None:
    if not condition:
        raise Unfit


def are_apart(numbers: Sequence[float]) -> bool:
    return not any(math.isclose(one, other, rel_tol=APART, abs_tol=1e-12) for one, other in pairwise(numbers))


def a(words: str) -> str:
    return f"{'an' if words[0].lower() in 'aeio' else 'a'} {words}"


class Draw:
    """The source of every choice. `due` holds the user's operations that no question has used yet."""

    def __init__(self, material: Material, seed: int) -> None:
        self.material, self.random = material, Random(seed)
        self.subjects = material.subjects(self.random)
        self.due = {operation.name for operation in material.own}

    def one(self, items: Sequence[Item]) -> Item:
        require(items)
        return self.random.choice(items)

    def subject(self, *types: Type, such_that: Callable[[Subject], object] = lambda _: True) -> Subject:
        fitting = [each for each in self.subjects if each.type in types and such_that(each)]
        due = [each for each in fitting if each.plan.partition("(")[0] in self.due] if self.due else []
        if due and self.random.random() < DUE_SHARE:
            return self.one(due)
        featured = [each for each in fitting if each.is_featured]
        return self.one(featured if featured and self.random.random() < FEATURED_SHARE else fitting)

    def exact(self) -> Subject:
        """A number that is never a bound."""
        return self.subject("number", such_that=lambda each: not each.has_bounds)

    def names(self, count: int, subject: Subject | None = None) -> list[str]:
        """Molecules, each with a value of the subject."""
        require(len(self.material.names) >= count)
        names = self.random.sample(self.material.names, count)
        if subject:
            require((subject.numbers if subject.type == "number" else subject.values).keys() >= set(names))
        return names

    def cut(self, subject: Subject) -> float:
        """A round number with values on both sides and, unless the values are whole, none on it."""
        levels = subject.levels
        place = self.random.randrange(len(levels) - 1)
        low, high = levels[place], levels[min(place + 1 + len(levels) // 20, len(levels) - 1)]
        for figures in range(1, 9):
            cut = float(f"{(low + high) / 2:.{figures}g}")
            if subject.is_whole:
                if low <= cut <= high and cut.is_integer():
                    return int(cut)
            elif low < cut < high:
                above = bisect_left(levels, cut)
                if min(levels[above] - cut, cut - levels[above - 1]) > 1e-6 * max(abs(low), abs(high)):
                    return int(cut) if cut.is_integer() else cut
        require(subject.is_whole)
        return int(self.one([low, high]))

    def threshold(self, subject: Subject) -> Condition:
        cut, sign = self.cut(subject), self.one(list(SIGNS))
        words, counting, test = SIGNS[sign]
        holds = {name for name, value in subject.numbers.items() if test(value, cut)}
        plan, phrase = f"{subject.plan} {sign} {quoted(cut)}", f"have {a(subject.words)} {words} {quoted(cut)}"
        if subject.words.startswith("number of ") and cut != 1:
            phrase = f"have {counting} {cut} {subject.words.removeprefix('number of ')}"
        return splitting(Condition(plan, phrase, holds, subject.numbers.keys() - holds))

    def flag(self, subject: Subject) -> Condition:
        holds = {name for name, value in subject.values.items() if value}
        return splitting(
            Condition(subject.plan, f'pass the test "{subject.words}"', holds, subject.values.keys() - holds)
        )

    def condition(self) -> Condition:
        subject = self.subject("number", "boolean")
        return self.flag(subject) if subject.type == "boolean" else self.threshold(subject)

    def two_conditions(self) -> tuple[Condition, Condition]:
        """Neither of which implies the other."""
        first, second = self.condition(), self.condition()
        require(first.holds & second.fails and second.holds & first.fails)
        return first, second


def splitting(condition: Condition) -> Condition:
    """The condition, if some molecules meet it and some fail it."""
    require(condition.holds and condition.fails)
    return condition
