"""A named list of structures, with the other columns of their file."""

import hashlib
import random
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from chemproto.errors import InputError
from chemproto.molecules.contents import Cell
from chemproto.molecules.measures import Measures

_REPEAT = re.compile(r"(.+) \(row \d+\)'*", re.DOTALL)


class Columns(Mapping[str, Sequence[Cell]]):
    """Columns by heading. Each is made on first use, since most questions need none."""

    def __init__(self, makers: Mapping[str, Callable[[], Sequence[Cell]]]) -> None:
        self._makers = makers
        self._made: dict[str, Sequence[Cell]] = {}

    def __getitem__(self, heading: str) -> Sequence[Cell]:
        if heading not in self._made:
            self._made[heading] = self._makers[heading]()
        return self._made[heading]

    def __contains__(self, heading: object) -> bool:
        return heading in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


@dataclass(frozen=True, eq=False)
class MoleculeSet:
    """Every record of a source, the invalid ones too: structures stay text until a plan needs them."""

    names: list[str] = field(repr=False)  # unique
    structures: Sequence[str] = field(repr=False)  # for `parse_structure`; a slice is a list
    rows: Sequence[int] = field(repr=False)  # from 1: the row of a sheet, or the record of an SDF
    measures: Measures = field(repr=False)  # every column that a plan can ask for
    digest: str  # of the content and the reader's options
    source: str = "molecules"  # what messages call the set
    notes: Sequence[str] = ()  # the reader's choices that a user should hear of
    places: Sequence[int] | None = field(default=None, repr=False)  # of a subset's records in the whole file

    def __len__(self) -> int:
        return len(self.names)

    def find(self, name: str) -> int | None:
        """The place of the molecule with exactly this name or, failing that, of the only one with it in any case."""
        exact = self._places.get(name)
        return self._places_in_any_case.get(_loosely(name)) if exact is None else exact

    def structure_of(self, name: str) -> str:
        """A structure that a plan spells out is in no file, and is named by its own text."""
        place = self.find(name)
        return name if place is None else self.structures[place]

    def sample(self, n: int, seed: int = 0) -> "MoleculeSet":
        """A seeded subset of `n` records, in file order."""
        if n < 1:
            raise InputError(f"a sample needs at least one molecule, not {n}")
        if n >= len(self):
            return self
        return self.subset(sorted(random.Random(seed).sample(range(len(self)), n)))

    def subset(self, places: Sequence[int]) -> "MoleculeSet":
        """These records. Their columns keep the kinds and units that they have in the whole file."""
        return replace(
            self,
            names=[self.names[place] for place in places],
            structures=[self.structures[place] for place in places],
            rows=[self.rows[place] for place in places],
            digest=digest_of([self.digest, repr(places)]),
            places=places if self.places is None else [self.places[place] for place in places],
        )

    @cached_property
    def columns(self) -> Mapping[str, Sequence[Cell]]:
        """The other columns by heading, as numbers or as text. A bound is None here."""
        return Columns({heading: partial(self._cells, heading) for heading in self.measures.headings})

    def column_text(self, name: str) -> list[str]:
        """Each record's value with its bound and unit, as in `>10000 nM`; empty if it has none.

        `name` is any that `column(...)` takes. This is how a table for a reader shows a column.
        """
        return self.measures.named(name).content.shown(self.places)

    def namesakes(self, place: int) -> list[int]:
        """The places of the later records that repeat this one's name."""
        return self._repeats.get(self.names[place], [])

    def _cells(self, heading: str) -> list[Cell]:
        return self.measures.named(heading).content.cells(self.places)

    @cached_property
    def _repeats(self) -> dict[str, list[int]]:
        repeats: dict[str, list[int]] = {}
        for place, name in enumerate(self.names):
            if " (row " in name and (match := _REPEAT.fullmatch(name)):
                repeats.setdefault(match[1], []).append(place)
        return repeats

    @cached_property
    def _places(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self.names)}

    @cached_property
    def _places_in_any_case(self) -> dict[str, int | None]:
        places: dict[str, int | None] = {}
        for place, name in enumerate(map(_loosely, self.names)):
            places[name] = None if name in places else place
        return places


def _loosely(name: str) -> str:
    """The same for spellings that differ in case, or that look alike on a screen."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def digest_of(texts: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for text in texts:
        digest.update(f"{len(text)}:{text}".encode(errors="surrogatepass"))
    return digest.hexdigest()
