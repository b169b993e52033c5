"""Records and the columns known about them. A whole file is one sheet, and a worker's chunk is a slice of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray
from rdkit import Chem

from chemproto.errors import InputError
from chemproto.interrupts import whole_searches
from chemproto.molecules import parse_structure
from chemproto.operations.operation import Operation
from chemproto.plans.calls import caller
from chemproto.plans.terms import Term

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]
# Text is an array of objects with None for undefined. All else is floats with NaN, and a test is 1, 0 or NaN.
# Numbers with bounds have two ends in each row: see `intervals`.
Values = NDArray[Any]

PLACE = Term("place", "count", varies=True)  # a record's index in the file
VALID = Term("valid", "boolean", varies=True)  # whether a record parses
COMPUTED = ("property", "bound")
OF_THE_FILE = ("column", "duplicate", "cluster")  # known for all rows at once
FIELDS = (*COMPUTED, *OF_THE_FILE, "place")


def array_of(values: Sequence[object], type: str) -> Values:
    return np.array(values, dtype=object if type == "text" else float)


def is_defined(values: Values) -> Mask:
    if values.ndim == 2:
        values = values[:, 0].real
    mask: Mask = np.not_equal(values, np.array(None)) if values.dtype == object else ~np.isnan(values)
    return mask


def fields_of(terms: Iterable[Term]) -> list[Term]:
    """The columns that these terms read."""
    return list(dict.fromkeys(part for term in terms for part in term.walk() if part.verb in FIELDS))


@dataclass
class Column:
    values: Values
    known: Mask  # "not computed" is not "undefined"

    @staticmethod
    def empty(size: int, type: str) -> "Column":
        return Column(np.empty(size, object) if type == "text" else np.full(size, np.nan), np.zeros(size, bool))

    @staticmethod
    def full(values: Values) -> "Column":
        return Column(values, np.ones(len(values), bool))


class Sheet:
    """`extras` are structures that a plan spells out. They follow the file's records, named by their own text."""

    def __init__(
        self,
        names: Sequence[str],
        structures: Sequence[str],
        columns: dict[Term, Column],
        operations: Mapping[str, Operation],
        extras: Sequence[str] = (),
        stereo: bool = True,
    ) -> None:
        self.columns, self.operations, self.extras, self.stereo = columns, operations, extras, stereo
        self._names, self._structures, self._records = names, structures, len(names)
        self.size = len(names) + len(extras)
        self.parsed: dict[int, Chem.Mol | None] = {}

    def name(self, row: int) -> str:
        return self._names[row] if row < self._records else self.extras[row - self._records]

    def names(self, rows: Rows) -> list[str]:
        return list(map(self.name if self.extras else self._names.__getitem__, rows.tolist()))

    def lazy_names(self, rows: Rows) -> Sequence[str]:
        """For a note, which counts them all but lists few."""
        return _Names(self, rows)

    def structures(self, rows: Rows) -> list[str]:
        return list(map(self.structure, rows.tolist()))

    def structure(self, row: int) -> str:
        return self._structures[row] if row < self._records else self.name(row)

    def mol(self, row: int) -> Chem.Mol | None:
        if row not in self.parsed:
            try:
                self.parsed[row] = parse_structure(self.structure(row), self.stereo)
            except ValueError:
                self.parsed[row] = None
            valid = self.columns[VALID]
            valid.values[row], valid.known[row] = self.parsed[row] is not None, True
        return self.parsed[row]

    def cause(self, row: int) -> str:
        """Why an invalid record is so."""
        try:
            parse_structure(self.structure(row))
        except ValueError as error:
            return str(error) or "not a structure"
        return ""

    def compute(self, field: Term, rows: Rows) -> None:
        """Fill in what the column lacks in these rows."""
        column = self.columns[field]
        if not (lacking := rows[~column.known[rows]].tolist()):
            return
        with whole_searches():
            mols = [self.mol(row) for row in lacking]
            if field == VALID:
                return
            arguments = [argument.value for argument in field.args]
            function, values = caller(self.operations[field.value], arguments, field.verb == "bound"), []
            for row, mol in zip(lacking, mols, strict=True):
                try:
                    values.append(None if mol is None else function(mol))
                except InputError as error:
                    raise InputError(f"molecule {self.name(row)!r}: {error}") from error
        column.values[lacking] = array_of(values, field.type)
        column.known[lacking] = True

    def valid(self, rows: Rows) -> Rows:
        return rows.compress(self.columns[VALID].values[rows] != 0)

    def part(self, rows: Rows, fields: Iterable[Term]) -> tuple[list[str], list[str], dict[Term, Column]]:
        """What makes a sheet of these rows alone, given the operations."""
        columns = {field: Column(self.columns[field].values[rows], self.columns[field].known[rows]) for field in fields}
        return self.names(rows), self.structures(rows), columns

    def merge(self, rows: Rows, columns: Mapping[Term, Column]) -> None:
        for field, part in columns.items():
            self.columns[field].values[rows], self.columns[field].known[rows] = part.values, part.known


class _Names(Sequence[str]):
    def __init__(self, sheet: Sheet, rows: Rows) -> None:
        self._sheet, self._rows = sheet, rows

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> list[str]: ...
    def __getitem__(self, at: int | slice) -> str | list[str]:
        return self._sheet.names(self._rows[at]) if isinstance(at, slice) else self._sheet.name(int(self._rows[at]))
