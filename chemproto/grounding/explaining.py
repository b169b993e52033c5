"""Say what a reading made of the question's words, or why it made nothing of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from chemproto.grounding.finder import FEW_MOLECULES
from chemproto.grounding.lexicon import Lexicon
from chemproto.grounding.spans import FOREIGN, JOINTS, Span, Unread
from chemproto.molecules import MoleculeSet
from chemproto.plans import show

WHY = {
    "fact": "cannot be computed from the structures or the file's columns",
    "adj": "is vague; give a threshold",
    "cmp": "has nothing to compare",
    "bound": "names no property",
    "num": "is a number that nothing explains",
}


@dataclass(frozen=True)
class Link:
    """Words of the question, where they stand, and what they became in the plan."""

    words: str
    start: int
    end: int
    meaning: str


def links_of(spans: Sequence[Span], question: str) -> list[Link]:
    meanings = ((span, _meaning(span)) for span in spans)
    return [
        Link(question[span.start : span.end], span.start, span.end, meaning) for span, meaning in meanings if meaning
    ]


def _meaning(span: Span) -> str:
    match span.kind:
        case "prop" | "implied" | "test":
            return show((span.value.node,))
        case "done":
            return show((span.value,))
        case "mol":
            return ", ".join(show((molecule,)) for molecule in span.value)
        case "num":
            implied = span.value.implies
            return f"{span.value.value:g}" + (
                f" {span.value.unit.base}" if implied and span.value.unit.size == 1 else ""
            )
        case "cmp" | "orcmp" | "more" | "most" | "limit" | "order" | "sign":
            op = (
                span.value.op
                if span.kind not in ("most", "limit", "order")
                else {">": "desc", "<": "asc"}[span.value.op]
            )
            return f"{show((span.value.quantity.node,))} {op}" if span.value.quantity and not span.value.loose else op
        case "agg" | "ordinal":
            return str(span.value)
        case "not" | "no" | "except" | "neither" | "free" | "fail":
            return "not"
    return ""


def words_of(spans: Sequence[Span], question: str) -> str:
    """The stretch of the question that these spans cover, without the joints at its ends."""
    inner = [span for span in spans if span.kind not in JOINTS] or spans
    opening = [span.end for span in spans[:1] if span.kind in JOINTS and span not in inner]
    closing = [span.start for span in spans[-1:] if span.kind in JOINTS and span not in inner]
    start, end = min(span.start for span in inner), max(span.end for span in inner)
    return " ".join(question[min([start, *opening]) : max([end, *closing])].split()).strip(",; ")


def reason_for(unread: Unread, question: str, molecules: MoleculeSet, lexicon: Lexicon) -> str:
    """The words that were not understood, why, and the nearest things that would have been."""
    foreign = [span for span in unread.spans if span.kind in FOREIGN]
    if not foreign:
        lone = unread.spans[0].kind if unread.why == "could not be grounded" else ""
        return f"{words_of(unread.spans[:1] if lone else unread.spans, question)!r} {WHY.get(lone, unread.why)}"
    reasons = []
    for span in foreign:
        words = words_of([span], question)
        why = span.value or WHY.get(span.kind) or "is no known property, column or molecule"
        nearest = "" if span.value else _nearest(words.lower(), molecules, lexicon, 75 if span.kind == "fact" else 55)
        reasons.append(f"{words!r} {why}" + (f" (closest: {nearest})" if nearest else ""))
    return "; ".join(reasons)


def _nearest(words: str, molecules: MoleculeSet, lexicon: Lexicon, likeness: int) -> str:
    choices = {alias.lower(): each.name for each in lexicon.library.values() for alias in (each.name, *each.aliases)}
    choices |= {name.lower(): name for name in (*molecules.names[:FEW_MOLECULES], *molecules.columns)}
    found = process.extract(words, list(choices), scorer=fuzz.ratio, limit=6, score_cutoff=likeness)
    return ", ".join(list(dict.fromkeys(choices[choice] for choice, *_ in found))[:2])
