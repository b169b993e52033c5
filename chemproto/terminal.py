"""Notices, on standard error."""

import sys


def notice(text: str) -> None:
    """One line. Control characters in a name or a model's words must not reach the terminal."""
    print("".join(letter if letter.isprintable() else " " for letter in text), file=sys.stderr, flush=True)
