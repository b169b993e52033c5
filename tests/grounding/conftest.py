import pytest

from chemproto.grounding import ground
from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import show


@pytest.fixture(scope="session")
def library():
    return load_library()


@pytest.fixture(scope="session")
def thirty():
    return read_molecules()


@pytest.fixture(scope="session")
def plan_of(thirty, library):
    """The text of the plan that a question is read as."""
    return lambda question, molecules=thirty, operations=library: show(ground(question, molecules, operations).plan)
