"""What the linker learns from the pairs: other wordings, words of padding, and the weight of each kind of evidence."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from chemproto.grounding.columns import columns_of, roots
from chemproto.grounding.finder import find_spans
from chemproto.grounding.linking import Linker, around, heading_words
from chemproto.grounding.spans import TextSpan
from chemproto.plans import Call, Literal, Node
from training.labels import Example
from training.pairs import Pair, library, synonyms
from training.softmax import weights_for

FOLDS = 3  # by batch, so that evidence is weighed on wordings that the router has not met
UNKNOWN_SHARE = 0.3  # of the words that cannot be computed; the tags stop most of them first
ABSENT_SHARE = 0.05  # of descriptions, with their operation taken away as if the library lacked it


class Description(NamedTuple):
    pair: Pair
    start: int
    end: int
    named: list[TextSpan]
    meaning: Node | None

    @property
    def words(self) -> str:
        return self.pair.question[self.start : self.end]


def fit_linking(written: Sequence[tuple[Pair, Example]], seed: int) -> dict[str, Any]:
    chance = random.Random(seed)
    described = list(descriptions(written, chance))
    fold = {batch: at % FOLDS for at, batch in enumerate(sorted({each.pair.batch for each in described}))}
    cases = []
    for held in range(FOLDS):
        unseen = {each.words.lower() for each in described if fold[each.pair.batch] == held}
        linker = Linker(library(), _tables([each for each in described if fold[each.pair.batch] != held]), unseen)
        for each in described:
            if fold[each.pair.batch] == held and not linker.is_padded(each.pair.question, *each[1:4]):
                senses, evidence = linker.candidates(each.pair.question, *each[1:4], columns_of(each.pair.molecules))
                is_right = np.array([node == each.meaning for _, node in senses])
                kept = ~is_right if chance.random() < ABSENT_SHARE else np.ones(len(senses), bool)
                cases.append((evidence[kept], is_right[kept]))
    return _tables(described) | {"weights": weights_for(cases)}


def descriptions(written: Sequence[tuple[Pair, Example]], chance: random.Random) -> Iterator[Description]:
    """The marked words that are no name as they stand."""
    for pair, example in written:
        marked = [(*each.extent, each.node) for each in example.mentions]
        marked += [(*mark[:2], None) for mark in pair.marks if mark.is_unknown and chance.random() < UNKNOWN_SHARE]
        found = find_spans(pair.question, pair.molecules, library())[1]
        for start, end, meaning in marked:
            named = [span for span in found if span.is_property and span.overlaps(start, end)]
            if not any(span.start <= start and end <= span.end for span in named):
                yield Description(pair, start, end, named, meaning)


def _tables(described: Sequence[Description]) -> dict[str, Any]:
    wordings = defaultdict(set, {name: set(phrases) for name, phrases in synonyms("wordings").items()})
    headed = [(phrase, set(roots(heading))) for heading, phrases in synonyms("headings").items() for phrase in phrases]
    idle, telling = Counter[str](), defaultdict[str, float](float)
    for each in described:
        if len({span.extent for span in each.named}) == 1:
            rest = around(each.pair.question, each.start, each.end, each.named[0])
            is_idle = any(span.node == each.meaning for span in each.named)
            for word in rest:
                idle[word] += is_idle
                telling[word] += (not is_idle) / len(rest) ** 2
        match each.meaning:
            case Call("column", (Literal(str(heading)),)):
                headed.append((each.words, heading_words(each.pair.molecules.measures.named(heading))))
            case Call(operation):
                wordings[operation].add(each.words)
    # A word is tied to a heading's words as far as it is not used of others, or of operations.
    uses = Counter(word for phrase, _ in headed for word in set(roots(phrase)))
    uses.update(word for phrases in wordings.values() for word in set(roots(" ".join(phrases))))
    ties: dict[str, Counter[str]] = defaultdict(Counter)
    for phrase, heading in headed:
        for word in set(roots(phrase)):
            ties[word].update(heading)
    shares = {word: {other: round(n / (uses[word] + 1), 2) for other, n in ties[word].items()} for word in ties}
    return {
        "wordings": {name: sorted(phrases) for name, phrases in wordings.items()},
        "headings": {
            " ".join(roots(heading)): sorted({" ".join(roots(phrase)) for phrase in phrases})
            for heading, phrases in synonyms("headings").items()
        },
        "idle": {word: round(count / (count + telling[word] + 1), 2) for word, count in idle.items() if count},
        "ties": {word: {other: share for other, share in row.items() if share >= 0.05} for word, row in shares.items()},
    }
