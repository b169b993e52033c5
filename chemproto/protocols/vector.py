"""The study's `vector`: cosine picks the operation, and vectors cross the wire in place of its name."""

import numpy as np

from chemproto.errors import InputError
from chemproto.harness.arm import Arm
from chemproto.harness.equipment import Equipment
from chemproto.harness.metadata import HOLE, offered_in, renamed, with_hole
from chemproto.harness.registry import protocol
from chemproto.harness.roles import role
from chemproto.harness.state import Note, State, TrialFailed
from chemproto.harness.trial import Trial
from chemproto.plans import Plan, parse
from chemproto.protocols.shared import typed
from chemproto.protocols.shared.safeguards import write_plan
from chemproto.protocols.shared.typed import reporter_setting

FLOAT32 = "<f4"


@role(calls=lambda arm: int(arm.arguments_from == "prose"))
def planner(trial: Trial, view: State) -> list[Note]:
    """Sends the question's vector, the nearest operation's unless the receiver has those, and the arguments."""
    retriever = trial.retriever
    vectors = [retriever.router.encoder.encode([trial.question])[0]]
    best, *others = retriever.router.route_vector(vectors[0], top=2, text=trial.question).candidates
    second = others[0].score if others else None
    trial.details |= {"operation": best.name, "best_similarity": best.score, "second_similarity": second}
    if not trial.arm.settings["cached"]:
        vectors.append(retriever.vectors[best.name])
    arguments = with_hole(trial.reference, trial.library) if trial.reference else _read_arguments(trial, best.name)
    notes = [Note("vector", vector.astype(FLOAT32).tobytes()) for vector in vectors]
    return [*notes, Note("constraint", typed.compact(arguments))]


def _read_arguments(trial: Trial, operation: str) -> Plan:
    """With no metadata, a model writes the rest of the plan around the operation that was picked."""
    plan = write_plan(trial, trial.question, shown=trial.retriever.with_parts([trial.library[operation]]))
    if not (names := offered_in(plan, trial.library)):
        raise TrialFailed(f"the model's plan has no place for {operation}")
    return renamed(plan, operation if operation in names else names[0], HOLE)


@role(sees=["vector", "constraint"], calls=0, on_fault="retry")
def structure(trial: Trial, view: State) -> list[Note]:
    """Finds the operation nearest to the last vector, and puts it in the plan."""
    if not view.latest("vector"):
        raise TrialFailed("no role sent a vector")
    vector = np.frombuffer(view.latest("vector")[-1].payload, FLOAT32)
    [nearest] = trial.retriever.cosine.route_vector(vector, top=1).candidates
    plan = renamed(parse(view.text("constraint")), HOLE, nearest.name)
    return [*typed.plan_notes(plan), *typed.name_molecules(trial, view)]


def _prepare(equipment: Equipment) -> object:
    return equipment.retriever.router, equipment.retriever.cosine, equipment.retriever.vectors


def _check(arm: Arm) -> None:
    if arm.settings["cached"] and arm.router != "flat":
        raise InputError("a cached receiver picks by cosine alone; set router to 'flat'")


@protocol(
    roles=[planner, structure, typed.property_, typed.reporter],
    prepare=_prepare,
    check=_check,
    arguments_from="metadata",
    reporter=reporter_setting("model"),
    cached=False,
    router="flat",
)
def vector(trial: Trial) -> None:
    trial.relay()
