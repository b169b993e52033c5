"""Which molecules a passage puts forward, as against those that it only mentions or rules out."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from chemproto.scoring.prose.names import MENTION, MENTION_END, Names
from chemproto.scoring.prose.numbers import how_many
from chemproto.scoring.prose.relevance import topics
from chemproto.scoring.prose.statements import (
    ASKS_WHICH_FAIL,
    RULED_OUT,
    THINGS,
    has_negation,
    keeps_bounds,
    negated,
    statements,
    words,
)

_EXCEPT = r"except|excluding|apart from|aside from|other than|with the exception of|unlike|rather than|instead of"
_NAMES = rf"{MENTION}(?:(?:,|,? and|,? or) {MENTION})*"
_SET_ASIDE = re.compile(rf"^\W*(?:{_EXCEPT}|(?:but |and )?not (?={MENTION}))", re.I)
# A cell or a tag that is a verdict by itself: "| aspirin | 0.55 | no |".
_MARKED_NO = re.compile(r"[✗✘❌]|[|:(,>?→–—-]\s*(?:no|false|drop)\s*(?:[|).,;]|$)|^\W*no:", re.I)
_AFFIRMED = words(
    r"pass(?:es)?|meets?|satisf(?:y|ies)|compl(?:y|ies)|contains?|do(?:es)?|ha(?:s|ve) an?|qualif(?:y|ies)|counts?"
)

_FAILS = words(r"fail\w*")
_LACKS = re.compile(r"\b(?:no|zero|without|lacks?|(?:fails|violates)(?= (?-i:[A-Z]))) ((?:[\w-]+ ?){1,3})", re.I)
_NOTHING = words(
    rf"none|nothing|empty|(?:no|zero|0|(?:not|n't)(?: \w+)? any)(?: \w+)? {THINGS}"
    r"|there (?:are|is) no|(?:not|n't)(?: find)? any|found no"
)
_EVERYTHING = words(
    rf"all(?: of)?(?: the| these)?(?: \d+| thirty)? (?:{THINGS}|them)|every (?:{THINGS}|one)"
    r"|(?:all|everything)(?= $)"
)
_BY_THE_WAY = re.compile(r"\b(?:al)?though\b[^,;]*|(?<=\w )\([^()]*\)", re.I)
_SURVEYS = words(r"I|we|check\w*|through|across|among|of all|for all")
_OPENS_WITH_NONE = re.compile(rf"\W*(?:there are )?(?:none|no (?:such )?{THINGS})\b[^:]*$", re.I)
_COMPARED_WITH = re.compile(rf"\b(?:to|than|like|as|from|with|of)\s+({MENTION})", re.I)

_REST = r"(?:the|all|every|no)(?: the)? (?:rest|others?|remaining)"
_CLAUSE = re.compile(
    rf";|(?=\b(?:but|while|whereas|although|however|because|since|{_EXCEPT}|{_REST})\b)"
    rf"|,? (?=(?:and )?(?<!but )not {MENTION})|(?<={MENTION_END}), (?=(?:the|all|these|we)\b)"
    rf"|,? (?=leaving\b)|, (?=(?:with|as|so) {MENTION})",
    re.I,
)
_GOES_ON = re.compile(
    r"but (?:it'?s|their|they're|(?:it |they )?(?:is|are|was|were|do|did|ha|fail|violat|miss|exceed|f[ae]ll|\w+ed\b))"
)
_PASSED_OVER = re.compile(
    rf"~~.*?~~|\b(?:(?<!other )(?<!rather )than"
    rf"|ahead of|behind|after|below|above|beating|versus|vs\.?|compared (?:to|with)) {_NAMES}",
    re.I,
)
# "Of a, b and c, b is the heaviest" first lists the candidates.
_CANDIDATES = re.compile(
    rf"^(?:(?:out )?of|among|between) {MENTION}(?:, {MENTION})*,? and {MENTION},(?=.*{MENTION})", re.I
)
_BRACKETED_NAMES = re.compile(rf"\(({_NAMES})\)")
# A list of names is one item; a name after another's predicate starts the next: "a passes, b does not".
_ITEM = re.compile(rf"(?<=[\w%✗✘❌✓✔✅])(?:,|,? and) (?={MENTION})")
_ASIDE = re.compile(rf"({MENTION})?\s*\(([^()]*)\)")


class _Stance(Enum):
    NAMED = auto()
    CHOSEN = auto()
    EXCLUDED = auto()
    DOUBTED = auto()  # "a has no rings", where the question does not speak of rings
    CHOSEN_BY_NEGATION = auto()  # "a fails", where the question asks which fail
    AFFIRMED = auto()  # "b passes", in reply to the same question


class Stances(NamedTuple):
    """`chosen` is None where a passage puts nothing forward. `affirmed` is whether it says that one qualifies."""

    chosen: list[str] | None
    excluded: set[str]
    affirmed: bool


def stances_in(text: str, question: str, names: Names, title: str = "") -> Stances:
    subjects = re.findall(MENTION, question)
    text = _COMPARED_WITH.sub(lambda match: "" if match[1] in subjects else match[0], _CANDIDATES.sub("", text))
    text = _BRACKETED_NAMES.sub(r"\1", _PASSED_OVER.sub("", text))
    if _OPENS_WITH_NONE.match(text) and not re.search(rf"\b(?:but|only|besides|{_EXCEPT}|{_REST})\b", text):
        return Stances([], set(), False)
    stances: dict[str, set[_Stance]] = {name: set() for name in names.named(text)}
    for stretch, stance in _stances(text, question, _stance(title, question)):
        for name in names.named(stretch):
            stances[name].add(stance)

    taken = set().union(*stances.values())
    contrasted = _Stance.CHOSEN_BY_NEGATION in taken
    excluded = {
        name
        for name, held in stances.items()
        if _Stance.EXCLUDED in held or (contrasted and held - {_Stance.NAMED} == {_Stance.AFFIRMED})
    }
    doubted = {name for name, held in stances.items() if _Stance.DOUBTED in held}
    if "\n" not in text and set(stances) - doubted - excluded:  # in a list, it only describes
        excluded |= doubted
    chosen: list[str] | None = [name for name in stances if name not in excluded] or None
    for clause in (
        clause for statement in statements(text) for clause in _CLAUSE.split(_BY_THE_WAY.sub("", statement))
    ):
        if chosen is not None or re.search(_REST, clause, re.I):
            break
        if _NOTHING.search(clause) and not re.search(MENTION, clause):
            chosen = []
        elif (
            _EVERYTHING.search(clause)
            and how_many(clause) in (0, len(names.all))
            and not re.search(MENTION, clause)
            and not _SURVEYS.search(clause)
        ):
            everything = _stance(clause, question) is not _Stance.EXCLUDED
            chosen = [name for name in names.all if name not in excluded] if everything else []
    return Stances(chosen, excluded, contrasted or _Stance.CHOSEN in taken)


def _stances(paragraph: str, question: str, title: _Stance) -> Iterator[tuple[str, _Stance]]:
    """Stretches of text, each with its stance on the names in it. A heading's holds for the list below it."""
    heading = title
    for statement in statements(paragraph):
        if not re.search(MENTION, statement):
            if re.search(r":\W*$|^#", statement) or (len(statement.split()) == 1 and statement.isalpha()):
                heading = _stance(statement, question)
            continue
        if not re.match(rf"[\W\d]*?{MENTION}", statement):
            heading = title
        for aside in _ASIDE.finditer(statement):
            if re.search(MENTION, aside[2]):
                yield from _clause_stances(aside[2], question, _Stance.NAMED)
            elif aside[1]:
                yield aside[1], _stance(f"({aside[2]})", question)
        yield from _clause_stances(_ASIDE.sub(r"\1", statement), question, heading)


