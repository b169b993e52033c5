"""Computed columns on disk. A file that is missing, cut short or altered reads as nothing computed."""

import hashlib
import inspect
import json
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import rdkit

from chemproto import interrupts, paths
from chemproto.molecules import parse_structure
from chemproto.molecules.repairs import usual_tautomer
from chemproto.plans.sheet import Column, is_defined
from chemproto.plans.terms import Term

MAX_BYTES = 1_000_000_000
MAX_FILES = 2_000
CHECKSUM_BYTES = 32


def key_of(molecules_digest: str, field: Term, operation_source: str) -> str:
    arguments = [argument.value for argument in field.args]
    parts = [
        rdkit.__version__,
        _own_code(),
        molecules_digest,
        field.verb,
        field.type,
        field.value,
        arguments,
        operation_source,
    ]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def load(key: str, column: Column, size: int) -> None:
    """Fill the first `size` rows of an empty column with what is stored."""
    with suppress(OSError):
        path = paths.cache("columns") / key
        data = memoryview(path.read_bytes())
        body = data[CHECKSUM_BYTES:]
        if data[:CHECKSUM_BYTES] != _checksum(key, body):
            return
        column.known[:size] = np.frombuffer(body[:size], bool)
        if column.values.dtype == object:
            rows, texts = json.loads(bytes(body[size:]))
            column.values[rows] = np.array(texts, object)
        else:
            column.values[:size] = np.frombuffer(body[size:], bool if len(body) == 2 * size else "<f8")
            column.values[:size][~column.known[:size]] = np.nan
        os.utime(path)  # recently used, so evicted last


def save(key: str, column: Column, size: int) -> None:
    values = column.values[:size]
    if values.dtype == object:
        rows = np.flatnonzero(is_defined(values))
        stored = json.dumps([rows.tolist(), values[rows].tolist()]).encode()
    elif np.isin(values[column.known[:size]], (0, 1)).all():
        stored = (values != 0).tobytes()
    else:
        stored = values.astype("<f8").tobytes()
    body = column.known[:size].tobytes() + stored
    # A full or read-only disk costs time, not the answer.
    with suppress(OSError), paths.replacing(paths.cache("columns") / key) as draft:
        draft.write_bytes(_checksum(key, body) + body)


def trim() -> None:
    """Delete the least recently used files beyond the limits."""
    with suppress(OSError):
        files = [(entry.stat(), entry.path) for entry in os.scandir(paths.cache("columns"))]
        total = 0
        for place, (status, path) in enumerate(sorted(files, key=lambda file: -file[0].st_mtime_ns)):
            total += status.st_size
            if total > MAX_BYTES or place >= MAX_FILES:
                Path(path).unlink(missing_ok=True)


def _checksum(key: str, body: bytes | memoryview) -> bytes:
    digest = hashlib.sha256(key.encode())
    digest.update(body)
    return digest.digest()


@cache
def _own_code() -> str:
    """A digest of the code that reads a structure, computes a column and lays out these files."""
    parts = (parse_structure, usual_tautomer, interrupts, Column, _checksum)
    return paths.digest_of(*(Path(inspect.getfile(part)) for part in parts))
