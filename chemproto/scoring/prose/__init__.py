"""One deterministic reader for every protocol's prose."""

from chemproto.scoring.prose.names import Names
from chemproto.scoring.prose.reader import read_prose

__all__ = ["Names", "read_prose"]