def _clause_stances(statement: str, question: str, heading: _Stance) -> Iterator[tuple[str, _Stance]]:
    before = ""
    for clause in filter(str.strip, _CLAUSE.split(statement)):
        first = re.search(MENTION, clause)
        if not first:
            if _GOES_ON.match(clause):
                yield _ITEM.split(before)[-1], _stance(clause, question)
        elif _SET_ASIDE.match(clause) or (re.match(rf"but {MENTION}", clause, re.I) and _EVERYTHING.search(before)):
            # "None except a" and "all fail except a" choose it, as "all pass except a" does if asked which fail.
            exception = _NOTHING.search(before) or (
                not re.search(MENTION, before) and _stance(before, question) in (_Stance.EXCLUDED, _Stance.AFFIRMED)
            )
            yield clause, _Stance.CHOSEN if exception else _Stance.EXCLUDED
        else:
            lead = clause[: first.start()]
            for item in _ITEM.split(clause[first.start() :]):
                held = (_stance(item, question), _stance(lead, question), heading)
                yield item, _first_taken(held)
        before = clause


def _first_taken(stances: tuple[_Stance, ...]) -> _Stance:
    if _Stance.EXCLUDED in stances:
        return _Stance.EXCLUDED
    return next((stance for stance in stances if stance is not _Stance.NAMED), _Stance.NAMED)


def _stance(text: str, question: str) -> _Stance:
    ruled_out = RULED_OUT.search(text) or _MARKED_NO.search(text)
    if ruled_out and not ASKS_WHICH_FAIL.search(question):
        return _Stance.EXCLUDED
    within = keeps_bounds(text, question)
    if has_negation(question):
        if _FAILS.search(text) and not ASKS_WHICH_FAIL.search(question):
            return _Stance.EXCLUDED
        if ruled_out or has_negation(text):
            return _Stance.CHOSEN_BY_NEGATION
        return _Stance.AFFIRMED if _AFFIRMED.search(text) else _Stance.NAMED
    if (lacks := _LACKS.search(text)) and within is not False and not topics(lacks[1]) & topics(question):
        return _Stance.DOUBTED
    if negated(text) != (within is False):
        return _Stance.EXCLUDED
    return _Stance.CHOSEN if within or _AFFIRMED.search(text) else _Stance.NAMED
