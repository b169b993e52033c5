"""The set or ranking that a reply gives: its verdict passage, as later passages add to it or take from it."""

import re
from collections.abc import Sequence
from itertools import dropwhile, filterfalse

from chemproto.scoring.prose.names import MENTION, Names
from chemproto.scoring.prose.numbers import how_many, in_digits
from chemproto.scoring.prose.passages import Passage
from chemproto.scoring.prose.relevance import nearest_clause, relevance, topics
from chemproto.scoring.prose.stances import Stances, stances_in
from chemproto.scoring.prose.statements import RULED_OUT, keeps_bounds, words
from chemproto.scoring.prose.tables import with_plain_tables
from chemproto.scoring.prose.verdict import ALSO, RETRACTS, Reading, concludes, is_remark, verdict

_ADMITS = words(
    r"(?:also|but|still|narrowly|just) (?:pass|meet|qualif|count|make|clear|scrape|squeak)\w*|so (?:do|does)"
)
_CONCEDES = words(r"but|(?:al)?though")
_CLOSED = re.compile(
    rf"^\W*(?:only|just) {MENTION}|\b(?:the only|only (?:one|two|three|\d+ [a-z]))|^(?:match|hit|qualif)\w*:", re.I
)
_BARE = re.compile(rf"(?:{MENTION}|\([^()]*\)|\W|and)+")
_LABELLED = re.compile(rf"[^\s:]+(?: [^\s:]+){{0,3}}:\W*{MENTION}")
_OTHERS = words(r"others?|rest|remaining|close\w*|near\w*|related|similar|only|next|all|checked|considered")
_YARDSTICK = re.compile(rf"\b(?:than|to|as|like|resembl\w+|with)(?: that of)? {MENTION}(?!,? (?:and |or )?{MENTION})")
_FOR_REFERENCE = words(r"reference|baseline|for comparison")
_MATCHES = words(r"match\w*|qualif\w+|meets?|satisf\w+|empty")
_IN_A_RUN = re.compile(rf"{MENTION}(?:(?:,|,? and) {MENTION})+")
_ORDERS = re.compile(rf"\b(?:rank\w*|order\w*|sort\w*|\w+est (?:to|first))\b|[<>→] {MENTION}", re.I)
_TOP = re.compile(
    r"\b(?:top|bottom|which|first|the) (\d{1,6})\b(?! (?:molecules|compounds|drugs)[,?.]|\.\d)"
    r"|(?<![\d.])(\d{1,6}) (?:most|least|\w+est)\b",
    re.I,
)
_FITS = 3


def selected(reply: Sequence[Passage], question: str, names: Names) -> list[str] | None:
    """The molecules that a reply selects, or None if it does not say."""
    after_names = set(dropwhile(lambda passage: not re.search(MENTION, passage.text), reply))

    def read(passage: Passage) -> Reading[list[str]] | None:
        chosen = _stances(passage, question, names).chosen
        if chosen is None:
            return None
        # After a list, "all of them" and "none of them" are about the list, unless they speak to the question.
        if not re.search(MENTION, passage.text) and passage in after_names:
            return Reading(chosen, _FITS) if not chosen and _speaks_to(passage, question) else None
        return Reading(chosen, _fit(passage, chosen, question, names))

    if not (found := verdict(reply, question, read)):
        return _all_but(reply, question, names)
    return _amended(reply, reply[found[0]], found[1], question, names)


def _speaks_to(passage: Passage, question: str) -> bool:
    """Whether it echoes the question, or draws a conclusion about what matches."""
    sums_up = concludes(Passage(passage.lead)) and _MATCHES.search(passage.claim)
    return bool(sums_up) or relevance(passage.text, question) >= 0.6


def _amended(reply: Sequence[Passage], main: Passage, chosen: list[str], question: str, names: Names) -> list[str]:
    """A verdict that does not claim to be whole may be one of several: "a passes. b does not. c passes"."""
    elsewhere = names.named("".join(passage.text for passage in reply if passage is not main))
    is_open = bool(chosen) and not _is_whole(main, chosen, question) and not concludes(main)
    is_part = is_open and not set(chosen) <= set(elsewhere)
    kept: dict[str, None] = {}
    is_later = False
    for passage in reply:
        if passage is main:
            kept, is_later = kept | dict.fromkeys(chosen), True
            continue
        retracts = is_later and RETRACTS.search(passage.text)
        admits = is_later and (_ADMITS.search(passage.claim) or (retracts and ALSO.search(passage.claim)))
        if is_remark(passage) and not admits and not retracts:
            continue
        said = _stances(passage, question, names)
        if retracts or (is_later and is_open and _rules_out(passage, question)):
            for name in said.excluded:
                kept.pop(name, None)
        if admits or (is_later and _adds(passage, question)) or (is_part and _is_parallel(passage, main, question)):
            kept |= dict.fromkeys(said.chosen or ())
    return list(kept)


