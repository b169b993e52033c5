"""English to a typed plan, with no language model.

Follow a question through `parsing.parse_question`, then `reading.ground`.
"""

from chemproto.grounding.accounting import unaccounted
from chemproto.grounding.reading import Link, Part, Reading, ground, warm

__all__ = ["Link", "Part", "Reading", "ground", "unaccounted", "warm"]
