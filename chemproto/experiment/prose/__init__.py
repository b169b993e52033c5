"""One deterministic reader for every protocol's prose."""

from chemproto.experiment.prose.names import Names
from chemproto.experiment.prose.reader import read_reply

__all__ = ["Names", "read_reply"]
