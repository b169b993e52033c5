"""Reading numbers, verdicts and identifiers from a masked reply."""

import re
from collections import Counter

from chemproto.scoring.prose.names import MENTION, Names
from chemproto.scoring.prose.statements import NUMBER, THINGS, keeps_bounds, negated, statements, to_number, words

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
    r"\brule[- ]of[- ](?:5|3)\b|(?<=\d)\s*(?:/|(?:out )?of(?: the| these| all)?)\s*\d+|"
    r"\b(?:out of|of|among|across|over|for|in) (?:the|these|all(?: the)?) \d+(?= [a-z])|\bout of \d+",
    re.I,
)
_NUMBER = re.compile(rf"({NUMBER})(?![\d.]*(?:st|nd|rd|th|D|-[a-z]+)\b)(\s*(?:%|per ?cent))?")
_WORKING = re.compile(
    r"(?:[+*/×÷]| [-−] )[^=≈\n]{0,40}\d\W*[=≈]|\b(?:total|count):|\b(?:giving|which gives|comes to|I count|so there)\b",
    re.I,
)
_NONE = words(r"none|no")
_PERCENT = re.compile(r"%|\b(?:per ?cent|share|proportion|fraction)", re.I)
_VERDICT = re.compile(r"(?:^|[:|(–—-]|\bis)\W{0,4}(yes|true|no|false)\b(?! (?!it\b)[a-z])", re.I | re.M)
_HOLDS = words(r"pass(?:es)?|meets?|satisfies|compl(?:ies|iant)|contains?|does|has an?")
# A formula, a SMILES or a key: it has a digit, a bond or a bracket, or a capital after its first letter.
_IDENTIFIER = re.compile(r"(?=\S*[A-Za-z])(?=\S+[A-Z\d=#(\[]|\[)[^\s,;]+")
_THE_SET = re.compile(
    rf"\b(?:all|the|these|checked|checking|has|have|with|lists?) \d+ (?:{THINGS}|rows)\b|\b(?:remaining|other) \d+",
    re.I,
)
_UNIT = r"(?: ?(?:[^\W\d]|[%°/(])[^\s,;]*| 10\^-?\d+ \S+)?"
_BOUND = re.compile(rf"([<>]=?|[≤≥]) ?({NUMBER}){_UNIT}")
_AMOUNT = re.compile(rf"(?:about |[~≈] ?)?({NUMBER}){_UNIT}")
_PAIR = re.compile(r"[-*•\s]*(.*?)(?:: | = )(.+?)\s*")
_NEXT_PAIR = re.compile(r"\n|; |, (?=[^,;:\n]+(?:: | = ))")
_FEW_WORDS = 4
_JARGON = {"SMILES", "InChIKey", "InChI", "RDKit", "RDKit's", "IUPAC"}


def number(reply: str, question: str) -> float | None:
    """The first number that is neither the question's own nor a listed molecule's; after any working."""
    worked = _WORKING.split(reply)[-1]
    unlisted = re.sub(rf"{MENTION}\s*\([^()]*\)", "", worked)
    for text in (_THE_SET.sub("", unlisted), unlisted, worked, reply):
        if found := numbers(text, question):
            return found[0]
    if (_NONE.search(reply) and not re.match(r"\W*no\W", reply + " ", re.I)) or re.match(r"\W*no \w", reply, re.I):
        return 0
    return None


def numbers(reply: str, question: str) -> list[float]:
    """The numbers of a reply, less one repeat of each number of the question. Percentages only if asked for."""
    repeats = Counter(value for value, _ in _written(question))
    found = []
    for value, percent in reversed(_written(reply)):
        repeats[value] -= 1
        if repeats[value] < 0:
            found.append((value, percent))
    wants_percent = bool(_PERCENT.search(question))
    fitting = [value for value, percent in reversed(found) if percent == wants_percent]
    if not found and _AMOUNT.fullmatch(reply.strip(" .\n")):
        found = _written(reply)
    return fitting or [value for value, _ in reversed(found)]


def states_value(reply: str, question: str) -> bool:
    """Whether a text gives a number, a verdict or an identifier of its own."""
    formula = re.search(r"\bis:? [`\"]?[A-Z][A-Za-z]*[\d(=]", reply)
    return bool(numbers(_THE_SET.sub("", reply), question) or _VERDICT.search(reply) or formula)


