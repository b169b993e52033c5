"""Link a phrase to an operation. The operation's own words must cover it, and the router settles a tie."""

import re
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from chemproto.grounding.lexicon import Lexicon
from chemproto.grounding.spans import Quantity
from chemproto.grounding.words import stem, tokenize
from chemproto.operations.operation import Operation

if TYPE_CHECKING:
    from chemproto.routing import Router
UNKNOWN: tuple[str, Any] = ("unknown", None)
CANDIDATES = 8
PARTS = {"ring", "atom", "bond", "free", "carbon", "system"}
SILENT = {
    "the", "these", "threshold", "farewell", "eg", "noun", "of", "in", "by", "that", "do", "verb", "with", "contain",
    "filler", "whole", "each", "all", "number", "value", "relation", "and", "or", "comma", "open", "close", "to", "as",
    "per", "stop", "colon", "ask", "howmany", "howmuch", "including", "included", "also", "person", "it", "its", "they",
    "their", "both", "either", "among",
}  # fmt: skip


class Linker:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._vocabularies: dict[str, frozenset[str]] = {}
        self.gist = lru_cache(maxsize=16_384)(self._gist)
        self.link = lru_cache(maxsize=4096)(self._link)

    def _gist(self, text: str) -> frozenset[str]:
        """The words that carry meaning, with "highest" as "max" and "third" as 3."""
        words = set()
        for token in tokenize(text):
            known = self._lexicon.look_up([token.word])
            kind, value = known[1][0] if known else UNKNOWN
            if token.number is not None or kind in ("numeral", "ordinal"):
                words.add(str(value if token.number is None else token.number))
            elif kind in ("most", "limit") and (not value.quantity or value.loose):
                words.add("max" if value.op == ">" else "min")
            elif kind in ("not", "no", "except"):
                words.add("not")
            elif kind not in SILENT and token.word.isalpha():
                words.add(stem(token.word))
        return frozenset(words)

    def vocabulary(self, operation: Operation) -> frozenset[str]:
        """The gist of all that the library says about the operation."""
        if operation.name not in self._vocabularies:
            said = (affirmed(operation), operation.description, *operation.high, *operation.low)
            self._vocabularies[operation.name] = self.gist(" ; ".join(said))
        return self._vocabularies[operation.name]

    def _link(self, phrase: str, loosely: bool = True) -> Operation | None:
        """The property whose alias has just these words or, `loosely`, the router's best that covers them."""
        words = self.gist(phrase)
        if not any(word.isalpha() for word in words) or len(phrase) < 2:
            return None
        if len(named := self._by_alias.get(words, [])) == 1:
            return named[0]
        sharing = {each.name: each for word in sorted(words) for each in self._by_word.get(word, ()) if loosely}
        fitting = [each for each in sharing.values() if words <= self.vocabulary(each) and self._is_called(each, words)]
        if len(fitting) < 2:
            return next(iter(fitting), None)
        ranked = (self._lexicon.library[each.name] for each in self.router.route(phrase, top=CANDIDATES).candidates)
        return next((each for each in ranked if each in fitting), None)

    @cached_property
    def router(self) -> "Router":
        from chemproto.routing import make_router, routes_of  # most questions never need an encoder

        return make_router(None, routes_of(self._properties))

    def _is_called(self, operation: Operation, words: frozenset[str]) -> bool:
        """Covering is not enough: pyridine's definition covers "ring nitrogen", but no name of pyridine is like it.

        A group needs one of its names in full, since each word of a chemical name matters; a measure, most of one.
        """
        # "Fused indole" is not indole, and QED with weights of 1 is not QED, whatever their definitions mention.
        exacting = (
            words - PARTS
            if Quantity.of(operation).is_class
            else {word for word in words if word.isdigit() or word in self._classes}
        )
        if not exacting <= frozenset().union(*self._names[operation.name]):
            return False
        of_name, of_phrase = (1, 0.5) if Quantity.of(operation).is_class else (0.51, 0.25)
        return any(
            len(name & words) >= max(of_name * len(name), of_phrase * len(words))
            and ("not" in words) <= ("not" in name)
            for name in self._names[operation.name]
        )

    @cached_property
    def _properties(self) -> list[Operation]:
        operations = self._lexicon.library.values()
        return [each for each in operations if each.per_molecule and each.returns != "plan" and not _needs(each)]

    @cached_property
    def _classes(self) -> frozenset[str]:
        return frozenset(stem(each.name) for each in self._properties if Quantity.of(each).is_class)

    @cached_property
    def _names(self) -> dict[str, set[frozenset[str]]]:
        return {each.name: set(map(self.gist, (each.name, *each.aliases))) for each in self._properties}

    @cached_property
    def _by_word(self) -> dict[str, list[Operation]]:
        index: dict[str, list[Operation]] = {}
        for name, gists in self._names.items():
            for word in frozenset().union(*gists):
                index.setdefault(word, []).append(self._lexicon.library[name])
        return index

    @cached_property
    def _by_alias(self) -> dict[frozenset[str], list[Operation]]:
        index: dict[frozenset[str], list[Operation]] = {}
        for name, gists in self._names.items():
            for gist in gists:
                index.setdefault(gist, []).append(self._lexicon.library[name])
        return index


linker_of = cache(Linker)


def affirmed(operation: Operation) -> str:
    """What the library says of an operation, without what its definition rules out."""
    definition = re.split(r"\b(?:no\b|not|without|leav|exclud|other than|unlike)", operation.description)[0]
    parameters = [word for each in operation.parameters for word in (each.name, each.unit, *each.aliases)]
    return " ; ".join(
        (operation.name, definition, operation.unit, *operation.aliases, *operation.examples, *parameters)
    )


def _needs(operation: Operation) -> bool:
    return any(parameter.default is None for parameter in operation.parameters)
