"""Cells as text, and columns of text as numbers where they hold numbers."""

import datetime
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

from rdkit import Chem

from chemproto.molecules.molecule_set import Cell
from chemproto.molecules.table import BATCH, Table

# "none" in lower case is a value, as in a column of side effects.
_NO_TEXT = frozenset({"", "None", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "\\N", "<NA>", "#N/A"})
# What stands among numbers without making a column text: fillers, spreadsheet errors and bounds.
_NO_NUMBER = re.compile(
    r"[-–—?.]*|[<>≤≥~]=? ?-?[\d.,]+|n\.?[/ ]?[adt]\.?|none|#\S+|[+-]?inf(inity)?|not? \w+|unknown|missing", re.I
)
_LEDGER_NEGATIVE = re.compile(r"\(([\d., ]+)\)|([\d., ]+)-")
_TYPOGRAPHY = str.maketrans("−–－．，\u00a0\u202f\u2009'’", "---.,     ")
# By decimal mark: thousands may be grouped by the other mark or by spaces.
_NUMBER = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group} ]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][+-]?\d+)?"
    )
    for mark, group in (".,", ",.")
}


def to_text(value: object) -> str:
    """A cell of a workbook or DataFrame, as a CSV file would have it."""
    match value:
        case str():
            return str(value)
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return "" if math.isnan(value) else str(value).removesuffix(".0")
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
        case bytes():
            return value.decode(errors="replace")
        case Chem.Mol():
            return str(Chem.MolToSmiles(value))
    return str(value)


def is_missing(text: str) -> bool:
    return text.strip() in _NO_TEXT


def is_number(text: str) -> bool:
    return any(_number(text, mark) is not None for mark in _NUMBER)


def typed_column(table: Table, heading: str) -> list[Cell]:
    """Numbers if most of the values are; the rest, such as ">100", are then undefined. Otherwise text."""
    texts = list(table.columns[heading])
    spellings = {text for text in set(texts) if not is_missing(text)}
    values: dict[str, Cell] = {}
    if mark := _decimal_mark(spellings, table):
        values = {text: number for text in spellings if (number := _number(text, mark)) is not None}
    words = {text for text in spellings - values.keys() if not _NO_NUMBER.fullmatch(text.strip())}
    if not values or (words and sum(map(words.__contains__, texts)) >= sum(map(values.__contains__, texts))):
        values = {text: unicodedata.normalize("NFC", text.strip()) for text in spellings}
    return list(map(values.get, texts))


def _number(text: str, mark: str) -> float | None:
    if mark == "." and "_" not in text:
        with suppress(ValueError):
            return number if math.isfinite(number := float(text)) else None
    text = _plain(text)
    if not _NUMBER[mark].fullmatch(text):
        return None
    number = float(text.replace(" ", "").replace("," if mark == "." else ".", "").replace(",", "."))
    return number if math.isfinite(number) else None


def _plain(text: str) -> str:
    text = text.translate(_TYPOGRAPHY).strip().removesuffix("%").rstrip()
    return f"-{negative[1] or negative[2]}" if (negative := _LEDGER_NEGATIVE.fullmatch(text)) else text


def _decimal_mark(texts: set[str], table: Table) -> str | None:
    """1,234 and 1.234 can each be read two ways: the column decides, then the rest of the file, or else nothing."""
    commas = any("," in text and is_number(text) for text in texts)
    if not commas and table.separator in ("", ","):
        return "."
    if mark := _evident_mark(texts):
        return mark
    if table.separator and (mark := _evident_mark(_first_cells(table.columns.values()))):
        return mark
    if not commas:
        return "."
    return "," if table.separator == ";" else None  # semicolons are what a decimal comma makes spreadsheets use


def _first_cells(columns: Iterable[Sequence[str]]) -> Iterable[str]:
    return (text for column in columns for text in islice(column, BATCH // 8))


def _evident_mark(texts: Iterable[str]) -> str | None:
    """The mark of most of the numbers that can be read in only one way."""
    lead = 0
    for text in map(_plain, texts):
        lead += bool(_NUMBER["."].fullmatch(text)) - bool(_NUMBER[","].fullmatch(text))
    return "." if lead > 0 else "," if lead < 0 else None