def how_many(question: str) -> int:
    """How long a ranking the question asks for, as far as its first whole number tells."""
    return next((value for value, _ in _written(question) if isinstance(value, int)), 1)


def pairs(reply: str, names: Names, bare: bool) -> dict[str, float | str] | None:
    """The values of a text that is nothing but `name: value` pairs. Unless it is `bare`, each key is a known name."""
    found: dict[str, float | str] = {}
    for item in filter(str.strip, _NEXT_PAIR.split(reply)):
        if not (pair := _PAIR.fullmatch(item)) or len(keys := names.named(pair[1])) > 1:
            return None
        if not re.fullmatch(f"{MENTION}|", pair[1]) and not (bare and len(pair[1].split()) <= 2):
            return None
        cell = names.unmask(pair[2]).removesuffix(".")
        value: float | str = cell
        if bound := _BOUND.fullmatch(cell):
            value = bound[1] + bound[2]
        elif amount := _AMOUNT.fullmatch(cell):
            value = cell if re.fullmatch(r"\d+[a-z]", cell) else to_number(amount[1])  # "2b" is a label
        elif cell.lower() in ("yes", "no", "true", "false"):
            value = cell.lower() in ("yes", "true")
        elif " " in cell and re.search(r"\d", cell) and not names.named(pair[2]):
            return None
        found[keys[0] if keys else pair[1]] = value
    return found or None


def values(reply: str, question: str, names: Names) -> dict[str, float | str] | None:
    """A value for each molecule, before or after its name. A later statement of it corrects an earlier one."""
    numeric: dict[str, float | str] = {}
    other: dict[str, float | str] = {}
    for statement in statements(reply):
        named = names.named(statement)
        found = [value for value, _ in _written(statement)]
        if len(found) != len(named):
            found = numbers(statement, question)
        if len(found) == len(named):
            numeric |= zip(named, found, strict=True)
            continue
        for name, after in zip(named, re.split(MENTION, statement)[1:], strict=True):
            if found := numbers(after, question) or [value for value, _ in _written(after)]:
                numeric[name] = found[0]
            elif (word := _verdict(after) if _VERDICT.search(after) else _identifier(after, question)) is not None:
                other[name] = word
    return numeric or other or None


def boolean(reply: str, question: str) -> bool | None:
    """A yes or no, or else what the first statement that takes a side says."""
    if _VERDICT.search(reply):
        return _verdict(reply)
    for statement in statements(reply):
        within = keeps_bounds(statement, question)
        if within is not None or negated(statement) or _HOLDS.search(statement):
            return (negated(statement) == negated(question)) == (within is not False)
    return None


def text(reply: str, question: str, names: Names) -> str | None:
    """A quoted span, a bare phrase, an identifier such as a formula, or what follows "is" or a colon."""
    quoted = re.findall(r'`+([^`\n]+)`|"([^"\n]+)"', reply)
    spans = [span for pair in quoted for span in pair if span and span not in question]
    plain = re.split(r":\s|\bis\s", reply.strip())[-1].strip().removesuffix(".")
    if bound := _BOUND.fullmatch(plain):
        found = bound[1] + bound[2]
    elif spans:
        found = spans[-1]
    elif plain == reply.strip().removesuffix(".") and len(plain.split()) <= _FEW_WORDS:
        found = plain
    else:
        found = _identifier(reply, question) or (plain if "\n" not in plain else "")
    return names.unmask(found) or None


def _verdict(reply: str) -> bool:
    return _VERDICT.findall(reply)[0].lower() in ("yes", "true")


def _identifier(reply: str, question: str) -> str | None:
    tokens = [token.rstrip(".:").strip('`"|') for token in _IDENTIFIER.findall(reply)]
    asked = {word.strip("?.,:") for word in question.split()}
    return max((token for token in tokens if token not in asked | _JARGON), key=len, default=None)


def _written(text: str) -> list[tuple[float, bool]]:
    """Each number, and whether it is a percentage."""
    digits = _IN_WORDS.sub(lambda match: str(sum(_SPELLED[word] for word in re.split("[- ]", match[0].lower()))), text)
    found = [(to_number(written), bool(percent)) for written, percent in _NUMBER.findall(_NOT_A_RESULT.sub("", digits))]
    return [(int(value) if value.is_integer() else value, percent) for value, percent in found if abs(value) < 1e308]
