"""Indexes and vectors kept on disk. A file that is missing or damaged is made again."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from chemproto import paths, words
from chemproto.routing.corpus import Arrays
from chemproto.routing.encoders import Encoder, Floats, unit

KEPT_INDEXES = 40
KEPT_VECTORS = 50_000
# Vectors that come with the package. Each is keyed by its text and its encoder, so none can be stale, only missing.
SHIPPED = Path(__file__).with_name("vectors.npz")
STEP = 256  # texts encoded between two moves of the progress bar


def _digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:32]


@cache
def _code_digest() -> str:
    return paths.digest_of(*sorted(Path(__file__).parent.glob("*.py")), Path(words.__file__), SHIPPED)


def index_path(*content: object) -> Path:
    """The file for an index of this content. An index made by other code has another name."""
    return paths.cache("routing") / f"index-{_digest(_code_digest(), *content)}.npz"


def load(path: Path) -> Arrays:
    with suppress(OSError, ValueError, EOFError, BadZipFile), path.open("rb") as file:
        return dict(np.load(file))
    return {}


def save(path: Path, arrays: Arrays) -> None:
    """Write the file whole or not at all, and drop the oldest indexes. A full or read-only cache only costs time."""
    with suppress(OSError):
        with paths.replacing(path) as draft:
            np.savez(draft, allow_pickle=False, **arrays)
        for old in sorted(path.parent.glob("index-*"), key=os.path.getmtime)[:-KEPT_INDEXES]:
            old.unlink()


def vectors_of(texts: Sequence[str], encoder: Encoder) -> Floats:
    """The texts' vectors, encoding only those not met before: one new route does not cost a whole library."""
    keys = _keys(texts, encoder)
    known = _by_key(load(SHIPPED))
    if lacking := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
        known |= _cached(lacking, encoder)
    return unit(np.array([known[key] for key in keys], dtype=np.float32))


def ship(texts: Sequence[str], encoder: Encoder) -> None:
    """Rewrite the shipped vectors as those of these texts, in 31 levels, which keep a cosine within 0.01."""
    texts = list(dict.fromkeys(texts))
    vectors = vectors_of(texts, encoder)
    rounded = np.rint(15 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    with paths.replacing(SHIPPED) as draft:
        np.savez_compressed(draft, keys=np.array(_keys(texts, encoder)), vectors=rounded)


def _keys(texts: Sequence[str], encoder: Encoder) -> list[bytes]:
    return [_digest(encoder.identity, text)[:20].encode() for text in texts]


def _by_key(stored: Arrays) -> dict[bytes, Floats]:
    return dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True)) if stored else {}


def _cached(texts: dict[bytes, str], encoder: Encoder) -> dict[bytes, Floats]:
    path = paths.cache("routing") / f"vectors-{_digest(encoder.identity)}.npz"
    known = _by_key(load(path))
    new = sorted((key for key in texts if key not in known), key=lambda key: len(texts[key]))
    try:
        for keys in _in_steps(new):
            known.update(zip(keys, encoder.encode([texts[key] for key in keys]), strict=True))
    finally:  # also after Ctrl-C, so that the next try goes on from there
        if new and new[0] in known:
            latest = list(known)[-max(KEPT_VECTORS, len(texts)) :]
            save(path, {"keys": np.array(latest), "vectors": np.array([known[key] for key in latest])})
    return {key: known[key] for key in texts}


def _in_steps(keys: list[bytes]) -> Iterator[list[bytes]]:
    """With a progress bar on a terminal, if there is more than one step."""
    steps = [keys[start : start + STEP] for start in range(0, len(keys), STEP)]
    if len(steps) < 2:
        yield from steps
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    hidden = not (console.is_terminal or console.is_jupyter)
    with Progress(console=console, transient=True, redirect_stdout=False, disable=hidden) as progress:
        yield from progress.track(steps, description=f"Encoding {len(keys):,} texts, once")
