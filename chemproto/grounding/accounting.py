"""The account that a plan gives of a question: which words have a place in it, which lack one, which need none."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from chemproto.grounding.network import Tag, load_network
from chemproto.grounding.normal import sorted_form
from chemproto.grounding.parsing import DECLINED, Candidate, Parse, parse_question
from chemproto.grounding.spans import TextSpan
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import Literal, Plan, expand, show

LACKING = 0.9  # a word this likely to need a place must have one
PLAUSIBLE = 0.1  # the least probability of a plan that another reader may confirm
CLAUSE_END = re.compile(r"[.?!;:,—]")


def unaccounted(question: str, plan: Plan, molecules: MoleculeSet, library: Library) -> list[str]:
    """Why a plan from elsewhere, such as a model's, may not be what the question asks. Empty if it is.

    It must be one of the parser's own plausible candidates, and leave no word without a place.
    """

    def meaning(asks: Plan) -> Plan:
        return tuple(sorted_form(ask, library) for ask in expand(asks, library))

    parse = parse_question(question, molecules, library)
    sound = [each for each in parse.candidates.values() if not any(ask.fault for ask in each.asks)]
    likely = [each for each in sound if each.probability >= PLAUSIBLE]
    if same := next((each for each in likely if meaning(each.plan) == meaning(plan)), None):
        return [f"{words!r} is not in the plan" for words in stretches(parse, unplaced(parse, same) > LACKING)]
    if unknown := stretches(parse, parse.tags[:, Tag.UNKNOWN] > 0.5):
        return [f"{words!r} cannot be computed" for words in unknown]
    return [f"the question reads as {show(sound[0].plan)}" if sound else "the question reads as no plan"]


def unplaced(parse: Parse, candidate: Candidate) -> NDArray[np.float32]:
    """For each word, the probability that it needs a place in the plan and has none.

    The tags say what needs one, so this is a check on the decoder that the decoder has no part in.
    """
    is_placed = under(parse, [span for ask in candidate.asks for span in ask.spans])
    # "At least one ester" is just `ester`, and "of these 30" is `all`.
    idle = [span for span in parse.spans if span.node in (Literal(0), Literal(1), Literal(parse.size))]
    is_open = ~is_placed & ~under(parse, idle) & np.array([word.word[-1].isalnum() for word in parse.words])
    if DECLINED in candidate.plan:  # it may account for any word outside the other asks
        inside = np.zeros(len(parse.words), bool)
        for ask in candidate.asks:
            own = np.flatnonzero(under(parse, ask.spans))
            inside[own.min(initial=len(inside)) : own.max(initial=0)] = True
        is_open &= inside
    # Words that cannot be computed have no place even where a span was found among them.
    return np.where(is_open, 1 - parse.tags[:, Tag.ASIDE], parse.tags[:, Tag.UNKNOWN] * is_placed)


def set_aside(parse: Parse, candidate: Candidate) -> list[str]:
    """The words that are neither in the plan nor plain grammar, with their clause if none of it is in the plan."""
    grammar = set(load_network().settings["grammar"])
    is_placed = under(parse, [span for ask in candidate.asks for span in ask.spans])
    is_placed |= parse.tags[:, Tag.UNKNOWN] > 0.5  # its ask is declined, and the reason names it
    is_left = ~is_placed & np.array([word.word[-1].isalnum() and word.word not in grammar for word in parse.words])
    for clause in _clauses(parse):
        is_left[clause] |= is_left[clause].any() and not is_placed[clause].any()
    return stretches(parse, is_left)


def stretches(parse: Parse, is_chosen: NDArray[np.bool_]) -> list[str]:
    """The runs of the chosen words, as typed."""
    runs = (list(places) for chosen, places in groupby(range(len(is_chosen)), is_chosen.__getitem__) if chosen)
    return [parse.text(run[0], run[-1]) for run in runs]


def _clauses(parse: Parse) -> Iterator[slice]:
    ends = [at for at, word in enumerate(parse.words) if CLAUSE_END.fullmatch(word.word)]
    yield from map(slice, [0, *(at + 1 for at in ends)], [*ends, len(parse.words)])


def under(parse: Parse, spans: Sequence[TextSpan]) -> NDArray[np.bool_]:
    """Which words lie under any of the spans."""
    return np.array([any(span.overlaps(word.start, word.end) for span in spans) for word in parse.words], bool)
