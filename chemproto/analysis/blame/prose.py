"""Blame in a prose protocol. Each handoff is read as the final reply is, and a retold table is held to the tool's."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from math import isclose

from chemproto.analysis.blame.steps import MOST_NAMES, Blame, Case, Step, losses
from chemproto.analysis.words import answer_text, listed
from chemproto.answers import Answer
from chemproto.errors import InputError
from chemproto.operations import load_library
from chemproto.plans import Call, expand, parse, walk
from chemproto.scoring.judging import read_answer
from chemproto.scoring.prose.names import MENTION, Names
from chemproto.scoring.scores import RELATIVE_TOLERANCE, dropped_and_added, score

NUMBER = re.compile(r"(?<![\w.])-?\d*\.?\d+")
_built_in = cache(load_library)  # a report never runs a user's own files


class Retelling:
    """A role's prose, beside the table that its tool gave it."""

    def __init__(self, step: Step, names: Names) -> None:
        self.table = {name: cells for name, *cells in list(csv.reader(io.StringIO(step.tool_result)))[1:]}
        self.told: dict[str, list[str]] = {}
        masked = names.mask(step.said("evidence"))
        for name, words in zip(names.named(masked), re.split(MENTION, masked)[1:], strict=True):
            self.told.setdefault(name, []).append(words.strip().partition("\n\n")[0])

    def flaw(self, name: str) -> str:
        if name not in self.told:
            return "dropped"
        if name not in self.table:
            return "made up the values of"
        # A mention with no figure, in a closing remark say, contradicts nothing.
        mentions = [words for words in self.told[name] if NUMBER.search(words.partition("\n")[0])] or self.told[name]
        faithful = all(_states(words, cell) for words in mentions for cell in self.table[name])
        return "" if faithful else "changed the values of"


def blame_prose(case: Case) -> list[Blame]:
    if missing := _missing_column(case):
        return [missing]
    row, last = case.row, len(case.steps) - 1
    names = case.log.names.get(case.question["molecules"]) or Names([*row["dropped"], *row["added"]])
    final = row["answer"] and Answer.from_json(row["answer"])
    retold: dict[int, Retelling] = {}
    claims: dict[int, Answer | None] = {}
    for place, step in enumerate(case.steps[:-1]):
        if step.has_table:
            retold[place] = Retelling(step, names)
        elif step.said("evidence"):
            claims[place] = read_answer(step.said("evidence"), case.question["question"], case.expected, names)
    claims[last] = final
    places = sorted([*retold, *claims])

    if case.expected.shape == "molecules" and (row["dropped"] or row["added"]):
        # In a set each molecule's fate is its own.
        differences = {place: claim and dropped_and_added(claim, case.expected) for place, claim in claims.items()}

        def spoiled(name: str, place: int) -> bool:
            if place in retold:
                return retold[place].flaw(name) not in ("", "dropped" if name in row["added"] else "")
            if lists := differences[place]:
                return any(name in each for each in lists)
            return name in row["dropped"] and name not in names.named(names.mask(case.steps[place].said("evidence")))

        lost: dict[int, list[str]] = {}
        for name in (*row["dropped"], *row["added"]):
            lost.setdefault(_origin(places, partial(spoiled, name)), []).append(name)
    else:
        needed = _rows_needed(case, names)

        def inexact(place: int) -> bool:
            if place in retold:
                return any(map(retold[place].flaw, needed))
            return score(claims[place], case.expected) < 1

        lost = {_origin(places, inexact): needed}
    return [
        case.blame(place, _flaws(retold[place], found) if place in retold else _claimed(case, claims[place], found))
        for place, found in sorted(lost.items())
    ]


def _origin(places: Sequence[int], wrong: Callable[[int], bool]) -> int:
    """The first of the unbroken run of wrong steps that ends the trial."""
    origin = places[-1]
    for place in reversed(places[:-1]):
        if not wrong(place):
            break
        origin = place
    return origin


def _rows_needed(case: Case, names: Names) -> list[str]:
    """The rows on which the answer rests, as closely as can be told."""
    expected = [name for part in case.expected.parts if part.shape in ("ranking", "values") for name in part.value]
    asked = names.named(names.mask(case.question["question"]))
    everything = [] if case.expected.shape == "abstain" else list(names.all)
    return list(dict.fromkeys([*case.row["dropped"], *case.row["added"]] or expected or asked or everything))


def _flaws(retelling: Retelling, names: Sequence[str]) -> str:
    by_flaw: dict[str, list[str]] = {}
    for name in filter(retelling.flaw, names):
        by_flaw.setdefault(retelling.flaw(name), []).append(name)
    return "retold the table, and " + "; ".join(f"{flaw} {listed(each, MOST_NAMES)}" for flaw, each in by_flaw.items())


def _claimed(case: Case, claim: Answer | None, names: Sequence[str]) -> str:
    if claim is None:
        return "wrote nothing that reads as an answer"
    dropped, added = ([name for name in each if name in names] for each in dropped_and_added(claim, case.expected))
    declined = claim.shape == "abstain"
    return losses(dropped, added) or ("declined" if declined else f"answered {answer_text(claim)}")


def _states(words: str, cell: str) -> bool:
    if not NUMBER.fullmatch(cell):
        return cell.casefold() in words.casefold()
    return any(isclose(float(number), float(cell), rel_tol=RELATIVE_TOLERANCE) for number in NUMBER.findall(words))


def _missing_column(case: Case) -> Blame | None:
    """The blame for a table that lacks a needed property: on the role that chose its columns, if it had the choice."""
    columns = case.row["details"].get("columns")
    tabled = next((place for place, step in enumerate(case.steps) if step.has_table), None)
    if tabled is None or not columns or not case.question["plan"]:
        return None
    library = _built_in()
    # The members of a rule set's family (lipinski, lipinski_score) can stand in for each other.
    families = {family for column in columns if (family := column.partition("_")[0]) in library}
    needed = _properties(case.question["plan"])
    if not (missing := [name for name in needed if name not in columns and name.partition("_")[0] not in families]):
        return None
    chooser = case.steps[tabled - 1] if tabled and not case.log.arms[case.row["arm"]]["columns"] else None
    prompts = (
        [message["content"] for chat in chooser.chats for message in chat["gen_ai.input.messages"]] if chooser else []
    )
    if any(re.search(rf"(?m)^\W*{name}\b", prompt) for name in missing for prompt in prompts):
        return case.blame(tabled - 1, f"asked for {listed(columns)}, and not for {listed(missing)}")
    return case.blame(tabled, f"was given a table with no {listed(missing)}")


@cache
def _properties(reference: str) -> list[str]:
    """The built-in operations that a reference plan rests on."""
    library = _built_in()
    try:
        plan = expand(parse(reference), library)
    except InputError:
        return []
    called = (node.name for ask in plan for node in walk(ask) if isinstance(node, Call))
    return [name for name in dict.fromkeys(called) if name in library]
