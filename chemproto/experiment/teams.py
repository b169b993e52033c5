"""A study's arms with their models, started and warmed before any clock runs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from chemproto.errors import InputError
from chemproto.experiment.study import PlannedTrial, Study
from chemproto.harness.on_demand import ModelsOnDemand
from chemproto.harness.registry import find_protocol
from chemproto.harness.team import Team
from chemproto.models import ModelSpec
from chemproto.molecules import parse_structure
from chemproto.operations import Library


@contextmanager
def ready_teams(
    study: Study, pending: Sequence[PlannedTrial], note_models: Callable[[dict[str, Any]], None]
) -> Iterator[dict[str, Team]]:
    """The team for each trial, by the trial's id. `note_models` is given the models as served, by label."""
    arms = {_lineup(slot): slot.arm for slot in pending}
    casts = {key: study.specs(arm, trial=key[-1]) for key, arm in arms.items()}
    labels = {spec: arms[key].models[role] for key, cast in casts.items() for role, spec in cast.items()}

    def note(served: dict[ModelSpec, Any]) -> None:
        # Reversed, so that a label shows its first spec; an arm's efforts and a trial's seed are on record elsewhere.
        note_models({labels[spec]: served[spec] for spec in reversed(served)})

    # A user's role declares a call by default, and may never make it.
    embedded = (arms[key] for key, cast in casts.items() if any(not spec.host for spec in cast.values()))
    deferred = not any(find_protocol(arm.protocol).built_in for arm in embedded)
    prefix_cache = any(arm.prefix_cache for arm in arms.values())
    with ExitStack() as stack:
        models = stack.enter_context(ModelsOnDemand(labels, deferred, prefix_cache, note))
        shared: dict[object, Team] = {}
        teams = {}
        for slot in pending:
            arm, cast = slot.arm, casts[_lineup(slot)]
            if (key := (arm.name, slot.library, *cast.values())) not in shared:
                clients = {role: models.client(spec) for role, spec in cast.items()}
                shared[key] = stack.enter_context(Team(arm, slot.library, clients, study.engine_of(arm)))
            teams[slot.id] = shared[key]
        _warm(study.library)
        note(models.served)
        yield teams


def _lineup(slot: PlannedTrial) -> tuple[str, str | None, int]:
    """All that decides a trial's models: its arm, its swept model and its number."""
    return slot.arm.name, slot.point.model, slot.trial


def _warm(library: Library) -> None:
    """Call each operation once, so that loading its tables does not slow whichever arm comes first."""
    ethanol = parse_structure("CCO")
    for operation in library.values():
        if operation.function and operation.per_molecule and not operation.parameters:
            with suppress(InputError):
                operation.function(ethanol)
