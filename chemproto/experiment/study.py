"""An experiment made ready: its files read, its arms resolved, its trials in order. No model has started."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from itertools import product
from pathlib import Path

from chemproto.errors import InputError, located, unknown
from chemproto.experiment.flags import Overrides
from chemproto.experiment.folder import Record
from chemproto.experiment.manifest import digest, new_manifest
from chemproto.experiment.overrides import overridden
from chemproto.experiment.settings import ArmEntry, Experiment, find_experiment, read_experiment
from chemproto.experiment.sweep import SweepPoint, library_sizes, sampled_questions, sized_libraries
from chemproto.harness.retrieval import Retriever
from chemproto.models import REFERENCE, TIER_RATIO, ModelSpec
from chemproto.models.spec import gguf_file
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library, load_library
from chemproto.plans import Engine
from chemproto.protocols import Arm, cannot_take, load_protocols, model_roles, resolve
from chemproto.questions.loading import MoleculeChoice, Question, load_questions
from chemproto.routing import ROUTERS


@dataclass(frozen=True)
class PlannedTrial:
    """One trial of one arm on one question, at one point of the sweep, with the library that it is offered."""

    arm: Arm
    question: Question
    trial: int
    point: SweepPoint
    library: Library

    @property
    def id(self) -> str:
        return "/".join(filter(None, [self.arm.name, self.question.id, str(self.trial), str(self.point)]))


@dataclass(frozen=True)
class Study:
    """An experiment with its files read and its arms resolved."""

    name: str
    experiment: Experiment
    library: Library
    arms_by_model: dict[str | None, list[Arm]]  # under None, if models are not swept
    questions: list[Question]  # each once for each swept sample
    libraries: dict[int | None, dict[str, Library]]  # by size, then by question id
    protocol_digests: dict[str, str]
    engine: Engine  # for the reference answers; a trial's is its arm's

    @property
    def arms(self) -> list[Arm]:
        """The arms, on the first model if models are swept."""
        return next(iter(self.arms_by_model.values()))

    @cached_property
    def skipped(self) -> dict[str, dict[str, str]]:
        """By arm, then by question id, why the arm cannot take the question."""
        return {
            arm.name: {each.id: why for each in self.questions if (why := cannot_take(arm, each.plan, self.library))}
            for arm in self.arms
        }

    @cached_property
    def slots(self) -> list[PlannedTrial]:
        """The trials in order. Arms take turns on each question, and to go first, so that drift favours none."""
        places = {key: place for place, key in enumerate(dict.fromkeys(question.id for question in self.questions))}
        slots = []
        rounds = product(range(self.experiment.trials), self.questions, self.arms_by_model.items(), self.libraries)
        for trial, question, (model, arms), size in rounds:
            first = (places[question.id] + trial) % len(arms)
            point = SweepPoint(model, question.sample if self.experiment.sweep.sample else None, size)
            for arm in arms[first:] + arms[:first]:
                if question.id not in self.skipped[arm.name]:
                    slots.append(PlannedTrial(arm, question, trial + 1, point, self.libraries[size][question.id]))
        return slots

    @cached_property
    def molecule_sets(self) -> dict[str, MoleculeSet]:
        return {question.set_name: question.molecules for question in self.questions}

    def specs(self, arm: Arm, trial: int = 1) -> dict[str, ModelSpec]:
        """Each role's model. One with a temperature gets the next seed in each trial, so that trials differ."""
        stated = {role: self.experiment.models[label] for role, label in arm.models.items()}
        return {
            role: replace(spec, thinking=arm.effort[role], seed=spec.seed + (trial - 1 if spec.temperature else 0))
            for role, spec in stated.items()
        }

    def engine_of(self, arm: Arm) -> Engine:
        return Engine(cache=self.engine.cache and arm.column_cache, scheduler=self.engine.scheduler)

    def manifest(self) -> Record:
        """The run's manifest. It knows files by name and content, so that a run can move to another machine."""
        settings = self.experiment.model_dump(mode="json")
        for key in ("questions", "molecules"):
            settings[key] = settings[key] and Path(settings[key]).name
        for key in ("operations", "protocols"):
            settings[key] = [Path(file).name for file in settings[key]]
        settings["sweep"] = {axis: values for axis, values in settings["sweep"].items() if values}
        settings["arms"] = [arm.record() | {"column_cache": self.engine_of(arm).cache} for arm in self.arms]
        hashes = {
            "questions": digest([question.record() for question in self.questions]),
            "molecules": {name: molecules.digest for name, molecules in self.molecule_sets.items()},
            "library": self.library.digest,
            "protocols": self.protocol_digests,
            "hypotheses": digest(settings["hypotheses"]),
        }
        return new_manifest(self.name, "trials", settings, hashes) | {
            "models": {},
            "prices": {"reference": asdict(REFERENCE), "tier_ratio": TIER_RATIO},
            "planned": len(self.slots),
            "skipped": {arm: reasons for arm, reasons in self.skipped.items() if reasons},
            "concurrency": self.experiment.concurrency,
        }


