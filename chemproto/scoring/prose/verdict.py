"""How much a passage sounds like a reply's verdict, as against its working and its side remarks.

Only wording and layout count. Whether a passage is true is never weighed, so a wrong verdict is read as it stands.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from chemproto.scoring.prose.names import MENTION
from chemproto.scoring.prose.passages import Passage
from chemproto.scoring.prose.relevance import relevance, topics
from chemproto.scoring.prose.statements import words

Value = TypeVar("Value")

_ASIDE = re.compile(
    r"^[\W_]*(?:(?:a |one |also |side |please )?(?:note|caveat)s?|nb|p\.?s|tip|by the way|fun fact|if|had|were"
    r"|should you|(?:keep|bear) in mind|incidentally|interestingly|let me know|worth|(?:at|on) the other|conversely"
    r"|(?:for|by|in) (?:context|comparison|reference|contrast)|otherwise)\b|\?\W*$|^[*_]*\(.*\)\W*$"
    r"|\b(?:next[- ](?:(?:\w+ )?\w+est|most|best|in line|up|comes?|is|would)|(?:comes?|came|is|are) next|runners?-up"
    r"|followed by|close (?:second|third|fourth|fifth|sixth|behind|calls?)|near[- ]miss\w*|honou?rable mention"
    r"|c[oa]mes? close|just (?:outside|short|behind)|by contrast|borderline|at the boundary"
    r"|(?:closest|nearest) (?:to the (?:cut|thresh|limit)\w*|miss|of the (?:rest|others)))\b",
    re.I,
)
# These make a remark only of what follows an answer.
_QUALIFIES = words(
    r"would|narrowly|barely|marginally|only just|close to the|almost|experimental(?:ly)?|literature|salt"
    r"|(?:third|fourth|sixth) place|(?:is|are) close(?! to)"
)
RETRACTS = words(
    r"actually|wait|correction|corrected|revised|on (?:second|re-?check)\w*|sorry|oops|scratch that|mistake"
)
ALSO = words(
    r"also|too(?=\W*$)|as well|add(?:ing|itionally)?|in addition|plus|I (?:missed|forgot)|finally|lastly|likewise"
)
_CONCLUDES = re.compile(
    r"^\W*(?:so|therefore|thus|hence|overall(?=:)|altogether|in (?:summary|conclusion|short|total|all)|to sum\w*|tl;dr"
    r"|(?:(?:that|this|which) )?(?:leav|giv|mak)(?:es|ing)|bottom line|final\w*|results?|conclusion|summary|verdict"
    r"|total|count)\b|\banswer(?: is\b|:)|\b(?:final (?:list|count|\w+ing)|intersection|the overlap|both lists)\b",
    re.I,
)
_WORKS = re.compile(
    r"^\W*(?:step \d|first(?:,| I| pass)|let(?: me|'s| us)|I(?:'ll| will| need)|working|reasoning|method|approach"
    r"|details|breakdown|calculation|checking|candidates)\b"
    r"|\b(?:at first|initially|might|maybe|perhaps|candidates?|tempting)\b",
    re.I,
)
# "With one violation allowed, ..." answers another question, if this one has been answered.
_SUPPOSES = re.compile(
    r"(?:with|under|using|by|among|counting|allowing|ignoring) (?:(?!\bth(?:is|at|[eo]se)\b)[^,\d])+,", re.I
)
_DECLARES = re.compile(r"\banswer(?: is\b|:)", re.I)
_NARROWS = re.compile(r"\b(?:of|among|from) (?:these|those|them|which)\b(?! \d)", re.I)
_AFTERTHOUGHT = re.compile(r"[,;(] ?(?:with|while|and|but|followed|though|although|which)\b|[;—]|\((?![-\d])")
_INFERENCE = re.compile(
    r"[,;—] ?(?:and )?(?:but (?=only|none|just)|so|therefore|thus|hence|leaving|which (?:leaves|makes))\b"
)

# What each sign adds to a passage's weight.
_REMARK, _WORKING, _FIRST, _ECHO, _BOLD, _CONCLUSION = -8, -3, 2, 3, 3, 4


@dataclass(frozen=True)
class Reading(Generic[Value]):
    """What one passage says. `fit` is what the form of the value adds to the passage's weight."""

    value: Value
    fit: float = 0


def verdict(
    reply: Sequence[Passage], question: str, read: Callable[[Passage], Reading[Value] | None]
) -> tuple[int, Value] | None:
    """The place and value of the weightiest passage. Of equals, the first; of conclusions, the last."""
    covered = set[str]()
    weighed: list[tuple[float, int, Value]] = []
    corrected = is_answered = False
    for place, passage in enumerate(map(without_afterthought, reply)):
        corrected = corrected or bool(weighed and RETRACTS.search(passage.text) and not ALSO.search(passage.text))
        inference = replace(passage, lead=_INFERENCE.split(passage.lead)[-1])
        inferred = read(inference) if inference != passage else None
        if not (reading := inferred or read(passage)):
            continue
        nearness = max(_nearness(each, question) for each in (passage, inference if inferred else passage))
        weight = reading.fit + _ECHO * nearness + _FIRST * (not weighed and not passage.is_row)
        if passage.bold and (stressed := read(Passage(passage.bold))) and stressed.value == reading.value:
            weight += _BOLD
        is_last_word = bool(inferred) or concludes(passage)
        echoed = topics(question) & topics(passage.claim)
        if weighed and _NARROWS.search(passage.claim):  # a further step, if it takes up more of the question
            is_last_word = bool(echoed - covered and (covered or nearness > 1 / 3))
            weight += _FIRST if is_last_word else _WORKING
        covered |= echoed
        if is_remark(passage, opens=not weighed) or (is_answered and _SUPPOSES.match(passage.claim)):
            weight += _REMARK
        elif (is_last_word and nearness >= 0) or corrected:
            weight += _CONCLUSION * (1 + bool(corrected or _DECLARES.search(passage.claim))) + place / len(reply)
        elif _WORKS.search(passage.claim) or _WORKS.search(passage.title):
            weight += _WORKING + place / len(reply)
        is_answered |= weight > _FIRST and not passage.items
        weighed.append((weight, place, reading.value))
    return max(weighed, key=lambda each: each[0])[1:] if weighed else None


def _nearness(passage: Passage, question: str) -> float:
    own = f"{passage.claim} {''.join(passage.items[:1])}"
    alone = relevance(own, question)
    return alone if alone < 0 else relevance(f"{passage.title} {own}", question)


def concludes(passage: Passage) -> bool:
    return bool(_CONCLUDES.search(passage.claim) or _CONCLUDES.search(passage.title))


def is_remark(passage: Passage, opens: bool = False) -> bool:
    signs = (_ASIDE,) if opens else (_ASIDE, _QUALIFIES)
    return any(sign.search(text) for sign in signs for text in (passage.claim, passage.title))


def without_afterthought(passage: Passage) -> Passage:
    """ "a and b, with c a close third" keeps its first half."""
    if remark := _ASIDE.search(passage.lead) or _QUALIFIES.search(passage.lead):
        cuts = [cut.start() for cut in _AFTERTHOUGHT.finditer(passage.lead) if 0 < cut.start() <= remark.start()]
        if cuts and re.search(rf"{MENTION}|\d|\b[Nn]o(?:ne)?\b|\bYes\b", passage.lead[: cuts[-1]]):
            return Passage(passage.lead[: cuts[-1]], title=passage.title)
    return passage
