"""Prose as an answer."""

import re
from collections.abc import Callable, Iterator, Sequence

from chemproto.answers import ABSTAIN, Answer, Shape
from chemproto.scoring.prose import declining, scalars
from chemproto.scoring.prose.names import MENTION, Names
from chemproto.scoring.prose.numbers import number_in, numbers
from chemproto.scoring.prose.passages import Passage, passages
from chemproto.scoring.prose.selection import ranked, selected
from chemproto.scoring.prose.strangers import strangers
from chemproto.scoring.prose.values import values_in, values_on_a_line
from chemproto.scoring.prose.verdict import Reading, Value, verdict

_TYPOGRAPHY = str.maketrans("₀₁₂₃₄₅₆₇₈₉’“”\u00a0\u202f", '0123456789\'""  ')
_BOLD_END = re.compile(r"\*\*(\d+[.)] )?([^*\n]+?)([.:!?,]*)\*\*")
_LIST_NUMBER = re.compile(r"^[ \t]*\(?\d+[.)][ \t]+(?=\S)", re.M)
_INLINE_NUMBER = re.compile(r"(?<=[,:;#] )\d+[.)] (?=\S)")
_BLANK = re.compile(r"\W*(?:unknown|n/a|undetermined|indeterminate|unavailable|not applicable|no answer)\b", re.I)
_PART_BREAKS = (
    r"(?m)^(?=\W*(?:\(?(?:\d+|[a-z])[.)]|part \d) )", r"\n\s*\n", r"\n", r"(?<=[.!?])\s+",
    ";", r" \| ", r",? and ", ", ",
)  # fmt: skip
_ONLY_NAMES = re.compile(rf"(?:[^\n:]*\b(?:match|order): )?{MENTION}(?:(?:[,;>\s]|and)++{MENTION})*+\.?")
_GROUP = re.compile(r"\b(?i:series|group|class|cluster|batch) [A-Z\d][A-Za-z\d]?\b(?![.,]\d)")
_NEXT_ASK = re.compile(r"(?<=[?.])\s+|[,;] (?:and )?| and ")
_NOTHING = re.compile(r"\W*(?:0|∅|\[\]|\{\})\W*")


def read_prose(reply: str, question: str, shapes: Sequence[Shape], names: Names, bare: bool = False) -> Answer | None:
    """The answer that a text gives, if any can be read. A `bare` text is meant to hold the answer and nothing else."""
    reply = _BOLD_END.sub(r"**\2**\3", reply)
    if len(shapes) == 1:
        return _read(reply, question, shapes[0], names, bare)

    best = [] if bare else _ask_by_ask(reply, question, shapes, names)
    for pieces in _ways_to_split(reply, shapes):
        alone = bare and pieces[0] != reply
        parts = [_read(piece, question, shape, names, alone) for piece, shape in zip(pieces, shapes, strict=True)]
        if sum(map(bool, parts)) > sum(map(bool, best)):
            best = parts
    if set(shapes) == {"number"} and not (best and all(best)):
        found = numbers(_masked(reply, names), _masked(question, names))
        best = [Answer("number", value) for value in found] if len(found) == len(shapes) else best
    if not best:
        return ABSTAIN if _read(reply, question, "abstain", names, bare) == ABSTAIN else None
    # An unreadable part is a wrong one: it must not pass for an abstention.
    return Answer.of([part or Answer("text", "") for part in best])


def _ask_by_ask(reply: str, question: str, shapes: Sequence[Shape], names: Names) -> list[Answer | None]:
    """The whole reply, read once for each ask. Nothing if the asks cannot be told apart, or some are declined."""
    asks = _NEXT_ASK.split(question.strip())
    asks = asks if len(asks) == len(shapes) else re.split(r"(?<=[?.])\s+|, and ", question.strip())
    if len(asks) != len(shapes) or declining.claims(reply) != reply or re.match(r"\W*1[.)] [^\n]*\n\W*2[.)] ", reply):
        return []
    parts = [_read(reply, ask, shape, names, False) for ask, shape in zip(asks, shapes, strict=True)]
    return parts if all(part and parts.count(part) == 1 for part in parts) else []


def _masked(text: str, names: Names) -> str:
    return names.mask(_INLINE_NUMBER.sub("", _LIST_NUMBER.sub("- " * ("\n" in text.strip()), text))).translate(
        _TYPOGRAPHY
    )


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
    marked, question = _masked(text, names).strip(), _masked(question, names)
    reply, claims = marked.replace("**", ""), declining.claims(marked)
    if (bare and _BLANK.match(reply)) or declining.abstains(reply, question):
        return ABSTAIN
    if shape == "values" and (amounts := values_on_a_line(_LIST_NUMBER.sub("", text).strip(), names)):
        return Answer(shape, amounts)
    if shape in ("molecules", "ranking", "values"):
        if bare and _NOTHING.fullmatch(reply):
            return Answer(shape, {} if shape == "values" else [])
        unknown = strangers(claims.replace("**", ""), question, bare and shape != "values")
        if unknown := unknown + (_GROUP.findall(reply) if shape == "values" else []):
            names = names.including(unknown)
            claims = _masked(names.unmask(claims), names)
    value = _value(claims, question, shape, names, bare)
    return None if value is None else Answer("text" if shape == "abstain" else shape, value)


def _value(reply: str, question: str, shape: Shape, names: Names, bare: bool) -> object:
    found = passages(reply)
    match shape:
        case "molecules" | "ranking" if _ONLY_NAMES.fullmatch(reply):
            return names.named(reply)
        case "molecules":
            return selected(found, question, names)
        case "ranking":
            return ranked(found, question, names)
        case "values":
            return values_in(found, question, names, bare)
        case "number":
            return _scalar(found, question, lambda passage: number_in(passage, question, names))
        case "boolean":
            return _scalar(found, question, lambda passage: scalars.boolean_in(passage, question))
        case "text":
            return _scalar(found, question, lambda passage: scalars.text_in(passage, question, names))
    return names.unmask(reply) or None  # the question has no answer, so whatever the reply claims is a wrong one


def _scalar(reply: Sequence[Passage], question: str, read: Callable[[Passage], Reading[Value] | None]) -> Value | None:
    found = verdict([line for passage in reply for line in passage.lines()], question, read)
    return found[1] if found else None
