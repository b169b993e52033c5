"""Reading numbers from a masked reply."""

import re
from collections import Counter

from chemproto.scoring.prose.names import Names
from chemproto.scoring.prose.passages import Passage
from chemproto.scoring.prose.relevance import nearest_clause
from chemproto.scoring.prose.statements import (
    NUMBER,
    THINGS,
    to_number,
    without_bounds,
    words,
)
from chemproto.scoring.prose.verdict import Reading

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS.split())
}
_IN_WORDS = words(rf"(?!(?<=the )one)(?:(?:{_TENS.replace(' ', '|')})[- ])?(?:{'|'.join(_SPELLED)})")
_NOT_A_RESULT = re.compile(
    r"\bRDKit v?[\d.]+|\brule[- ]of[- ](?:5|3)\b|(?<=\d)\s*(?:/|(?:out )?of(?: the| these| all)?)\s*\d+|"
    r"\b(?:out of|of|among|across|over|for|in) (?:the|these|all(?: the)?) \d+(?= [a-z])|\bout of \d+",
    re.I,
)
_NUMBER = re.compile(rf"({NUMBER})(?![\d.]*(?:st|nd|rd|th|D|-[a-z]+)\b)(\s*(?:%|per ?cent))?")
_WORKING = re.compile(
    r"(?:[+*/×÷]| [-−] )[^=≈\n]{0,40}\d\W*[=≈]|\b(?:total|count):"
    r"|\b(?:giving|total of(?= \w+\W*$)|which gives|comes to|I count|so there)\b",
    re.I,
)
_NONE = words(r"none|no(?= \w)|(?:not|n't) (?:\w+ ){0,2}any")
_PERCENT = re.compile(r"%|\b(?:per ?cent|share|proportion|fraction)", re.I)
THE_SET = re.compile(
    rf"\b(?:all|the|these|checked|checking|has|have|with|lists?) \d+ (?:{THINGS}|rows)\b|\b(?:remaining|other) \d+",
    re.I,
)
_UNIT = r"(?: ?(?:[^\W\d]|[%°/(])[^\s,;]*| 10\^-?\d+ \S+)?"
BOUND = re.compile(rf"([<>]=?|[≤≥]) ?({NUMBER}){_UNIT}")
AMOUNT = re.compile(rf"(?:about |[~≈] ?)?({NUMBER}){_UNIT}")
_ASIDE = re.compile(r"\([^()%]*\)")


def number_in(passage: Passage, question: str, names: Names) -> Reading[float] | None:
    """The first number that is neither the question's own nor a listed molecule's: in bold, or after any working."""
    worked = _WORKING.split(passage.text)[-1]
    unlisted = _ASIDE.sub("", worked)
    counts = bool(re.search(r"\b(?:how many|count|number of)\b", question, re.I))
    if counts and _NONE.match(passage.text):
        return Reading(0, 2)
    percent = "%" in worked and _PERCENT.search(question)
    clause = nearest_clause(
        THE_SET.sub("", worked), question, "%" if percent else rf"{NUMBER}|(?i:{_IN_WORDS.pattern})"
    )
    bold = passage.bold if len(numbers(passage.bold, question)) == 1 else ""
    texts = (bold, _counted(passage.text, question), _ASIDE.sub("", clause), clause, unlisted, worked, passage.text)
    for place, text in enumerate(texts):
        if found := numbers(THE_SET.sub("", text), question):
            value = next((each for each in found if not counts or isinstance(each, int)), found[0])
            if counts and f"{value}%" in text and text != passage.text:
                continue
            misfit = isinstance(value, float) if counts else isinstance(value, int) and not _PERCENT.search(text)
            is_the_set = value == len(names.all)  # more often its size than a result
            in_percent = bool(percent) and (value, True) in written_in(text)
            alone = AMOUNT.fullmatch(in_digits(unlisted).partition(",")[0].strip(" ."))
            return Reading(
                value, 2 * (bool(alone) + in_percent - misfit - is_the_set - bool(passage.items)) - (place > 4)
            )
    if found := numbers(passage.text, question) or numbers(re.split(r"\bis |: ", passage.text)[-1], question):
        return Reading(found[0], -5)
    return Reading(0, -5) if _NONE.search(passage.text) else None


def _counted(text: str, question: str) -> str:
    """Of a text that shows no sum, the last number that stands before the very words that the question counts."""
    asked = re.search(r"how many ([\w -]+?)s? (?:does|do|are|is|has|in)\b", question, re.I)
    if not asked or re.search(rf"{THINGS}|\bof\b", asked[1]) or re.search(r"=|total", text):
        return ""
    return "".join(re.findall(rf"(\d+) {re.escape(asked[1])}", in_digits(text), re.I)[-1:])


def numbers(reply: str, question: str) -> list[float]:
    """The numbers of a reply, less one repeat of each number of the question. Percentages only if asked for."""
    repeats = Counter(value for value, _ in written_in(question))
    found = []
    for value, percent in reversed(written_in(reply)):
        repeats[value] -= 1
        if repeats[value] < 0:
            found.append((value, percent))
    wants_percent = bool(_PERCENT.search(question))
    fitting = [value for value, percent in reversed(found) if percent == wants_percent]
    if not found and AMOUNT.fullmatch(reply.strip(" .\n")):
        found = written_in(reply)
    return fitting or [value for value, _ in reversed(found)]


def how_many(text: str) -> int:
    """The first whole number of a text that is no threshold, or 0."""
    return next((value for value, _ in written_in(without_bounds(in_digits(text))) if isinstance(value, int)), 0)


def in_digits(text: str) -> str:
    return _IN_WORDS.sub(lambda match: str(sum(_SPELLED[word] for word in re.split("[- ]", match[0].lower()))), text)


def written_in(text: str) -> list[tuple[float, bool]]:
    """Each number, and whether it is a percentage."""
    found = [
        (to_number(written), bool(percent))
        for written, percent in _NUMBER.findall(_NOT_A_RESULT.sub("", in_digits(text)))
    ]
    return [(int(value) if value.is_integer() else value, percent) for value, percent in found if abs(value) < 1e308]
