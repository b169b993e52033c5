"""Reading a value for each of several molecules or groups from a masked reply."""

import re
from collections.abc import Sequence

from chemproto.scoring.prose.names import MENTION, Names
from chemproto.scoring.prose.numbers import AMOUNT, BOUND, numbers, written_in
from chemproto.scoring.prose.passages import Passage
from chemproto.scoring.prose.relevance import nearest_clause
from chemproto.scoring.prose.scalars import FEW_WORDS, YES_OR_NO, identifier_in, is_yes
from chemproto.scoring.prose.selection import selected
from chemproto.scoring.prose.statements import (
    NUMBER,
    statements,
    to_number,
)
from chemproto.scoring.prose.tables import as_pairs
from chemproto.scoring.prose.verdict import RETRACTS, is_remark, without_afterthought

_PAIR = re.compile(r"[-*•\s]*(.*?)(?:: | = | [–—] )(.+?)\s*")
_LISTS_PAIRS = re.compile(r": |\*\*|^[-*•] ")
_NEXT_PAIR = re.compile(r"\n|; |, (?=[^,;:\n]+(?:: | = ))")


def values_on_a_line(text: str, names: Names) -> dict[str, float | str] | None:
    """Groups' amounts, where a text opens with a line of `label: amount; label: amount`. A label may be any text."""
    line, _, rest = text.partition("\n")
    pairs = [item.rpartition(": ") for item in line.removesuffix(".").split("; ")]
    amounts = [AMOUNT.fullmatch(cell) for _, colon, cell in pairs if colon and not re.fullmatch(r"\d+[a-z]", cell)]
    if len(amounts) < len(pairs) or not all(amounts) or (rest and not rest.startswith("Note: ")):
        return None
    if all(names.mask(label) != label for label, _, _ in pairs) or any(
        _LISTS_PAIRS.search(label) for label, _, _ in pairs
    ):
        return None
    return {
        names.spelling(pair[0]): to_number(amount[1]) for pair, amount in zip(pairs, amounts, strict=True) if amount
    }


def values_in(reply: Sequence[Passage], question: str, names: Names, bare: bool) -> dict[str, float | str] | None:
    """From its last list or table of pairs or, failing that, from its sentences. Groups' labels are read as written."""
    said = [each for each in map(without_afterthought, reply) if not is_remark(each)]
    whole = "\n".join(each.text for each in said)
    lists = [as_pairs("\n".join(each.items).replace("**", "") + "\n", question) for each in reversed(said)]
    if bare and not re.search(rf"{MENTION}|[:=]", whole):
        whole = re.sub(rf" (?={NUMBER}[^\d,;]*(?:[,;]|$))", ": ", whole)
    for text in (whole, *lists):
        if pairs := _pairs(text, names, bare or not re.search(MENTION, text) or "; " in text):
            return pairs
    return _in_sentences(as_pairs(whole + "\n", question), question, names) or (
        {} if selected(reply, question, names) == [] else None
    )


def _pairs(reply: str, names: Names, any_keys: bool) -> dict[str, float | str] | None:
    """The values of a text that is nothing but `name: value` pairs. With `any_keys`, a key may be a group's label."""
    found: dict[str, float | str] = {}
    for item in filter(str.strip, _NEXT_PAIR.split(reply)):
        if not (pair := _PAIR.fullmatch(item)) or len(keys := names.named(pair[1])) > 1:
            return None
        if not re.fullmatch(f"{MENTION}|", pair[1]) and not (any_keys and len(pair[1].split()) <= FEW_WORDS):
            return None
        cell = names.unmask(pair[2]).removesuffix(".")
        value: float | str = cell
        if bound := BOUND.fullmatch(cell):
            value = bound[1] + bound[2]
        elif amount := AMOUNT.fullmatch(cell):
            value = cell if re.fullmatch(r"\d+[a-z]", cell) else to_number(amount[1])  # "2b" is a label
        elif cell.lower() in ("yes", "no", "true", "false"):
            value = cell.lower() in ("yes", "true")
        elif " " in cell and re.search(r"\d", cell) and not names.named(pair[2]):
            return None
        found[keys[0] if keys and re.match(MENTION, pair[1]) else names.unmask(pair[1])] = value
    return found or None


def _in_sentences(reply: str, question: str, names: Names) -> dict[str, float | str] | None:
    """A value for each molecule, before or after its name. The first stands, unless it is taken back."""
    numeric: dict[str, float | str] = {}
    other: dict[str, float | str] = {}
    for statement in statements(reply):
        named = names.named(statement)
        found = [value for value, _ in written_in(statement)]
        if len(found) != len(named):
            found = numbers(statement, question)
        if len(found) == len(named):
            said = dict(zip(named, found, strict=True))
            numeric = {**numeric, **said} if RETRACTS.search(statement) else {**numeric, **said, **numeric}
            continue
        for name, after in zip(named, re.split(MENTION, statement)[1:], strict=True):
            clause = nearest_clause(after, question, NUMBER)
            if found := numbers(clause, question) or [value for value, _ in written_in(after)]:
                numeric.setdefault(name, found[0])
            elif (word := is_yes(after) if YES_OR_NO.search(after) else identifier_in(after, question)) is not None:
                other[name] = word
    return numeric or other or None
