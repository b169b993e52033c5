"""Find the runs of words that describe one property without naming it: "nitrogens outside any ring"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from chemproto.grounding.grammar import kinds_in, split, those
from chemproto.grounding.linking import Linker, affirmed
from chemproto.grounding.spans import FOREIGN, Quantity, Span, merge

MOST_WORDS = 14
NAMING = {"prop", "adj", *FOREIGN}  # a paraphrase always takes these in
MODIFYING = {
    "most", "limit", "ordinal", "num", "sign", "not", "no", "except", "free", "agg", "sort", "fraction", "percent",
    "between", "combined", "plus", "criterion", "violation", "distinct", "ratio", "nearest", "similar", "outside",
    "within", "only", "other",
}  # fmt: skip
JOINING = {
    "its", "relation", "and", "or", "comma", "open", "close", "to", "per", "including", "included", "number", "value",
}  # fmt: skip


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
        marked = [
            span.being("unknown") if at in troubles and span.kind not in FOREIGN else span
            for at, span in enumerate(sentence)
        ]
        refused += _without_qualifiers(marked, linker)
    return refused


def _without_qualifiers(sentence: Sequence[Span], linker: Linker) -> list[Span]:
    """Unknown words add nothing if the one measure in the sentence is described by them: "how hard, by SA score"."""
    measures = {span.value for span in those(sentence, "prop")}
    strange = those(sentence, "unknown", "detail")
    if len(measures) != 1 or not strange or not (operation := next(iter(measures)).operation):
        return list(sentence)
    said = linker.gist(affirmed(operation))
    if Quantity.of(operation).is_class or not all(set() < linker.gist(span.text) <= said for span in strange):
        return list(sentence)
    idle = [span for before, span in pairwise(sentence) if span.kind == "number" and before in strange]
    return [span.being("filler") if span in strange + idle else span for span in sentence]


def _troubles(spans: Sequence[Span]) -> Iterator[int]:
    """Where a word is unknown, or two properties form a compound: "ring oxygen", "chlorine in a ring"."""
    is_lookup = len(those(spans, "mol")) == 1 and not those(spans, "cmp", "than", "similar", "most", "sort", "agg")
    for at, span in enumerate(spans):
        # Of one molecule, "weight ignoring hydrogens" and "bonds shared by rings" ask for one thing.
        is_measure = at > 0 and spans[at - 1].kind == "prop" and not spans[at - 1].value.is_class
        is_tied = (span.kind == "except" and spans[at + 1].kind != "mol") or (
            span.kind == "prop" and span.after("by", "with")
        )
        is_pair = (is_lookup and is_measure and is_tied) or (at > 0 and _is_compound(spans[at - 1], span))
        is_triple = at > 1 and (_is_setting(*spans[at - 2 : at + 1]) or _is_outside(*spans[at - 2 : at + 1]))
        is_described = span.text == "atom" and span.after("filler") and spans[at + 1].after("with", "that")
        if span.kind in ("unknown", "detail", "relation") or is_pair or is_triple or is_described:
            yield at


def _is_outside(name: Span, word: Span, place: Span) -> bool:
    """As in "nitrogens not in a ring"."""
    is_placed = word.kind == "outside" or (word.kind == "not" and bool(place.lead))
    return is_placed and _is_compound(name, place.led("in") if word.kind == "outside" else place)


def _is_setting(name: Span, molecule: Span, setting: Span) -> bool:
    """As in "the TPSA of aspirin with sulfur"."""
    is_lookup = name.kind == "prop" and molecule.kind == "mol" and molecule.after("of")
    return is_lookup and setting.kind == "prop" and setting.after("with", "by") and name.value != setting.value


def _is_compound(left: Span, right: Span) -> bool:
    if left.kind == "adj" and right.kind == "prop":
        return right.adjoins and right.value.is_test and bool(left.value.quantity)
    if not (left.kind == right.kind == "prop") or left.value == right.value:
        return False
    if right.lead <= {"in", "verb", "that", "with", "filler", "the"} and right.after("in"):
        return left.value.type == right.value.type == "count" and "ring" in right.text
    if (
        right.after("in")
        and not right.after("noun")
        and not (left.value.is_test or right.value.is_test or left.value.heading)
    ):
        return True  # "surface area in logP bin 6"
    if right.after("of") and right.text in ("atom", "bond"):
        return True
    is_adjective = (
        left.text.endswith("ed")
        or (left.value.type == "boolean" and "cyclic" not in left.text)
        or left.value.heading
        or right.value.heading
    )
    if not left.value.is_test and (right.value.is_class or right.text.endswith("ed")):
        return False  # "the lowest-logP amide"
    return not right.lead and not is_adjective and not (left.value.is_class and not right.value.is_test)


def _windows(spans: Sequence[Span], trouble: int) -> Iterator[list[Span]]:
    """Runs around the trouble that might name one property, widest first. They skip over a molecule's name."""

    def reach(step: int) -> list[int]:
        edges, at = [trouble], trouble + step
        while (
            0 <= at < len(spans)
            and abs(at - trouble) < MOST_WORDS
            and spans[at].kind in NAMING | MODIFYING | JOINING | {"mol"}
        ):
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
        cut = (
            cut
            or spans[first].kind == "relation"
            or (spans[first].kind in ("not", "outside") and spans[first - 1].kind == "prop")
        )
        if len(window) <= MOST_WORDS and not cut and not threshold and "fact" not in kinds_in(window):
            yield window


def _clings(left: Span, right: Span) -> bool:
    joined = right.adjoins and left.kind in NAMING and right.kind in NAMING and not left.text.endswith("ed")
    return joined or _is_compound(left, right) or "relation" in (left.kind, right.kind)


def _phrase(window: Sequence[Span], sentence: Sequence[Span], question: str) -> str:
    """The window's words as respelled, with the small words that were folded away between them."""
    words: list[str] = []
    for span in window:
        small = question[sentence[sentence.index(span) - 1].end : span.start].strip(" -_") if words else ""
        words += [small, "in" if span.kind == "relation" else span.text]
    return " ".join(filter(None, words))
