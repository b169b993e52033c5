"""The five failures of a pipeline, and their seeded injection. Every protocol meets them in the same places."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from chemproto.errors import ChemprotoError
from chemproto.harness.arm import FaultKind
from chemproto.harness.state import Note, TrialFailed

APPROVER = "approver"  # stands outside every protocol; a trial waits for it only under the `approval` fault
NOISE = "\N{REPLACEMENT CHARACTER}"
STALE_SHARE = 0.7  # of today's molecules that the older set holds


class Fault(TrialFailed):
    """A role met a failure and noticed it. The role's policy says what happens next."""

    def __init__(self, kind: FaultKind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Paused(ChemprotoError):
    """The trial stops unscored, and runs again when the run is resumed."""


class Injector:
    """Strikes once in a trial, so that a second attempt can succeed."""

    def __init__(self, kind: FaultKind | None, roles: Sequence[str], seed: str) -> None:
        self._kind = kind
        self.number = crc32(seed.encode(errors="replace"))
        # The last role's reply is no structured output, and neither it nor the first role is a specialist.
        targets = {"timeout": roles[1:-1] or roles[-1:], "malformed": roles[:-1] or roles}.get(kind or "")
        self._target = targets[self.number % len(targets)] if targets else None

    def strikes(self, kind: FaultKind, role: str) -> bool:
        if kind != self._kind or self._target not in (None, role):
            return False
        self._kind = None
        return True


def garble(note: Note) -> Note:
    """The note cut off half-way, and ending in noise."""
    half = note.content[: len(note.content) // 2]
    return replace(note, content=half + NOISE if isinstance(half, str) else half + NOISE.encode())
