"""English to a typed plan, with no language model."""

from chemproto.grounding.accounting import unaccounted
from chemproto.grounding.explaining import Link
from chemproto.grounding.reading import Part, Reading, ground, warm

__all__ = ["Link", "Part", "Reading", "ground", "unaccounted", "warm"]
