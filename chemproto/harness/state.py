"""What the roles of a trial know: typed notes, each with its source. The objective is the trial's question."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from chemproto.errors import ChemprotoError

Kind = Literal["constraint", "plan", "vector", "decision", "evidence", "open_question", "artifact"]
PROSE: tuple[Kind, ...] = ("decision", "evidence", "open_question")
MOST_NOTES, MOST_BYTES = 256, 1_000_000


class TrialFailed(ChemprotoError):
    """The protocol has no answer to give. The trial counts as failed, and the run goes on."""


@dataclass(frozen=True)
class Note:
    """An artifact's note holds only its reference; a vector's holds float32 bytes."""

    kind: Kind
    content: str | bytes
    source: str = ""

    @property
    def payload(self) -> bytes:
        return self.content if isinstance(self.content, bytes) else self.content.encode(errors="replace")

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else f"float32[{len(self.content) // 4}]"


@dataclass(frozen=True)
class State:
    """Notes by turn, oldest first. A role's view is a state too."""

    turns: tuple[tuple[Note, ...], ...] = ()

    @property
    def notes(self) -> list[Note]:
        return [note for turn in self.turns for note in turn]

    def add(self, turn: Iterable[Note]) -> "State":
        return State((*self.turns, tuple(turn)))

    def check_bound(self) -> None:
        """Called before each handoff. The final reply is none, so it may name a million molecules."""
        if len(self.notes) > MOST_NOTES or sum(len(note.payload) for note in self.notes) > MOST_BYTES:
            raise TrialFailed(f"the roles' state passed its bound of {MOST_NOTES} notes or {MOST_BYTES:,} bytes")

    def latest(self, kind: Kind) -> list[Note]:
        """The notes of this kind from the last turn that wrote any."""
        for turn in reversed(self.turns):
            if notes := [note for note in turn if note.kind == kind]:
                return notes
        return []

    def text(self, kind: Kind) -> str:
        return "\n".join(note.text for note in self.latest(kind))

    def view(self, kinds: Collection[Kind]) -> "State":
        """The smallest state that holds the latest word on each of these kinds."""
        return State((tuple(note for kind in kinds for note in self.latest(kind)),))

    def prose(self) -> str:
        """Everything that a model can read here, for its prompt."""
        return "\n\n".join(note.text for note in self.notes if note.kind in (*PROSE, "plan"))
