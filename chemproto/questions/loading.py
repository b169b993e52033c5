"""Questions with their molecules and their right answers."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from chemproto.answers import Answer
from chemproto.errors import InputError, located, unknown
from chemproto.molecules import MoleculeSet, read_molecules
from chemproto.operations import Library
from chemproto.paths import shipped
from chemproto.plans import Call, Engine, Literal, Plan, execute, parse, show, walk
from chemproto.questions.files import Entry, read_entries
from chemproto.scoring.scores import dropped_and_added, score
from chemproto.terminal import notice

DEFAULT_MOLECULES = "thirty.csv"
DEFAULT_KIND = "other"
FEW_INVALID = 10


@dataclass(frozen=True)
class Question:
    id: str
    kind: str
    text: str
    set_name: str
    molecules: MoleculeSet
    plan: Plan | None
    expected: Answer
    sample: int | None = None  # the size of the sample of molecules, if it is asked of one

    def record(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "kind": self.kind,
            "question": self.text,
            "molecules": self.set_name,
            "plan": self.plan and show(self.plan),
            "expected": self.expected.to_json(),
            "ties": [[list(group) for group in part.ties] for part in self.expected.parts],
            "sample": self.sample,
        }


@dataclass(frozen=True)
class MoleculeChoice:
    """Which molecules the questions are asked about. `file` replaces the ones that they name."""

    file: Path | None = None
    smiles_column: str | None = None
    name_column: str | None = None
    sample: int | None = None
    seed: int = 0
    swept: bool = False  # one of several samples, which passes over a question about a molecule that it lacks


def load_questions(
    path: Path, library: Library, choice: MoleculeChoice, engine: Engine, *, repin: bool = False
) -> Iterator[Question]:
    """The questions of a file, each answered by its reference plan. With `repin`, a pin that disagrees gives way."""
    folders = path.parent, path.parent / ".." / "data", shipped("datasets")
    set_names: dict[Path, str] = {}

    @cache
    def read(file: Path) -> tuple[str, MoleculeSet, MoleculeSet]:
        whole = read_molecules(file, choice.smiles_column, choice.name_column)
        molecules = whole.sample(choice.sample, choice.seed) if choice.sample else whole
        set_names[file] = f"{file.name} ({len(set_names) + 1})" if file.name in set_names.values() else file.name
        if choice.swept and (choice.sample or 0) > len(whole):
            raise InputError(f'sweep.sample: {file.name} has {len(whole)} molecules, not {choice.sample}; write "all"')
        _report_on(molecules, library, engine)
        return set_names[file] + f", sample of {len(molecules)}" * choice.swept, molecules, whole

    def pinned_on_default(entry: Entry, plan: Plan) -> bool:
        """Whether the pin agrees with the plan on the default molecules, and so was made for those."""
        try:
            default = read_molecules(find_file(DEFAULT_MOLECULES, folders))
            return score(_pinned(entry, default), execute(plan, default, library, engine).answer) == 1
        except InputError:
            return False

    for line, entry in read_entries(path):
        with located(f"{path}, line {line}"):
            file = choice.file or find_file(entry.molecules or DEFAULT_MOLECULES, folders).resolve()
        set_name, molecules, whole = read(file)
        sampled = len(molecules) < len(whole)
        with located(f"{path}, line {line}" + (f" (on a sample of {len(molecules)})" if sampled else "")):
            if entry.plan is None:
                if sampled:
                    raise InputError("a pinned answer does not hold for a sample; add a `plan`, or use every molecule")
                plan, expected = None, _pinned(entry, molecules)
            else:
                plan = parse(entry.plan)
                try:
                    expected = execute(plan, molecules, library, engine).answer
                except InputError:
                    if not (choice.swept and (absent := _named(plan, whole) - _named(plan, molecules))):
                        raise
                    notice(f"{entry.id} is left out: the sample of {len(molecules)} lacks {min(absent)!r}")
                    continue
                replaced = entry.molecules and _is_another(entry.molecules, folders, file)
                if repin and replaced:
                    raise InputError(f"its pin is for {entry.molecules}; change `molecules`, or leave out --molecules")
                binding = entry.expected and not (sampled or replaced or repin)
                if binding and not (choice.file and not entry.molecules and pinned_on_default(entry, plan)):
                    _require_agreement(_pinned(entry, molecules), expected)
        kind, sample = entry.kind or DEFAULT_KIND, len(molecules) if choice.swept or choice.sample else None
        yield Question(str(entry.id), kind, entry.question, set_name, molecules, plan, expected, sample)


def find_file(name: str | Path, folders: Iterable[Path]) -> Path:
    """The file of that name in the first folder that has it. `book.xlsx#Sheet` names a sheet."""
    places = [folder / Path(name).expanduser() for folder in folders]
    for place in places:
        if os.path.isfile(place) or os.path.isfile(str(place).rpartition("#")[0]):  # noqa: PTH113 (never raises)
            return place
    raise InputError(f"no file {str(name)!r}; check the name, or put it at {places[0]}")


def _named(plan: Plan, molecules: MoleculeSet) -> set[str]:
    """The texts in the plan that are names in the set."""
    literals = (node.value for ask in plan for node in walk(ask) if isinstance(node, Literal))
    return {text for text in literals if isinstance(text, str) and molecules.find(text) is not None}


def _report_on(molecules: MoleculeSet, library: Library, engine: Engine) -> None:
    """Give notice of the reader's choices, and of the records that no answer will count."""
    invalid = execute(parse("count(all)"), molecules, library, engine).invalid
    lines = [f"row {record.row} ({record.name}) is left out: {record.cause}" for record in invalid[:FEW_INVALID]]
    if len(invalid) > FEW_INVALID:
        lines.append(f"{len(invalid):,} invalid records are left out in all")
    for line in (*molecules.notes, *lines):
        notice(f"{molecules.source}: {line}")


def _is_another(name: str, folders: Iterable[Path], file: Path) -> bool:
    try:
        return find_file(name, folders).resolve() != file.resolve()
    except InputError:
        return Path(name).name != file.name


def _pinned(entry: Entry, molecules: MoleculeSet) -> Answer:
    """The pinned answer, with names spelled as the molecule file spells them."""

    def spelled(name: str) -> str:
        if (place := molecules.find(name)) is None:
            with located(f"expected, on {molecules.source}"):
                raise unknown("molecule", name, molecules.names[:10_000])
        return molecules.names[place]

    def respelled(part: Answer) -> Answer:
        if part.shape in ("molecules", "ranking"):
            return Answer(part.shape, [spelled(name) for name in part.value])
        # Values may be keyed by a group's label instead.
        if part.shape == "values" and not (entry.plan and _is_grouped(entry.plan)):
            return Answer(part.shape, {spelled(name): value for name, value in part.value.items()})
        return part

    return Answer.of([respelled(part) for part in Answer.from_json(entry.expected).parts])


def _is_grouped(plan: str) -> bool:
    return any(isinstance(ask, Call) and ask.name == "per" for ask in parse(plan))


def _require_agreement(pinned: Answer, computed: Answer) -> None:
    if score(pinned, computed) == 1:
        return
    lacking, extra = dropped_and_added(pinned, computed)
    gaps = [f"{verb} {', '.join(names[:5])}" for verb, names in (("lacks", lacking), ("adds", extra)) if names]
    detail = f"`expected` {' and '.join(gaps)}" if gaps else f"the plan gives {computed.to_json()!r:.100}"
    raise InputError(f"`plan` and `expected` disagree ({detail}); mend one, or run `chemproto check --pin`")
