"""The numbers that a question writes, in digits or in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chemproto.grounding.tokens import Token, tidy

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
SMALL = {word: n for n, word in enumerate([*_UNITS.split(), "seventeen", "eighteen", "nineteen"])}
TENS = {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
ORDINALS = {word: n for n, word in enumerate(_PLACES.split(), 1)}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
OTHERS = {"half": 0.5, "quarter": 0.25, "single": 1, "twice": 2, "double": 2, "couple": 2, "thrice": 3, "triple": 3}


class Numeral(NamedTuple):
    first: int  # in tokens
    end: int
    value: float
    is_ordinal: bool = False


def numerals_in(tokens: Sequence[Token]) -> Iterator[Numeral]:
    words = [*(token.word for token in tokens), "", "", ""]
    at = 0
    while at < len(tokens):
        sign = words[at] in ("minus", "negative")  # "minus two" may be a subtraction, so both readings are given
        if (found := _at(tokens, words, at + sign)) and sign:
            yield Numeral(at, found.end, -found.value)
        if found:
            yield found
        at = found.end if found else at + 1


def _at(tokens: Sequence[Token], words: list[str], at: int) -> Numeral | None:
    word = words[at]
    if word in ORDINALS:
        return Numeral(at, at + 1, ORDINALS[word], True)
    if word.removesuffix("fold") != word and (times := _whole([word.removesuffix("fold"), "", ""], 0)[0]):
        return Numeral(at, at + 1, times)
    if word in OTHERS:
        return Numeral(at, at + 1, OTHERS[word])
    if at < len(tokens) and (digits := tokens[at].number) is not None:
        touches = at + 1 < len(tokens) and tokens[at + 1].start == tokens[at].end
        if touches and words[at + 1] in ("st", "nd", "rd", "th"):
            return Numeral(at, at + 2, digits, True)
        scale = 1000 if touches and words[at + 1] == "k" else SCALES.get(words[at + 1], 1)
        return Numeral(at, at + 1 + (scale > 1), tidy(digits * scale))
    value: float
    value, end = _whole(words, at)
    if words[end] == "point" and words[end + 1] in SMALL:
        end += 1
        decimals = ""
        while words[end] in SMALL:
            decimals, end = f"{decimals}{SMALL[words[end]]}", end + 1
        value = float(f"{value}.{decimals}")
    elif end > at and words[end : end + 3] == ["and", "a", "half"]:
        value, end = value + 0.5, end + 3
    elif end > at and words[end] == "quarters":
        value, end = value / 4, end + 1
    return Numeral(at, end, value) if end > at else None


def _whole(words: list[str], at: int) -> tuple[int, int]:
    """The whole number in words that starts here, and where it ends."""
    total, end = _below_hundred(words, at)
    if end > at and 0 < total <= 20 and (rest := _below_hundred(words, end))[0] >= 10:
        return 100 * total + rest[0], rest[1]  # "three fifty", "twenty fifteen"
    done = 0
    while words[end] in SCALES:
        done, end = done + (total or 1) * SCALES[words[end]], end + 1
        # The "and" of "two hundred and fifty" joins one number; that of "two hundred and five hundred" parts two.
        total, after = _below_hundred(words, end + (words[end] == "and"))
        if not total or (words[end] == "and" and words[after] in SCALES):
            return done, end
        end = after
    return done + total, end


def _below_hundred(words: list[str], at: int) -> tuple[int, int]:
    if words[at] in TENS:
        units = SMALL.get(words[at + 1], 0)
        return (TENS[words[at]] + units, at + 2) if 0 < units < 10 else (TENS[words[at]], at + 1)
    return (SMALL[words[at]], at + 1) if words[at] in SMALL else (0, at)
