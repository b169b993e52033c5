"""The words that name a file's own columns and their entries."""

import re
from collections.abc import Sequence
from functools import cached_property

from chemproto.grounding.english import HEADING_WORDS, unit_named
from chemproto.grounding.lexicon import BACKGROUND, LIBRARY, Lexicon
from chemproto.grounding.spans import Quantity, Unit
from chemproto.grounding.words import Token, stem, tokenize
from chemproto.molecules import MoleculeSet
from chemproto.plans.nodes import call

YEARS = range(1800, 2101)
YES, NO = ("yes", "true", "y"), ("no", "false", "n")
LINKING = {"%", "of", "in", "per", "the", "number", "count", "value"}
SYNONYMS = {word: head for head, words in HEADING_WORDS.items() for word in words}
STATED_UNIT = re.compile(r"[(\[]([^()\[\]]+)[)\]]\s*$")


class ColumnWords:
    def __init__(self, molecules: MoleculeSet, lexicon: Lexicon) -> None:
        self._columns, self._lexicon = molecules.columns, lexicon
        self._words = {heading: self._stems(tokenize(STATED_UNIT.sub("", heading))) for heading in self._columns}
        self._entries: dict[str, dict[str, str]] = {}

    def heading_at(self, tokens: Sequence[Token], asked_for: bool) -> tuple[int, str] | None:
        """How many of the first tokens name a column, and which. Part of a heading will do if only one has it."""
        longest = max(map(len, self._words.values()), default=0) + 2
        for length in range(min(longest, len(tokens)), 0, -1):
            run = tokens[:length]
            said = self._stems(run)
            holders = [heading for heading, words in self._words.items() if said and said <= words]
            whole = [heading for heading in holders if said == self._words[heading]]
            is_verbatim = any(_plain(heading) == " ".join(token.word for token in run) for heading in whole)
            if not holders or ({run[0].word, run[-1].word} & LINKING and not is_verbatim):
                continue
            known = self._lexicon.look_up([token.word for token in run], joined=True)
            if known and known[0] == LIBRARY and not asked_for:
                return None  # a standard property is computed, whatever the file says
            if len(whole) == 1 or (len(holders) == 1 and any(map(self._is_telling, run))):
                return length, (whole or holders)[0]
        return None

    def quantity(self, heading: str) -> Quantity:
        is_text = isinstance(next((cell for cell in self._columns[heading] if cell is not None), None), str)
        if is_text:
            yes, no = (next(filter(None, (self.entry(heading, word) for word in words)), None) for words in (YES, NO))
            if yes and no and len(self._entries[heading]) == 2:
                return Quantity(call("==", call("column", heading), yes), "boolean", heading=heading)
        stated = STATED_UNIT.search(heading)
        last = tokenize(heading)[-1].word
        unit = stated[1] if stated else "%" if "%" in heading else last if unit_named(last) else ""
        return Quantity(call("column", heading), "text" if is_text else "number", Unit.named(unit), heading=heading)

    def entry(self, heading: str, text: str) -> str | None:
        """The column's entry that reads so, in any case."""
        if heading not in self._entries:
            cells = self._columns[heading]
            self._entries[heading] = {cell.casefold(): cell for cell in set(cells) if isinstance(cell, str)}
        return self._entries[heading].get(text.casefold()) or self._entries[heading].get(
            text.casefold().removesuffix("s")
        )

    @cached_property
    def year(self) -> Quantity | None:
        """The file's column of years, if it has just one."""
        dated = [heading for heading, cells in self._columns.items() if _are_years(cells)]
        return self.quantity(dated[0]) if len(dated) == 1 else None

    def _stems(self, tokens: Sequence[Token]) -> set[str]:
        return {stem(SYNONYMS.get(token.word, token.word)) for token in tokens if token.word not in LINKING}

    def _is_telling(self, token: Token) -> bool:
        known = self._lexicon.look_up([token.word])
        return token.word.isalpha() and (not known or (known[0] == BACKGROUND and known[1][0][0] == "fact"))


def _plain(heading: str) -> str:
    return " ".join(token.word for token in tokenize(heading))


def _are_years(cells: Sequence[float | str | None]) -> bool:
    return any(cells) and all(cell is None or (cell in YEARS) for cell in cells)
