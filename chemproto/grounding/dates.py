"""The days, months, quarters and decades that a question names. A year is a number until it meets a date."""

import re
from collections.abc import Iterator

from chemproto.grounding.spans import TextSpan
from chemproto.plans import Literal, call

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties")
_YEAR = r"(?:19|20)\d\d"
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    "|(?:nov|dec)(?:ember)?"
)
DATE = re.compile(
    rf"""\b(?: (?P<iso>{_YEAR}[-/][01]\d(?:[-/][0-3]\d)?)
      | (?:(?P<day>{_DAY})[ -](?:of\ )?)? (?P<month>{_MONTH})\.? (?:\ (?P<later_day>{_DAY})\b)?
        (?:,?[ -](?:of\ )?(?P<year>{_YEAR}) | (?=\ ?(?:and|or|to|through|[-–])[\w ]{{0,16}}?(?P<shared>{_YEAR})))
      | (?P<part>[QH])(?P<place>[1-4])\ (?:of\ )?(?P<of>{_YEAR})
      | (?P<decade>(?:19|20)?\d0)['’]?s | (?P<spelled>{"|".join(DECADES)}) )\b""",
    re.VERBOSE | re.IGNORECASE,
)


def dates_in(question: str) -> Iterator[TextSpan]:
    for match in DATE.finditer(question):
        if match["decade"] or match["spelled"]:
            year = int(match["decade"] or 20 + 10 * DECADES.index(match["spelled"].lower()))
            year += 1900 * (year < 100)
            yield TextSpan(*match.span(), "date", Literal(year))
            yield TextSpan(*match.span(), "upper end", Literal(year + 9))
        elif match["part"]:
            months = 3 if match["part"].upper() == "Q" else 6
            last = months * int(match["place"])
            yield TextSpan(*match.span(), "date", call("date", f"{match['of']}-{last - months + 1:02}"))
            yield TextSpan(*match.span(), "upper end", call("date", f"{match['of']}-{last:02}"))
        elif match["iso"]:
            yield TextSpan(*match.span(), "date", call("date", match["iso"].replace("/", "-")))
        else:
            month = f"{match['year'] or match['shared']}-{MONTHS.index(match['month'][:3].lower()) + 1:02}"
            day = re.sub(r"\D", "", match["day"] or match["later_day"] or "")
            yield TextSpan(*match.span(), "date", call("date", f"{month}-{int(day):02}" if day else month))
