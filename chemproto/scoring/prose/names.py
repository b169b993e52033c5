"""Finding molecules' names in text, and masking them so that "CHEMBL25" is never read as a number."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

# A mask is a private-use mark and then the molecule's place in private-use digits.
MENTION_END = "[\ue000-\ue009]"
MENTION = f"\ue00a{MENTION_END}++"
_DIGITS = "".join(map(chr, range(0xE000, 0xE00A)))
_HIDE, _SHOW = str.maketrans("0123456789", _DIGITS), str.maketrans(_DIGITS, "0123456789")

# A name neither starts nor ends inside a word, a hyphenated word or a decimal number.
_START = re.compile(r"(?<![^\W_])(?<![^\W\d_][-_])(?!(?<=\d\.)\d)\S")
_END = re.compile(r"(?<=\S)(?![^\W_]|[-_][^\W\d_]|_\d|(?<=\d)\.\d)")
# Where molecules are named 1, 2, 3, these numbers are still numbers.
_QUANTITY = re.compile(r"(?:[<>=≤≥]|\b(?:above|below|under|over|than|least|most|of|top))\s*$", re.I)
_TALLY = re.compile(r"\s*(?:of|out of|molecules|compounds|%)", re.I)
_SHORT = 2  # "A" and "In" are names only as spelled, since "a" and "in" are words


class Names:
    """The names of a molecule set."""

    def __init__(self, names: Sequence[str]) -> None:
        self.all = self._known = names
        self._exact = {name: place for place, name in enumerate(names)}
        self._any_case = {name.casefold(): place for place, name in enumerate(names) if len(name) > _SHORT}
        self._longest = max(map(len, names), default=0)

    def including(self, others: Iterable[str]) -> "Names":
        """These names, and others that a text may mention although they are not among `all`."""
        if not (new := [name for name in others if name not in self._exact]):
            return self
        wider = Names([*self._known, *new])
        wider.all = self.all
        return wider

    def spelling(self, name: str) -> str:
        """The name as the set spells it or, if it is not there, as it is."""
        place = self._exact.get(name, self._any_case.get(name.strip().casefold()))
        return name if place is None else self._known[place]

    def mask(self, text: str) -> str:
        """The text with a mask for each name. The longest name that fits wins."""
        text = re.sub("[\ue000-\ue00a]", "", text)
        ends = [match.start() for match in _END.finditer(text)]
        pieces, done = [], 0
        for start in (match.start() for match in _START.finditer(text)):
            if start < done:
                continue
            for end in reversed(ends[bisect_right(ends, start) : bisect_right(ends, start + self._longest)]):
                place = self._place(text, start, end)
                if place is not None:
                    pieces += [text[done:start], "\ue00a", str(place).translate(_HIDE)]
                    done = end
                    break
        return "".join(pieces) + text[done:]

    def named(self, masked: str) -> list[str]:
        """The names that a masked text mentions, in order."""
        return [self._known[int(mask[1:].translate(_SHOW))] for mask in re.findall(MENTION, masked)]

    def unmask(self, masked: str) -> str:
        return re.sub(MENTION, lambda mask: self.named(mask[0])[0], masked)

    def _place(self, text: str, start: int, end: int) -> int | None:
        word = text[start:end]
        if word.isdigit() and (_QUANTITY.search(text[max(0, start - 12) : start]) or _TALLY.match(text, end)):
            return None
        return self._exact.get(word, self._any_case.get(word.casefold()))