def ranked(reply: Sequence[Passage], question: str, names: Names) -> list[str] | None:
    """The molecules that a reply ranks. A ranking that is told a sentence at a time goes on until it is long enough."""
    wanted = _length_asked(question)

    def read(passage: Passage) -> Reading[list[str]] | None:
        chosen = _stances(passage, question, names).chosen
        if chosen and wanted == 1 and not passage.items and not _BARE.fullmatch(passage.text):
            clause = names.named(nearest_clause(passage.text.replace(" and ", " & "), question, MENTION))
            chosen = [name for name in chosen if name in clause] or chosen
            if len(chosen) > 1 and not _IN_A_RUN.search(passage.text):  # "a edges out b", or only their values
                return Reading(chosen[:1])
        orders = _FITS * bool(wanted != 1 and _ORDERS.search(passage.claim))
        return None if chosen is None else Reading(chosen, _FITS * (len(chosen) == wanted) + orders)

    if not (found := verdict(reply, question, read)):
        return None
    order = list(found[1])
    if order and len(order) < wanted:
        told = [name for each in reply for name in stances_in(each.text, question, names).chosen or ()]
        order = list(dict.fromkeys(told))[:wanted]
    return order


def _all_but(reply: Sequence[Passage], question: str, names: Names) -> list[str] | None:
    """The rest of the set, where a reply names only the exceptions and counts the others."""
    excluded = {name for passage in reply for name in _stances(passage, question, names).excluded}
    rest = [name for name in names.all if name not in excluded]
    return rest if excluded and any(how_many(passage.claim) == len(rest) for passage in reply) else None


def _length_asked(question: str) -> int:
    """0 where the question does not say."""
    if top := _TOP.search(in_digits(question)):
        return int(top[1] or top[2])
    if re.search(r"\b(?:rank|order|sort|arrange)\b", question, re.I):
        return len(subjects) if len(subjects := re.findall(MENTION, question)) > 1 else 0
    return int(not re.search(r"\b(?:are|molecules|compounds|drugs)\b", re.sub(r"\b(?:of|among) .*", "", question)))


def _stances(passage: Passage, question: str, names: Names) -> Stances:
    """Molecules in bold leave the others as mere company. The question's yardstick counts only if listed as a match."""
    said = stances_in(with_plain_tables(passage.text + "\n", question), question, names, passage.title)
    if not said.chosen:
        return said
    yardsticks = set(names.named(" ".join(_YARDSTICK.findall(question))))
    runs = _IN_A_RUN.findall(passage.text)
    listed = set(names.named(" ".join([*filterfalse(_FOR_REFERENCE.search, passage.items), *runs])))
    chosen = [name for name in said.chosen if name not in yardsticks or name in listed]
    bold = set(names.named(passage.bold))
    bold.update(name for run in map(names.named, runs) if bold.intersection(run) for name in run)
    if passage.items and (_is_whole(passage, chosen, question) or keeps_bounds(passage.claim, question)):
        bold.clear()  # the lead speaks for every item
    return said._replace(chosen=[name for name in chosen if name in bold] or chosen or None)


def _fit(passage: Passage, chosen: list[str], question: str, names: Names) -> float:
    sifted = passage.items and len(chosen) < len(set(names.named(passage.text)))
    listed = passage.items or _BARE.fullmatch(passage.text)
    restates = len(chosen) > 1 and keeps_bounds(passage.claim, question)
    return _FITS * _is_whole(passage, chosen, question) + 1.5 * bool(listed) + 2 * bool(restates) + bool(sifted)


def _is_whole(passage: Passage, chosen: list[str], question: str) -> bool:
    """Whether it says that these are all: by "none", by "only", or by their number."""
    counted = how_many(re.split(MENTION, passage.claim)[0]) == len(chosen) != how_many(question)
    only = _CLOSED.search(passage.claim) and relevance(passage.claim, question) >= 0
    return counted or bool(only) or (not chosen and not re.search(MENTION, passage.text))


def _adds(passage: Passage, question: str) -> bool:
    about_it = relevance(passage.text, question) > 0 or keeps_bounds(passage.text, question)
    return bool(about_it and ALSO.search(passage.claim) and not _CONCEDES.search(passage.text))


def _rules_out(passage: Passage, question: str) -> bool:
    return bool(RULED_OUT.search(passage.text)) or keeps_bounds(passage.text, question) is False


def _is_parallel(passage: Passage, main: Passage, question: str) -> bool:
    """Whether both are lists under a label, or both say the like of their molecules."""
    both = (passage, main)
    if all(_LABELLED.match(each.text) for each in both):
        label = passage.text.partition(":")[0]
        return not _OTHERS.search(label) and len(topics(question) & topics(main.claim)) < max(2, len(topics(question)))
    if any(each.items or not re.match(rf"\W*{MENTION}", each.text) for each in both):
        return False
    alike = not _CONCEDES.search(passage.text) and _verb(passage) == _verb(main)
    as_near = relevance(passage.text, question) >= min(relevance(main.text, question), 0.5)
    return alike and as_near and bool(passage.bold) == bool(main.bold)


def _verb(passage: Passage) -> list[str]:
    said = re.findall(r"[a-z]{2,}", re.sub(r"\([^()]*\)", "", passage.text))
    return [word.removesuffix("s") for word in said if word not in ("also", "and")][:1]
