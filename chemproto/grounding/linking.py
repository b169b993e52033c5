"""Link a paraphrase to an operation. The router proposes, and the operation's own words must cover the phrase."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from chemproto.grounding.grammar import kinds_in, split, those
from chemproto.grounding.lexicon import Lexicon
from chemproto.grounding.spans import FOREIGN, Quantity, Span, merge
from chemproto.grounding.words import stem, tokenize
from chemproto.operations.operation import Operation

if TYPE_CHECKING:
    from chemproto.routing import Router

CANDIDATES = 8
MOST_WORDS = 14
SILENT = {
    "the", "these", "farewell", "eg", "noun", "of", "in", "by", "that", "do", "verb", "with", "contain", "filler", "whole", "each", "all", "number",
    "value", "relation", "and", "or", "comma", "open", "close", "to", "as", "per", "stop", "colon", "ask", "howmany",
    "howmuch", "including", "included", "also", "person", "it", "its", "they", "their", "both", "either", "among",
}  # fmt: skip
NAMING = {"prop", "adj", *FOREIGN}  # a paraphrase always takes these in
MODIFYING = {
    "most", "limit", "ordinal", "num", "sign", "not", "no", "except", "free", "agg", "sort", "fraction", "percent", "between",
    "combined", "plus", "criterion", "violation", "distinct", "ratio", "nearest", "similar", "outside", "within", "only", "other",
}  # fmt: skip
JOINING = {"its", "relation", "and", "or", "comma", "open", "close", "to", "per", "including", "included", "number", "value"}


class Linker:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._vocabularies: dict[str, frozenset[str]] = {}
        self.link = lru_cache(maxsize=4096)(self._link)

    def gist(self, text: str) -> frozenset[str]:
        """The words that carry meaning, with "highest" as "max" and "third" as 3."""
        words = set()
        for token in tokenize(text):
            known = self._lexicon.look_up([token.word])
            kind, value = known[1][0] if known else ("unknown", None)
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
            parameters = [word for each in operation.parameters for word in (each.name, each.unit, *each.aliases)]
            said = (operation.name, operation.description, operation.unit, *operation.aliases, *operation.examples)
            self._vocabularies[operation.name] = self.gist(
                " ; ".join((*said, *operation.high, *operation.low, *parameters))
            )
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
        if not {word for word in words if word.isdigit()} <= frozenset().union(*self._names[operation.name]):
            return False
        of_name, of_phrase = (1, 0.5) if Quantity.of(operation).is_class else (0.51, 0.25)
        return any(
            len(name & words) >= max(of_name * len(name), of_phrase * len(words)) and ("not" in words) <= ("not" in name)
            for name in self._names[operation.name]
        )

    @cached_property
    def _properties(self) -> list[Operation]:
        operations = self._lexicon.library.values()
        return [each for each in operations if each.per_molecule and each.returns != "plan" and not _needs(each)]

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


def _needs(operation: Operation) -> bool:
    return any(parameter.default is None for parameter in operation.parameters)


def link_paraphrases(spans: Sequence[Span], question: str, linker: Linker) -> list[Span]:
    """Replace each run of words that the lexicon could not read as one property, if it describes one."""
    linked: list[Span] = []
    for sentence in split(spans, {"stop", "semicolon"}):
        tried = 0 if len(list(_troubles(sentence))) <= MOST_WORDS else len(sentence)  # past that it is another subject
        while troubles := [at for at in _troubles(sentence) if at >= tried][:1]:
            tried = troubles[0] + 1
            for window in _windows(sentence, troubles[0]):
                # "Acids or amides" is two things, and the "two" of "two acids" counts them.
                loosely = window[0].kind != "num" and not kinds_in(window) & {"and", "or"}
                if operation := linker.link(_phrase(window, sentence, question), loosely):
                    prop = merge("prop", Quantity.of(operation), *window)
                    sentence = [prop if span is window[0] else span for span in sentence if span not in window[1:]]
                    tried = sentence.index(prop) + 1
                    break
        linked += sentence
    return linked


def refuse_the_rest(spans: Sequence[Span], linker: Linker) -> list[Span]:
    """A compound that names no operation is unknown, not two conditions."""
    refused: list[Span] = []
    for sentence in split(spans, {"stop", "semicolon"}):
        troubles = set(_troubles(sentence))
        marked = [span.being("unknown") if at in troubles and span.kind not in FOREIGN else span for at, span in enumerate(sentence)]
        refused += _without_qualifiers(marked, linker)
    return refused


def _without_qualifiers(sentence: Sequence[Span], linker: Linker) -> list[Span]:
    """Unknown words add nothing if the one measure in the sentence is described by them: "how hard, by SA score"."""
    measures = {span.value for span in those(sentence, "prop")}
    strange = those(sentence, "unknown", "detail")
    if len(measures) != 1 or not strange or not (operation := next(iter(measures)).operation):
        return list(sentence)
    affirmed = re.split(r"\b(?:not|without|leav|exclud|other than|unlike)", operation.description)[0]
    said = linker.gist(" ; ".join((affirmed, *operation.aliases, *operation.examples)))
    if Quantity.of(operation).is_class or not all(set() < linker.gist(span.text) <= said for span in strange):
        return list(sentence)
    idle = [span for before, span in pairwise(sentence) if span.kind == "number" and before in strange]
    return [span.being("filler") if span in strange + idle else span for span in sentence]


def _troubles(spans: Sequence[Span]) -> Iterator[int]:
    """Where a word is unknown, or two properties form a compound: "ring oxygen", "chlorine in a ring"."""
    for at, span in enumerate(spans):
        if span.kind in ("unknown", "detail", "relation") or (at and _is_compound(spans[at - 1], span)):
            yield at
        elif span.text == "atom" and span.after("filler") and spans[at + 1].after("with", "that"):
            yield at
        elif at > 1 and _is_setting(*spans[at - 2 : at + 1]):
            yield at
        elif at > 1 and spans[at - 1].kind in ("not", "outside") and _is_compound(spans[at - 2], span.led("in") if spans[at - 1].kind == "outside" else span) and span.lead:
            yield at


def _is_setting(name: Span, molecule: Span, setting: Span) -> bool:
    """"The TPSA of aspirin with sulfur"."""
    is_lookup = name.kind == "prop" and molecule.kind == "mol" and molecule.after("of")
    return is_lookup and setting.kind == "prop" and setting.after("with", "by") and name.value != setting.value


def _is_compound(left: Span, right: Span) -> bool:
    if left.kind == "adj" and right.kind == "prop":
        return right.adjoins and right.value.is_test and bool(left.value.quantity)
    if not (left.kind == right.kind == "prop") or left.value == right.value:
        return False
    if right.lead <= {"in", "verb", "that", "with", "filler", "the"} and right.after("in"):
        return left.value.type == right.value.type == "count" and "ring" in right.text
    if right.after("in") and not right.after("noun") and not (left.value.is_test or right.value.is_test or left.value.heading):
        return True  # "surface area in logP bin 6"
    if right.after("of") and right.text in ("atom", "bond"):
        return True
    is_adjective = left.text.endswith("ed") or left.value.type == "boolean" or left.value.heading or right.value.heading
    if not left.value.is_test and (right.value.is_class or right.text.endswith("ed")):
        return False  # "the lowest-logP amide"
    return not right.lead and not is_adjective and not (left.value.is_class and not right.value.is_test)


def _windows(spans: Sequence[Span], trouble: int) -> Iterator[list[Span]]:
    """Runs around the trouble that might name one property, widest first. They skip over a molecule's name."""

    def reach(step: int) -> list[int]:
        edges, at = [trouble], trouble + step
        while 0 <= at < len(spans) and abs(at - trouble) < MOST_WORDS and spans[at].kind in NAMING | MODIFYING | JOINING | {"mol"}:
            if spans[at].kind in NAMING | MODIFYING | ({"included"} if step > 0 else set()):
                edges.append(at)
            at += step
        return edges

    pairs = sorted(((first, last) for first in reach(-1) for last in reach(1)), key=lambda pair: pair[0] - pair[1])
    for first, last in pairs:
        window = [span for span in spans[first : last + 1] if span.kind != "mol"]
        # Half of a compound is not the compound, and a threshold is not part of a name.
        cut = any(_clings(spans[at], spans[at + 1]) for at in (first - 1, last) if 0 <= at < len(spans) - 1)
        threshold = first and spans[first].kind == "num" and spans[first - 1].kind == "cmp"
        cut = cut or spans[first].kind == "relation" or (spans[first].kind in ("not", "outside") and spans[first - 1].kind == "prop")
        if len(window) <= MOST_WORDS and not cut and not threshold and "fact" not in kinds_in(window):
            yield window


def _clings(left: Span, right: Span) -> bool:
    joined = right.adjoins and left.kind in NAMING and right.kind in NAMING and not left.text.endswith("ed")
    return joined or _is_compound(left, right) or "relation" in (left.kind, right.kind)


def _phrase(window: Sequence[Span], sentence: Sequence[Span], question: str) -> str:
    """The window's words as respelled, with the small words that were folded away between them."""
    words = []
    for span in window:
        small = question[sentence[sentence.index(span) - 1].end : span.start].strip(" -_") if words else ""
        words += [small, "in" if span.kind == "relation" else span.text]
    return " ".join(filter(None, words))
