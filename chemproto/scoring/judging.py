"""The columns of a trial's row that say how well it did, when it ends or again later."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from chemproto.answers import Answer
from chemproto.scoring.prose import Names
from chemproto.scoring.reading import Said, read_reply
from chemproto.scoring.scores import dropped_and_added, outcome, score


def expected_of(question: dict[str, Any]) -> Answer:
    """The right answer to a stored question, with its ties."""
    parts = zip(Answer.from_json(question["expected"]).parts, question["ties"], strict=True)
    return Answer.of([replace(part, ties=ties) for part, ties in parts])


def said_in(reply: str | None, question: str, expected: Answer, names: Names) -> Said:
    """What the reply says. Of the expected answer, the reader is told only the shapes."""
    return read_reply(reply or "", question, [part.shape for part in expected.parts], names)


def read_answer(reply: str | None, question: str, expected: Answer, names: Names) -> Answer | None:
    return said_in(reply, question, expected, names).answer


def as_worded_by(arm: Mapping[str, Any], said: Said) -> Said:
    """Marks the reply of an arm whose reporter is the template, or is left out so that the template stands in."""
    templated = arm.get("reporter") == "template" or (arm.get("reporter") and arm.get("without") == "reporter")
    return said._replace(read_from="template") if templated and said.read_from else said


def judge(typed: Answer | None, said: Said, expected: Answer) -> dict[str, Any]:
    """A protocol's answer is its typed one or, where it has none, what its reply says."""
    answer = typed or said.answer
    dropped, added = dropped_and_added(answer, expected)
    return {
        "outcome": outcome(answer, expected),
        "score": score(answer, expected),
        "reply_outcome": outcome(said.answer, expected),
        "reply_score": score(said.answer, expected),
        "answer": answer and answer.to_json(),
        "answer_from": "plan" if typed else "reply",
        "reply_answer": said.answer and said.answer.to_json(),
        "reply_read_from": said.read_from,
        "expected": expected.to_json(),
        "dropped": dropped,
        "added": added,
    }
