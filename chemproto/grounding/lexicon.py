"""Every known phrase: English from `english.toml`, and the rest from the library's own vocabulary."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any

from chemproto.grounding.english import BACKGROUND_WORDS, GRAMMAR_WORDS
from chemproto.grounding.spans import Direction, Quantity, Unit
from chemproto.grounding.words import degrees, respell, singular, tokenize
from chemproto.operations import Library
from chemproto.operations.operation import Operation
from chemproto.plans.nodes import call

Meaning = tuple[tuple[str, Any], ...]  # the kind and value of each span that a phrase gives
GRAMMAR, LIBRARY, FILE, BACKGROUND = range(4)  # the order in which phrases of one length win
DIRECTIONS = {"cmp", "orcmp", "more", "most", "limit", "adj", "sign", "sort", "order", "nearest"}
NUMBERS = {"numeral", "scale", "ordinal", "nth", "factor", "decade"}
SIZE_WORDS = {"big", "large", "small", "tiny"}  # said of any quantity, so a named one overrides theirs
YEAR = Quantity(call("year"))  # stands for the file's column of years until a file is known
LONGEST = 10  # tokens in a phrase


class Lexicon:
    """Phrases and their meanings, for one library."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._exact: dict[str, tuple[int, Meaning]] = {}
        self._folded: dict[str, tuple[int, Meaning]] = {}
        self.words: set[str] = set()
        self.chemicals: set[str] = set()
        self._add_english(GRAMMAR, GRAMMAR_WORDS)
        meanings = [(operation, self._naming(operation)) for operation in library.values()]
        for operation, meaning in meanings:
            self._add(LIBRARY, operation.name, meaning)
        for operation, meaning in meanings:
            is_chemical = operation.returns == "count" and Quantity.of(operation).is_class
            for alias in (operation.name, *operation.aliases):
                words = self._add(LIBRARY, alias, meaning)
                if is_chemical:
                    self.chemicals.update(words)
            for phrase, sense in _adjectives(operation):
                self._add(LIBRARY, phrase, sense)
        measures = (each for each in library.values() if each.group == "properties")
        self.chemicals -= {word for each in measures for alias in each.aliases for word in alias.lower().split()}
        self._add_english(BACKGROUND, BACKGROUND_WORDS)

    def look_up(self, words: Sequence[str], joined: bool = False) -> tuple[int, Meaning] | None:
        """The phrase's rank and meaning. With `joined`, spaces do not matter: "log P", "peoe vsa 7"."""
        exact = self._exact.get(" ".join(words))
        folded = self._folded.get(" ".join(map(singular, words)))
        if exact and not (folded and folded[0] == LIBRARY < exact[0]):
            return exact
        if folded or not joined:
            return folded
        return self._folded.get("~" + singular("".join(words)))

    def respelled(self, word: str) -> str | None:
        """The known word that this one stands for."""
        for prefix in ("calc", "calcnum", "num"):  # RDKit's own spellings
            named = word.startswith(prefix) and self.look_up([word.removeprefix(prefix)], joined=True)
            if named and named[0] == LIBRARY:
                return word.removeprefix(prefix)
        if plural := word.endswith("s") and respell(word[:-1], self.words, self.chemicals):
            return respell(word, self.words, self.chemicals) or plural + "s"
        return respell(word, self.words, self.chemicals)

    @cached_property
    def functions(self) -> list[Operation]:
        """The plain functions, which take their arguments from the question and no molecule."""
        return [each for each in self.library.values() if not each.per_molecule and each.returns != "plan"]

    def _naming(self, operation: Operation) -> Meaning:
        if operation.name in ("similarity", "substructure"):
            return (("similar" if operation.name == "similarity" else "pattern", None),)
        if operation.returns == "plan":
            # A named plan with parameters is a shorthand for words that the grammar reads anyway.
            return () if operation.parameters else (("plan", operation),)
        return (("prop", Quantity.of(operation)),) if operation.per_molecule else (("function", operation),)

    def _add_english(self, rank: int, table: dict[str, list[str]]) -> None:
        for key, phrases in table.items():
            meaning = tuple(self._meaning(*sense.split()) for sense in key.split(" + "))
            for phrase in phrases:
                self._add(rank, phrase, meaning)

    def _meaning(self, kind: str, *details: str) -> tuple[str, Any]:
        named = self.library.get(details[-1]) if details else None
        quantity = Quantity.of(named) if named else None
        quantity = YEAR if "year" in details else quantity
        if kind in DIRECTIONS:
            return kind, Direction(details[0], quantity, loose=quantity is YEAR, merit="good" in details)
        if kind in NUMBERS:
            return kind, float(details[0]) if "." in details[0] else int(details[0])
        if kind == "unit":
            return kind, Unit(details[0], float(details[1]), quantity)
        return kind, quantity if kind == "prop" else " ".join(details)

    def _add(self, rank: int, phrase: str, meaning: Meaning) -> list[str]:
        words = [token.word for token in tokenize(phrase)]
        if meaning:
            self.words.update(words)
            self._exact.setdefault(" ".join(words), (rank, meaning))
            # The plural of a small word is often another word: "ones", "means", "its".
            if rank == LIBRARY or len(words) > 1 or len(words[0]) > 2:
                self._folded.setdefault(" ".join(map(singular, words)), (rank, meaning))
            if rank == LIBRARY:
                self._folded.setdefault("~" + singular("".join(words)), (rank, meaning))
        return words


def _adjectives(operation: Operation) -> Iterator[tuple[str, Meaning]]:
    for op, adjectives in ((">", operation.high), ("<", operation.low)):
        for adjective in adjectives:
            if adjective != "good" and operation.name != "similarity":
                direction = Direction(op, Quantity.of(operation), loose=adjective in SIZE_WORDS)
                for kind, phrase in zip(("adj", "more", "most"), (adjective, *degrees(adjective)), strict=True):
                    yield phrase, ((kind, direction),)


lexicon_of = cache(Lexicon)
