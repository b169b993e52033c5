import pytest

from chemproto.grounding import ground
from chemproto.grounding.normal import sorted_form
from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import parse, show


@pytest.fixture(scope="session")
def library():
    return load_library()


@pytest.fixture(scope="session")
def thirty():
    return read_molecules()


@pytest.fixture(scope="session")
def reads(thirty, library):
    """Assert that a question is read as a plan, or as one that differs only in how it is written."""

    def check(question, plan, molecules=thirty, operations=library):
        reading = ground(question, molecules, operations)
        given, wanted = ([show(sorted_form(ask, operations)) for ask in asks] for asks in (reading.plan, parse(plan)))
        assert given == wanted, reading.reason

    return check
