"""Where shipped files are found and caches are kept."""

import os
from pathlib import Path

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
