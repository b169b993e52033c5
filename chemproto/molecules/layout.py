"""Rows to a table: where the header is, and which rows are records."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from chemproto.errors import InputError
from chemproto.molecules.cells import is_missing, is_number
from chemproto.molecules.headings import (
    NoStructures,
    distinct_headings,
    is_plain,
    is_telling,
    key_of,
    looks_like_structure,
    names_structures,
    numbered,
    structure_heading,
)
from chemproto.molecules.sheets import HEAD, RawSheet, is_filled
from chemproto.molecules.table import BATCH, MAX_COLUMNS, Table
from chemproto.molecules.units import is_unit

Rows = Sequence[list[str]]

_NO_UNIT = ("", "-", "NONE", "UNSPECIFIED", "UNIT", "UNITS")


def table_of_sheet(source: str, sheet: RawSheet, smiles_column: str | None) -> Table:
    head = _take(source, sheet.rows, HEAD)
    if not any(map(is_filled, head)):
        raise NoStructures(f"{source}: holds no molecules")
    header, start = _header(head, smiles_column)
    if sheet.is_smiles_file and smiles_column is None and len(header) <= 2 and not any(map(is_plain, header)):
        header, start = [], 0  # a header is rare here, so an odd first line is an invalid record
    units, first = _units_row(header, head, start)
    first_records = [row for row in head[first:] if is_filled(row)]
    headings = distinct_headings(header or [""] * max(map(len, first_records), default=1))
    first_cells = dict(zip(headings, _columns(first_records, len(headings)), strict=False))
    structure, notes = structure_heading(source, first_cells, smiles_column)
    table = Table(structure, sheet.separator)
    table.notes += notes
    if header and smiles_column is None and not is_plain(structure):
        table.notes.append(f"Row {start} was taken for the header, and {structure!r} for the structures.")
    table.units = {heading: unit for heading, unit in zip(headings, units, strict=False) if unit}
    # BindingDB repeats its last columns for each further chain of a target, without headings.
    is_ragged = any(key_of(heading).startswith("numberofproteinchains") for heading in header)

    start = first
    rows = chain(head[start:], sheet.rows)
    while batch := _take(source, rows, BATCH):
        numbers: Sequence[int] = range(start + 1, start + 1 + len(batch))
        start += len(batch)
        columns = _columns(batch, len(headings))
        if not all(map(str.strip, columns[headings.index(structure)])):
            numbers = [number for number, row in zip(numbers, batch, strict=True) if is_filled(row)]
            batch = list(filter(is_filled, batch))
            columns = _columns(batch, len(headings))
        if not header:
            headings = list(map(numbered, range(len(columns))))
        elif not is_ragged and any(map(is_filled, columns[len(headings) :])):
            number = next(n for n, row in zip(numbers, batch, strict=True) if is_filled(row[len(headings) :]))
            raise InputError(
                f"{source}, row {number}: more cells than the header's {len(headings)}; "
                f"put quotes around a cell that holds {sheet.separator!r}, or add the missing heading"
            )
        table.extend(numbers, dict(zip(headings, columns, strict=False)))

    # Separators at the ends of rows, and a sheet's margins, leave columns with no heading and no cells.
    for place, heading in enumerate(headings):
        if heading == numbered(place) != structure and not any(map(str.strip, table.columns.get(heading, ()))):
            table.columns.pop(heading, None)
    return table


def _take(source: str, rows: Iterator[list[str]], count: int) -> list[list[str]]:
    batch = list(islice(rows, count))
    if max(map(len, batch), default=0) > MAX_COLUMNS:
        raise InputError(f"{source}: over the limit of {MAX_COLUMNS:,} columns; export fewer")
    return batch


def _columns(rows: Rows, at_least: int) -> list[Sequence[str]]:
    columns: list[Sequence[str]] = list(zip_longest(*rows, fillvalue=""))
    return columns + [[""] * len(rows)] * (at_least - len(columns))


def _header(head: Rows, smiles_column: str | None) -> tuple[list[str], int]:
    """The header, which is empty if there is none, and the place of the first record. Titles come before both."""
    first, column = _first_structure(head)
    width = max(map(_filled_cells, head))

    def is_sure(cell: str) -> bool:
        return key_of(cell) == key_of(smiles_column) and not cell.isdigit() if smiles_column else is_plain(cell)

    # A title may mention SMILES too, and a heading such as CCS may be a structure.
    likelihood = {
        at: (2 * _filled_cells(row) > width, any(map(is_sure, row)), _filled_cells(row) if at < first else 0)
        for at, row in enumerate(head[: first + 10])
        if (at < first and any(map(names_structures, row)))
        or (any(map(is_sure, row)) and (at <= first or not any(map(is_telling, row))))
    }
    likelihood = {at: rank for at, rank in likelihood.items() if any(rank[:2])} or {
        at: (True, True, _filled_cells(row)) for at, row in enumerate(head[:first]) if _may_be_header(row, column)
    }
    if likelihood:
        at = max(likelihood, key=likelihood.__getitem__)
        return head[at], at + 1
    titles = (at for at, row in enumerate(head[:first]) if _is_title(row, width))
    return [], max(titles, default=-1) + 1


def _units_row(header: Sequence[str], head: Rows, start: int) -> tuple[list[str], int]:
    """The units under the headings, and the place of the first record. PubChem has several rows of such facts."""
    units: list[str] = []
    while header and start < len(head):
        cells = [cell.strip("()[] ") for cell in head[start]]
        label, *rest = [cell.upper() for cell in cells] or [""]
        stated = [cell for cell in cells if cell.upper() not in _NO_UNIT]
        if label in ("RESULT_UNIT", "UNIT", "UNITS") and not any(map(is_telling, rest)):
            units = ["", *("" if cell.upper() in _NO_UNIT else cell for cell in cells[1:])]
        elif stated and len(header) > 1 and all(map(is_unit, stated)):
            units = [cell if cell in stated else "" for cell in cells]
        elif not label.startswith("RESULT_") and is_filled(cells):
            break
        start += 1
    return units, start


def _first_structure(head: Rows) -> tuple[int, int]:
    """The row and column of the first valid structure in the column that seems to have the most."""
    columns = _columns(head, 1)
    alike = [sum(map(looks_like_structure, set(cells))) for cells in columns]
    for column in sorted(range(len(columns)), key=alike.__getitem__, reverse=True):
        for at, cell in enumerate(columns[column]):
            if is_telling(cell):
                return at, column
    return len(head), 0


def _filled_cells(row: Sequence[str]) -> int:
    return sum(map(bool, map(str.strip, row)))


def _may_be_header(row: Sequence[str], structure_column: int) -> bool:
    """Not if it reads like a record whose structure is invalid."""
    cell = "".join(row[structure_column : structure_column + 1])
    if is_missing(cell) or _is_title(row, 1) or any(map(is_number, row)):
        return False
    return not looks_like_structure(cell.split()[0][:4])


def _is_title(row: Sequence[str], width: int) -> bool:
    line = "".join(row)
    return line.startswith(("# ", "```")) or (len(row) == 1 < width and not looks_like_structure(line))
