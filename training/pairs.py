"""The files of pairs: `question ==> plan`, with `{…}` round a property and `{!…}` round what cannot be computed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from chemproto.molecules import MoleculeSet, read_molecules
from chemproto.operations import Library, load_library
from chemproto.plans import Plan, parse

HOME = Path(__file__).parent
MARK = re.compile(r"\{(!?)([^{}]+)\}")
ARROW = " ==> "
HELD, BLIND = "held-", "blind-"  # batches that set the threshold, and that only score; neither is trained on


class Mark(NamedTuple):
    start: int
    end: int
    is_unknown: bool


@dataclass(frozen=True)
class Pair:
    marked: str
    plan: Plan
    sheet: str = "thirty"
    batch: str = ""

    @property
    def question(self) -> str:
        return MARK.sub(r"\2", self.marked)

    @property
    def marks(self) -> list[Mark]:
        marks, removed = [], 0
        for match in MARK.finditer(self.marked):
            marks.append(Mark(match.start() - removed, match.start() - removed + len(match[2]), bool(match[1])))
            removed += len(match[0]) - len(match[2])
        return marks

    @property
    def molecules(self) -> MoleculeSet:
        return sheet_named(self.sheet)


def batches(prefix: str = "") -> list[str]:
    """The batches with this prefix; with none, those to train on."""
    names = sorted(file.stem for file in (HOME / "pairs").glob(f"{prefix}*.txt"))
    return [name for name in names if prefix or not name.startswith((HELD, BLIND))]


def read_pairs(batch: str) -> Iterator[Pair]:
    text, sheet = (HOME / "pairs" / f"{batch}.txt").read_text(encoding="utf-8"), "thirty"
    for line in filter(None, text.splitlines()):
        if line.startswith("# sheet:"):
            sheet = line.removeprefix("# sheet:").strip()
        elif ARROW in line:
            marked, plan = line.rsplit(ARROW, 1)
            yield Pair(marked, parse(plan), sheet, batch)


@cache
def phrases(name: str) -> list[list[str]]:
    """The sections of a list of phrases."""
    sections = (HOME / "phrases" / f"{name}.txt").read_text(encoding="utf-8").split("\n---\n")
    return [[line for line in each.splitlines() if line and not line.startswith("#")] for each in sections]


@cache
def synonyms(name: str) -> dict[str, list[str]]:
    """A list whose lines read `name: phrase | phrase`."""
    lines = (line.partition(": ") for line in phrases(name)[0])
    return {key: others.split(" | ") for key, _, others in lines}


@cache
def sheet_named(name: str) -> MoleculeSet:
    return read_molecules() if name == "thirty" else read_molecules(HOME / "sheets" / f"{name}.csv")


@cache
def library() -> Library:
    return load_library(files=[HOME.parent / "examples" / "business.py"])
