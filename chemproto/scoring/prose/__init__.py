"""One deterministic reader for every protocol's prose."""

from chemproto.scoring.prose.names import Names
from chemproto.scoring.prose.reader import read_reply

__all__ = ["Names", "read_reply"]
