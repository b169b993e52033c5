"""The trained parser on ONNX Runtime: an encoder that tags the words, and a decoder that writes plans."""

import json
import os
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chemproto.grounding.grammar import ROOT, Grammar, Tree
from chemproto.grounding.spans import KINDS, TextSpan
from chemproto.grounding.tokens import WORD_PIECES, Token
from chemproto.plans import Call, Node, Plan

WEIGHTS = WORD_PIECES.parent
FEATURES = len(KINDS) + 2  # the kinds of the spans over a word; whether one starts there; whether it has a capital
MOST_PIECES = 3  # of one word
MOST_STEPS = 128  # of one plan
MOST_CALLS = 400  # of the decoder, for one question
LEAST = 0.01  # a plan that is less probable is not followed


class Tag(IntEnum):
    """What a word is to the plan."""

    ASIDE = 0  # grammar or chatter
    PROPERTY = 1  # the first word of a property's name or description
    FURTHER = 2  # a later one
    ARGUMENT = 3
    UNKNOWN = 4  # asks for, or restricts by, what cannot be computed


@dataclass(frozen=True)
class Encoding:
    """A question as the encoder takes it."""

    words: list[Token]  # a name or a structure is one word
    places: list[int]  # of each word's first piece
    pieces: list[int]
    features: NDArray[np.float32]

    def ends_of(self, span: TextSpan) -> tuple[int, int]:
        """The places of the span's first and last words."""
        starts = [word.start for word in self.words]
        return self.places[bisect_right(starts, span.start) - 1], self.places[bisect_right(starts, span.end - 1) - 1]


class WordPieces:
    def __init__(self) -> None:
        from tokenizers.implementations import BertWordPieceTokenizer

        self._tokenizer = BertWordPieceTokenizer(str(WORD_PIECES))
        self._of = lru_cache(maxsize=65_536)(self._split)

    def encoding(self, question: str, tokens: Sequence[Token], spans: Sequence[TextSpan]) -> Encoding:
        named = {span.start: span.end for span in spans if span.kind in ("molecule", "pattern", "key")}
        for span in spans:  # a word that may also be a property keeps its letters
            if span.is_property and named.get(span.start) == span.end:
                del named[span.start]
        words: list[Token] = []
        for token in tokens:
            if words and token.start < words[-1].end:
                continue
            end = max(named.get(token.start, 0), token.end)
            is_opaque = token.start in named and (end > token.end or len(self._of(token.word)) > 1)
            words.append(Token("aspirin", token.start, end) if is_opaque else token)
        pieces, places, rows = [*self._of("[CLS]")], [], [np.zeros(FEATURES, np.float32)]
        for word in words:
            row = np.zeros(FEATURES, np.float32)
            for span in spans:
                if span.overlaps(word.start, word.end):
                    row[KINDS.index(span.kind)] = 1
                    row[-2] = max(row[-2], span.start == word.start)
            row[-1] = question[word.start].isupper()
            own = self._of(word.word)
            own = self._of("25") if word.number is not None and len(own) > 1 else own  # its value is in its span
            places.append(len(pieces))
            pieces += own
            rows += [row] * len(own)
        return Encoding(words, places, pieces, np.array(rows))

    def _split(self, word: str) -> tuple[int, ...]:
        ids = self._tokenizer.encode(word, add_special_tokens=False).ids or self._of("[UNK]")
        return tuple(ids) if len(ids) <= MOST_PIECES else (*ids[: MOST_PIECES - 1], ids[-1])


class Network:
    def __init__(self, folder: Path) -> None:
        self.settings = json.loads((folder / "parser.json").read_text(encoding="utf-8"))
        self.pieces = WordPieces()
        self._grammar = Grammar(self.settings["calls"])
        self._symbols: list[str] = self.settings["symbols"]
        # Each slot's number, and the symbols and kinds of span that may fill it.
        self._slots = {slot: (at, set(items)) for at, (slot, items) in enumerate(self.settings["slots"].items())}
        self._encoder, self._decoder = _session(folder / "encoder.onnx"), _session(folder / "decoder.onnx")

    def encode(self, encoding: Encoding) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The state of each piece, and each word's probability of each tag."""
        memory, tags = self._encoder.run(None, {"pieces": [encoding.pieces], "features": encoding.features[None]})
        return memory, tags[0, encoding.places]

    def plans(self, encoding: Encoding, memory: Any, spans: Sequence[TextSpan]) -> Iterator[tuple[float, Plan]]:
        """Every plan above the least probability, likeliest first. Best-first search seldom leaves one path."""
        given = np.array([[(*encoding.ends_of(span), KINDS.index(span.kind)) for span in spans] or [(0, 0, 0)]])
        names = [*self._symbols, *(f"<{span.kind}>" for span in spans)]
        items: list[str | Node] = [*self._symbols, *(span.node for span in spans)]
        order, calls = count(), count()
        queue: list[tuple[float, int, Tree | Node, list[tuple[int, int]], int]] = [(-1.0, next(order), ROOT, [], 0)]
        while queue and next(calls) < MOST_CALLS:
            doubt, _, tree, steps, last = heappop(queue)
            if not isinstance(tree, tuple):
                yield -doubt, tree.args if isinstance(tree, Call) else ()
            elif len(steps) < MOST_STEPS and (slot := self._slots.get(self._grammar.open_slot(tree))):
                steps = [*steps, (last, slot[0])]
                chances = -doubt * self._decoder.run(None, {"memory": memory, "spans": given, "steps": [steps]})[0][0]
                # Two spans with one meaning are one choice. What a slot forbids is lost, not shared among the rest.
                choices: dict[str | Node, tuple[float, int]] = {}
                for at in np.argsort(-chances[: len(items)])[:8]:
                    if names[at] in slot[1] and self._grammar.fits(tree, names[at]):
                        chance, first = choices.get(items[at], (0.0, int(at)))
                        choices[items[at]] = chance + float(chances[at]), first
                for item, (chance, first) in choices.items():
                    if chance >= LEAST:
                        heappush(queue, (-chance, next(order), self._grammar.grown(tree, item), steps, first))


def _session(file: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a question is too short to share out
    return onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])


@cache
def load_network() -> Network:
    """The shipped parser, or the one in the folder that `CHEMPROTO_READER` names."""
    return Network(Path(os.environ.get("CHEMPROTO_READER") or WEIGHTS))
