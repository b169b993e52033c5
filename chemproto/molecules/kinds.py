"""From a column's cells, and its columns of relations and units, to its content."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chemproto.molecules import intervals
from chemproto.molecules.captions import POTENCY, Caption
from chemproto.molecules.cells import RELATIONS, Amount, amount_of, is_filler, marks_of, numerals
from chemproto.molecules.contents import Codes, Content, Kind, Source, Spellings
from chemproto.molecules.dates import days_of, days_of_numbers, looks_like_date
from chemproto.molecules.intervals import Numbers
from chemproto.molecules.units import MOLAR, Unit

_TRUTHS = {"yes": 1, "y": 1, "true": 1, "no": 0, "n": 0, "false": 0}
_FEW_LABELS = 30
_JUDGED = 64  # rows of the other columns, for the decimal mark
_NO_AMOUNT = Amount(np.nan)


class Origin(NamedTuple):
    """Where a column's values are in the file."""

    heading: str
    relation: str | None = None  # the headings of the columns that go with it
    units: str | None = None
    rows: NDArray[np.bool_] | None = None  # of one type, in a long-form file


def content_of(source: Source, origin: Origin, caption: Caption) -> Content:
    spellings = Spellings.of(source.columns[origin.heading])
    if origin.rows is not None:
        used, places = np.unique(np.append(np.where(origin.rows, spellings.codes, -1), -1), return_inverse=True)
        spellings = Spellings([spellings.texts[code] for code in used[1:]], places[:-1] - 1)
    texts = spellings.texts
    counts = np.bincount(spellings.codes + 1, minlength=len(texts) + 1)[1:]
    mark, doubtful = _decimal_mark(texts, source)
    amounts = [amount_of(text, mark) for text in texts]
    is_word = [amount is None and not is_filler(text) for amount, text in zip(amounts, texts, strict=True)]
    numbers, words = counts[[amount is not None for amount in amounts]].sum(), counts[is_word].sum()
    if all(amounts) and (serials := days_of_numbers(origin.heading, [each.number for each in amounts if each])):
        return Content("date", spellings, spellings.spread(serials, None))
    is_measured = bool(caption.unit or origin.units or origin.heading in source.units or POTENCY.search(caption.stem))
    if not texts or (numbers and (numbers > words or (is_measured and 10 * numbers > words))):
        values, units, codes = _numbers(source, origin, caption, spellings, [each or _NO_AMOUNT for each in amounts])
        is_whole = all(amount == (amount.number // 1, "", "") for amount in amounts if amount)
        is_coded = words and is_whole and not is_measured and len(texts) <= _FEW_LABELS
        doubt = doubtful and (
            f"{origin.heading} is ambiguous: in {doubtful} the mark could be decimal or group thousands; "
            "save the file without separators of thousands, and with more or fewer than three decimals"
        )
        return Content("label" if is_coded else "number", spellings, values, units, codes, doubt, mark)
    if words and all(text.casefold() in _TRUTHS or is_filler(text) for text in texts):
        return Content("boolean", spellings, spellings.spread([_TRUTHS.get(text.casefold()) for text in texts], None))
    if words and 2 * counts[list(map(looks_like_date, texts))].sum() > words:
        days, doubtful = days_of(texts)
        doubt = doubtful and (
            f"{origin.heading} is ambiguous: {doubtful} could be day-first or month-first; write dates as 2026-03-04"
        )
        if any(day is not None for day in days):
            return Content("date", spellings, spellings.spread(days, None), doubt=doubt)
    kind: Kind = "label" if len(texts) <= max(_FEW_LABELS, counts.sum() // 2) else "text"
    return Content(kind, spellings)


def _numbers(
    source: Source, origin: Origin, caption: Caption, spellings: Spellings, amounts: Sequence[Amount]
) -> tuple[Numbers, list[Unit], Codes | None]:
    """The numbers, each in the commonest unit of its kind; those units; and, if there are several, each row's."""
    values = spellings.spread([amount.number for amount in amounts], np.nan)
    relations = spellings.spread([amount.relation for amount in amounts], "", "U2")
    if origin.relation:
        signs = Spellings.of(source.columns[origin.relation])
        known = [RELATIONS.get(text.strip("'\" ").casefold()) for text in signs.texts]
        values[signs.spread([sign is None for sign in known], False, bool)] = np.nan
        relations = np.where(relations == "", signs.spread([sign or "" for sign in known], "", "U2"), relations)
    if caption.scale != "linear":
        return intervals.bounded(values, relations, -np.inf), [], None

    written = spellings.spread([amount.unit for amount in amounts], "", object)
    if origin.units:
        cells = Spellings.of(source.columns[origin.units])
        written = np.where(written == "", cells.spread(cells.texts, "", object), written)
    default = source.units.get(origin.heading) or (caption.unit.text if caption.unit else "")
    tally = Counter(written[~np.isnan(values)].tolist())
    default = default or ("%" if set(tally) == {"", "%"} else "")  # a spreadsheet's format adds the sign
    units = {text: Unit.named(text or default) for text, _ in tally.most_common() or [("", 0)]}
    if default:
        units = {"": Unit.named(default)} | units if "" in units or caption.unit else units
    kinds = list({unit.dimensions: unit for unit in reversed(units.values())}.values())
    is_potency = bool(POTENCY.search(caption.stem))
    if is_potency and any(unit.converts_to(MOLAR) for unit in kinds):  # a few in µg/mL do not spoil the rest
        kinds = [unit for unit in kinds if unit.converts_to(MOLAR)]
    factors, codes = np.full(len(values), np.nan), np.zeros(len(values), np.intp)
    for text, unit in units.items():
        for code, kind in enumerate(kinds):
            if unit.converts_to(kind):
                rows = written == text
                factors[rows], codes[rows] = unit.size / kind.size, code
    if len(units) > 1:
        values = intervals.scaled(values, factors)
    floor = 0 if is_potency or all(unit.is_positive for unit in kinds) else -np.inf
    has_unit = len(kinds) > 1 or kinds[0].text
    return intervals.bounded(values, relations, floor), kinds if has_unit else [], codes if len(kinds) > 1 else None


def _decimal_mark(texts: Sequence[str], source: Source) -> tuple[str, str]:
    """The mark, and a number that leaves it in doubt. The column decides, or else the rest of the file."""
    if source.separator in ("", ",") and not any("," in text for text in texts):
        return ".", ""
    own = [numeral for numeral in numerals(texts) if marks_of(numeral) and not numeral.lstrip("+-").isdigit()]
    commas = [numeral for numeral in own if "," in numeral]
    if not own or (not commas and source.separator in ("", ",")):
        return ".", ""
    others = (text for column in source.columns.values() for text in islice(column, _JUDGED))
    if mark := _evident_mark(own) or (source.separator and _evident_mark(numerals(others))):
        return mark, ""
    if source.separator == ";":  # what a decimal comma makes spreadsheets use
        return ",", next((numeral for numeral in own if "." in numeral), "")
    return ".", commas[0] if commas else ""


def _evident_mark(written: Sequence[str]) -> str:
    """The mark of most of the numbers that can be read in only one way."""
    votes = Counter(map(marks_of, written))
    return "." if votes["."] > votes[","] else "," if votes[","] > votes["."] else ""
