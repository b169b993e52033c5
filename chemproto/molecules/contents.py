"""The values of one column: what kind they are, and their numbers, unit and labels."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chemproto.molecules import intervals
from chemproto.molecules.cells import is_missing
from chemproto.molecules.dates import iso
from chemproto.molecules.intervals import Numbers
from chemproto.molecules.units import Unit

Cell = float | str | None
Kind = Literal["number", "date", "boolean", "label", "text"]
Codes = NDArray[np.intp]
Places = Sequence[int] | None


class Source(NamedTuple):
    """A file's columns as written."""

    columns: Mapping[str, Sequence[str]]
    separator: str
    units: Mapping[str, str]  # by heading, from a row of units


class Spellings(NamedTuple):
    """A column's different texts, so that each is read once, and each row's place among them. Missing is -1."""

    texts: list[str]
    codes: Codes

    @staticmethod
    def of(cells: Sequence[str]) -> "Spellings":
        written = list(cells)
        texts: dict[str, int] = {}
        places = {
            cell: -1 if is_missing(cell) else texts.setdefault(unicodedata.normalize("NFC", cell.strip()), len(texts))
            for cell in dict.fromkeys(written)
        }
        return Spellings(list(texts), np.fromiter(map(places.__getitem__, written), np.intp, len(written)))

    def spread(self, values: Sequence[Any], missing: Any, dtype: Any = float) -> NDArray[Any]:
        """A value for each row, given one for each text."""
        return np.array([*values, missing], dtype)[self.codes]


@dataclass(frozen=True, eq=False)
class Content:
    kind: Kind
    spellings: Spellings
    numbers: Numbers | None = None  # dates as days, yes as 1; labels have them too if most are numbers
    units: Sequence[Unit] = ()  # several if rows have kinds that do not convert, such as nM and %
    unit_codes: Codes | None = None  # then, each row's place in `units`
    doubt: str = ""  # why the values cannot be trusted
    mark: str = "."  # the decimal mark of its cells
    notes: Sequence[str] = ()

    @property
    def unit(self) -> Unit | None:
        return self.units[0] if len(self.units) == 1 else None

    @cached_property
    def texts(self) -> NDArray[np.object_]:
        texts = self.spellings.spread(self.spellings.texts, None, object)
        if self.kind == "number" and self.numbers is not None:  # the relation may be in another column
            bounds = intervals.is_bound(self.numbers)
            texts[bounds] = list(map(intervals.text_of, self.numbers[bounds].tolist()))
        return texts

    @cached_property
    def is_whole(self) -> bool:
        numbers = self.numbers
        return numbers is not None and numbers.ndim == 1 and not np.nan_to_num(numbers % 1).any()

    @cached_property
    def list_mark(self) -> str:
        """The pattern that parts the labels in a cell. A comma does so only if a part also stands alone."""
        texts = set(self.spellings.texts)
        commas = any(part in texts for text in texts if "," in text for part in re.split(", *", text))
        return "[|;,]" if commas else "[|;]"

    @cached_property
    def lists(self) -> list[list[str]]:
        """The labels of each spelling."""
        return [labels_in(text, self.list_mark) for text in self.spellings.texts]

    @cached_property
    def label_codes(self) -> tuple[list[str], Codes, Codes]:
        """The labels in order; the places among them of each spelling's labels, end to end; and where each starts."""
        places = {label: place for place, label in enumerate(sorted({each for part in self.lists for each in part}))}
        flat = [places[label] for labels in self.lists for label in labels]
        return list(places), np.array(flat, np.intp), np.cumsum([0, *map(len, self.lists)])

    def numbers_in(self, unit: Unit | None) -> Numbers:
        """Converted, and undefined in rows whose unit does not convert. Without a unit, as they are."""
        assert self.numbers is not None
        if unit is None or unit == self.unit:
            return self.numbers
        factors = np.array([own.size / unit.size if own.converts_to(unit) else np.nan for own in self.units])
        return intervals.scaled(self.numbers, factors[0 if self.unit_codes is None else self.unit_codes])

    def cells(self, places: Places) -> list[Cell]:
        if self.kind != "number" or self.numbers is None or self.doubt:
            return list(chosen(self.texts, places).tolist())
        numbers = intervals.measured(chosen(self.numbers, places)).tolist()
        return [None if number != number else number for number in numbers]

    def shown(self, places: Places) -> list[str]:
        texts = [text or "" for text in chosen(self.texts, places).tolist()]
        if self.kind not in ("number", "date") or self.numbers is None or self.doubt:
            return texts
        ends = intervals.widened(chosen(self.numbers, places)).tolist()
        codes = [0] * len(ends) if self.unit_codes is None else chosen(self.unit_codes, places).tolist()
        for row, ((low, high), code) in enumerate(zip(ends, codes, strict=True)):
            if low.real != low.real:
                texts[row] = ""
            elif self.kind == "date":
                texts[row] = iso(low.real)
            else:
                number = f"{low.real:.14g}" if low == high else intervals.text_of((low, high))
                texts[row] = f"{number} {self.units[code].text}".strip() if self.units else number
        return texts


def labels_in(text: str, list_mark: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, re.split(list_mark, text))))) or [text]


def chosen(values: NDArray[Any], places: Places) -> NDArray[Any]:
    return values if places is None else values[list(places)]
