"""Link a description to an operation or a column, and say how sure the link is.

The router proposes operations, and the file its columns. A log-linear model weighs each one's evidence against the
chance that the words mean none of them.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz import fuzz

from chemproto.grounding.columns import Columns, roots
from chemproto.grounding.network import load_network
from chemproto.grounding.spans import TextSpan
from chemproto.grounding.vocabulary import Sense, vocabulary_of
from chemproto.molecules import Measure
from chemproto.operations import Library, Operation
from chemproto.routing import Router, load_encoder, make_router, routes_of

PADDING = 0.9  # a word that is this often idle is taken to be so
PROPOSED = 6  # operations, by the router


class Likeness(NamedTuple):
    """For one candidate. The model has one set of weights for operations and one for columns."""

    constant: float
    nearness: float  # the router's score, or the cosine to the heading
    lead: float  # over the best rival of its own sort
    named: float  # share of the words that are one of its names
    idle: float  # how seldom the words round that name change its meaning
    other_named: float  # whether they name only something else
    covered: float  # share that its names and definition hold
    uncovered: float  # how many they do not hold
    spelling: float  # likeness to its nearest name
    familiar: float  # whether the words are one of its names, but for their endings
    tied: float  # how far the training pairs tie any of the words to a column's


class Linker:
    def __init__(self, library: Library, learned: Mapping[str, Any], unseen: Container[str] = ()) -> None:
        """`unseen` are examples to leave out, in lower case, so that training can weigh evidence on them."""
        self._vocabulary, self._learned = vocabulary_of(library), learned
        self.routes = [
            replace(
                route,
                aliases=(*route.aliases, *learned["wordings"].get(route.name, ())),
                examples=tuple(each for each in route.examples if each.lower() not in unseen),
            )
            for route in routes_of(self._vocabulary.operations)
        ]
        self._routes = {route.name: route for route in self.routes}
        self._proposed = lru_cache(maxsize=4096)(lambda words: self.router.route(words, PROPOSED).candidates)

    @cached_property
    def router(self) -> Router:
        return make_router(None, self.routes)

    def link(self, question: str, start: int, end: int, named: Sequence[TextSpan], columns: Columns) -> list[TextSpan]:
        """The likeliest meaning of these words, among which `named` were found."""
        if self.is_padded(question, start, end, named):
            return [replace(span, start=start, end=end) for span in named]
        return self.weigh(question, start, end, named, columns)

    def weigh(self, question: str, start: int, end: int, named: Sequence[TextSpan], columns: Columns) -> list[TextSpan]:
        """The candidate with the best evidence, and its kin."""
        senses, evidence = self.candidates(question, start, end, named, columns)
        odds = np.exp(evidence @ self._learned["weights"])
        best = int(odds.argmax())
        found = (senses[best], *self._vocabulary.kin(senses[best][1]))
        return [TextSpan(start, end, *sense, float(odds[best] / (1 + odds.sum()))) for sense in found]

    def is_padded(self, question: str, start: int, end: int, named: Sequence[TextSpan]) -> bool:
        """One name, and otherwise only words such as "group" and "atoms". These need no encoder."""
        return len({span.extent for span in named}) == 1 and self._idleness(question, start, end, named[0]) >= PADDING

    def candidates(
        self, question: str, start: int, end: int, named: Sequence[TextSpan], columns: Columns
    ) -> tuple[list[Sense], Any]:
        """Each candidate, with a row of evidence: that of an operation on the left, that of a column on the right."""
        library, words = self._vocabulary.library, question[start:end]
        said = {word for word in roots(words) if self._learned["idle"].get(word, 0) < PADDING}
        scores = dict(self._proposed(words))
        for name in (getattr(span.node, "name", "") for span in named):
            if name in self._routes:
                scores.setdefault(name, min(scores.values()))
        nearness: list[dict[Any, float]] = [scores, self._cosines(words, columns)]
        senses, rows = [], []
        for side, near in enumerate(nearness):
            for each, score in near.items():
                sense = columns.sense(each) if side else self._vocabulary.sense(library[each])
                names, known = self._column_words(each) if side else self._operation_words(library[each])
                own = [span for span in named if span.node == sense[1]]
                evidence = Likeness(
                    constant=1,
                    nearness=score,
                    lead=score - max((rival for key, rival in near.items() if key != each), default=0),
                    named=max((span.end - span.start for span in own), default=0) / len(words),
                    idle=max((self._idleness(question, start, end, span) for span in own), default=0),
                    other_named=bool(named) and not own,
                    covered=len(said & known) / max(len(said), 1),
                    uncovered=min(len(said - known), 3),
                    spelling=max(fuzz.token_sort_ratio(" ".join(roots(words)), name) for name in names) / 100,
                    familiar=" ".join(roots(words)) in names,
                    tied=self._ties(said, each) if side else 0,
                )
                senses.append(sense)
                rows.append(np.kron(np.eye(2)[side], evidence))
        return senses, np.array(rows)

    def _idleness(self, question: str, start: int, end: int, name: TextSpan) -> float:
        return float(
            min((self._learned["idle"].get(word, 0) for word in around(question, start, end, name)), default=1)
        )

    @cache  # noqa: B019 - one linker a library, for the life of the process
    def _operation_words(self, operation: Operation) -> tuple[set[str], set[str]]:
        """Its names, and every word that is said of it."""
        names = {" ".join(roots(name)) for name in (operation.name, *self._routes[operation.name].aliases)}
        said = " ".join((operation.description, *operation.high, *operation.low))
        return names, {*roots(said), *" ".join(names).split()}

    def _column_words(self, measure: Measure) -> tuple[set[str], set[str]]:
        """Its name with those of any common heading that it holds, and their words."""
        own = set(roots(measure.name))
        names = {name for key, others in self._learned["headings"].items() if {*key.split()} <= own for name in others}
        names.add(" ".join(roots(measure.short_name)))
        return names, own | {*" ".join(names).split()}

    def _ties(self, said: set[str], measure: Measure) -> float:
        ties, heading = self._learned["ties"], heading_words(measure)
        return float(max((ties.get(word, {}).get(other, 0) for word in said for other in heading), default=0))

    def _cosines(self, words: str, columns: Columns) -> dict[Measure, float]:
        own = [each for each in columns.measures if each.origin != "scale"]
        return {each: float(_vector(words) @ _vector(each.short_name.replace("_", " "))) for each in own}


def around(question: str, start: int, end: int, name: TextSpan) -> set[str]:
    """The words of a description outside a name within it."""
    return set(roots(f"{question[start : name.start]} {question[name.end : end]}"))


def heading_words(measure: Measure) -> set[str]:
    """With a mark for dates, since "newest" fits a column of them whatever it is called."""
    return {*roots(measure.short_name), *["<date>"] * (measure.kind == "date")}


@lru_cache(maxsize=4096)
def _vector(text: str) -> Any:
    return load_encoder().encode([text])[0]


@cache
def linker_of(library: Library) -> Linker:
    return Linker(library, load_network().settings["linking"])
