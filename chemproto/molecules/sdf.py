"""An SDF or molfile to a table, without parsing its structures."""

import re
from itertools import chain, islice
from pathlib import Path

from chemproto.errors import InputError
from chemproto.molecules.files import opened, records, suffix_of, text_blocks
from chemproto.molecules.headings import find_heading
from chemproto.molecules.names import TITLE_LINE
from chemproto.molecules.structures import COUNTS_LINE, with_header
from chemproto.molecules.table import BATCH, MAX_COLUMNS, Table

MOLBLOCK = "<molblock>"
_END = "\nM  END"
_RECORD_END = re.compile(r"\n\$\$\$\$.*\n")
_FIELD = re.compile(r"\n>[^<\n]*<(.*)>.*((?:\n(?!> .*<).+)*)")


def is_sdf(path: Path) -> bool:
    with opened(path) as file:
        lines = file.read(1_000).splitlines()
    is_cell = b"".join(lines[:3]).count(b'"') % 2  # a molblock in a table
    has_counts = b"".join(lines[3:4]).rstrip().endswith((b" V2000", b" V3000"))
    return suffix_of(path) in (".sdf", ".sd", ".mol") or (has_counts and not is_cell)


def table_of_sdf(path: Path, smiles_column: str | None) -> Table:
    table = Table(MOLBLOCK)
    texts = chain.from_iterable(records(path, text_blocks(path), _RECORD_END, "record"))
    numbered = enumerate((text for text in texts if text and not text.isspace()), start=1)
    while batch := {number: _fields(path, number, text) for number, text in islice(numbered, BATCH)}:
        headings = dict.fromkeys(chain.from_iterable(batch.values()))
        if len(headings.keys() | table.columns.keys()) > MAX_COLUMNS:
            raise InputError(f"{path}: over the limit of {MAX_COLUMNS:,} different fields; export fewer")
        table.extend(list(batch), {key: [fields.get(key, "") for fields in batch.values()] for key in headings})
    if smiles_column is not None and table.rows:
        del table.columns[MOLBLOCK]
        table.structure = find_heading(str(path), smiles_column, list(table.columns))
    return table


def _fields(path: Path, number: int, record: str) -> dict[str, str]:
    molblock, end, data = record.partition(_END)
    if _END in data and COUNTS_LINE.search(_FIELD.sub("", data)):
        raise InputError(f"{path}, record {number}: holds a second structure; put a line of $$$$ after each")
    molblock = with_header(molblock)
    fields = {TITLE_LINE: molblock[: molblock.find("\n") + 1].strip(), MOLBLOCK: f"{molblock}{end}\n"}
    for heading, value in _FIELD.findall(data):
        fields[heading] = f"{fields[heading]}{value}" if heading in fields else value[1:]
    return fields
