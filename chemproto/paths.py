"""Where shipped files and caches are, and how a file is replaced or hashed."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent


def shipped(folder: str) -> Path:
    """`datasets`, `questions` or `experiments`: inside a wheel's package, beside a checkout's."""
    packed = _PACKAGE / "shipped"
    return (packed if packed.is_dir() else _PACKAGE.parent) / folder


def cache(folder: str) -> Path:
    """A folder of the user's cache, made on demand. `CHEMPROTO_CACHE` moves the whole cache."""
    path = Path(os.environ.get("CHEMPROTO_CACHE") or user_cache_path("chemproto")) / folder
    path.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft beside `path` that takes its place only once it is whole, so that a failed write loses nothing."""
    target = path.resolve()  # a link keeps pointing at the file
    draft = target.with_name(f".{uuid4().hex[:12]}.{target.name}")  # writers choose a format by the suffix
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def digest_of(*files: Path) -> str:
    """A short hash of the files' contents."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
