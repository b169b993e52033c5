"""Reading a yes or no, or an identifier, from a masked reply."""

import re

from chemproto.scoring.prose.names import MENTION, Names
from chemproto.scoring.prose.numbers import BOUND, THE_SET, numbers
from chemproto.scoring.prose.passages import Passage
from chemproto.scoring.prose.relevance import relevance
from chemproto.scoring.prose.statements import (
    keeps_bounds,
    negated,
    words,
)
from chemproto.scoring.prose.verdict import Reading

YES_OR_NO = re.compile(
    r"(?:^|[:|(–—-]|\b(?:is|but|so)\b)\W{0,4}(yes|ye[ap]h?|true|no|nope|false)\b(?! (?!it\b)[a-z])", re.I | re.M
)
_HOLDS = words(r"pass(?:es)?|meets?|satisfies|compl(?:ies|iant)|contains?|does|has an?|it is")
_COMPARED = words(r"(lighter|lower|smaller|less|fewer)|heavier|higher|larger|greater|bigger|more")
# A formula, a SMILES or a key: it has a digit, a bond or a bracket, or a capital after its first letter.
_IDENTIFIER = re.compile(r"(?=\S*[A-Za-z])(?=\S+[A-Z\d=#(\[]|\[)[^\s,;]+")
FEW_WORDS = 4
_JARGON = {"SMILES", "InChIKey", "InChI", "RDKit", "RDKit's", "IUPAC"}


def states_value(reply: str, question: str) -> bool:
    """Whether a text gives a number, a verdict or an identifier of its own."""
    formula = re.search(r"\bis:? [`\"]?[A-Z][A-Za-z]*[\d(=]", reply)
    return bool(numbers(THE_SET.sub("", reply), question) or YES_OR_NO.search(reply) or formula)


def boolean_in(passage: Passage, question: str) -> Reading[bool] | None:
    """A yes or no, or else the side that a statement takes."""
    said = passage.text
    if YES_OR_NO.search(said):
        return Reading(is_yes(said), 0 if passage.items else 6)
    within = keeps_bounds(said, question)
    order = [re.findall(MENTION, each) for each in (said, question)]
    asked, mine = _COMPARED.search(question), _COMPARED.search(said)
    if asked and mine and len(order[1]) == 2 and sorted(order[0][:2]) == sorted(order[1]):
        turns = (order[0][0] != order[1][0]) + (bool(mine[1]) != bool(asked[1])) + negated(said)
        return Reading(turns % 2 == 0, 1)
    if within is None and not negated(said) and not _HOLDS.search(said) and relevance(said, question) < 1:
        return None
    return Reading((negated(said) == negated(question)) == (within is not False), -2 * bool(passage.items))


def text_in(passage: Passage, question: str, names: Names) -> Reading[str] | None:
    """A quoted span, a bare phrase, an identifier such as a formula, or what follows "is" or a colon."""
    said = passage.text.removesuffix(".")
    quoted = re.findall(r'`+([^`\n]+)`|"([^"\n]+)"', said)
    spans = [span for pair in quoted for span in pair if span and span not in question]
    plain = re.split(r":\s|\bis\s", said)[-1].strip()
    identifier = identifier_in(passage.bold, question) or identifier_in(said, question)
    if bound := BOUND.fullmatch(plain):
        found, fit = bound[1] + bound[2], 0
    elif said.startswith("The answer is ") and not spans:
        found, fit = plain, 3
    elif spans:
        found, fit = spans[-1], 3
    elif plain == said and len(plain.split()) <= FEW_WORDS:
        found, fit = plain, 3 if identifier == plain else -3
    else:
        found, fit = identifier or plain, 3 if identifier else -3
    return Reading(names.unmask(found), fit) if found else None


def is_yes(reply: str) -> bool:
    return str(YES_OR_NO.findall(reply)[0]).lower().startswith(("y", "t"))


def identifier_in(reply: str, question: str) -> str | None:
    tokens = [token.rstrip(".:").strip('`"|') for token in _IDENTIFIER.findall(reply)]
    asked = {word.strip("?.,:") for word in question.split()}
    return max((token for token in tokens if token not in asked | _JARGON), key=len, default=None)
