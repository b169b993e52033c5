"""Choose among a question's candidate plans, and say how sure the choice is.

A log-linear model weighs each one's evidence against the chance that none is right. It is fitted on held-out batches.
"""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from chemproto.grounding.accounting import under, unplaced
from chemproto.grounding.network import Tag, load_network
from chemproto.grounding.parsing import DECLINED, Candidate, Parse
from chemproto.plans import Literal, walk

FLOOR = 1e-3  # of a probability, so that no one piece of evidence is infinite


class Witnesses(NamedTuple):
    """What speaks for a candidate. Probabilities are logarithms."""

    constant: float
    written: float  # the decoder's probability
    unrivalled: float  # the decoder's probability of any other plan, negated
    placed: float  # the tags' probability that no word which needs a place lacks one
    needed: float  # the tags' probability that its spans need their places
    ignored: float  # names of properties that it leaves out, whatever the tags say
    repeats: float  # numbers that it uses more often than the question does
    length: float
    runner_up: float  # it is not the decoder's first choice
    declines: float  # every ask
    unexplained: float  # if it declines any: the tags' probability that all can be computed


def chosen(parse: Parse) -> tuple[Candidate, float]:
    """The best candidate, and the probability that it is right."""
    odds = np.exp(witnesses(parse) @ load_network().settings["choosing"])
    return list(parse.candidates.values())[odds.argmax()], float(odds.max() / (1 + odds.sum()))


def witnesses(parse: Parse) -> Any:
    """A row for each candidate."""
    return np.array([_witnesses(parse, candidate) for candidate in parse.candidates.values()], float)


def _witnesses(parse: Parse, candidate: Candidate) -> Witnesses:
    spans = [span for ask in candidate.asks for span in ask.spans if span.node not in (Literal(0), Literal(1))]
    # Where one thing is said twice, the likelier mention counts.
    needs = [
        (1 - parse.tags[under(parse, [s for s in spans if s.node == span.node]), Tag.ASIDE]).max() for span in spans
    ]
    said = Counter(span.node for span in set(spans) if span.kind in ("number", "quantity"))
    uses = [Counter(walk(ask.written)) for ask in candidate.asks]
    declined = [ask.node == DECLINED or bool(ask.fault) for ask in candidate.asks]
    declines = any(declined)
    named = {span.extent for span in parse.spans if span.is_property and span.end - span.start > 1}
    ignored = [extent for extent in named if not any(span.overlaps(*extent) for span in spans)]
    return Witnesses(
        constant=1,
        written=_log(candidate.probability),
        unrivalled=-_log(1 - candidate.probability),
        placed=_log((1 - unplaced(parse, candidate)).prod()),
        needed=_log(min(needs, default=1)),
        ignored=0 if declines else min(len(ignored), 2),
        repeats=any(used[number] > count for used in uses for number, count in said.items()),
        length=np.log(sum(used.total() for used in uses)),
        runner_up=candidate is not next(iter(parse.candidates.values())),
        declines=all(declined),
        unexplained=declines * (1 - parse.tags[:, Tag.UNKNOWN].max()),
    )


def _log(probability: float) -> float:
    return float(np.log(max(probability, FLOOR)))
