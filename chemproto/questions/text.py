"""The limit on a question's text, wherever it comes from."""

from chemproto.errors import InputError

MAX_QUESTION_LENGTH = 10_000


def checked_question(text: str) -> str:
    if not text.strip():
        raise InputError("the question is empty")
    if len(text) > MAX_QUESTION_LENGTH:
        raise InputError(
            f"the question has {len(text):,} characters; shorten it to {MAX_QUESTION_LENGTH:,} or split it"
        )
    return text.strip()
