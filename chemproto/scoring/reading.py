"""A reply as an answer: from its `Answer:` line, else from JSON in our own shapes, else from its prose.

The reader knows the question, the shapes wanted and the names, never the right answer.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Literal, NamedTuple, get_args

from chemproto.answers import Answer, Shape
from chemproto.errors import InputError
from chemproto.scoring.prose import Names, read_prose

ReadFrom = Literal["answer_line", "json", "prose", "template"]

_THINKING = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", re.S)
_LABEL = re.compile(
    r"(?:^(?:[^\w\n]|_)*+|(?<=[.!?] )[*_]*)(?i:(?:final |short )?answer)"
    r"(?:[*_]*[ ]?[:：](?:\*\*|__|[*_](?= ))?|[*_]*$)[ \t]*",
    re.M,
)
_TAG = re.compile(r"<(/?)(?:final_)?answer>(?:\s*answer:)?", re.I)
_BLOCK = re.compile(r"\s*(```.*?```|.*?(?=\n[ \t]*\n|\Z))", re.S)
_ITEMS = re.compile(r"(?:\n[ \t]*(?:[-*•]|\(?\d+[.)]) .*)*")
_WRAPPING = re.compile(r"\A(?:```\w*\n|[`*$\s]|\\\()+|(?:[`$\s]|\*\*|\\\))+\Z")
_LATEX = re.compile(r"\\(?:boxed|text\w*|math(?:rm|bf)|ce)\{([^{}]*)\}")
_PADDING = re.compile(r"[ \t]{5,}|\n{5,}")  # a model may run on in blanks, over which patterns are slow
_MATHS = re.compile(r"\$\$?([^$\n]+)\$\$?")
_SUBSCRIPT = re.compile(r"_\{(\d+)\}|_(\d+)")
_OBJECT = re.compile(rf'\{{\s*"(?:answer|{"|".join(get_args(Shape))})"\s*:')
_MOST_OBJECTS = 200


class Said(NamedTuple):
    """What a reply says, if anything can be read, and where it was read."""

    answer: Answer | None = None
    read_from: ReadFrom | None = None


def read_reply(reply: str, question: str, shapes: Sequence[Shape], names: Names) -> Said:
    """The answer that a reply gives, with one part for each of `shapes`."""
    reply = _THINKING.sub("", reply).replace("\r\n", "\n")
    reply = _TAG.sub(lambda tag: "\n\n" if tag[1] else "\nAnswer:\n", reply).strip()
    reply = _PADDING.sub(lambda run: run[0][:2] + run[0][-2:], reply)

    def plainly(text: str, shapes: Sequence[Shape]) -> Answer | None:
        return read_prose(text, question, shapes, names, bare=True)

    def from_json(data: Any, shapes: Sequence[Shape]) -> Answer | None:
        with suppress(InputError):
            return _as_asked(Answer.from_json(data), shapes, names)
        match data:
            case {"answer": inner}:
                return from_json(inner, shapes)
            case dict() if own := [
                {key: data[key]} for key in (*shapes, "parts", "abstain") if data.get(key) is not None
            ]:
                return from_json(own[0], shapes) if own[0] != data else None
            case list() if len(data) == len(shapes) > 1:
                parts = [from_json(part, [shape]) for part, shape in zip(data, shapes, strict=True)]
                return Answer.of([part or Answer("text", "") for part in parts])
        return plainly(_spelled(data), shapes)

    if line := _answer_line(reply, len(shapes)):
        data = _whole_json(line)
        if answer := plainly(line, shapes) if data is None else from_json(data, shapes):
            return Said(answer, "answer_line")
    for data in _json_in(reply):
        if answer := from_json(data, shapes):
            return Said(answer, "json")
    return Said(read_prose(_without_markup(reply), question, shapes, names), "prose" if reply else None)


def _answer_line(reply: str, asks: int) -> str:
    """What follows the last label, or the last few where each ask has its own."""
    labels = list(_LABEL.finditer(reply))[-asks:]
    lines = []
    for label in labels if len(labels) == asks else labels[-1:]:
        rest = reply[label.end() :]
        line = rest.partition("\n")[0]
        if not line.strip("`* ") or line.rstrip().endswith((":", ",", ";", "[", "{", "```json")):  # it goes on below
            line += "\n" + _BLOCK.findall(rest[len(line) :])[0]
        elif re.match(r"\(?1[.)] |- ", line):
            line += _ITEMS.findall(rest[len(line) :])[0]
        lines.append(_WRAPPING.sub("", _without_markup(line)))
    return "\n".join(dict.fromkeys(lines))


def _without_markup(text: str) -> str:
    """The text less its LaTeX and its HTML subscripts. What is boxed is as good as bold."""
    text = _MATHS.sub(
        lambda maths: _SUBSCRIPT.sub(r"\1\2", maths[1]) if re.search(r"[\\_]", maths[1]) else maths[0], text
    )
    text = re.sub(r"\\boxed\{([^{}]*)\}", r"**\1**", re.sub(r"</?sub>|\\(?=%)", "", text))
    return _LATEX.sub(r"\1", _LATEX.sub(r"\1", text)).replace("\\approx", "≈")


def _whole_json(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return data if isinstance(data := json.loads(text.removesuffix(".")), dict | list) else None
    return None


def _json_in(reply: str) -> Iterator[Any]:
    """The whole reply if it is JSON; otherwise its outermost objects that open with a key of ours, the last first."""
    if (whole := _whole_json(_WRAPPING.sub("", reply))) is not None:
        yield whole
        return
    found, end = [], 0
    for opening in islice(_OBJECT.finditer(reply), _MOST_OBJECTS):
        if opening.start() >= end:
            with suppress(ValueError, RecursionError):
                data, end = json.JSONDecoder().raw_decode(reply, opening.start())
                found.append(data)
    yield from reversed(found)


def _spelled(data: Any) -> str:
    """JSON in no shape of ours, as a model would write it on a line."""
    match data:
        case list():
            return "\n".join(map(_spelled, data)) or "none"
        case {"name": name, **rest}:
            return f"{name}: {_spelled(list(rest.values())[:1])}" if rest else str(name)
        case dict():
            return "\n".join(f"{key}: {_spelled(value).replace(chr(10), ', ')}" for key, value in data.items())
    return "unknown" if data is None else str(data)


def _as_asked(answer: Answer, shapes: Sequence[Shape], names: Names) -> Answer:
    """Names as the set spells them. A list of names is a set or a ranking as the question has it, as in prose."""
    match answer.shape:
        case "parts":
            wanted = [*shapes, *(part.shape for part in answer.value[len(shapes) :])]
            return Answer.of(
                [_as_asked(part, [shape], names) for part, shape in zip(answer.value, wanted, strict=False)]
            )
        case "molecules" | "ranking":
            shape = shapes[0] if shapes[0] in ("molecules", "ranking") else answer.shape
            return Answer(shape, list(map(names.spelling, answer.value)))
        case "values":
            return Answer("values", {names.spelling(name): value for name, value in answer.value.items()})
    return answer
