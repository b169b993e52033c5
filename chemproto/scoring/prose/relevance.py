"""How nearly a stretch of a reply speaks of what the question asks."""

import re

from chemproto.scoring.prose.names import MENTION
from chemproto.scoring.prose.statements import THINGS, keeps_bounds, without_bounds

_EMPTY = re.compile(
    rf"{THINGS}|which|what|how|many|the|of|is|are|in|has|have|with|and|or|an|do|does|that|these|this|to|for|than|give"
    "|list|me|any|set|it|its|at|by|there|contains?|molecular|more|less|above|below|over|under"
)
_SYNONYMS = {
    word: group.split()[0]
    for group in (
        "highest maximum max largest greatest biggest",
        "lowest minimum min smallest fewest",
        "mean average averages",
        "weight mw mass",
        "donor hbd",
        "acceptor hba",
    )
    for word in group.split()
}
_RIVALS = ({"highe", "lowes", "mean", "media"}, {"heavi", "light"})
_EXTREMES = set[str]().union(*_RIVALS)
_CLAUSE = re.compile(r"; |, (?![^()]*\))| (?:and|but|while|whereas|to (?=a |the )|with (?=an? ))")


def topics(text: str) -> set[str]:
    """What a text speaks of: its names, its numbers and the beginnings of its words, less those of any question."""
    found = re.findall(rf"{MENTION}|\d+(?:\.\d+)?|[^\W\d_]{{2,}}", text.lower())
    said = (_SYNONYMS.get(each, each) for each in found if not _EMPTY.fullmatch(each))
    return {each.removesuffix("s")[:5] if each.isalpha() else each for each in said}


def relevance(text: str, question: str) -> float:
    """Up to 1 for echoing the question. Below 0 for another threshold, the other side of it, or the other extreme."""
    asked, said = topics(question), topics(text)
    within = keeps_bounds(text, question)
    other_bound = within is None and without_bounds(text) != text and without_bounds(question) != question
    rival = any(asked & group and said & group and not asked & said & group for group in _RIVALS)
    if within is False or rival or (other_bound and not asked <= said):
        return -0.7
    shared = asked & said
    return (len(shared) + len(shared & _EXTREMES) / 2) / max(len(asked) + len(asked & _EXTREMES) / 2, 1)


def nearest_clause(sentence: str, question: str, holding: str) -> str:
    """Of the clauses that hold this pattern, the first of those that are most relevant."""
    clauses = [each for each in _CLAUSE.split(sentence) if re.search(holding, each)]
    asked = re.sub(MENTION, "", question)
    return max(clauses, key=lambda clause: relevance(clause, asked), default=sentence)
