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
) -> Iterator[dict[tuple[str, int], Team]]:
    """A team for each arm and trial number. `note_models` is given the models as served, by label."""
    arms = {(slot.arm.name, slot.trial): slot.arm for slot in pending}
    casts = {(name, trial): study.specs(arm, trial) for (name, trial), arm in arms.items()}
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
        for key, cast in casts.items():
            arm, lineup = arms[key], (key[0], *cast.values())
            if lineup not in shared:
                clients = {role: models.client(spec) for role, spec in cast.items()}
                shared[lineup] = stack.enter_context(Team(arm, study.library, clients, study.engine_of(arm)))
            teams[key] = shared[lineup]
        _warm(study.library)
        note(models.served)
        yield teams


def _warm(library: Library) -> None:
    """An operation loads its tables on first use, which would slow whichever arm happens to come first."""
    ethanol = parse_structure("CCO")
    for operation in library.values():
        if operation.function and operation.per_molecule and not operation.parameters:
            with suppress(InputError):
                operation.function(ethanol)
