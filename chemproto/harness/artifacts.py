"""Large things go by reference. The roles of a trial share one store, in which a reference names its content."""

import json
import math
from array import array
from collections.abc import Sequence
from typing import Any

from chemproto.errors import InputError
from chemproto.harness.faults import Fault
from chemproto.harness.state import Note, State
from chemproto.meter import RESULT_BYTES
from chemproto.molecules import MoleculeSet
from chemproto.plans import Result, parse

DIGEST_CHARACTERS = 6


def reference_to(molecules: MoleculeSet) -> str:
    return f"m{molecules.digest[:DIGEST_CHARACTERS]}"


class Artifacts:
    def __init__(self) -> None:
        self._stored: dict[str, MoleculeSet | Result] = {}

    def put(self, artifact: MoleculeSet | Result) -> Note:
        reference = reference_to(artifact) if isinstance(artifact, MoleculeSet) else f"r{len(self._stored)}"
        self._stored[reference] = artifact
        return Note("artifact", reference)

    def result(self, state: State) -> Result | None:
        """The typed result that the state's latest reference points at, if it points at one."""
        found = self._stored.get(state.text("artifact"))
        return found if isinstance(found, Result) else None

    def validate(self, notes: Sequence[Note]) -> None:
        """Typed notes can be checked for form before anyone acts on them. Prose cannot."""
        for note in notes:
            if problem := self._problem(note):
                raise Fault("malformed", f"the {note.source}'s {note.kind} is malformed: {problem}")

    def describe_output(self, notes: Sequence[Note]) -> dict[str, Any]:
        """A role's output, as attributes of its span."""
        output = [{"kind": note.kind, "text": note.text} for note in notes]
        return {"chemproto.output": output, **self._typed(State((tuple(notes),)))}

    def describe_message(self, view: State) -> dict[str, Any]:
        """A message, as attributes of its handoff's span."""
        typed = self._typed(view)
        kinds = {"answer": "chemproto.answer" in typed, "plan": view.latest("plan"), "vector": view.latest("vector")}
        artifacts = [self._stored[note.text] for note in view.notes if note.kind == "artifact"]
        return {
            "chemproto.kind": next((kind for kind, held in kinds.items() if held), "prose"),
            "chemproto.payload": "\n\n".join(note.text for note in view.notes),
            RESULT_BYTES: sum(len(json.dumps(a.answer.to_json())) for a in artifacts if isinstance(a, Result)),
            "chemproto.artifact_molecules": sum(len(a) for a in artifacts if isinstance(a, MoleculeSet)),
            **typed,
        }

    def _typed(self, state: State) -> dict[str, Any]:
        result = self.result(state)
        found = {"chemproto.plan": state.text("plan"), "chemproto.answer": result and result.answer.to_json()}
        return {key: value for key, value in found.items() if value}

    def _problem(self, note: Note) -> str:
        if note.kind == "artifact" and note.text not in self._stored:
            return "it refers to nothing"
        if note.kind == "vector" and (len(note.payload) % 4 or abs(math.hypot(*array("f", note.payload)) - 1) > 1e-3):
            return "it is no float32 unit vector"
        if note.kind in ("plan", "constraint"):
            try:
                parse(note.text)
            except InputError as error:
                return str(error)
        return ""
