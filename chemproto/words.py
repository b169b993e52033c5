"""Words, their stems, and finding known names among them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

Owner = TypeVar("Owner")

WORD = re.compile(r"[^\W_]+")
ACCENT = re.compile("[\u0300-\u036f]")
# `mol_weight`, `math.hypot`, `MolWeight` and `getHTTPStatus` all break; `pIC50`, `logP` and `IDs` do not.
NAME_BREAK = re.compile(r"[_\-./:]+|(?<=[a-z]{2})(?=[A-Z][A-Za-z])|(?<=[A-Z0-9])(?=[A-Z][a-z]{2})")
SPELLINGS = {"sulph": "sulf", "center": "centre", "aluminum": "aluminium", "ized": "ised", "ization": "isation"}
PLURAL = re.compile(r"(?<=..[^su])s$|(?<=ss|ch|sh)es$|(?<=..x)es$")


def words(text: str) -> list[str]:
    """The text's runs of letters and digits, in lower case and without accents."""
    plain = text if text.isascii() else ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return WORD.findall(plain.casefold())


def spaced(name: str) -> str:
    """A programmer's name as words."""
    return NAME_BREAK.sub(" ", name).strip()


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """One form for a lower-case word's singular and plural, and for its British and American spellings."""
    for variant, usual in SPELLINGS.items():
        word = word.replace(variant, usual)
    return word[:-3] + "y" if word.endswith("ies") and len(word) > 4 else PLURAL.sub("", word)


def stems(text: str) -> list[str]:
    return list(map(stem, words(text)))


class Aliases(Generic[Owner]):
    """Phrases and whose they are. Letter case, punctuation, plurals and spelling make no difference."""

    def __init__(self, phrases: Iterable[tuple[str, Owner]]) -> None:
        self._owners: dict[tuple[str, ...], list[Owner]] = {}
        for phrase, owner in phrases:
            if (key := tuple(stems(phrase))) and owner not in self._owners.setdefault(key, []):
                self._owners[key].append(owner)
        self._most_words = max(map(len, self._owners), default=0)

    def owners(self, phrase: str) -> list[Owner]:
        """Those that are called just this."""
        return self._owners.get(tuple(stems(phrase)), [])

    def find(self, said: Sequence[str]) -> Iterator[tuple[slice, list[Owner]]]:
        """Where each phrase lies among these `words`, and whose it is. A phrase within a longer one is left out."""
        stemmed, reach = tuple(map(stem, said)), 0
        for start in range(len(stemmed)):
            for stop in range(min(start + self._most_words, len(stemmed)), max(start, reach), -1):
                if owners := self._owners.get(stemmed[start:stop]):
                    yield slice(start, stop), owners
                    reach = stop
                    break
