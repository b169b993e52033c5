"""An experiment made ready: its files read, its arms resolved, its trials in order. No model has started."""

from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from chemproto.errors import InputError, located, unknown
from chemproto.experiment.flags import Overrides
from chemproto.experiment.folder import Record
from chemproto.experiment.manifest import digest, new_manifest
from chemproto.experiment.overrides import overridden
from chemproto.experiment.settings import ArmEntry, Experiment, find_experiment, read_experiment
from chemproto.harness.retrieval import Retriever
from chemproto.models import REFERENCE, TIER_RATIO, ModelSpec
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library, load_library
from chemproto.plans import Engine
from chemproto.protocols import Arm, cannot_take, load_protocols, model_roles, resolve
from chemproto.questions.loading import MoleculeChoice, Question, load_questions
from chemproto.routing import ROUTERS


class PlannedTrial(NamedTuple):
    """One trial of one arm on one question."""

    arm: Arm
    question: Question
    trial: int

    @property
    def id(self) -> str:
        return f"{self.arm.name}/{self.question.id}/{self.trial}"


@dataclass(frozen=True)
class Study:
    name: str
    experiment: Experiment
    library: Library
    arms: list[Arm]
    questions: list[Question]
    protocol_digests: dict[str, str]
    engine: Engine  # for the reference answers; a trial's is its arm's

    @cached_property
    def skipped(self) -> dict[str, dict[str, str]]:
        """For each arm, why it cannot take each question that it cannot."""
        return {
            arm.name: {each.id: why for each in self.questions if (why := cannot_take(arm, each.plan, self.library))}
            for arm in self.arms
        }

    @cached_property
    def slots(self) -> list[PlannedTrial]:
        """Arms take turns on each question, and take turns to go first, so that drift favours none."""
        rounds = [(trial + 1, question) for trial in range(self.experiment.trials) for question in self.questions]
        slots = []
        for number, (trial, question) in enumerate(rounds):
            first = (number % len(self.questions) + trial - 1) % len(self.arms)
            for arm in self.arms[first:] + self.arms[:first]:
                if question.id not in self.skipped[arm.name]:
                    slots.append(PlannedTrial(arm, question, trial))
        return slots

    @cached_property
    def molecule_sets(self) -> dict[str, MoleculeSet]:
        return {question.set_name: question.molecules for question in self.questions}

    def specs(self, arm: Arm, trial: int = 1) -> dict[str, ModelSpec]:
        """Each role's model. One that samples gets the next seed in each trial, or the trials would be copies."""
        stated = {role: self.experiment.models[label] for role, label in arm.models.items()}
        return {
            role: replace(spec, thinking=arm.effort[role], seed=spec.seed + (trial - 1 if spec.temperature else 0))
            for role, spec in stated.items()
        }

    def engine_of(self, arm: Arm) -> Engine:
        return Engine(cache=self.engine.cache and arm.column_cache, scheduler=self.engine.scheduler)

    def manifest(self) -> Record:
        """Files go by name and content, not by path, so that a run can move to another machine."""
        settings = self.experiment.model_dump(mode="json")
        for key in ("questions", "molecules"):
            settings[key] = settings[key] and Path(settings[key]).name
        for key in ("operations", "protocols"):
            settings[key] = [Path(file).name for file in settings[key]]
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
    with located(path.name):
        arms = [_cast(entry, experiment) for entry in experiment.arms]
        for arm in arms:
            Retriever(arm, library)  # refuses columns that the library lacks
    if experiment.concurrency > 1 and any(not experiment.models[m].host for arm in arms for m in arm.models.values()):
        raise InputError("an embedded model answers one call at a time; use --concurrency with hosted models only")

    engine = Engine(cache=not flags.no_cache, scheduler=flags.scheduler, progress=True)
    file = Path(experiment.molecules) if experiment.molecules else None
    choice = MoleculeChoice(file, experiment.smiles_column, experiment.name_column, experiment.sample, experiment.seed)
    questions = list(load_questions(Path(experiment.questions), library, choice, engine))
    study = Study(path.stem, experiment, library, arms, questions, protocol_digests, engine)
    if not study.slots:
        raise InputError(f"no arm can take any question: {study.skipped[arms[0].name][questions[0].id]}")
    return study


def _cast(entry: ArmEntry, experiment: Experiment) -> Arm:
    """The arm with every default filled in, and a model and an effort stated for each role that calls one."""
    arm = resolve(Arm(**{field.name: getattr(entry, field.name) for field in fields(Arm)}))
    models = {}
    with located(f"arm {arm.name!r}"):
        if arm.router is not None and arm.router not in ROUTERS:
            raise unknown("router", arm.router, ROUTERS)
        for role in model_roles(arm):
            if (label := arm.models.get(role, entry.model)) is None:
                raise InputError(f"the role {role!r} has no model; set `model` or `models.{role}`, or use --model")
            if label not in experiment.models:
                raise InputError(f"{unknown('model', label, experiment.models)} (define it under [models.{label}])")
            models[role] = label
    effort = {role: arm.effort.get(role, experiment.models[label].thinking) for role, label in models.items()}
    return replace(arm, models=models, effort=effort)
