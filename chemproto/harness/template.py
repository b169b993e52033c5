"""An answer in words, with no model."""

from collections.abc import Sequence

from chemproto.answers import Answer
from chemproto.wording import value_text


def word(answer: Answer, reasons: Sequence[str] = ()) -> str:
    """A line for each ask. `reasons` say, in order, why each declined ask was declined."""
    why = iter(reasons)
    lines = [
        _declined(next(why, "")) if part.shape == "abstain" else _sentence(part) + _caveat(part)
        for part in answer.parts
    ]
    return lines[0] if len(lines) == 1 else "\n".join(f"({place}) {line}" for place, line in enumerate(lines, 1))


def _declined(reason: str) -> str:
    return f"I cannot answer that: {reason.rstrip('.')}." if reason else "I cannot answer that."


def _caveat(answer: Answer) -> str:
    return f"\nNote: {answer.caveat}" if answer.caveat else ""


def _sentence(answer: Answer) -> str:
    def stated(value: object) -> str:
        return f"{value_text(value)} {answer.unit}".rstrip()

    match answer.shape:
        case "molecules" | "ranking" if not answer.value:
            return "No molecules match."
        case "molecules":
            return f"The molecules that match: {', '.join(answer.value)}."
        case "ranking":
            return f"In order: {', '.join(answer.value)}."
        case "values":
            return (
                "; ".join(f"{name}: {stated(value)}" for name, value in answer.value.items()) or "No molecules match."
            )
        case "boolean":
            return "Yes." if answer.value else "No."
        case "text":
            return f"The answer is {stated(answer.value)}"  # a full stop would read as part of a SMILES
        case _:
            return f"The answer is {stated(answer.value)}."
