"""The bytes between roles. A receiver gets only what it decodes from them.

A note is one tag byte, its length (seven bits a byte) and its content. Evidence opens with its source and a colon.
"""

from itertools import islice
from typing import get_args

from chemproto.harness.state import Kind, Note, State

KINDS: tuple[Kind, ...] = get_args(Kind)
HIGH_BIT = 0x80  # in a tag: the note opens a turn; in a length: more bytes follow


def encode(state: State) -> bytes:
    data = bytearray()
    for turn in state.turns:
        for place, note in enumerate(turn):
            body = f"{note.source}:".encode() + note.payload if note.kind == "evidence" else note.payload
            data.append(KINDS.index(note.kind) | (0 if place else HIGH_BIT))
            length = len(body)
            while length >= HIGH_BIT:
                length, low = divmod(length, HIGH_BIT)
                data.append(low | HIGH_BIT)
            data.append(length)
            data += body
    return bytes(data)


def decode(data: bytes) -> State:
    turns: list[list[Note]] = []
    stream = iter(data)
    for tag in stream:
        length = 0
        for place, byte in enumerate(stream):
            length += byte % HIGH_BIT * HIGH_BIT**place
            if byte < HIGH_BIT:
                break
        if tag & HIGH_BIT:
            turns.append([])
        turns[-1].append(_note(KINDS[tag % HIGH_BIT], bytes(islice(stream, length))))
    return State(tuple(map(tuple, turns)))


def _note(kind: Kind, body: bytes) -> Note:
    if kind == "evidence":
        source, _, text = body.decode().partition(":")
        return Note(kind, text, source)
    return Note(kind, body if kind == "vector" else body.decode())
