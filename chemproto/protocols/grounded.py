"""`grounded`: the question's words become a plan with no model, and a template words the answer."""

from chemproto import grounding
from chemproto.protocols.registry import protocol
from chemproto.protocols.roles import role
from chemproto.protocols.state import Note, State
from chemproto.protocols.trial import Trial
from chemproto.protocols.typed import SPECIALISTS, plan_notes


@role(calls=0, on_fault="retry")
def planner(trial: Trial, view: State) -> list[Note]:
    """Reads the question through the library's vocabulary."""
    reading = grounding.ground(trial.question, trial.molecules, trial.library)
    return plan_notes(reading.plan, [part.reason for part in reading.parts if part.ask is None])


@protocol(roles=[planner, *SPECIALISTS], prepare=lambda team: grounding.warm(team.library), reporter="template")
def grounded(trial: Trial) -> None:
    trial.relay()
