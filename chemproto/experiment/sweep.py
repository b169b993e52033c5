"""A sweep's points, and the questions and libraries that belong to each."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from chemproto.answers import ABSTAIN
from chemproto.errors import InputError
from chemproto.experiment.settings import Size
from chemproto.operations import Library
from chemproto.plans import Engine, operations_in
from chemproto.questions.loading import MoleculeChoice, Question, load_questions
from chemproto.terminal import notice


class SweepPoint(NamedTuple):
    """One value on each axis of a sweep. An axis that is not swept has None."""

    model: str | None = None
    sample: int | None = None
    library_size: int | None = None

    def __str__(self) -> str:
        return ",".join(f"{axis}={value}" for axis, value in self._asdict().items() if value is not None)


def sampled_questions(
    path: Path, library: Library, choice: MoleculeChoice, engine: Engine, sizes: Sequence[Size]
) -> list[Question]:
    """Each question once for each sample, with its answer there. One that any sample cannot answer is left out."""
    choices = (replace(choice, sample=None if size == "all" else size, swept=True) for size in sizes)
    samples = [{each.id: each for each in load_questions(path, library, swept, engine)} for swept in choices]
    ids = dict.fromkeys(key for sample in samples for key in sample)
    kept = [key for key in ids if all(key in sample for sample in samples)]
    if not kept:
        raise InputError(f"{path}: every question names a molecule that a sample lacks; ask about the whole set")
    if len(kept) < len(ids):
        notice(f"{path.name}: asking {len(kept)} questions, the same at every size")
    # `all` may be one of the numbers.
    return list({(key, sample[key].sample): sample[key] for key in kept for sample in samples}.values())


def library_sizes(library: Library, sizes: Sequence[Size]) -> list[int]:
    offered = len(library.offered)
    counts = list(dict.fromkeys(offered if size == "all" else size for size in sizes))
    if max(counts) > offered:
        raise InputError(
            f"sweep.library_size: the library offers {offered} operations, not {max(counts)}; "
            'write "all", or choose a larger `library`'
        )
    return counts


def sized_libraries(library: Library, questions: Sequence[Question], size: int, seed: int) -> dict[str, Library]:
    """By question id, `size` of the offered operations: those that its plan names, and a seeded choice of others.

    Questions share a library while their operations fit in one, since each library needs routers of its own.
    """
    offered = [operation.name for operation in library.offered]
    groups: list[tuple[set[str], list[str]]] = []
    for question in {question.id: question for question in questions}.values():
        if not question.plan and question.expected != ABSTAIN:
            raise InputError(f"sweep.library_size: question {question.id!r} does not say what it needs; add a `plan`")
        needed = set(operations_in(question.plan or (), library)).intersection(offered)
        if len(needed) > size:
            notice(f"{question.id} needs {len(needed)} operations, and keeps them all at a library size of {size}")
        if not groups or len(groups[-1][0] | needed) > size:
            groups.append((set(), []))
        groups[-1][0].update(needed)
        groups[-1][1].append(question.id)

    shuffled = Random(seed).sample(offered, len(offered))
    libraries: dict[str, Library] = {}
    for needed, ids in groups:
        others = [name for name in shuffled if name not in needed][: max(0, size - len(needed))]
        libraries |= dict.fromkeys(ids, _offering(library, needed.union(others)))
    return libraries


def _offering(library: Library, names: set[str]) -> Library:
    narrowed = copy(library)
    narrowed.offered = tuple(operation for operation in library.offered if operation.name in names)
    for name, attribute in vars(Library).items():
        if isinstance(attribute, cached_property):  # the digest depends on what is offered
            vars(narrowed).pop(name, None)
    return narrowed
