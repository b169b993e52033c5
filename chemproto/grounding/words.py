"""Text to tokens, folded so that spelling variants compare equal."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

# One character for one, so that a token's offsets point into the question as typed.
_PLAIN = str.maketrans("’‘“”−–‑‐⁻²¹³₀₁₂₃₄₅₆₇₈₉_\u212b\u00a0", "''\"\"-----2130123456789 Å ")
_TOKEN = re.compile(
    r"""(?P<number>(?:(?<![\w)%.])-)?(?:\d{1,3}(?:,\d{3})+(?![\d,])(?:\.\d+)?|(?:\d+|(?<![\w.]))\.\d+|\d+)(?:e-?\d+)?)
      | (?P<negation>(?:\b(?:ca|wo|sha|ai))?n't\b)
      | (?P<clitic>(?<=\w)'(?:s|m|re|ve|d|ll)\b|(?<=[a-z]{3})\(s\))
      | (?P<word>[^\W\d]+?(?=n't\b)|[^\W\d]+)
      | (?P<range>(?<=\d)\s?-\s?(?=-?\.?\d))
      | (?P<hyphen>(?<=\w)-(?!>)|(?:(?<=\brot)|(?<=\bmol)|(?<=\bwt)|(?<=\bavg)|(?<=\barom)|(?<=\bvs))\.(?=\s?\w))
      | (?P<pause>\s-+\s|--)
      | (?P<picture>:[a-z_]+:|[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]|[:;]-?[)(](?!\S))
      | (?P<line>\n\s*(?:[-*•]\s)?)
      | [<>=!]=|=[<>]|<>|->|\+/?-|&&|\|\||\.\.(?!\.)|\S""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = {"negation": "not", "range": "-", "pause": "—", "line": "¶"}
_CLITICS = {"'m": "am", "'re": "are", "'ve": "have", "'d": "would", "'ll": "will"}
_SPELLINGS = (("sulph", "sulf"), ("centre", "center"), ("our", "or"), ("ised", "ized"), ("isation", "ization"))
_ENDINGS = ("ation", "ated", "ing", "ity", "ed", "al", "ic", "ly", "e")


class Token(NamedTuple):
    word: str  # in lower case
    start: int
    end: int
    number: float | None = None


def tokenize(text: str) -> list[Token]:
    """Words, numbers and marks. Hyphens inside words and possessives leave no token."""
    tokens = []
    for match in _TOKEN.finditer(text.translate(_PLAIN)):
        word, kind = match[0].lower(), match.lastgroup or ""
        if kind == "number":
            digits = word.replace(",", "")
            tokens.append(Token(word, *match.span(), int(digits) if digits.lstrip("-").isdigit() else float(digits)))
        elif kind not in ("hyphen", "picture") and word not in ("'s", "(s)"):
            tokens.append(Token(_MARKS.get(kind) or _CLITICS.get(word, word), *match.span()))
    return tokens


def singular(word: str) -> str:
    """The word in the singular and in one spelling."""
    if len(word) > 4:
        for british, american in _SPELLINGS:
            word = word.replace(british, american)
    if len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def stem(word: str) -> str:
    """What "approved" and "approval" share."""
    word = singular(word)
    return next((word[: -len(end)] for end in _ENDINGS if word.endswith(end) and len(word) - len(end) > 3), word)


def degrees(adjective: str) -> tuple[str, ...]:
    """The comparative and the superlative, as a short adjective forms them."""
    if " to " in adjective:
        first, rest = adjective.split(" ", 1)
        return tuple(f"{form} {rest}" for form in degrees(first))
    if adjective.endswith("y"):
        adjective = adjective[:-1] + "i"
    elif re.fullmatch(r"[^aeiou]+[aeiou][gtmn]", adjective):
        adjective += adjective[-1]
    return adjective.removesuffix("e") + "er", adjective.removesuffix("e") + "est"


def respell(word: str, known: Collection[str], exacting: Collection[str] = ()) -> str | None:
    """The one known word that is the likeliest slip of the finger away."""
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=1, limit=None) if len(word) > 3 else []
    slips = [(slip, other) for other, *_ in near if (slip := _slip(word, other, other in exacting))]
    best = {singular(other): other for slip, other in slips if slip == min(slips)[0]}
    return next(iter(best.values())) if len(best) == 1 else None


def _slip(word: str, other: str, is_exacting: bool) -> int | None:
    """How unlikely the slip is, from 1, or None if the two may well be different words.

    A changed letter makes another chemical (nitrile, nitrite), and another short word (logD, logP).
    """
    if sorted(word) == sorted(other) or word.replace("y", "i") == other.replace("y", "i"):
        return 1
    if word[0] != other[0] or min(len(word), len(other)) < 5:
        return None
    if set(word) == set(other) and len(word) != len(other):
        return 2
    if word.endswith(("ing", "ed", "ly")) and (len(word) < 8 or len(word) >= len(other)):
        return None  # "bringing" is no slip for "bridging"
    changed = {letter for pair in zip(word, other, strict=False) if pair[0] != pair[1] for letter in pair}
    if len(word) == len(other) and changed <= set("aeiou") and not is_exacting:
        return 3
    lost = Counter(other) - Counter(word)
    if is_exacting:
        return 4 if len(word) < len(other) and not lost.keys() & set("mn") else None  # ethoxy is not methoxy
    return 4 if len(word) < len(other) or len(word) > 7 else None
