"""Cutting a reply into statements, and telling whether one agrees with the question."""

import re

THINGS = r"(?:molecule|compound|drug|structure|match|hit|result|entrie|matche)s?"
NUMBER = r"(?<![\w.^/])[-−]?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?(?:e[-+]?\d+)?"


def words(pattern: str) -> re.Pattern[str]:
    """Whole words in any case; "n't" counts as a word."""
    return re.compile(rf"(?:\b|(?=n't))(?:{pattern})\b", re.I)


RULED_OUT = words(
    r"exclude[ds]?|exclusions?|omitted|rejected|removed|dropped|discarded|disqualified|eliminated|ruled out"
    r"|le(?:ft|ave) (?:\w+ )?out|filtered out|(?<!I )miss(?:es|ed|ing)?|f[ae]lls? short|non-?match\w*"
    r"|too (?:high|low|heavy|light|large|small|big|polar|lipophilic|many|few)"
    r"|(?:not|n't) (?:be )?(?:qualify|included?|listed|selected|make|among|match\w*|count(?:ed)?)"
    r"|(?:not|n't) (?:meet|satisfy) (?:the|this|these|your|both|all) (?:criteri\w+|conditions?|requirements?)"
)
ASKS_WHICH_FAIL = words(r"fail\w*|violat\w+|breaks?|reject\w*|(?:not|n't) (?:pass|meet|satisfy|comply)")
_NEGATION = words(
    r"not(?! only)|n't|cannot|never|neither|without(?! (?:any |a )?violation)|lack(?:s|ing)?"
    r"|fail(?:s|ed|ing|ures?)?|violat(?:es?|ed|ing)|breaks?"
    r"|non-?compliant|free of|(?<=\w-)free"
    r"|(?<!above )(?<!below )(?<!than )(?<!over )(?<!under )zero(?= \w)"
    r"|no(?= (?!violat|more|less|fewer|greater|higher|lower)\w)"
)
_UP = r"above|over|exceed(?:s|ing)?|(?:more|greater|higher|larger|heavier) than|at least"
_DOWN = r"below|under|(?:less|lower|smaller|fewer|lighter) than|at most"
_BOUND = re.compile(
    rf"(?P<not>(?:\bnot?|n't) )?(?:(?P<up>\b(?:{_UP})|[>≥]=?)|\b(?:{_DOWN})|[<≤]=?)"
    rf"(?: or equal to)?(?: the)?(?: (?:threshold|limit|cut-?off)(?: of)?)?\s*(?P<at>{NUMBER})",
    re.I,
)
# Not "listed below", which points at the page.
_SIDE = re.compile(
    r"\b(?:above|over|below|under)(?= (?:it|that|this|the (?:threshold|limit|cut-?off))\b)"
    r"|(?<=[:|–-] )(?:above|below)(?=\W*$)",
    re.I,
)
# "46 > 100? No" is one statement, and so is a row of a table.
_BREAK = re.compile(
    r"\n|(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)"
    r"(?!(?<=\?) +(?i:yes|no|true|false|[→✓✔✅✗✘❌])(?!\w| [a-z]))[ \t]++(?!\|)"
)


def statements(text: str) -> list[str]:
    """The lines and sentences of a text."""
    return [statement.strip() for statement in _BREAK.split(text) if statement.strip()]


def without_bounds(text: str) -> str:
    return _BOUND.sub("", text)


def negated(text: str) -> bool:
    """Whether a text is negative on balance. "Does not fail" is not, nor is the bound "not above 5"."""
    return len(_NEGATION.findall(_BOUND.sub("", text))) % 2 == 1


def has_negation(text: str) -> bool:
    return bool(_NEGATION.search(_BOUND.sub("", text)))


def keeps_bounds(text: str, question: str) -> bool | None:
    """Whether a text puts a value on the question's side of its thresholds. None if it names none of them."""
    asked = _bounds(question)
    sides = [bound in asked for bound in _bounds(text) if bound[0] in {at for at, _ in asked}]
    if len(directions := {up for _, up in asked}) == 1:  # then a bare "falls below it" is clear
        sides += [(side.lower() in ("above", "over")) in directions for side in _SIDE.findall(text)]
    return all(sides) if sides else None


def to_number(text: str) -> float:
    return float(text.replace(",", "").replace("−", "-"))


def _bounds(text: str) -> set[tuple[float, bool]]:
    return {(to_number(match["at"]), bool(match["up"]) != bool(match["not"])) for match in _BOUND.finditer(text)}
