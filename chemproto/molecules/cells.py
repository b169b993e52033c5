"""One cell: its text, and the amount that it states."""

import datetime
import math
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from rdkit import Chem

from chemproto.molecules.units import is_unit

# "none" in lower case is a value, as in a column of side effects.
_NO_TEXT = frozenset({"", "None", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "\\N", "<NA>", "#N/A"})
# What stands among numbers without making a column text: fillers and spreadsheet errors.
_NO_NUMBER = re.compile(r"[-–—?.]*|n\.?[/ ]?[adt]\.?|none|#\S+|[+-]?inf(inity)?|not? \w+|unknown|missing", re.I)
_LEDGER_NEGATIVE = re.compile(r"\(([\d., ]+)\)|([\d., ]+)-")
_TYPOGRAPHY = str.maketrans("−–－．，\u00a0\u202f\u2009'’", "---.,     ")
# By decimal mark: thousands may be grouped by the other mark or by spaces.
_NUMBER = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group} ]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][+-]?\d+)?"
    )
    for mark, group in (".,", ",.")
}
RELATIONS = {
    "": "", "=": "", "==": "", "~": "", "≈": "", ">": ">", ">>": ">", "<": "<", "<<": "<",
    ">=": ">=", "=>": ">=", "≥": ">=", "<=": "<=", "=<": "<=", "≤": "<=", "gt": ">", "lt": "<", "eq": "",
}  # fmt: skip
_AMOUNT = re.compile(
    r"'?(?P<relation>[<>=≤≥~≈]{0,2}) *(?P<number>[+-]?[\d.,]++(?: \d{3}[\d.,]*+)*+(?:[eE][+-]?\d+)?)"
    r"(?: *(?:±|\+/?-) *[\d.,]+)?(?P<unit> *+(?:%|[^\W\d][^\s(]*+))?(?: *\(n ?= ?\d+\))?"
)
_REPLICATES = re.compile(r"; *|, +")
_LONGEST = 300  # characters of an amount


class Amount(NamedTuple):
    number: float
    relation: str = ""
    unit: str = ""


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


def is_filler(text: str) -> bool:
    return bool(_NO_NUMBER.fullmatch(text))


def amount_of(text: str, mark: str) -> Amount | None:
    """`12`, `>10 µM`, `0.4 ± 0.1`, or the mean of replicates such as `0.11, 0.15`. `mark` is the decimal mark."""
    if "%" not in text and (number := _number(text, mark)) is not None:
        return Amount(number)
    numbers, relations, units = [], set(), set()
    for match in _matches(text):
        if not match or (number := _number(match["number"], mark)) is None or match["relation"] not in RELATIONS:
            return None
        unit = match["unit"] or ""
        if unit and (not is_unit(unit) or (len(unit) == 1 and unit != "%")):  # 4h and 5g are compounds' labels
            return None
        numbers.append(number)
        relations.add(RELATIONS[match["relation"]])
        units.add(unit.strip())
    if len(relations - {""}) > 1 or len(units - {""}) > 1:
        return None
    return Amount(float(f"{math.fsum(numbers) / len(numbers):.14g}"), max(relations), max(units))


def numerals(texts: Iterable[str]) -> list[str]:
    """The numbers in these cells, as written."""
    cells = (text for text in texts if "." in text or "," in text)
    return [match["number"] for text in cells for match in _matches(_plain(text)) if match]


def marks_of(numeral: str) -> str:
    """The decimal marks under which it is a number: 1,234 and 1.234 can each be read two ways."""
    return "".join(mark for mark, pattern in _NUMBER.items() if pattern.fullmatch(numeral))


def _matches(text: str) -> list[re.Match[str] | None]:
    if len(text) > _LONGEST:
        return [None]
    return [_AMOUNT.fullmatch(part) for part in _REPLICATES.split(text.translate(_TYPOGRAPHY).strip())]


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