def prepare(name: str | Path, flags: Overrides) -> Study:
    """Read and check all that a run needs, so that bad input costs no model call."""
    path = find_experiment(name)
    experiment = overridden(read_experiment(path), path.parent, flags)
    library = load_library(experiment.library, experiment.operations)
    protocol_digests = load_protocols(experiment.protocols)
    sweep, seed = experiment.sweep, experiment.seed
    with located(path.name):
        swept: Sequence[str | None] = sweep.model or [None]
        arms_by_model = {model: [_cast(entry, model, experiment) for entry in experiment.arms] for model in swept}
        arms = [arm for cast in arms_by_model.values() for arm in cast]
        for arm in arms:
            Retriever(arm, library)  # refuses columns that the library lacks
        sizes = library_sizes(library, sweep.library_size) if sweep.library_size else []
    embedded = {spec.model for arm in arms for m in arm.models.values() if not (spec := experiment.models[m]).host}
    if embedded and experiment.concurrency > 1:
        raise InputError("an embedded model answers one call at a time; use --concurrency with hosted models only")
    for model in embedded:
        gguf_file(model)  # refuses one that is missing

    engine = Engine(cache=not flags.no_cache, scheduler=flags.scheduler, progress=True)
    file = Path(experiment.molecules) if experiment.molecules else None
    choice = MoleculeChoice(file, experiment.smiles_column, experiment.name_column, experiment.sample, seed)
    source = Path(experiment.questions), library, choice, engine
    questions = sampled_questions(*source, sweep.sample) if sweep.sample else list(load_questions(*source))
    libraries: dict[int | None, dict[str, Library]]
    libraries = {size: sized_libraries(library, questions, size, seed) for size in sizes}
    libraries = libraries or {None: {question.id: library for question in questions}}
    study = Study(path.stem, experiment, library, arms_by_model, questions, libraries, protocol_digests, engine)
    if not study.slots:
        raise InputError(f"no arm can take any question: {study.skipped[arms[0].name][questions[0].id]}")
    return study


def _cast(entry: ArmEntry, swept_model: str | None, experiment: Experiment) -> Arm:
    """The arm with every default filled in, and a model and an effort stated for each role that calls one."""
    arm = resolve(Arm(**{field.name: getattr(entry, field.name) for field in fields(Arm)}))
    models = {}
    with located(f"arm {arm.name!r}"):
        if arm.router is not None and arm.router not in ROUTERS:
            raise unknown("router", arm.router, ROUTERS)
        for role in model_roles(arm):
            if (label := swept_model or arm.models.get(role, entry.model)) is None:
                raise InputError(f"the role {role!r} has no model; set `model` or `models.{role}`, or use --model")
            if label not in experiment.models:
                raise InputError(f"{unknown('model', label, experiment.models)} (define it under [models.{label}])")
            models[role] = label
    effort = {role: arm.effort.get(role, experiment.models[label].thinking) for role, label in models.items()}
    return replace(arm, models=models, effort=effort)
