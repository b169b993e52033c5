"""Keeps secrets out of all that is stored or shown: those among a vendor's settings, and those that a server echoes."""

import re
from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from typing import Any, Self
from urllib.parse import unquote

MASK = "[hidden]"
MASKED = re.compile(r"\[hidden( [0-9a-f]{4})?\]")
# Any text might be a secret, so only that of these fields is shown. Each takes one of a few words of the vendor's.
PLAIN_FIELD = re.compile(r"type|(reasoning_)?effort|thinking_level|tool_choice|service_tier|verbosity|sort|order|only")
PLAIN_WORD = re.compile(r"[A-Za-z_ -]{1,20}")
SECRET_FIELD = re.compile(r"key|secret|passw|auth|credential|signature|cookie|(token|pin)$", re.IGNORECASE)
RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[!-~]{16,}|[!-~]{24,}")
WORD = re.compile(r"[\w+/\\%=~*….-]+")
ELISION = re.compile(r"\*{2,}|\.{3,}|…")
# So many characters in a row give a secret away. A reply is scored, so it takes more to blank a word of one.
ERROR_RUN, REPLY_RUN, SHORTEST_PIECE = 6, 12, 4
SHORTEST_CREDENTIAL = 8


class Hidden(str):
    """A setting whose printed, copied or dumped form is a mask. Only `value` has the setting itself.

    The mask of a credential is always the same, so a run resumes with a new one. Any other has 16 bits of a hash:
    enough to notice a changed setting, too few to confirm a guess.
    """

    value: Any

    @classmethod
    def of(cls, value: Any, credential: bool) -> Self:
        hidden = cls(MASK if credential else f"[hidden {sha256(ascii(value).encode()).hexdigest()[:4]}]")
        hidden.value = value
        return hidden

    def __eq__(self, other: object) -> bool:
        return bool(self.value == other.value) if isinstance(other, Hidden) else super().__eq__(other)

    __hash__ = str.__hash__


def hide(settings: Any, field: str = "", credential: bool = False) -> Any:
    """A vendor's settings, with a `Hidden` in place of each value that could be a secret."""
    if isinstance(settings, Mapping):
        return {
            name: hide(value, str(name), credential or bool(SECRET_FIELD.search(str(name))))
            for name, value in settings.items()
        }
    if isinstance(settings, list | tuple):
        return [hide(value, field, credential) for value in settings]
    if isinstance(settings, str):
        plain = not credential and PLAIN_FIELD.fullmatch(field) and PLAIN_WORD.fullmatch(settings)
        return settings if plain or MASKED.fullmatch(settings) else Hidden.of(settings, credential)
    return Hidden.of(settings, credential) if credential and type(settings) in (int, float) else settings


def reveal(settings: Any) -> Any:
    """The settings as they were given, to be sent and never kept."""
    return _with_texts(settings, lambda text: text.value if isinstance(text, Hidden) else text)


class Blanker:
    """Blanks an endpoint's secrets in what it sends back, whether whole, escaped or cut short."""

    def __init__(self, key: str | None, settings: Mapping[str, Any]) -> None:
        hidden = [*_hidden_in(settings), *([Hidden.of(key, credential=True)] if key else [])]
        self._all = [text for each in hidden if len(text := str(each.value)) >= SHORTEST_PIECE]
        credentials = {str(each.value) for each in hidden if each == MASK}
        # A reply may rightly hold a placeholder key such as "ollama", or a setting's text such as a molecule's name.
        self._random = [text for text in self._all if RANDOM.fullmatch(text)]
        self._whole = self._random + [text for text in credentials if len(text) >= SHORTEST_CREDENTIAL]

    def error(self, text: str) -> str:
        return _blank(text, self._all, self._all, ERROR_RUN)

    def reply(self, body: Any) -> Any:
        if not self._whole:
            return body
        return _with_texts(body, lambda text: _blank(text, self._whole, self._random, REPLY_RUN))


def _blank(text: str, whole: list[str], partial: list[str], run: int) -> str:
    runs = {secret[start : start + run] for secret in partial for start in range(len(secret) - run + 1)}

    def blanked(match: re.Match[str]) -> str:
        word = unquote(match[0].replace("\\", ""))
        if any(word[start : start + run] in runs for start in range(len(word) - run + 1)):
            return MASK
        ends = [piece for piece in ELISION.split(word) if len(piece) >= SHORTEST_PIECE and piece != word]
        shortened = any(
            secret.startswith(end) or secret.endswith(end.rstrip(".")) for end in ends for secret in partial
        )
        return MASK if shortened else match[0]

    for secret in sorted(whole, key=len, reverse=True):
        text = text.replace(secret, MASK)
    return WORD.sub(blanked, text) if partial else text


def _with_texts(data: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(data, dict):
        return {name: _with_texts(value, change) for name, value in data.items()}
    if isinstance(data, list):
        return [_with_texts(value, change) for value in data]
    return change(data) if isinstance(data, str) else data


def _hidden_in(settings: Any) -> Iterator[Hidden]:
    if isinstance(settings, Hidden):
        yield settings
    elif isinstance(settings, dict | list):
        for value in settings.values() if isinstance(settings, dict) else settings:
            yield from _hidden_in(value)
