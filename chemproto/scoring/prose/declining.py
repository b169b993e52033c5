"""Whether a masked reply declines to answer, and what it claims besides."""

import re

from chemproto.scoring.prose.names import MENTION
from chemproto.scoring.prose.scalars import states_value
from chemproto.scoring.prose.statements import THINGS, statements, words

_SOURCE = r"table|data(?: ?set)?|file|set|list|columns?|structures?|SMILES|inputs?"
_FACTS = r"information|data|columns?|measurements?|values?|assay|structure to|way|access|basis|fields?|records?"
_DECLINES = words(
    r"(?:cannot|can't|can not|could not|couldn't|unable to|not able to|(?:im|not |n't )possible to|no way to)(?: be)?"
    r"(?: \w+ly)?(?<!exactly)(?<!precisely) (?:answer|determin|comput|calculat|tell|told|say|provid|read|ground|deriv"
    r"|predict|work|giv|rank|identif|obtain|infer|find (?!any|a )|look|know|report|help|do\b)\w*"
    r"(?![^.,;]*\b(?:exactly|precisely|for (?:certain|sure))\b)"
    rf"|(?:(?:not|n't)(?: (?:have|see))? enough|insufficient|no|(?:not|n't) have|lacks?)(?: [\w-]+){{0,3}} (?:{_FACTS})"
    r"(?! (?:is |are )?(?:above|below|over|under|exceed))"
    r"|(?:not|n't) (?:available|provided|computable|answerable|determinable|something (?:I|that) can)"
    rf"|(?:not|n't) (?:appear )?(?:in|among|one of|part of|present in|included in) (?:the|this|your)(?: \w+)?"
    rf" (?:{_SOURCE}|{THINGS} (?:in|you|provided))"
    rf"|(?:{_SOURCE}) (?:does not|doesn't|do not|don't) (?:include|contain|hold|give|list|provide|have)"
    rf"(?! (?:any |a )(?:[\w-]+ )?{THINGS})"
    r"|(?:only|just) (?:\w+ ){1,3}(?:and )?(?:SMILES|structures)(?= ?[,.;]| and)|(?:must|to) be (?:measured|looked up)"
    r"|is an? (?:experimental|measured) (?:property|quantity)|I(?:'d| would) need"
    r"|I (?:cannot|can't|am unable to)(?! (?:\w+ly )?(?:verify|confirm|guarantee|run|execute|be|rule|check|find|see"
    r"|vouch|promise|use|access)\b)(?![^.,;]*\b(?:exact|precise|certain|sure))"
    rf"|(?:not|n't) (?:see|find) (?!any|an? )[^.,;]{{1,40}} (?:in|among) (?:the|this|your)(?: \w+)? (?:{_SOURCE})"
    r"|I (?:do not|don't) know|abstains?|unanswerable|ambiguous|could mean|depends on what"
    r"|(?:please|could you|can you) (?:clarify|specify)|(?:do|did) you (?:mean|have in mind)"
)
# What comes before such a question lists the choices, and claims none of them.
_ASKS_WHICH = re.compile(r"\bwhich (?:ones?|of (?:them|these|those|the \w+))\b.{0,20}\byou (?:mean|have in mind)", re.I)
_APOLOGY = re.compile(r"\W*(?:I'm |I am )?(?:sorry|afraid|unfortunately|(?:good|great) question)\W*", re.I)
_TURN = re.compile(r",? but\b|; ", re.I)
_ANSWERS_ANYWAY = re.compile(
    r"\banswer(?: is\b|:)|\b(?:assuming|I(?:'ll| will) (?:assume|take|use)"
    r"|I(?:'ve| have)? (?:assumed|took|taken|computed|calculated))\b"
    r"|\b(?:therefore|thus|hence|so|in (?:summary|conclusion))\b(?=.{0,200}(?:\bare\b|:))",
    re.I,
)


def claims(reply: str) -> str:
    """The reply less its clauses that decline."""
    return "\n".join(
        " ".join(filter(None, map(_claimed, statements(line)))) if _DECLINES.search(line) else line
        for line in reply.splitlines()
    )


def abstains(reply: str, question: str) -> bool:
    """Whether it opens by declining, ends by asking which is meant, or declines and claims nothing.

    The shape that is wanted has no say.
    """
    claimed = claims(reply)
    if not _DECLINES.search(reply) or _ANSWERS_ANYWAY.search(claimed):
        return False
    if _ASKS_WHICH.search(statements(reply)[-1]):
        return True
    opening = next((each for each in statements(reply) if not _APOLOGY.fullmatch(each)), "")
    if _DECLINES.search(opening) and _claims_nothing(_claimed(opening), question):
        return True
    return _claims_nothing(claimed, question)


def _claims_nothing(text: str, question: str) -> bool:
    others = set(re.findall(MENTION, text)) - set(re.findall(MENTION, question))
    return not (others or states_value(text, question) or re.match(r"\W*none\b", text, re.I))


def _claimed(statement: str) -> str:
    if not _DECLINES.search(statement):
        return statement
    if statement.startswith("I cannot answer that"):  # all that follows is the reason
        return ""
    return " ".join(clause for clause in _TURN.split(statement) if not _DECLINES.search(clause))
