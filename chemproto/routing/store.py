"""Indexes and vectors kept on disk. A file that is missing or damaged is made again."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np

from chemproto import paths
from chemproto.routing.corpus import Arrays
from chemproto.routing.encoders import Encoder, Floats

KEPT_INDEXES = 40
KEPT_VECTORS = 50_000


def _digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:32]


@cache
def _code_digest() -> str:
    return _digest(*(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py"))))


def index_path(*content: object) -> Path:
    """The file for an index of this content. An index made by other code has another name."""
    return paths.cache("routing") / f"index-{_digest(_code_digest(), *content)}.npz"


def load(path: Path) -> Arrays:
    with suppress(OSError, ValueError, EOFError, BadZipFile), path.open("rb") as file:
        return dict(np.load(file))
    return {}


def save(path: Path, arrays: Arrays) -> None:
    """Write the file whole or not at all, and drop the oldest indexes. A full or read-only cache only costs time."""
    draft = path.with_name(f"draft-{uuid4().hex}.npz")
    try:
        with suppress(OSError):
            np.savez(draft, allow_pickle=False, **arrays)
            draft.replace(path)
            for old in sorted(path.parent.glob("index-*"), key=os.path.getmtime)[:-KEPT_INDEXES]:
                old.unlink()
    finally:
        with suppress(OSError):
            draft.unlink()


def vectors_of(texts: Sequence[str], encoder: Encoder) -> Floats:
    """The texts' vectors, encoding only those not met before: one new route does not cost a whole library."""
    path = paths.cache("routing") / f"vectors-{_digest(encoder.identity)}.npz"
    stored = load(path)
    known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True)) if stored else {}
    keys = [_digest(text).encode() for text in texts]
    if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
        known.update(zip(new, encoder.encode(list(new.values())), strict=True))
        latest = list(known)[-max(KEPT_VECTORS, len(keys)) :]
        save(path, {"keys": np.array(latest), "vectors": np.array([known[key] for key in latest])})
    return np.array([known[key] for key in keys])
