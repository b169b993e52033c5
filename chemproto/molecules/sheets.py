"""The rows of a delimited file, a SMILES file or a workbook, as text. A blank row is kept, so that rows keep count."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat
from operator import add
from pathlib import Path

from chemproto.errors import InputError
from chemproto.molecules.cells import to_text
from chemproto.molecules.files import MAX_RECORD, opened, records, suffix_of, text_blocks
from chemproto.molecules.headings import is_plain, looks_like_structure

MAX_WORKBOOK = 500_000_000  # bytes, unpacked
HEAD = 200  # the lines or rows from which a file's layout is judged

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SMILES_SUFFIXES = {".smi", ".smiles", ".cxsmiles", ".ism", ".can", ".inchi"}
_SEPARATORS = "\t;,|"  # on a tie the first wins: commas also occur in names and numbers
_WORD = re.compile(r"\S+(?: +\|[^|]*\|)?")  # a CXSMILES block belongs to the word before it

csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD))


@dataclass(frozen=True)
class RawSheet:
    """Rows of text cells, before a header is found among them."""

    rows: Iterator[list[str]]
    name: str = ""  # in a workbook
    separator: str = ""  # in a text file
    is_smiles_file: bool = False


def read_sheet(path: str | Path) -> list[list[str]]:
    """The rows of a CSV or TSV file, or of a workbook's first sheet, with cells stripped. A blank row is empty."""
    path = Path(path)
    sheet = next(sheets_of(path), RawSheet(iter(())))
    return [[cell.strip() for cell in row] if is_filled(row) else [] for row in sheet.rows]


def is_filled(row: Sequence[str]) -> bool:
    return bool("".join(row).strip())


def sheets_of(path: Path) -> Iterator[RawSheet]:
    with opened(path) as file:
        is_workbook = file.read(4) in _WORKBOOK_SIGNATURES
    return _workbook_sheets(path) if is_workbook else iter([_text_sheet(path)])


def _workbook_sheets(path: Path) -> Iterator[RawSheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with opened(path) as file:
        content = io.BytesIO(file.read(MAX_WORKBOOK + 1))
    try:
        parts = zipfile.ZipFile(content).infolist() if zipfile.is_zipfile(content) else []
        if max(content.seek(0, io.SEEK_END), sum(part.file_size for part in parts)) > MAX_WORKBOOK:
            raise InputError(f"{path}: over the limit of {MAX_WORKBOOK:,} bytes unpacked; save it as CSV")
        content.seek(0)
        workbook = CalamineWorkbook.from_filelike(content)
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
                yield RawSheet((list(map(to_text, row)) for row in rows), name=sheet.name)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"{path}: not a readable workbook ({error}); unpack or unlock it, or save it as CSV") from None


def _text_sheet(path: Path) -> RawSheet:
    lines: Iterator[str] = chain.from_iterable(records(path, text_blocks(path), re.compile("\n"), "line"))
    head = list(islice(lines, HEAD))
    if head and head[0].count("\0") > len(head[0]) // 4:
        raise InputError(f"{path}: not text in a known encoding; save it as UTF-8")
    if head and re.fullmatch(r'"?sep=."?\s*', head[0], re.I):  # a line for Excel alone
        head[0] = ""
    lines = chain(head, lines)
    judged = [line for line in head if line.strip()]
    judged = [line for line in judged if not line.startswith("#")] or judged
    separator = max(_SEPARATORS, key=lambda separator: _regular_rows(judged, separator))
    is_table = _regular_rows(judged, separator) > 0
    structure_first = _structures_at(0, judged)
    if suffix_of(path) in _SMILES_SUFFIXES:
        is_smiles_file = separator == "\t" or not is_table or 2 * structure_first >= len(judged)
    else:
        # Every line must agree, lest "NO DATA" in a column of SMILES become a molecule and its name.
        all_named = all(len(_WORD.findall(line)) > 1 and not is_plain(line) for line in judged)
        is_smiles_file = not is_table and all_named and 2 * structure_first >= len(judged)
    if is_smiles_file or 2 * sum(line.startswith("InChI=") for line in judged) > len(judged):
        return RawSheet(_smiles_rows(lines, head, judged), separator="\t", is_smiles_file=True)
    separator = separator if is_table else ","
    return RawSheet(_delimited_rows(path, lines, separator), separator=separator)


def _regular_rows(lines: Sequence[str], separator: str) -> int:
    """How many rows have the usual number of cells; none if most have a single cell."""
    widths = Counter(map(len, csv.reader(lines, delimiter=separator, skipinitialspace=True)))
    single = widths.pop(1, 0)
    # A bar after a space opens a CXSMILES block.
    if widths.total() < single or (separator == "|" and any(" |" in line for line in lines)):
        return 0
    return max(widths.values(), default=0)


def _delimited_rows(path: Path, lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    # Strict, or a quote that is never closed would swallow the rows after it.
    reader = csv.reader(map(add, lines, repeat("\n")), delimiter=separator, skipinitialspace=True, strict=True)
    done = 0
    try:
        for row in reader:
            yield row
            done = reader.line_num
    except csv.Error as error:
        raise InputError(
            f"{path}, line {done + 1}: {error}; close the quote, or quote the whole cell and double the quotes in it"
        ) from None


def _structures_at(place: int, lines: Iterable[str]) -> int:
    return sum(looks_like_structure(line.split()[place]) for line in lines)


def _smiles_rows(lines: Iterable[str], head: Sequence[str], judged: Sequence[str]) -> Iterator[list[str]]:
    """Cells are parted by tabs or, in a line with none, by spaces; there the name takes the words left over."""
    header = next((line for line in head if any(map(is_plain, line.split()))), "")
    width = len(header.split())
    if width < 2 or 2 * sum(len(line.split()) >= width for line in judged) <= len(judged) + 1:
        width = 2
    name_first = width == 2 and _structures_at(-1, judged) > _structures_at(0, judged)
    for line in lines:
        if line.startswith("#") and line != header:
            yield []
        elif "\t" in line:
            line = line.replace("\t|", " |")
            yield next(csv.reader([line], delimiter="\t")) if '"' in line else line.split("\t")
        elif not name_first and "|" not in line:
            yield line.split(None, width - 1)
        else:
            words = _WORD.findall(line)
            if name_first:
                yield [" ".join(words[:-1]), *words[-1:]]
            else:
                yield [*words[: width - 1], " ".join(words[width - 1 :])]
