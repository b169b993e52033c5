"""Columns of text, held so that a file of any size takes little memory."""

import hashlib
import marshal
import threading
import weakref
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import Any, overload

MAX_COLUMNS = 20_000  # more than a spreadsheet has
BATCH = 512  # rows
_IN_MEMORY = 128 << 20  # bytes; a larger table moves to a temporary file
_STABLE_FORMAT = 2  # the last version of marshal in which equal lists give equal bytes


class _Spool:
    """Batches of texts, written once and read back by their place."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - lives as long as its columns
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        self.digest = hashlib.sha256()

    def write(self, texts: Sequence[str]) -> range:
        data = marshal.dumps(list(texts), _STABLE_FORMAT)
        self.digest.update(data)
        start = self._file.seek(0, 2)
        return range(start, start + self._file.write(data))

    def read(self, place: range) -> list[str]:
        with self._lock:
            self._file.seek(place.start)
            texts: list[str] = marshal.loads(self._file.read(len(place)))
        return texts


class Texts(Sequence[str]):
    """One column. Reading in order is quick, since the last batch is kept."""

    def __init__(self, spool: _Spool) -> None:
        self._spool = spool
        self._places: list[range] = []
        self._starts = [0]
        self._last: tuple[int, list[str]] = (0, [])

    def extend(self, texts: Sequence[str]) -> None:
        if texts:
            self._places.append(self._spool.write(texts))
            self._starts.append(len(self) + len(texts))

    def in_memory_if_small(self) -> Sequence[str]:
        return list(self) if sum(map(len, self._places)) < _IN_MEMORY else self

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self._spool.read, self._places))

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> list[str]: ...
    def __getitem__(self, at: int | slice) -> str | list[str]:
        if isinstance(at, slice):
            return [self[place] for place in range(len(self))[at]]
        at = range(len(self))[at]
        start, batch = self._last
        if not start <= at < start + len(batch):
            number = bisect_right(self._starts, at) - 1
            start, batch = self._last = self._starts[number], self._spool.read(self._places[number])
        return batch[at - start]

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


class Table:
    """What every format is read into."""

    def __init__(self, structure: str, separator: str = "") -> None:
        self.structure = structure  # the heading of the structures
        self.separator = separator  # of a text file's cells
        self.columns: dict[str, Texts] = {}
        self.units: dict[str, str] = {}  # by heading, from a row of units
        self.rows = array("q")
        self.notes: list[str] = []
        self._spool = _Spool()

    def extend(self, rows: Sequence[int], batch: Mapping[str, Sequence[str]]) -> None:
        """Add records. A column may be absent from a batch, as SDF fields are."""
        for heading in batch:
            if heading not in self.columns:
                self.columns[heading] = Texts(self._spool)
                self.columns[heading].extend([""] * len(self.rows))
        for heading, column in self.columns.items():
            column.extend(batch.get(heading) or [""] * len(rows))
        self.rows.extend(rows)

    @property
    def digest(self) -> str:
        return self._spool.digest.hexdigest()
