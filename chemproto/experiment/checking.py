"""What `chemproto check` says about a question, experiment or operations file."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from chemproto.errors import InputError, located
from chemproto.experiment.flags import Overrides
from chemproto.experiment.scale import Scale
from chemproto.experiment.settings import find_experiment, is_scale, read_toml
from chemproto.experiment.study import prepare
from chemproto.harness.retrieval import is_property
from chemproto.molecules import read_molecules, read_text
from chemproto.operations import Library, load_library
from chemproto.paths import shipped
from chemproto.plans import Engine, call, check_named, execute, show
from chemproto.protocols import Arm, cannot_take, protocol_names
from chemproto.questions import pinning
from chemproto.questions.files import YAML_SUFFIXES
from chemproto.questions.loading import MoleculeChoice, Question, find_file, load_questions
from chemproto.validation import validate

LONGEST_ANSWER = 2000
MOST_TRIED = 30  # molecules on which each of a user's functions is tried
_OPERATION_KEY = re.compile(r"""(?:^[\s-]*|[{,]\s*)["']?(?:name|smarts)["']?\s*:""", re.M)
_QUESTION_KEY = re.compile(r"""(?:^[\s-]*|[{,]\s*)["']?question["']?\s*:""", re.M)


def check_file(path: Path, flags: Overrides, *, pin: bool = False) -> list[str]:
    """The lines to print about a valid file. Raises `InputError` at the first fault."""
    suffix = path.suffix.lower()
    if suffix not in ("", ".toml"):
        path = find_file(path, [Path(), shipped("questions")])
        if not _holds_operations(path):
            return list(_questions(path, flags, pin))
    if pin:
        raise InputError(f"{path}: --pin writes into a question file; give that file")
    return list(_experiment(path, flags) if suffix in ("", ".toml") else _operations(path, flags))


def _holds_operations(path: Path) -> bool:
    if path.suffix.lower() not in YAML_SUFFIXES:
        return path.suffix.lower() == ".py"
    text = read_text(path)
    return bool(_OPERATION_KEY.search(text)) and not _QUESTION_KEY.search(text)


def _questions(path: Path, flags: Overrides, pin: bool) -> Iterator[str]:
    library = load_library(flags.library or "all", flags.operations)
    choice = MoleculeChoice(Path(flags.molecules) if flags.molecules else None, flags.smiles_column, flags.name_column)
    engine = Engine(cache=not flags.no_cache, scheduler=flags.scheduler, progress=True)
    questions = list(load_questions(path, library, choice, engine, repin=pin))
    yield from _described(questions, [Arm(name, name) for name in protocol_names()], library)
    yield f"{path.name} is valid. Questions: {len(questions)}."
    if pin:
        if path.resolve().is_relative_to(Path(__file__).parents[1]):
            raise InputError(f"{path.name} belongs to the installed package; copy it first")
        yield f"Answers pinned or changed: {pinning.pin(path, {each.id: each.expected for each in questions})}."


def _experiment(path: Path, flags: Overrides) -> Iterator[str]:
    if is_scale(path := find_experiment(path)):
        with located(path):
            yield f"{path.stem} is valid. Routers: {', '.join(validate(Scale, read_toml(path)).routers)}."
        return
    study = prepare(path, flags)
    yield from _described(study.questions, study.arms, study.library)
    for arm in (arm for arms in study.arms_by_model.values() for arm in arms):
        models = ", ".join(f"{role} on {spec.model}" for role, spec in study.specs(arm).items())
        yield f"Arm {arm.name}: {arm.protocol}, arguments from {arm.arguments_from}, {models or 'no model'}"
    yield f"{study.name} is valid. Trials: {len(study.slots)}."


def _operations(path: Path, flags: Overrides) -> Iterator[str]:
    others = [file for file in flags.operations if Path(file).resolve() != path.resolve()]
    before, library = load_library(files=others), load_library(files=[*others, path])
    added = [operation for name, operation in library.items() if name not in before]
    molecules = read_molecules(flags.molecules, flags.smiles_column, flags.name_column).sample(MOST_TRIED, 0)
    for operation in added:
        with located(f"{path}, operation {operation.name!r}"):
            if operation.plan:
                check_named(operation, library)
            elif is_property(operation):
                execute((call("values", call(operation.name)),), molecules, library)
        yield f"{operation.name} ({operation.group}): {operation.description}"
    yield f"{path.name} is valid. Operations: {len(added)}."


def _described(questions: Sequence[Question], arms: Sequence[Arm], library: Library) -> Iterator[str]:
    for question in questions:
        reasons = {arm.name: cannot_take(arm, question.plan, library) for arm in arms}
        answer = json.dumps(question.expected.to_json(), ensure_ascii=False)
        sample = f" (sample of {question.sample})" if question.sample else ""
        yield f"{question.id}{sample}: {' '.join(question.text.split())}"
        yield f"  plan      {show(question.plan) if question.plan else 'none; the answer is pinned'}"
        yield f"  answer    {answer[:LONGEST_ANSWER]}{'…' * (len(answer) > LONGEST_ANSWER)}"
        yield f"  taken by  {', '.join(name for name, reason in reasons.items() if not reason) or 'none'}"
        yield from (f"  not by    {name}: {reason}" for name, reason in reasons.items() if reason)
