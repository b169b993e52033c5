"""A question through the parser: its spans, a tag for each word, and the plans that it may mean."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chemproto.errors import ChemprotoError, InputError
from chemproto.grounding.binding import Binder
from chemproto.grounding.columns import columns_of
from chemproto.grounding.finder import find_spans
from chemproto.grounding.linking import linker_of
from chemproto.grounding.network import Tag, load_network
from chemproto.grounding.normal import is_call, normal, sorted_form
from chemproto.grounding.spans import TextSpan
from chemproto.grounding.tokens import Token
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import Call, Node, Plan, call, check, walk

DECLINED = call("abstain")
MOST_PLANS = 8
SURE_LINK = 0.85
MOST_WORDS = 170  # and marks, of three pieces at most: the encoder takes 512


@dataclass(frozen=True)
class Ask:
    written: Node  # by the decoder
    node: Node  # with its numbers bound, in normal form
    spans: Sequence[TextSpan]  # those that have a place in it
    fault: str = ""  # why it cannot run


@dataclass
class Candidate:
    asks: Sequence[Ask]
    probability: float

    @property
    def plan(self) -> Plan:
        return tuple(ask.node for ask in self.asks)


@dataclass(frozen=True)
class Parse:
    question: str
    words: Sequence[Token]
    tags: NDArray[np.float32]  # each word's probability of each tag
    spans: Sequence[TextSpan]
    candidates: dict[Plan, Candidate]  # by their sorted normal form, likeliest first
    size: int = 0  # of the molecule set

    def text(self, first: int, last: int) -> str:
        return self.question[self.words[first].start : self.words[last].end]


def parse_question(question: str, molecules: MoleculeSet, library: Library) -> Parse:
    network, unread = load_network(), Parse(question, [], np.zeros((0, len(Tag)), np.float32), [], {})
    if len(question.replace(",", " ").split()) > MOST_WORDS:  # before any time goes on its spans
        return unread
    tokens, spans = find_spans(question, molecules, library)
    encoding = network.pieces.encoding(question, tokens, spans)
    if not 0 < len(encoding.words) <= MOST_WORDS:
        return unread
    memory, tags = network.encode(encoding)
    if known := list(_known_after_all(question, encoding.words, tags, spans, molecules, library)):
        spans = [span for span in spans if not any(span.within(*each.extent) for each in known)] + known
        encoding = network.pieces.encoding(question, tokens, spans)
        memory, tags = network.encode(encoding)
    is_property = tags[:, Tag.PROPERTY] + tags[:, Tag.FURTHER] > 0.5
    for start, end in _stretches(encoding.words, is_property, tags[:, Tag.FURTHER] > tags[:, Tag.PROPERTY]):
        named = [span for span in spans if span.is_property and span.overlaps(start, end)]
        if not any(span.start <= start and end <= span.end for span in named):
            start, end = min([start, *(span.start for span in named)]), max([end, *(span.end for span in named)])
            linked = linker_of(library).link(question, start, end, named, columns_of(molecules))
            spans = [span for span in spans if not span.within(start, end)] + linked
    binder, candidates = Binder(encoding.words, spans, molecules, library), dict[Plan, Candidate]()
    for probability, written in islice(network.plans(encoding, memory, spans), MOST_PLANS):
        asks = list({ask.node: ask for ask in (_ask(node, binder) for node in written)}.values())
        key = tuple(ask.node if ask.fault else sorted_form(ask.node, library) for ask in asks)
        candidates.setdefault(key, Candidate(asks, 0)).probability += probability
    likeliest_first = dict(sorted(candidates.items(), key=lambda item: -item[1].probability))
    return Parse(question, encoding.words, tags, spans, likeliest_first, len(molecules))


def _known_after_all(
    question: str,
    words: Sequence[Token],
    tags: Any,
    spans: Sequence[TextSpan],
    molecules: MoleculeSet,
    library: Library,
) -> Iterator[TextSpan]:
    """The tags know neither the library nor the file, so they may take a description for what cannot be computed."""
    is_meant = tags[:, Tag.ASIDE] + tags[:, Tag.ARGUMENT] < 0.5
    doubted = [word.start for word, chance in zip(words, tags[:, Tag.UNKNOWN], strict=True) if chance > 0.3]
    for start, end in _stretches(words, is_meant, tags[:, Tag.PROPERTY] < 0.5):
        named = [span for span in spans if span.is_property and span.within(start, end)]
        if any(start <= at < end for at in doubted) and not any(span.extent == (start, end) for span in named):
            with suppress(ChemprotoError):  # with no encoder to be had, the question is declined as it stands
                linked = linker_of(library).weigh(question, start, end, named, columns_of(molecules))
                is_phrase = " " in question[start:end]  # one word is too little to tell an operation by
                yield from (
                    span for span in linked if span.certainty >= SURE_LINK and (is_phrase or "column" in span.kind)
                )


def _stretches(words: Sequence[Token], is_part: Any, goes_on: Any) -> Iterator[tuple[int, int]]:
    """The extent of each run of words that are parts, and of which all but the first go on from the one before."""
    is_part, goes_on = [*is_part, False], [*goes_on, False]
    first = None
    for at in range(len(words) + 1):
        if first is not None and not (is_part[at] and goes_on[at]):
            yield words[first].start, words[at - 1].end
            first = None
        if first is None and is_part[at]:
            first = at


def _ask(written: Node, binder: Binder) -> Ask:
    nodes = set(walk(written))
    nodes |= {Call("column", node.args) for node in nodes if is_call(node, "column")}  # in whatever unit
    spans = [span for span in binder.spans if span.node in nodes and span.kind != "implied"]
    try:
        node = normal(binder.bound(written), binder.library)
        check((node,), binder.library, binder.molecules)
    except InputError as error:
        return Ask(written, written, spans, str(error))
    return Ask(written, node, spans)
