"""Results to files that are safe to open in a spreadsheet or another chemistry program."""

import csv
import io
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rdkit import Chem

from chemproto.errors import InputError
from chemproto.molecules.molecule_set import MoleculeSet
from chemproto.molecules.structures import parse_structure
from chemproto.writing import writing

SHEET_ROWS, SHEET_COLUMNS, CELL_CHARACTERS = 1_048_576, 16_384, 32_767  # Excel's limits

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?", re.ASCII)
# At the start of a line, these end a record or its structure.
_SDF_MARKS = ("$$$$", "M  END", ">")


def write_csv(path: str | Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it; an undefined value is empty."""
    with writing(Path(path).expanduser()) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(_inert, header))
        writer.writerows(map(_inert, row) for row in rows)


def write_xlsx(path: str | Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Text is stored as text, so it is never a formula."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    content, options = io.BytesIO(), {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(content, options) as workbook:
        sheet = workbook.add_worksheet()
        sheet.freeze_panes(1, 1)
        for place, row in enumerate([header, *rows]):
            for column, cell in enumerate(row):
                write = sheet.write_string if isinstance(cell, str) else sheet.write
                if _text(cell) and write(place, column, cell):
                    raise InputError(
                        f"{path}: a workbook holds {SHEET_ROWS:,} rows, {SHEET_COLUMNS:,} columns and "
                        f"{CELL_CHARACTERS:,} characters in a cell; write a CSV file instead"
                    )
    with writing(Path(path).expanduser()) as draft:
        draft.write_bytes(content.getvalue())


def write_sdf(
    path: str | Path, molecules: MoleculeSet, names: Sequence[str], values: Mapping[str, Sequence[object]]
) -> None:
    """One record for each of `names`; `values` maps a field to its values, in the order of `names`."""
    with writing(Path(path).expanduser()) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        for at, name in enumerate(names):
            try:
                mol = parse_structure(molecules.structure_of(name))
            except ValueError:
                raise InputError(f"{molecules.source} has no valid molecule named {name!r}") from None
            mol.SetProp("_Name", _one_line(name))
            file.write(Chem.MolToMolBlock(mol))
            for heading, column in values.items():
                if text := _text(column[at]):
                    file.write(f">  <{_one_line(heading)}>\n{_one_line(text)}\n\n")
            file.write("$$$$\n")


def _text(value: object) -> str:
    return "" if value is None or (isinstance(value, float) and math.isnan(value)) else str(value)


def _inert(value: object) -> str:
    text = _text(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _one_line(text: str) -> str:
    line = " ".join(text.splitlines())
    return f" {line}" if line.startswith(_SDF_MARKS) else line
