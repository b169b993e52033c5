from dataclasses import dataclass

import pytest
from scripted import Scripted, prompt_of

from chemproto.harness.arm import nested
from chemproto.meter import Meter
from chemproto.models import Models
from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import parse
from chemproto.protocols import Arm, Outcome, Team, model_roles

# Weights: 46.069, 78.114, 180.159, 194.194 and 206.285.
FIVE = {
    "ethanol": "CCO",
    "benzene": "c1ccccc1",
    "aspirin": "CC(=O)Oc1ccccc1C(=O)O",
    "caffeine": "Cn1cnc2c1c(=O)n(C)c(=O)n2C",
    "ibuprofen": "CC(C)Cc1ccc(cc1)C(C)C(=O)O",
}
QUESTION = "Which molecules have a molecular weight above 100?"


@dataclass
class Played:
    outcome: Outcome
    meter: Meter
    requests: list

    @property
    def prompts(self):
        return [prompt_of(request) for request in self.requests]

    @property
    def totals(self):
        return self.meter.totals()

    def spans(self, name):
        return [span.attributes for span in self.meter.spans if span.name.startswith(name)]


@pytest.fixture(scope="session")
def five():
    return read_molecules(FIVE)


@pytest.fixture(scope="session")
def library():
    return load_library("all")


@pytest.fixture(scope="session")
def _endpoint():
    with Scripted("unused") as server, Models([server.spec(name) for name in ("scripted", "other")]) as models:
        yield server, models


@pytest.fixture
def play(_endpoint, five, library):
    """Run one trial against scripted replies. `on_other` lists the roles that get a second model."""
    server, models = _endpoint

    def run(
        protocol,
        *replies,
        question=QUESTION,
        plan=None,
        seed=0,
        library=library,
        on_other=(),
        molecules=five,
        **settings,
    ):
        server.steps, server.requests = list(replies) or ["no call was expected"], []
        arm, meter = Arm("test", protocol, **nested(settings)), Meter()
        clients = {
            role: models.client(server.spec("other" if role in on_other else "scripted")) for role in model_roles(arm)
        }
        with Team(arm, library, clients) as team:
            outcome = team.answer(question, molecules, meter, plan and parse(plan), seed)
        return Played(outcome, meter, server.requests)

    return run
