"""Any source of molecules to a molecule set."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from chemproto.errors import InputError, unknown
from chemproto.molecules.contents import Source
from chemproto.molecules.files import opened, suffix_of
from chemproto.molecules.frames import is_parquet, table_of_collection, table_of_frame, table_of_parquet
from chemproto.molecules.headings import NoStructures, find_heading
from chemproto.molecules.layout import table_of_sheet
from chemproto.molecules.measures import Measures
from chemproto.molecules.molecule_set import MoleculeSet, digest_of
from chemproto.molecules.names import TITLE_LINE, name_heading, unique_names
from chemproto.molecules.sdf import is_sdf, table_of_sdf
from chemproto.molecules.sheets import sheets_of
from chemproto.molecules.table import Table
from chemproto.paths import shipped

# Read as a table, these would give a misleading message.
_OTHER_FORMATS = {".json", ".jsonl", ".xml", ".mol2", ".pdb", ".pdbqt", ".xyz", ".cdx", ".cdxml", ".rdf", ".dwar"}
_KEPT_BYTES = 100_000_000

_last_read: dict[tuple[object, ...], MoleculeSet] = {}


def read_molecules(
    source: object = None, smiles_column: str | None = None, name_column: str | None = None
) -> MoleculeSet:
    """Read a path, a DataFrame, a list of SMILES or a mapping from name to SMILES; by default, the thirty."""
    if isinstance(source, MoleculeSet):
        return source
    if source is None:
        source = shipped("datasets") / "thirty.csv"
    if isinstance(source, str | os.PathLike):
        return _read_file(Path(source).expanduser(), smiles_column, name_column)
    if hasattr(source, "iloc"):
        return _molecule_set("the DataFrame", table_of_frame("the DataFrame", source, smiles_column), name_column)
    if isinstance(source, Iterable) and not hasattr(source, "columns"):
        return _molecule_set("the list", table_of_collection("the list", source), name_column)
    raise InputError(f"molecules must be a path, a pandas DataFrame or a list of SMILES, not {type(source).__name__}")


def _read_file(given: Path, smiles_column: str | None, name_column: str | None) -> MoleculeSet:
    """The last file's set is kept for the next question, and used only while the file's bytes are the same."""
    path, sheet_name = _file_and_sheet(given)
    content = _content_digest(path)
    key = (given, content, smiles_column, name_column)
    if (molecules := _last_read.get(key)) is None:
        _last_read.clear()
        molecules = _molecule_set(str(given), _table_of_file(path, sheet_name, smiles_column), name_column)
        if content and content == _content_digest(path):  # not if it changed while it was read
            _last_read[key] = molecules
    return molecules


def _file_and_sheet(path: Path) -> tuple[Path, str | None]:
    file_name, _, sheet_name = path.name.rpartition("#")
    if file_name and not path.exists() and (path.parent / file_name).is_file():
        return path.parent / file_name, sheet_name
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110 - Path.exists raises on a name that is too long
        raise InputError(f"{path}: a folder or a pipe, not a file; name a file of molecules")
    return path, None


def _content_digest(path: Path) -> bytes | None:
    """None for a file too large to be worth a second pass."""
    with opened(path, decompress=False) as file:
        return hashlib.sha256(file.read()).digest() if path.stat().st_size <= _KEPT_BYTES else None


def _table_of_file(path: Path, sheet_name: str | None, smiles_column: str | None) -> Table:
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
        measures=Measures(Source(table.columns, table.separator, table.units), others, table.structure, name),
        digest=digest_of([table.digest, table.separator, table.structure, name or "", *table.columns]),
        source=Path(source).name,
        notes=(*table.notes, *notes),
    )
