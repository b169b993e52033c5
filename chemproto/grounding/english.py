"""The tables of `english.toml`."""

import re
import tomllib
from pathlib import Path

from chemproto.grounding.words import singular, tokenize

_TABLES = tomllib.loads(Path(__file__).with_name("english.toml").read_text(encoding="utf-8"))
GRAMMAR_WORDS, BACKGROUND_WORDS, HEADING_WORDS = (
    {key: re.split(r",\s+", phrases) for key, phrases in _TABLES[table].items()}
    for table in ("grammar", "background", "headings")
)


def _key(text: str) -> str:
    return " ".join(singular(token.word) for token in tokenize(text))


_UNITS = {
    _key(phrase): (key.split()[1], float(key.split()[2]))
    for key, phrases in GRAMMAR_WORDS.items()
    if key.startswith("unit ")
    for phrase in phrases
}


def unit_named(text: str) -> tuple[str, float] | None:
    """A known unit's base and its size in that base: "kDa" is 1000 Da."""
    return _UNITS.get(_key(text))
