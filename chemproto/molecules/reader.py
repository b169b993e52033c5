"""Any source of molecules to a molecule set."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from chemproto.errors import InputError, unknown
from chemproto.molecules.cells import typed_column
from chemproto.molecules.files import suffix_of
from chemproto.molecules.frames import is_parquet, table_of_collection, table_of_frame, table_of_parquet
from chemproto.molecules.headings import NoStructures, find_heading
from chemproto.molecules.layout import table_of_sheet
from chemproto.molecules.molecule_set import Columns, MoleculeSet, digest_of
from chemproto.molecules.names import TITLE_LINE, name_heading, unique_names
from chemproto.molecules.sdf import is_sdf, table_of_sdf
from chemproto.molecules.sheets import sheets_of
from chemproto.molecules.table import Table
from chemproto.paths import shipped

# Read as a table, these would give a misleading message.
_OTHER_FORMATS = {".json", ".jsonl", ".xml", ".mol2", ".pdb", ".pdbqt", ".xyz", ".cdx", ".cdxml", ".rdf", ".dwar"}


def read_molecules(
    source: object = None, smiles_column: str | None = None, name_column: str | None = None
) -> MoleculeSet:
    """Read a path, a DataFrame, a list of SMILES or a mapping from name to SMILES; by default, the thirty."""
    if isinstance(source, MoleculeSet):
        return source
    if source is None:
        source = shipped("datasets") / "thirty.csv"
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        return _molecule_set(str(path), _table_of_file(path, smiles_column), name_column)
    if hasattr(source, "iloc"):
        return _molecule_set("the DataFrame", table_of_frame("the DataFrame", source, smiles_column), name_column)
    if isinstance(source, Iterable) and not hasattr(source, "columns"):
        return _molecule_set("the list", table_of_collection("the list", source), name_column)
    raise InputError(f"molecules must be a path, a pandas DataFrame or a list of SMILES, not {type(source).__name__}")


def _table_of_file(path: Path, smiles_column: str | None) -> Table:
    sheet_name = None
    if "#" in path.name and not path.exists():
        file_name, _, sheet_name = path.name.rpartition("#")
        if file_name and path.with_name(file_name).is_file():
            path = path.with_name(file_name)
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: a folder or a pipe, not a file; name a file of molecules")
    if is_parquet(path):
        return table_of_parquet(path, smiles_column)
    if suffix_of(path) in _OTHER_FORMATS:
        raise InputError(f"{path}: this format is not read; export it as CSV, TSV, XLSX, Parquet, SMI or SDF")
    if is_sdf(path):
        return table_of_sdf(path, smiles_column)
    return _table_of_sheets(path, sheet_name, smiles_column)


def _table_of_sheets(path: Path, sheet_name: str | None, smiles_column: str | None) -> Table:
    """The named sheet, or else the first that holds molecules."""
    sheets = {sheet.name: sheet for sheet in sheets_of(path)}
    if sheet_name is not None:
        if sheet_name not in sheets:
            raise InputError(f"{path}: {unknown('sheet', sheet_name, sheets)}")
        sheets = {sheet_name: sheets[sheet_name]}
    tables: dict[str, Table] = {}
    refusals: list[InputError] = []
    unread = []
    for name, sheet in sheets.items():
        try:
            table = table_of_sheet(f"{path}#{name}" if name else str(path), sheet, smiles_column)
            if table.rows:
                tables[name] = table
        except NoStructures as refusal:
            refusals.append(refusal)
        except InputError:
            if not tables:
                raise
            unread.append(name)
    if not tables:
        raise refusals[0] if refusals else InputError(f"{path}: holds no molecules")
    name, *others = *tables, *unread
    if others:
        tables[name].notes.append(
            f"Only the sheet {name!r} was read. Molecules are also in {', '.join(map(repr, others))}: "
            f"read one as '{path.name}#{others[0]}'."
        )
    return tables[name]


def _molecule_set(source: str, table: Table, name_column: str | None) -> MoleculeSet:
    if not table.rows:
        raise InputError(f"{source}: holds no molecules")
    name = name_heading(table) if name_column is None else find_heading(source, name_column, list(table.columns))
    names, notes = unique_names(None if name is None else table.columns[name], table.rows)
    others = [heading for heading in table.columns if heading not in (table.structure, name)]
    if TITLE_LINE in others and not any(table.columns[TITLE_LINE]):
        others.remove(TITLE_LINE)
    return MoleculeSet(
        names=names,
        structures=table.columns[table.structure].in_memory_if_small(),
        rows=table.rows,
        columns=Columns({heading: partial(typed_column, table, heading) for heading in others}),
        digest=digest_of([table.digest, table.separator, table.structure, name or "", *table.columns]),
        source=Path(source).name,
        notes=(*table.notes, *notes),
    )
