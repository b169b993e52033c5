"""English to a plan: the parser's likeliest, for each ask of which it is sure."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from chemproto.grounding.accounting import LACKING, set_aside, stretches, unplaced
from chemproto.grounding.choosing import chosen
from chemproto.grounding.linking import linker_of
from chemproto.grounding.network import Tag, load_network
from chemproto.grounding.parsing import DECLINED, MOST_WORDS, Ask, Candidate, Parse, parse_question
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import Node, Plan, operations_in, show


@dataclass(frozen=True)
class Link:
    """Words of the question, where they stand, and what they became in the plan."""

    words: str
    start: int
    end: int
    meaning: str


@dataclass(frozen=True)
class Part:
    """One ask of the question. Without an `ask`, `reason` names the words that were not understood."""

    ask: Node | None
    reason: str = ""
    confidence: float = 0.0


@dataclass(frozen=True)
class Reading:
    parts: Sequence[Part]
    links: Sequence[Link] = ()  # the words behind each argument of the plan
    remarks: Sequence[str] = ()  # the words that were taken to add nothing

    @property
    def plan(self) -> Plan:
        return tuple(part.ask or DECLINED for part in self.parts)

    @property
    def reason(self) -> str:
        return "; ".join(dict.fromkeys(part.reason for part in self.parts if part.reason))


def ground(
    question: str,
    molecules: MoleculeSet,
    library: Library,
    usable: Container[str] | None = None,
    threshold: float | None = None,
) -> Reading:
    """Read a question, with only the `usable` operations (by default all).

    An ask is declined if its confidence is below the threshold, by default the trained one.
    """
    parse = parse_question(question, molecules, library)
    if not parse.words:
        return Reading([Part(None, f"a question has from 1 to {MOST_WORDS} words and marks; split a longer one")])
    if not parse.candidates:
        return Reading([Part(None, _unknown(parse) or f"{question!r} could not be read; say it more plainly")])
    best, probability = chosen(parse)
    threshold = load_network().settings["threshold"] if threshold is None else threshold
    parts = []
    for ask in best.asks:
        barred = [name for name in operations_in((ask.node,), library) if usable is not None and name not in usable]
        part = _part(parse, best, ask, probability, threshold)
        parts.append(Part(None, f"{barred[0]} is not in this run's library") if barred else part)
    answered = [ask for ask, part in zip(best.asks, parts, strict=True) if part.ask]
    spans = sorted({span for ask in answered for span in ask.spans}, key=lambda span: span.extent)
    links = [Link(question[span.start : span.end], *span.extent, show(span.node)) for span in spans]
    return Reading(parts, links, set_aside(parse, best) if answered else ())


def warm(library: Library) -> None:
    """Load the parser and the router, so that no timed trial pays for them."""
    linker_of(library).router.route("ring nitrogen")


def _part(parse: Parse, candidate: Candidate, ask: Ask, probability: float, threshold: float) -> Part:
    if ask.node == DECLINED:
        return Part(None, _unknown(parse) or f"{parse.question!r} is vague, or asks for nothing that can be computed")
    if ask.fault:
        return Part(None, _unknown(parse) or ask.fault)
    weakest = min(ask.spans, key=lambda span: span.certainty, default=None)
    confidence = probability * (weakest.certainty if weakest else 1)
    # However likely the plan, it is not run while a word that needs a place probably lacks one.
    lacking = stretches(parse, unplaced(parse, candidate) > LACKING)
    if confidence >= threshold and not lacking:
        return Part(ask.node, confidence=confidence)
    if lacking:
        cause, confidence = f"no place was found for {_listed(lacking)}", 0
    elif weakest and weakest.certainty < probability:
        cause = f"{parse.question[weakest.start : weakest.end]!r} is not plainly any operation or column"
    else:
        cause = f"{parse.question!r} can be read in more than one way"
    return Part(None, f"{_unknown(parse) or cause}; the likeliest plan, for --plan, is {show(ask.node)}", confidence)


def _unknown(parse: Parse) -> str:
    words = stretches(parse, parse.tags[:, Tag.UNKNOWN] > 0.5)
    return f"{_listed(words)} cannot be told from the structures or the file's columns" if words else ""


def _listed(words: Sequence[str]) -> str:
    return " and ".join(map(repr, words))
