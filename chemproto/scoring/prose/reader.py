"""A reply as an answer. The reader knows the question, the shapes wanted and the names, never the right answer."""

import re
from collections.abc import Iterator, Sequence

from chemproto.answers import ABSTAIN, Answer, Shape
from chemproto.scoring.prose import scalars
from chemproto.scoring.prose.names import MENTION, Names
from chemproto.scoring.prose.selection import selected
from chemproto.scoring.prose.statements import statements, words

_TYPOGRAPHY = str.maketrans("₀₁₂₃₄₅₆₇₈₉’“”\u00a0\u202f", '0123456789\'""  ')
_THINKING = re.compile(r"<think>.*?(?:</think>|$)", re.S)
_LIST_NUMBER = re.compile(r"^[ \t]*\(?\d+[.)][ \t]+(?=\S)|(?<=[,:;] )\d+[.)] (?=\S)", re.M)
_DECLINES = words(
    r"(?:cannot|can't|can not|could not|couldn't|unable to|not able to|(?:im|not )possible to)(?: be)?(?: \w+ly)?"
    r" (?:answer|determin|comput|calculat|tell|say|provid|read|ground|deriv)\w*"
    r"|(?:not|n't)(?: have)? enough (?:information|data)|insufficient (?:information|data)|no (?:information|data)"
    r"|(?:not|n't) (?:available|provided|computable|in the (?:table|data))|I (?:do not|don't) know|abstains?"
)
# A reply may go through every molecule before it concludes.
_CONCLUSION = re.compile(
    r"\banswer(?: is\b|:)|\b(?:therefore|thus|hence|so|in (?:summary|conclusion))\b(?=.{0,200}(?:\bare\b|:))", re.I
)
_PART_BREAKS = (r"(?m)^(?=\W*(?:\(?[\da-z][.)]|part \d) )", r"\n\s*\n", r"\n", r"(?<=[.!?])\s+", ";", r",? and ")


def read_reply(reply: str, question: str, shapes: Sequence[Shape], names: Names) -> Answer | None:
    """The answer that a reply gives, with one part for each of `shapes`. None if nothing can be read from it."""
    reply = _THINKING.sub("", reply).replace("**", "")
    question = _masked(question, names)
    if len(shapes) == 1:
        return _read(_masked(reply, names), question, shapes[0], names)

    best: list[Answer | None] = []
    for pieces in _ways_to_split(reply, shapes):
        parts = [
            _read(_masked(piece, names), question, shape, names) for piece, shape in zip(pieces, shapes, strict=True)
        ]
        if sum(map(bool, parts)) > sum(map(bool, best)):
            best = parts
    if set(shapes) == {"number"} and not (best and all(best)):
        found = scalars.numbers(_masked(reply, names), question)
        best = [Answer("number", value) for value in found] if len(found) == len(shapes) else best
    # An unreadable part is a wrong one: it must not pass for an abstention.
    return Answer.of([part or Answer("text", "") for part in best]) if best else None


def _masked(text: str, names: Names) -> str:
    return names.mask(_LIST_NUMBER.sub("", text)).translate(_TYPOGRAPHY)


def _ways_to_split(reply: str, shapes: Sequence[Shape]) -> Iterator[list[str]]:
    count = len(shapes)
    for pattern in _PART_BREAKS:
        pieces = [piece for piece in re.split(pattern, reply) if piece.strip()]
        if len(pieces) == count + 1 and pieces[0].rstrip().endswith(":"):
            del pieces[0]
        if len(pieces) == count:
            yield pieces
    if len(set(shapes)) == count:
        yield [reply] * count


def _read(reply: str, question: str, shape: Shape, names: Names) -> Answer | None:
    claims = "\n".join(
        "\n".join(statement for statement in statements(line) if not _DECLINES.search(statement))
        for line in reply.splitlines()
    )
    declines = _DECLINES.search(reply)
    if declines and (shape == "abstain" or _DECLINES.search(statements(reply)[0])) and not _CONCLUSION.search(claims):
        return ABSTAIN
    for text in (_CONCLUSION.split(claims)[-1], claims):
        if answer := _claim(text, question, shape, names):
            return answer
    return ABSTAIN if declines else None


def _claim(reply: str, question: str, shape: Shape, names: Names) -> Answer | None:
    value: object
    match shape:
        case "molecules":
            value = selected(reply, question, names)
        case "ranking":
            value = ranked = selected(reply, question, names)
            if ranked and re.search(rf"{MENTION},? or {MENTION}", question):
                value = ranked[:1]
        case "number":
            value = scalars.number(reply, question)
        case "values":
            value = scalars.values(reply, question, names) or ({} if selected(reply, question, names) == [] else None)
        case "boolean":
            value = scalars.boolean(reply, question)
        case "text":
            value = scalars.text(reply, question, names)
        case _:  # the question has no answer, so whatever the reply claims is a wrong one
            return Answer("text", names.unmask(reply)) if reply.strip() else None
    return None if value is None else Answer(shape, value)
