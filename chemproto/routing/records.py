"""The records of a JSON, JSON Lines or CSV file, each with its place."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chemproto.errors import InputError
from chemproto.words import spaced, stems, words

SHEETS = (".csv", ".tsv")
WRAPPERS = ("result", "tools", "functions")  # keys under which a reply or a request holds its list
TITLE_ROWS = 10  # that may stand above a sheet's headings
MAX_BYTES = 100_000_000
ITEM_BREAK = re.compile(r"[\n|;]")


@dataclass(frozen=True)
class Record:
    place: str
    fields: dict[str, Any]
    from_sheet: bool = False  # so that a list is written in one cell

    def text(self, key: str, *, required: bool = False) -> str:
        value = self.fields.get(key)
        if value is None and not required:
            return ""
        if not isinstance(value, str) or (required and not value.strip()):
            raise InputError(f"{self.place}: {key!r} {'is empty' if self.from_sheet else 'must be text in quotes'}")
        return value.encode(errors="replace").decode()

    def texts(self, key: str, *, required: bool = False) -> tuple[str, ...]:
        values = self.fields.get(key)
        if values is None and not required:
            return ()
        if self.from_sheet and values is not None:
            values = list(filter(None, map(str.strip, ITEM_BREAK.split(values))))
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise InputError(f'{self.place}: {key!r} must be a list of texts, such as ["one", "two"] or []')
        return tuple(dict.fromkeys(value.encode(errors="replace").decode() for value in values))


def read_records(path: Path, headings: Mapping[str, str]) -> list[Record]:
    """`headings` gives the key for each heading that a sheet may have. It must have the first key."""
    from chardet import detect

    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); check the path") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"{path}: is over the limit of {MAX_BYTES:,} bytes; split it")
    if (encoding := detect(data, max_bytes=len(data) or 1)["encoding"]) is None:
        raise InputError(f"{path}: is not text; save it as JSON or CSV, in UTF-8")
    text = data.decode(encoding, "replace").lstrip("\ufeff")
    records = list(_rows(path, text, headings) if path.suffix.lower() in SHEETS else _objects(path, text))
    if not records:
        raise InputError(f"{path}: is empty")
    return records


def _objects(path: Path, text: str) -> Iterator[Record]:
    """One JSON value after another, which covers a list, a wrapped list and JSON Lines."""
    decoder, gap, end, line, start = json.JSONDecoder(), re.compile(r"\S"), 0, 1, 0
    while found := gap.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            line, cause = getattr(error, "lineno", line), getattr(error, "msg", "too large or too deep")
            raise InputError(f"{path}, line {line}: is not JSON ({cause}); a sheet's name must end in .csv") from error
        for key in WRAPPERS:
            if isinstance(value, dict) and key in value and not value.keys() & {"name", "query"}:
                value = value[key]
        listed = isinstance(value, list)
        for number, item in enumerate(value if listed else [value], 1):
            place = f"{path}, item {number}" if listed else f"{path}, line {line}"
            if not isinstance(item, dict):
                raise InputError(f"{place}: is not a JSON object")
            yield Record(place, item)


def _rows(path: Path, text: str, headings: Mapping[str, str]) -> Iterator[Record]:
    """The separator and the row of headings are those that give the most known headings."""
    needed, choices = next(iter(headings.values())), []
    for separator in ",;\t":
        try:
            rows = list(csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
        for top, row in enumerate(rows[:TITLE_ROWS]):
            keys = [headings.get(" ".join(stems(spaced(cell.rstrip("0123456789 _"))))) for cell in row]
            if needed in keys:
                choices.append((len(set(keys) - {None}), keys, top, rows))
    if not choices:
        raise InputError(f"{path}: found no column headed {needed!r}; add that heading, and check the quotes")
    _, keys, top, rows = max(choices, key=lambda choice: choice[0])
    if keys.count(needed) > 1:
        raise InputError(f"{path}: several columns could be the {needed}; head only one of them so")
    for number, row in enumerate(rows[top + 1 :], top + 2):
        if any(map(str.strip, row[len(keys) :])):
            raise InputError(f"{path}, row {number}: has more cells than headings; quote a cell that holds a separator")
        if any(map(words, row)) and row != rows[top]:
            fields = dict.fromkeys(filter(None, keys), "")
            for key, cell in zip(keys, row, strict=False):
                if key:
                    fields[key] = f"{fields[key]}\n{cell.strip()}".strip()
            yield Record(f"{path}, row {number}", fields, from_sheet=True)
