"""Results to files that are safe to open in a spreadsheet or another chemistry program."""

import csv
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from rdkit import Chem

from chemproto.errors import InputError
from chemproto.molecules.molecule_set import MoleculeSet
from chemproto.molecules.structures import parse_structure

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?", re.ASCII)
# At the start of a line, these end a record or its structure.
_SDF_MARKS = ("$$$$", "M  END", ">")


def write_csv(path: str | Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it; an undefined value is empty."""
    with _created(path) as file:
        writer = csv.writer(file)
        writer.writerow(map(_inert, header))
        writer.writerows(map(_inert, row) for row in rows)


def write_sdf(
    path: str | Path, molecules: MoleculeSet, names: Sequence[str], values: Mapping[str, Sequence[object]]
) -> None:
    """One record for each of `names`; `values` maps a field to its values, in the order of `names`."""
    with _created(path) as file:
        for at, name in enumerate(names):
            place = molecules.find(name)
            if place is None:
                raise InputError(f"{molecules.source} has no molecule named {name!r}")
            mol = parse_structure(molecules.structures[place])
            mol.SetProp("_Name", _one_line(name))
            file.write(Chem.MolToMolBlock(mol))
            for heading, column in values.items():
                if text := _text(column[at]):
                    file.write(f">  <{_one_line(heading)}>\n{_one_line(text)}\n\n")
            file.write("$$$$\n")


@contextmanager
def _created(path: str | Path) -> Iterator[TextIO]:
    try:
        with Path(path).expanduser().open("w", encoding="utf-8", newline="") as file:
            yield file
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def _text(value: object) -> str:
    return "" if value is None or (isinstance(value, float) and math.isnan(value)) else str(value)


def _inert(value: object) -> str:
    text = _text(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _one_line(text: str) -> str:
    line = " ".join(text.splitlines())
    return f" {line}" if line.startswith(_SDF_MARKS) else line
