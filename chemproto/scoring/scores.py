"""How an answer is judged against the expected one."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from math import isclose
from typing import Any, Literal

from chemproto.answers import Answer
from chemproto.wording import value_text

Verdict = Literal["exact", "abstained", "wrong", "failed"]

RELATIVE_TOLERANCE = 0.001
ABSOLUTE_TOLERANCE = 0.005
_FLOAT_NOISE = 1e-9
_WORDS = re.compile(r"[A-Za-z][a-z]{2,}[a-z -]*")  # unlike a SMILES or a formula, the same in any letter case
_GROUP = re.compile(r"^(?:series|group|class|cluster|batch) ", re.I)


def score(answer: Answer | None, expected: Answer) -> float:
    """From 0 to 1, and 1 only for an exact answer. `None` is a trial with no readable answer."""
    if answer is None or answer.shape != expected.shape:
        return 0.0
    given, wanted = answer.value, expected.value
    match expected.shape:
        case "parts":
            return sum(map(score, given, wanted)) / max(len(given), len(wanted))
        case "molecules":
            given, wanted = set(given), set(wanted)
            return _half_exact_half_jaccard(given == wanted, len(given & wanted), len(given), len(wanted))
        case "ranking":
            given, wanted = _tie_leaders(given, expected), _tie_leaders(wanted, expected)
            shared = (Counter(given) & Counter(wanted)).total()
            return _half_exact_half_jaccard(given == wanted, shared, len(given), len(wanted))
        case "values":
            given = _relabelled(given, wanted)
            shared = sum(name in wanted and _same_value(value, wanted[name]) for name, value in given.items())
            return _half_exact_half_jaccard(shared == len(given) == len(wanted), shared, len(given), len(wanted))
        case _:
            return float(_same_value(given, wanted))


def outcome(answer: Answer | None, expected: Answer) -> Verdict:
    """`abstained` declined something answerable and got nothing wrong."""
    if answer is None:
        return "failed"
    if score(answer, expected) == 1:
        return "exact"
    if answer.shape == "abstain":
        return "abstained"
    nothing_wrong = len(answer.parts) == len(expected.parts) and all(
        part.shape == "abstain" or score(part, wanted) == 1
        for part, wanted in zip(answer.parts, expected.parts, strict=True)
    )
    return "abstained" if nothing_wrong else "wrong"


def dropped_and_added(answer: Answer | None, expected: Answer) -> tuple[list[str], list[str]]:
    """The molecules that the answer lacks, and those that it should not hold. A declined part drops nothing."""
    dropped: list[str] = []
    added: list[str] = []
    for part, wanted in zip_longest(answer.parts if answer else [], expected.parts):
        if part and wanted and _lists_molecules(part) and _lists_molecules(wanted):
            given = _relabelled(part.value, wanted.value) if part.shape == wanted.shape == "values" else part.value
            dropped += _unmatched(list(wanted.value), list(given), wanted)
            added += _unmatched(list(given), list(wanted.value), wanted)
    return list(dict.fromkeys(dropped)), list(dict.fromkeys(added))


def _lists_molecules(answer: Answer) -> bool:
    return answer.shape in ("molecules", "ranking", "values")


def _unmatched(names: list[str], others: list[str], expected: Answer) -> list[str]:
    """The names that are neither among `others` nor stood in for by a tied one."""
    own, theirs = set(names), set(others)
    stand_ins = Counter(_tie_leaders([name for name in others if name not in own], expected))
    absent = [name for name in dict.fromkeys(names) if name not in theirs]
    unmatched = []
    for name, leader in zip(absent, _tie_leaders(absent, expected), strict=True):
        stand_ins[leader] -= 1
        if stand_ins[leader] < 0:
            unmatched.append(name)
    return unmatched


def _tie_leaders(names: Sequence[str], expected: Answer) -> list[str]:
    """Each name as the first of its tie group, so that tied names compare equal. A repeated name counts once."""
    leaders = {name: group[0] for group in expected.ties for name in group}
    return [leaders.get(name, name) for name in dict.fromkeys(names)]


def _half_exact_half_jaccard(exact: bool, shared: int, given: int, wanted: int) -> float:
    return 1.0 if exact else shared / (given + wanted - shared) / 2


def _relabelled(given: dict[str, Any], wanted: dict[str, Any]) -> dict[str, Any]:
    """Each key as it is wanted, if only its wording differs and no other key has taken that place."""
    free = {_label(key): key for key in wanted if key not in given}
    return {key if key in wanted else free.pop(_label(key), key): value for key, value in given.items()}


def _label(key: str) -> str:
    """A group's label, so that "Series A" meets "A", and "Acid" meets "acid"."""
    label = _GROUP.sub("", key)
    return label.lower() if _WORDS.fullmatch(label) else label


def _same_value(given: float | str, wanted: float | str) -> bool:
    if isinstance(given, str) or isinstance(wanted, str):
        given, wanted = value_text(given), value_text(wanted)  # the label "4" reads as a number
        return given == wanted or (bool(_WORDS.fullmatch(wanted)) and given.lower() == wanted.lower())
    # A year read from a column is a float, and 1971 is within 0.1% of 1970.
    if isinstance(wanted, int) or given % 1 == wanted % 1 == 0:
        return isclose(given, wanted, rel_tol=0, abs_tol=_FLOAT_NOISE)
    return abs(given - wanted) <= max(RELATIVE_TOLERANCE * abs(wanted), ABSOLUTE_TOLERANCE) + _FLOAT_NOISE
