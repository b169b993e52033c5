"""`grounded`: the question's words become a plan with no model, and a template words the answer."""

from chemproto import grounding
from chemproto.harness.registry import protocol
from chemproto.harness.roles import role
from chemproto.harness.state import Note, State
from chemproto.harness.trial import Trial
from chemproto.protocols.shared.typed import SPECIALISTS, plan_notes, reporter_setting


@role(calls=0, on_fault="retry")
def planner(trial: Trial, view: State) -> list[Note]:
    """Reads the question with the parser."""
    return read(trial)


def read(trial: Trial) -> list[Note]:
    reading = grounding.ground(trial.question, trial.molecules, trial.library, trial.usable)
    return plan_notes(reading.plan, [part.reason for part in reading.parts if part.ask is None])


@protocol(
    roles=[planner, *SPECIALISTS],
    prepare=lambda equipment: grounding.warm(equipment.library),
    reporter=reporter_setting("template"),
)
def grounded(trial: Trial) -> None:
    trial.relay()
