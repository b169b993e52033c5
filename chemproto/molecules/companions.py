"""Which columns hold the relations, units and types of another's values."""

import re
from collections.abc import Callable, Sequence
from itertools import islice

from chemproto.molecules.captions import POTENCY, caption_of
from chemproto.molecules.cells import RELATIONS, is_missing, is_number
from chemproto.molecules.contents import Source
from chemproto.molecules.headings import key_of

_RELATION = re.compile(r"(.*?)(?:relation(?:ship)?|qualifier|operator|modifier|prefix|sign|censor(?:ing)?|rel|mod|op)")
_UNITS = re.compile(r"(.*?)(?:units?|uom)")
_TYPE = re.compile(r"(.*?)(?:type|endpoint|parameter|measure(?:ment)?|assay|name)")
_REPEATED = re.compile(r" \(column \d+\)$")
_JUDGED = 2_000  # rows


class Companions:
    """Each map takes a column of values to its companion."""

    def __init__(self, source: Source, headings: Sequence[str]) -> None:
        self._source, self._headings = source, headings
        self.relations = self._paired(_RELATION, 1, self._holds_relations)
        self.units = self._paired(_UNITS, -1, lambda heading: not any(map(is_number, self._first(heading))))
        self.types = self._typed()

    def _paired(self, pattern: re.Pattern[str], side: int, fits: Callable[[str], bool]) -> dict[str, str]:
        """By a shared stem, as in "Standard Units" and "Standard Value"; a bare "units" goes with the likeliest."""
        pairs: dict[str, str] = {}
        for place, heading in enumerate(self._headings):
            if not ((match := pattern.fullmatch(key_of(_REPEATED.sub("", heading)))) and fits(heading)):
                continue
            stem = match[1]
            found = self._with_stem(stem)
            if not found and (not stem or side > 0):
                beside = [self._headings[at] for at in (place + side, place - side) if 0 <= at < len(self._headings)]
                potencies = [each for each in self._headings if self._is_potency(each) and self._has_numbers(each)]
                found = potencies if len(potencies) == 1 else list(filter(self._has_numbers, beside))
            for values in found[:1]:
                pairs.setdefault(values, heading)
        return pairs

    def _typed(self) -> dict[str, str]:
        pairs: dict[str, str] = {}
        named = [(each, match[1]) for each in self._headings if (match := _TYPE.fullmatch(key_of(each)))]
        for heading, stem in named:
            for values in self._with_stem(stem)[:1]:
                is_long = key_of(caption_of(values).name).endswith(("value", "result"))
                if is_long and (values in self.units or key_of(heading).endswith("type") or self._has_assays(heading)):
                    pairs.setdefault(values, heading)
        for heading, _ in () if pairs else named:
            if self._has_assays(heading):
                return dict.fromkeys(self._with_stem("")[:1], heading)
        return pairs

    def _with_stem(self, stem: str) -> list[str]:
        stems = (stem, f"{stem}value", f"{stem}result")
        found = [each for each in self._headings if key_of(each) in stems or key_of(caption_of(each).name) in stems]
        return list(filter(self._has_numbers, found))

    def _first(self, heading: str) -> set[str]:
        return {cell.strip("'\" ") for cell in islice(self._source.columns[heading], _JUDGED) if not is_missing(cell)}

    def _has_numbers(self, heading: str) -> bool:
        cells = self._first(heading)
        return any(is_number(cell.lstrip("<>=≤≥")) for cell in cells)

    def _has_assays(self, heading: str) -> bool:
        return any(POTENCY.search(caption_of(cell).stem) for cell in self._first(heading) if len(cell) < 30)

    def _holds_relations(self, heading: str) -> bool:
        return any(cell.casefold() in RELATIONS for cell in self._first(heading))

    def _is_potency(self, heading: str) -> bool:
        return bool(POTENCY.search(caption_of(heading).stem))
