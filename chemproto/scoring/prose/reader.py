"""Prose as an answer."""

import re
from collections.abc import Iterator, Sequence

from chemproto.answers import ABSTAIN, Answer, Shape
from chemproto.scoring.prose import scalars
from chemproto.scoring.prose.layout import with_plain_tables, without_remarks
from chemproto.scoring.prose.names import MENTION, Names
from chemproto.scoring.prose.selection import selected
from chemproto.scoring.prose.statements import statements, words
from chemproto.scoring.prose.strangers import strangers

_TYPOGRAPHY = str.maketrans("₀₁₂₃₄₅₆₇₈₉’“”\u00a0\u202f", '0123456789\'""  ')
_LIST_NUMBER = re.compile(r"^[ \t]*\(?\d+[.)][ \t]+(?=\S)|(?<=[,:;] )\d+[.)] (?=\S)", re.M)
_DECLINES = words(
    r"(?:cannot|can't|can not|could not|couldn't|unable to|not able to|(?:im|not )possible to|no way to)(?: be)?"
    r"(?: \w+ly)? (?:answer|determin|comput|calculat|tell|told|say|provid|read|ground|deriv|predict|work)\w*"
    r"|(?:not|n't)(?: have)? enough (?:information|data)|insufficient (?:information|data)|no (?:information|data)"
    r"|(?:not|n't) (?:available|provided|computable|answerable|determinable|in the (?:table|data))"
    r"|(?:table|data|file) (?:does not|doesn't|do not|don't) (?:include|contain|hold|give|list|provide)"
    r"|I (?:do not|don't) know|abstains?|unanswerable"
)
_BLANK = re.compile(r"\W*(?:unknown|n/a|undetermined|indeterminate|unavailable|not applicable|no answer)\b", re.I)
_TURN = re.compile(r",? but\b|; ", re.I)
# A reply may go through every molecule before it concludes.
_CONCLUSION = re.compile(
    r"\banswer(?: is\b|:)|\b(?:therefore|thus|hence|so|in (?:summary|conclusion))\b(?=.{0,200}(?:\bare\b|:))", re.I
)
_PART_BREAKS = (
    r"(?m)^(?=\W*(?:\(?(?:\d+|[a-z])[.)]|part \d) )", r"\n\s*\n", r"\n", r"(?<=[.!?])\s+",
    ";", r" \| ", r",? and ", ", ",
)  # fmt: skip
_ONLY_NAMES = re.compile(rf"(?:[^\n:]*\b(?:match|order): )?{MENTION}(?:(?:[,;>\s]|and)++{MENTION})*+\.?")
_NOTHING = re.compile(r"\W*(?:0|∅|\[\]|\{\})\W*")


def read_prose(reply: str, question: str, shapes: Sequence[Shape], names: Names, bare: bool = False) -> Answer | None:
    """The answer that a text gives, if any can be read. A `bare` text is meant to hold the answer and nothing else."""
    reply = reply.replace("**", "")
    if len(shapes) == 1:
        return _read(reply, question, shapes[0], names, bare)

    best: list[Answer | None] = []
    for pieces in _ways_to_split(reply, shapes):
        alone = bare and pieces[0] != reply
        parts = [_read(piece, question, shape, names, alone) for piece, shape in zip(pieces, shapes, strict=True)]
        if sum(map(bool, parts)) > sum(map(bool, best)):
            best = parts
    if set(shapes) == {"number"} and not (best and all(best)):
        found = scalars.numbers(_masked(reply, names), _masked(question, names))
        best = [Answer("number", value) for value in found] if len(found) == len(shapes) else best
    if not best:
        return ABSTAIN if _read(reply, question, "abstain", names, bare) == ABSTAIN else None
    # An unreadable part is a wrong one: it must not pass for an abstention.
    return Answer.of([part or Answer("text", "") for part in best])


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


def _read(text: str, question: str, shape: Shape, names: Names, bare: bool) -> Answer | None:
    reply, question = _masked(text, names).strip(), _masked(question, names)
    claims = "\n".join("\n".join(filter(None, map(_claimed, statements(line)))) for line in reply.splitlines())
    if (bare and _BLANK.match(reply)) or _abstains(reply, claims, question):
        return ABSTAIN
    if shape == "values" and (pairs := scalars.pairs(without_remarks(reply), names, bare)):
        return Answer(shape, pairs)
    if shape in ("molecules", "ranking", "values"):
        if bare and _NOTHING.fullmatch(reply):
            return Answer(shape, {} if shape == "values" else [])
        if invented := strangers(claims, question, bare and shape != "values"):
            names = names.including(invented)
            claims = _masked(names.unmask(claims), names)
    if shape in ("molecules", "ranking"):
        claims = with_plain_tables(claims, question)
    least = scalars.how_many(question) if shape == "ranking" else 0
    for whole, enough in ((without_remarks(claims), least), (claims, 0)):
        for part in (_CONCLUSION.split(whole)[-1], whole):
            if (answer := _claim(part.strip(), question, shape, names)) and (not enough or len(answer.value) >= enough):
                return answer
    return None


def _claimed(statement: str) -> str:
    """The statement less its clauses that decline."""
    if not _DECLINES.search(statement):
        return statement
    if statement.startswith("I cannot answer that"):  # all that follows is the reason
        return ""
    return " ".join(clause for clause in _TURN.split(statement) if not _DECLINES.search(clause))


def _abstains(reply: str, claims: str, question: str) -> bool:
    """Whether it opens by declining, or declines and claims nothing. The shape that is wanted has no say."""
    if not _DECLINES.search(reply) or _CONCLUSION.search(claims):
        return False
    if not _claimed(statements(reply)[0]):
        return True
    others = set(re.findall(MENTION, claims)) - set(re.findall(MENTION, question))
    return not (others or scalars.states_value(claims, question))


def _claim(reply: str, question: str, shape: Shape, names: Names) -> Answer | None:
    value: object
    match shape:
        case "molecules" | "ranking":
            value = listed = names.named(reply) if _ONLY_NAMES.fullmatch(reply) else selected(reply, question, names)
            if listed and shape == "ranking" and re.search(rf"{MENTION},? or {MENTION}", question):
                value = listed[:1]
        case "number":
            value = scalars.number(reply, question)
        case "values":
            value = scalars.values(reply, question, names) or ({} if selected(reply, question, names) == [] else None)
        case "boolean":
            value = scalars.boolean(reply, question)
        case "text":
            value = scalars.text(reply, question, names)
        case _:  # the question has no answer, so whatever the reply claims is a wrong one
            return Answer("text", names.unmask(reply)) if reply else None
    return None if value is None else Answer(shape, value)
