"""DataFrames, Parquet files and Python collections to a table."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from chemproto.errors import InputError
from chemproto.molecules.cells import to_text
from chemproto.molecules.files import MAX_RECORD, opened
from chemproto.molecules.headings import distinct_headings, structure_heading
from chemproto.molecules.sheets import HEAD
from chemproto.molecules.table import Table

_BATCH = 8_192
Batch = Sequence[Iterable[object]]  # some rows, column by column


def table_of_collection(source: str, structures: Iterable[object]) -> Table:
    """Structures, or a mapping from name to structure."""
    if isinstance(structures, Mapping):
        return _table(source, ["name", "smiles"], [[structures.keys(), structures.values()]], "smiles")
    return _table(source, ["smiles"], [[structures]], "smiles")


def table_of_frame(source: str, frame: Any, smiles_column: str | None) -> Table:
    if frame.ndim == 1:
        frame = frame.to_frame("smiles")
    if any(frame.index.names) or frame.index.dtype.kind not in "iu":  # it holds names, not mere positions
        frame = frame.reset_index(allow_duplicates=True)
    parts = (frame.iloc[start : start + _BATCH] for start in range(0, len(frame), _BATCH))
    batches = ([cells.astype(object).where(cells.notna(), None) for _, cells in part.items()] for part in parts)
    return _table(source, map(str, frame.columns), batches, smiles_column)


def is_parquet(path: Path) -> bool:
    with opened(path) as file:
        return file.read(4) == b"PAR1"


def table_of_parquet(path: Path, smiles_column: str | None) -> Table:
    from pyarrow import ArrowException
    from pyarrow.parquet import ParquetFile

    with opened(path) as file:
        try:
            parquet = ParquetFile(file)
            groups = map(parquet.metadata.row_group, range(parquet.num_row_groups))
            if any(group.total_byte_size > MAX_RECORD * max(group.num_rows, 1) for group in groups):
                raise InputError(f"{path}: its rows are over the limit of {MAX_RECORD:,} bytes; export fewer columns")
            batches = ([cells.to_pylist() for cells in part.columns] for part in parquet.iter_batches(_BATCH))
            return _table(str(path), parquet.schema_arrow.names, batches, smiles_column)
        except ArrowException as error:
            raise InputError(f"{path}: not a readable Parquet file ({error}); export it again") from None


def _table(source: str, header: Iterable[str], batches: Iterable[Batch], smiles_column: str | None) -> Table:
    headings = distinct_headings(header)
    table = Table("")
    for batch in batches:
        columns = {heading: list(map(to_text, cells)) for heading, cells in zip(headings, batch, strict=True)}
        if not table.structure:
            head = {heading: cells[:HEAD] for heading, cells in columns.items()}
            table.structure, table.notes = structure_heading(source, head, smiles_column)
        first = len(table.rows) + 1
        table.extend(range(first, first + len(columns[table.structure])), columns)
    return table
