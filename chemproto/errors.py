"""Errors that reach the user as one line, with no traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

FEW_CHOICES = 12


class ChemprotoError(Exception):
    """A failure whose message says all that the user needs."""

    exit_status = 1


class InputError(ChemprotoError):
    """Bad input. The message names the file, the place and the fix."""

    exit_status = 2


@contextmanager
def located(place: str | Path) -> Iterator[None]:
    """Put the file and place in front of the message of any bad input."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def unknown(kind: str, name: str, choices: Iterable[str]) -> InputError:
    """The error for a name that is not among `choices`, offering the nearest or, if they are few, all of them."""
    spellings = {choice.lower(): choice for choice in choices}
    if nearest := get_close_matches(name.lower(), spellings, n=3):
        hint = f"; did you mean {' or '.join(repr(spellings[choice]) for choice in nearest)}?"
    else:
        hint = f"; choose from {', '.join(spellings.values())}" if 0 < len(spellings) <= FEW_CHOICES else ""
    return InputError(f"unknown {kind} {name!r}{hint}")
