"""Numbers, lists and answers as a reader sees them."""

import math
from collections.abc import Sequence
from typing import Any

from chemproto.answers import Answer
from chemproto.wording import value_text

MOST_NAMES_SHOWN = 40


def amount(value: float) -> str:
    """Three significant figures, or all of the whole part, and never an exponent."""
    if math.isinf(value):
        return "∞"
    if abs(value) >= 100 or value == round(value):
        return f"{value:,.0f}"
    return f"{value:.{2 - math.floor(math.log10(abs(value)))}f}".rstrip("0").rstrip(".")


def dollars(value: float) -> str:
    return f"${value:,.2f}" if 0.1 <= value < 100 and round(value, 2) % 1 else f"${amount(value)}"


def seconds(value: float) -> str:
    return f"{value:,.2f}" if value >= 1 else amount(value)


def times(value: float) -> str:
    return f"{value:.2f}×" if 0.1 <= value < 10 else amount(value) + "×" * math.isfinite(value)


def score(value: float) -> str:
    """Three decimals, short of 1.000 unless it is perfect."""
    return f"{min(value, 0.999) if value < 1 - 1e-9 else value:.3f}"


def change(value: float) -> str:
    return f"{value:+z.3f}" if value else "0"


def percent(value: float) -> str:
    return f"{value:.1%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], most: int = 4) -> str:
    shown = [*words[: most - 1], f"{len(words) - most + 1:,} more"] if len(words) > most else words
    comma = "; " if any(", " in word for word in shown) else ", "
    return " and ".join(filter(None, [comma.join(shown[:-1]), *shown[-1:]]))


def point_text(point: Sequence[tuple[str, Any]]) -> str:
    """A point of a sweep, such as "local and 30 molecules"."""
    units = {"sample": "molecule", "library_size": "operation"}
    return listed([counted(value, units[axis]) if axis in units else value for axis, value in point])


def answer_text(answer: Answer) -> str:
    match answer.shape:
        case "parts":
            return " | ".join(map(answer_text, answer.parts))
        case "molecules" | "ranking" | "values":
            items = [f"{name} {answer.value[name]}" if answer.shape == "values" else name for name in answer.value]
            more = [f"and {len(items) - MOST_NAMES_SHOWN:,} more"] * (len(items) > MOST_NAMES_SHOWN)
            return (" > " if answer.shape == "ranking" else ", ").join(
                items[:MOST_NAMES_SHOWN] + more
            ) or "no molecules"
        case "abstain":
            return "abstain"
        case "boolean":
            return value_text(answer.value)
        case _:
            return str(answer.value)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}… ({len(text) - most:,} more characters)"
