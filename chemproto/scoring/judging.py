"""The columns of a trial's row that say how well it did, when it ends or again later."""

from dataclasses import replace
from typing import Any

from chemproto.answers import Answer
from chemproto.scoring.prose import Names, read_reply
from chemproto.scoring.scores import dropped_and_added, outcome, score


def expected_of(question: dict[str, Any]) -> Answer:
    """The right answer to a stored question, with its ties."""
    parts = zip(Answer.from_json(question["expected"]).parts, question["ties"], strict=True)
    return Answer.of([replace(part, ties=ties) for part, ties in parts])


def read_answer(reply: str | None, question: str, expected: Answer, names: Names) -> Answer | None:
    """What the reply says. The reader is told only the shapes of the expected answer."""
    return read_reply(reply, question, [part.shape for part in expected.parts], names) if reply else None


def judge(typed: Answer | None, said: Answer | None, expected: Answer) -> dict[str, Any]:
    """A protocol's answer is its typed one or, where it has none, what its reply says."""
    answer = typed or said
    dropped, added = dropped_and_added(answer, expected)
    return {
        "outcome": outcome(answer, expected),
        "score": score(answer, expected),
        "reply_score": score(said, expected),
        "answer": answer and answer.to_json(),
        "answer_from": "plan" if typed else "reply",
        "reply_answer": said and said.to_json(),
        "expected": expected.to_json(),
        "dropped": dropped,
        "added": added,
    }
