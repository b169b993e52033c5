"""Molecules and structures that a question refers to: "it", substructure patterns, and similarity."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from chemproto.grounding.grammar import split, those
from chemproto.grounding.spans import JOINTS, Direction, Quantity, Span, merge
from chemproto.operations import Library
from chemproto.plans.nodes import call

SEARCHING = {"match", "matches", "hit", "hits", "matching"}


def read_structures(spans: Sequence[Span], library: Library, question: str) -> list[Span]:
    """A structure is a pattern if it is said to be contained or matched, and otherwise a molecule."""
    read: list[Span] = []
    for at, span in enumerate(spans):
        if span.kind == "topic" and span.value.kind == "structure" and span.value.value.is_molecule:
            span = span.being("topic", span.being("mol", (call("smiles", span.value.value.text),)))
        elif span.kind == "structure":
            before = [other for other in read if other.kind not in JOINTS | {"not", "no", "either", "both", "open"}]
            continues = (
                bool(before) and before[-1].kind == "prop" and before[-1].value.operation is library["substructure"]
            )
            searched = SEARCHING & set(question[: span.start].lower().split()[-3:]) or those(spans, "pattern")
            contained = (
                span.after("contain", "with")
                or (spans[at + 1].after("contain") and not spans[at + 1].after("verb"))
                or spans[at - 1].kind in ("not", "no")
            )
            has = span.after("verb") and question[: span.start].lower().split()[-1] in ("have", "has", "a", "an", "the")
            compared = spans[at - 1].kind in ("similar", "nearest", "to", "than")
            is_pattern = (searched or contained or continues or has) and not span.after("smiles") and not compared
            if is_pattern or not span.value.is_molecule:
                span = span.being("prop", Quantity.of(library["substructure"], span.value.text))
            else:
                span = span.being("mol", (call("smiles", span.value.text),))
        read.append(span)
    searches = any(span.value.operation is library["substructure"] for span in those(read, "prop"))
    return [span.being("filler") if span.kind == "pattern" and searches else span for span in read]


def resolve_topics(spans: Sequence[Span]) -> list[Span]:
    """In "Catechols are trouble. Which contain one?", the group was named only in a remark."""
    topics = [
        span.value
        for span in those(spans, "topic")
        if span.value.kind == "structure" or (span.value.kind == "prop" and span.value.value.is_test)
    ]
    pronouns = [
        span
        for before, span in pairwise(spans)
        if (
            span.kind == "it"
            and (span.after("contain", "verb", "noun") or before.kind == "no")
            and not those(spans, "similar", "most", "mol")
        )
        or (span.kind in ("it", "they") and before.kind in ("pass", "fail"))
        or (span.text == "ring" and span.after("that") and span.after("verb") and not span.after("filler"))
    ]
    if len({topic.value for topic in topics}) != 1 or not pronouns:
        return list(spans)
    named = [
        replace(span.being(topics[0].kind, topics[0].value), lead=span.lead | {"contain"}) if span in pronouns else span
        for span in spans
    ]
    return [span for span in named if span.value not in topics]


def resolve_it(spans: Sequence[Span]) -> list[Span]:
    """An "it" is the molecule named last, unless a ranking has picked one since."""
    resolved: list[Span] = []
    last = None
    for at, span in enumerate(spans):
        named = span.value if span.kind == "topic" else span
        if named.kind == "mol":
            last = named
            span = named if _is_only_subject(spans[at + 1 :]) else span
        elif span.kind in ("most", "nearest") and not those(spans, "similar"):
            last = None
        elif (
            span.kind == "it"
            and spans[at + 1].kind in ("mol", "colon", "stop")
            and not last
            and those(spans[at:], "mol")
        ):
            span = span.being("filler")  # "this molecule: CCO"
        elif (
            (span.kind == "it" or (span.kind == "its" and spans[at - 1].kind in ("num", "cmp", "than")))
            and last
            and len(last.value) == 1
        ):
            span = span.being("mol", last.value)
        resolved.append(span)
    return resolved


def _is_only_subject(rest: Sequence[Span]) -> bool:
    """The question "I just made CCO. Its logP?" names its molecule only in passing."""
    others = those(rest, "mol", "it", "similar", "nearest", "most", "sort", "agg", "they", "their")
    return not others and not any(span.after("plural", "whole", "these") or span.value == "which" for span in rest)


def read_similarity(spans: Sequence[Span], library: Library) -> list[Span]:
    """All the words for likeness in one sentence are one quantity: similarity to the molecule named."""
    read: list[Span] = []
    for sentence in _asks(spans):
        words = those(sentence, "similar", "nearest")
        measured = [span for span in those(sentence, "prop") if not span.value.is_test]
        is_about_property = not those(sentence, "similar") and any(
            _adjacent(sentence, span, words) for span in measured
        )
        if words and not is_about_property:
            earlier = [
                span.value if span.kind == "topic" else span
                for span in those(read, "topic", "mol") + those(sentence, "topic")
            ]
            sentence = _similarity(sentence, words, those(earlier, "mol")[-1:], library)
        read += sentence
    return read


def _asks(spans: Sequence[Span]) -> list[list[Span]]:
    """Sentences, cut again where "and" starts another ask. One that only names the method joins the one before."""
    runs: list[list[Span]] = []
    for run in split(spans, {"stop", "and", "semicolon"}):
        starts_ask = run[0].kind in ("ask", "howmany", "its") or (
            runs and runs[-1][-1].kind == "stop" and those(run, "mol", "ask", "nearest", "most")
        )
        if runs and not starts_ask:
            runs[-1] += run
        else:
            runs.append(run)
    return runs


def _adjacent(spans: Sequence[Span], name: Span, words: Sequence[Span]) -> bool:
    at = spans.index(name)
    return name.after("in", "by") or any(span in words for span in spans[at - 1 : at + 2])


def _similarity(spans: list[Span], words: Sequence[Span], earlier: Sequence[Span], library: Library) -> list[Span]:
    named = [
        span
        for at, span in enumerate(spans)
        if span.kind == "mol" and spans[at - 1].kind != "except" and spans[at - 1].text != "than"
    ]
    after_word = [span for span in named if span.start > words[0].start]
    marked = [span for span in after_word if spans[spans.index(span) - 1].kind in ("to", "than")]
    reference = next(iter([*marked, *after_word[::-1], *named, *earlier]), None)
    if not reference:
        return spans
    # Of "A and B" either will do; of "to A, B or C" the first is meant.
    quantity = Quantity.of(library["similarity"], reference.value[0 if reference in marked or len(named) > 1 else -1])

    def weight(word: Span) -> int:
        at = spans.index(word)
        compared = {"cmp", "num", "between", "most", "more", "agg", "limit"}
        return 2 * (word.kind == "nearest") + (spans[at - 1].kind in compared) + (spans[at + 1].kind in compared)

    main = max(words, key=weight)
    read: list[Span] = []
    for at, span in enumerate(spans):
        if span is main:
            if span.kind == "nearest":
                read.append(span.being("most", Direction(">" if span.value.op == "<" else "<")))
            read.append(
                replace(span.being("prop", quantity), lead=span.lead if span.kind == "similar" else frozenset())
            )
        elif span is reference:
            rest = tuple(molecule for molecule in span.value if molecule != quantity.node.args[0])  # type: ignore[union-attr]
            read.append(span.being("mol", rest) if rest else span.being("filler"))
        elif (
            span in words
            or _is_order(spans[max(at - 2, 0) : at + 3], span, words, main)
            or _is_link(span, spans[at + 1 : at + 2], reference)
        ):
            read.append(span.being("filler"))
        else:
            read.append(span)
    return _without_method(read)


def _is_order(near: Sequence[Span], span: Span, words: Sequence[Span], main: Span) -> bool:
    """The "most" and the "first" of a closing "most similar first", which only restate the order."""
    closing = [word for word in words if word in near and word is not main and word.start > main.start]
    return bool(closing) and "first" in [each.text for each in near] and (span.text == "first" or span.text == "most")


def _is_link(span: Span, following: Sequence[Span], reference: Span) -> bool:
    return span.kind in ("to", "between", "than") and reference in following


def _without_method(spans: list[Span]) -> list[Span]:
    """Radius 2 and 2,048 bits restate the definition. Any other radius or length stays, and is not understood."""
    for at in range(len(spans) - 1):
        pair = {span.text.removesuffix("s") for span in spans[at : at + 2]}
        if pair in ({"radius", "2"}, {"r", "2"}, {"2048", "bit"}, {"2,048", "bit"}):
            spans[at : at + 2] = [merge("filler", None, span) for span in spans[at : at + 2]]
    return spans
