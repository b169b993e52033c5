"""Text to tokens, and the mending of slips of the finger."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

WORD_PIECES = Path(__file__).parent / "weights" / "vocab.txt"  # MiniLM's, less other scripts; it holds common English
# One character for one, so that a token's offsets point into the question as typed.
_PLAIN = str.maketrans("’‘“”−–‑‐⁻²¹³₀₁₂₃₄₅₆₇₈₉_\u212b\u00a0", "''\"\"-----2130123456789 Å ")
_TOKEN = re.compile(
    r"""(?P<number>(?:(?<![\w)%.])-)?(?:\d{1,3}(?:,\d{3})+(?!,?\d)(?:\.\d+)?|(?:\d+|(?<![\w.]))\.\d+|\d+)(?:e-?\d{1,2})?)
      | (?P<silent>(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[^\W\d])|(?<=\w)'s\b|(?<=[Cc][59]0)s\b)
      | [^\W\d]+ | [<>=!]= | &&|\|\| | \S""",
    re.VERBOSE | re.IGNORECASE,
)


class Token(NamedTuple):
    word: str  # in lower case
    start: int
    end: int
    number: float | None = None


def tokenize(text: str) -> list[Token]:
    """Words, numbers and marks. A possessive, or a hyphen inside a word, leaves no token."""
    return [
        Token(match[0].lower(), *match.span(), tidy(float(match[0].replace(",", ""))) if match["number"] else None)
        for match in _TOKEN.finditer(text.translate(_PLAIN))
        if not match["silent"]
    ]


def key_of(token: Token) -> str:
    """The token as letters and digits, so that a phrase's marks must match too."""
    return re.sub(r"\W", lambda mark: f"x{ord(mark[0])}", token.word)


def keys_of(phrase: str) -> str:
    return " ".join(map(key_of, tokenize(phrase)))


def tidy(value: float) -> float:
    """The number without the noise of binary arithmetic, and whole if it can be."""
    value = float(f"{value:.12g}")
    return int(value) if value.is_integer() else value


def respelled(word: str, known: Collection[str]) -> str | None:
    """The one known word that has the same letters but for a swap, a doubling or a dropped vowel.

    Any other change may make another chemical: nitrile and nitrite, ethoxy and methoxy.
    """
    if len(word) < 5 or word in _english():
        return None
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=1, limit=None)
    slips = [other for other, *_ in near if _is_slip(word, other)]
    return slips[0] if len(slips) == 1 else None


@cache
def _english() -> frozenset[str]:
    return frozenset(WORD_PIECES.read_text(encoding="utf-8").split())


def _is_slip(word: str, other: str) -> bool:
    def squeezed(text: str) -> str:
        return re.sub(r"(.)\1", r"\1", text.replace("y", "i"))

    dropped = {other[:at] + other[at + 1 :] for at in range(1, len(other)) if other[at] in "aeiouh"}
    return sorted(word) == sorted(other) or squeezed(word) == squeezed(other) or word in dropped
