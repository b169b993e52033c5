"""Dates as days since 1970, read with dateutil."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

_EPOCH, _DAY = datetime(1970, 1, 1), timedelta(days=1)
_SERIAL_EPOCH = 25_569
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY_AND_MONTH = re.compile(r"(\d\d?)([-/.])(\d\d?)(?:\2 ?\d{4}|[-/.]\d\d)\b")
# dateutil reads almost anything, a lone 3 included, so the text must first look like a whole date.
_DATE = re.compile(
    rf"(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|{_DAY_AND_MONTH.pattern}|\d{{4}}[- ]{_MONTH}[- ]\d\d?|(?:[a-z]+day, )?"
    rf"(?:\d\d?(?:st|nd|rd|th|\.)?[- /]?{_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?),?[- /]?(?:\d{{4}}|\d\d))"
    r"(?:(?:T|,? )\d\d?:\d\d[\d:.]*(?: ?[ap]m)?(?: ?(?:Z|UTC|[+-]\d\d:?\d\d))?)?",
    re.I,
)
_PERIOD = re.compile(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?")


def looks_like_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def days_of(texts: Sequence[str]) -> tuple[list[float | None], str]:
    """Each text's day, in the one order of day and month that fits the column; and a text that leaves it in doubt."""
    pairs = [(text, int(match[1]), int(match[3])) for text in texts if (match := _DAY_AND_MONTH.match(text))]
    day_first, month_first = any(pair[1] > 12 for pair in pairs), any(pair[2] > 12 for pair in pairs)
    doubtful = (text for text, first, second in pairs if first != second and max(first, second) <= 12)
    return [_day(text, day_first) for text in texts], next(doubtful, "") if day_first == month_first else ""


def days_of_numbers(heading: str, numbers: Sequence[float]) -> list[float | None] | None:
    """Under a heading that says date: a spreadsheet's serial numbers, or dates such as 20260304."""
    if numbers and re.search(r"(?<![a-z])date(?![a-z])", heading, re.I):
        if all(20_000 < number < 80_000 for number in numbers):  # 1954 to 2119
            return [number - _SERIAL_EPOCH for number in numbers]
        if all(1.8e7 < number < 2.2e7 for number in numbers):
            return [_day(re.sub(r"(....)(..)(..)", r"\1-\2-\3", f"{number:.0f}"), False) for number in numbers]
    return None


def period_of(text: str) -> tuple[float, float] | None:
    """The first day of an ISO year, month or day, and the first day after it."""
    from dateutil.relativedelta import relativedelta

    if not (match := _PERIOD.fullmatch(text.strip())):
        return None
    length = relativedelta(days=1) if match[3] else relativedelta(months=1) if match[2] else relativedelta(years=1)
    try:
        start = datetime(int(match[1]), int(match[2] or 1), int(match[3] or 1))
        return (start - _EPOCH) / _DAY, (start + length - _EPOCH) / _DAY
    except (ValueError, OverflowError):
        return None


def iso(day: float) -> str:
    return str(_EPOCH + timedelta(seconds=round(day * _DAY.total_seconds()))).removesuffix(" 00:00:00")


def _day(text: str, day_first: bool) -> float | None:
    from dateutil.parser import parse

    if not looks_like_date(text):
        return None
    try:
        if text[:4].isdigit() and text[4:5] == text[7:8] == "-" and len(text) >= 10:
            moment = datetime.fromisoformat(text) if len(text) in (10, 19) and text[-1].isdigit() else parse(text)
        else:
            moment = parse(text, dayfirst=day_first and not text[:4].isdigit())
    except (ValueError, OverflowError):
        return None
    return (moment.replace(tzinfo=None) - _EPOCH) / _DAY
