"""Text on its way to a terminal, which nothing in a name, a question or a model's words may steer."""

import re
import sys

# Control characters but the tab and the line feed, overrides of the writing direction, and halves of characters.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


def say(*lines: object) -> None:
    """Results, on standard output."""
    print(printable("\n".join(map(str, lines))))


def notice(text: str) -> None:
    """One line, on standard error."""
    print(printable(" ".join(text.splitlines())), file=sys.stderr, flush=True)
