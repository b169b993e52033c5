"""Any source of molecules to a molecule set."""

import csv
import io
from pathlib import Path
from typing import Any

from chemproto.molecules.molecule_set import MoleculeSet, digest_of
from chemproto.paths import shipped


def read_text(path: str | Path) -> str:
    return Path(path).read_text(encoding="utf-8-sig")


def read_sheet(path: str | Path) -> list[list[str]]:
    return list(csv.reader(io.StringIO(read_text(path))))


def read_molecules(source: Any = None, smiles_column: str | None = None, name_column: str | None = None) -> MoleculeSet:
    if isinstance(source, MoleculeSet):
        return source
    if isinstance(source, list):
        return MoleculeSet(
            [f"row {n + 1}" for n in range(len(source))], source, range(1, len(source) + 1), {}, digest_of(source)
        )
    path = Path(source or shipped("datasets") / "thirty.csv")
    header, *rows = read_sheet(path)
    table = {heading: [row[at] for row in rows] for at, heading in enumerate(header)}
    names, structures = table.pop(name_column or "name"), table.pop(smiles_column or "smiles")
    columns = {
        h: [float(c) if c.replace(".", "").isdigit() else c or None for c in cells] for h, cells in table.items()
    }
    return MoleculeSet(names, structures, range(2, len(rows) + 2), columns, digest_of([read_text(path)]), path.name)
