"""Records and the columns known about them. A whole file is one sheet, and a worker's chunk is a slice of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rdkit import Chem, rdBase

from chemproto.errors import InputError
from chemproto.molecules import parse_structure
from chemproto.operations.operation import Operation
from chemproto.plans.calls import caller
from chemproto.plans.terms import Term

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]
# Text is an array of objects with None for undefined. All else is floats with NaN, and a test is 1, 0 or NaN.
Values = NDArray[Any]

PLACE = Term("place", "count", varies=True)  # a record's index in the file
CAUSE = Term("cause", "text", varies=True)  # why a record is invalid; undefined for a valid one
COMPUTED = ("property", "bound")
FIELDS = (*COMPUTED, "column", "place")


def array_of(values: Sequence[object], type: str) -> Values:
    return np.array(values, dtype=object if type == "text" else float)


def is_defined(values: Values) -> Mask:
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

    def structure(self, row: int) -> str:
        return self._structures[row] if row < self._records else self.name(row)

    def mol(self, row: int) -> Chem.Mol | None:
        if row not in self.parsed:
            causes = self.columns[CAUSE]
            try:
                self.parsed[row] = parse_structure(self.structure(row), self.stereo)
            except ValueError as error:
                self.parsed[row], causes.values[row] = None, str(error) or "not a structure"
            causes.known[row] = True
        return self.parsed[row]

    def compute(self, field: Term, rows: Rows) -> None:
        """Fill in what the column lacks in these rows."""
        column = self.columns[field]
        if not (lacking := rows[~column.known[rows]].tolist()):
            return
        with rdBase.BlockLogs():
            mols = [self.mol(row) for row in lacking]
            if field == CAUSE:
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
        return rows[~is_defined(self.columns[CAUSE].values[rows])]

    def part(self, rows: Rows, fields: Iterable[Term]) -> tuple[list[str], list[str], dict[Term, Column]]:
        """What makes a sheet of these rows alone, given the operations."""
        columns = {field: Column(self.columns[field].values[rows], self.columns[field].known[rows]) for field in fields}
        return self.names(rows), list(map(self.structure, rows.tolist())), columns

    def merge(self, rows: Rows, columns: Mapping[Term, Column]) -> None:
        for field, part in columns.items():
            self.columns[field].values[rows], self.columns[field].known[rows] = part.values, part.known
