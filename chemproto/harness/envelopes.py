"""Open Floor messages as plain dictionaries: envelope 1.1.0, dialog event 1.0.2, manifest 1.0.1."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from chemproto.harness.state import Note, State

Json = dict[str, Any]


def speaker(role: str) -> str:
    return f"tag:chemproto,2027:{role}"


def manifest(role: str, url: str, synopsis: str) -> Json:
    identification = {
        "speakerUri": speaker(role),
        "serviceUrl": url,
        "organization": "chemproto",
        "conversationalName": role,
        "synopsis": synopsis,
    }
    return {"identification": identification, "capabilities": [{"keyphrases": [role], "descriptions": [synopsis]}]}


def envelope(conversation: str, sender: str, conversants: Sequence[Json], events: Sequence[Json]) -> Json:
    """`conversants` are manifests. The standard wants them listed once there are more than two."""
    listed = [{"identification": conversant["identification"]} for conversant in conversants]
    return {
        "openFloor": {
            "schema": {"version": "1.1.0"},
            "conversation": {"id": conversation, "conversants": listed},
            "sender": {"speakerUri": speaker(sender)},
            "events": list(events),
        }
    }


def utterance(event_id: str, sender: str, receiver: str, state: State) -> Json:
    """Each note is one token of the text feature; a second feature says what kind of note each is."""
    texts = [b64encode(note.payload).decode() if note.kind == "vector" else note.text for note in state.notes]
    turns = [[[note.kind, note.source] for note in turn] for turn in state.turns]
    event = {
        "id": event_id,
        "speakerUri": speaker(sender),
        "span": {"startTime": datetime.now(UTC).isoformat()},
        "features": {
            "text": {"mimeType": "text/plain", "tokens": [{"value": text} for text in texts]},
            "notes": {"mimeType": "application/json", "tokens": [{"value": turn} for turn in turns]},
        },
    }
    return {"eventType": "utterance", "to": {"speakerUri": speaker(receiver)}, "parameters": {"dialogEvent": event}}


def state_of(event: Json) -> State:
    """The notes of a dialog event that `utterance` wrote."""
    texts = (token["value"] for token in event["features"]["text"]["tokens"])

    def note(kind: Any, source: str) -> Note:
        return Note(kind, b64decode(next(texts)) if kind == "vector" else next(texts), source)

    return State(tuple(tuple(note(*pair) for pair in turn["value"]) for turn in event["features"]["notes"]["tokens"]))
