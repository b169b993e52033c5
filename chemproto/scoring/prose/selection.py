"""Which molecules a reply puts forward, as against those that it only mentions or rules out."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from chemproto.scoring.prose.names import MENTION, MENTION_END, Names
from chemproto.scoring.prose.scalars import how_many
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
_AFFIRMED = words(r"pass(?:es)?|meets?|satisf(?:y|ies)|compl(?:y|ies)|contains?|do(?:es)?|ha(?:s|ve) an?")

_NOTHING = words(rf"none|nothing|empty|(?:no|zero|0|(?:not|n't)(?: \w+)? any)(?: \w+)? {THINGS}|there (?:are|is) no")
_EVERYTHING = words(
    rf"all(?: of)?(?: the| these)?(?: \d+| thirty)? (?:{THINGS}|them)|every (?:{THINGS}|one)"
    r"|(?:all|everything)(?= $)"
)
_ALSO = words(r"also|too|as well|except|actually|wait|correction")
_OPENS_WITH_NONE = re.compile(rf"\W*(?:there are )?(?:none|no (?:such )?{THINGS})\b[^:]*$", re.I)
_COMPARED_WITH = re.compile(rf"\b(?:to|than|like|as|from|with|of)\s+({MENTION})", re.I)

_PARAGRAPH = re.compile(r"(?<![:\n])\n\n+(?![-*•|\n])")
_REST = r"(?:the|all|every|no)(?: the)? (?:rest|others?|remaining)"
_CLAUSE = re.compile(
    rf";|(?=\b(?:but|while|whereas|although|however|because|since|{_EXCEPT}|{_REST})\b)"
    rf"|,? (?=(?:and )?(?<!but )not {MENTION})|(?<={MENTION_END}), (?=(?:the|all|these|we)\b)"
    rf"|,? (?=leaving\b)|, (?=(?:with|as|so) {MENTION})",
    re.I,
)
_GOES_ON = re.compile(
    r"but (?:its|their|(?:it |they )?(?:is|are|was|were|do|did|ha|fail|violat|miss|exceed|f[ae]ll|\w+ed\b))"
)
# "c is close. However, it fails" is one statement about c.
_TURN = re.compile(r"\.\s(?:However|But|Yet),? (?=(?:its?|they|their)\b)")
_PASSED_OVER = re.compile(rf"~~.*?~~|\b(?:(?<!other )(?<!rather )than|ahead of) {_NAMES}", re.I)
_BRACKETED_NAMES = re.compile(rf"\(({_NAMES})\)")
# A list of names is one item; a name after another's predicate starts the next: "a passes, b does not".
_ITEM = re.compile(rf"(?<=[\w%✗✘❌✓✔✅])(?:,|,? and) (?={MENTION})")
_ASIDE = re.compile(rf"({MENTION})?\s*\(([^()]*)\)")


class _Stance(Enum):
    NAMED = auto()
    CHOSEN = auto()
    EXCLUDED = auto()
    CHOSEN_BY_NEGATION = auto()  # "a fails", where the question asks which fail
    AFFIRMED = auto()  # "b passes", in reply to the same question


def selected(reply: str, question: str, names: Names) -> list[str] | None:
    """The molecules that a masked reply selects, in its order, or None if it does not say."""
    subjects = re.findall(MENTION, question)
    reply = _COMPARED_WITH.sub(lambda match: "" if match[1] in subjects else match[0], reply)
    reply = _BRACKETED_NAMES.sub(r"\1", _PASSED_OVER.sub("", _TURN.sub(" but ", reply)))
    stances: dict[str, set[_Stance]] = {name: set() for name in names.named(reply)}
    for paragraph in _PARAGRAPH.split(reply):
        for text, stance in _stances(paragraph, question):
            for name in names.named(text):
                stances[name].add(stance)

    contrasted = any(_Stance.CHOSEN_BY_NEGATION in held for held in stances.values())
    excluded = {
        name
        for name, held in stances.items()
        if _Stance.EXCLUDED in held or (contrasted and held - {_Stance.NAMED} == {_Stance.AFFIRMED})
    }
    if (whole := _whole_answer(reply, question, names)) is not None:  # what it only mentions after that is comment
        closed = bool(whole) and not _ALSO.search(reply)
        excluded |= {
            name for name, held in stances.items() if name not in whole and (closed or held == {_Stance.NAMED})
        }
    if kept := [name for name in stances if name not in excluded]:
        return kept
    for clause in (clause for statement in statements(reply) for clause in _CLAUSE.split(statement)):
        if _NOTHING.search(clause):
            return []
        if _EVERYTHING.search(clause) and not re.search(MENTION, clause):
            everything = _stance(clause, question) is not _Stance.EXCLUDED
            return [name for name in names.all if name not in excluded] if everything else []
    return None


def _whole_answer(reply: str, question: str, names: Names) -> list[str] | None:
    """The names in the first statement, if it says that they are all: by "none", by "only", or by their number."""
    first = "".join(statements(reply)[:1])
    if _OPENS_WITH_NONE.match(first) and not re.search(rf"\b(?:but|only|besides|{_EXCEPT})\b.*{MENTION}", first):
        return []
    named = names.named(first)
    counted = len(named) > 1 and how_many(re.split(MENTION, first)[0]) == len(named) != how_many(question)
    return named if counted or re.match(rf"\W*only {MENTION}", first, re.I) else None


def _stances(paragraph: str, question: str) -> Iterator[tuple[str, _Stance]]:
    """Stretches of text, each with its stance on the names in it. A heading's holds for the list below it."""
    heading = _Stance.NAMED
    for statement in statements(paragraph):
        if not re.search(MENTION, statement):
            if re.search(r":\W*$|^#", statement) or (len(statement.split()) == 1 and statement.isalpha()):
                heading = _stance(statement, question)
            continue
        if not re.match(rf"[\W\d]*?{MENTION}", statement):
            heading = _Stance.NAMED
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
            # "None except a" and "all fail except a" choose it.
            exception = _NOTHING.search(before) or (
                not re.search(MENTION, before) and _stance(before, question) is _Stance.EXCLUDED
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
        if ruled_out or has_negation(text):
            return _Stance.CHOSEN_BY_NEGATION
        return _Stance.AFFIRMED if _AFFIRMED.search(text) else _Stance.NAMED
    if negated(text) != (within is False):
        return _Stance.EXCLUDED
    return _Stance.CHOSEN if within or _AFFIRMED.search(text) else _Stance.NAMED
