import pytest

FUNCTION = """
import chemproto
from rdkit import Chem

@chemproto.operation
def mine(mol: Chem.Mol) -> float:
    "Mine."
    return {}
"""


def named(plan, parameter=None):
    parameters = f"  parameters:\n    x: {{type: {parameter}}}\n" if parameter else ""
    return f"- name: mine\n  description: Mine.\n  plan: {plan}\n{parameters}"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("o.yaml", named("tpsa / mol_weight")),
        ("o.yaml", named("tpsa < x", "number")),
        ("o.yaml", named("rank(logp, desc, top=x)", "count")),
        ("o.yaml", named("filter(x) ; mean(x)", "value")),
        ("o.yaml", named("filter(substructure(x))", "text")),
        ("o.yaml", named("filter(similarity(to=x) > 0.5 and not is(x))", "molecule")),
        ("o.py", FUNCTION.format("None")),
    ],
)
def test_sound_operations_are_valid(write, cli, name, content):
    status, printed, _ = cli("check", write(name, content))
    assert (status, printed.splitlines()[-1]) == (0, f"{name} is valid. Operations: 1.")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("o.yaml", named("filter(tpas < x)", "number"), "unknown operation 'tpas'"),
        ("o.yaml", named("mine + 1"), "defined by itself"),
        ("o.py", FUNCTION.format("1 / 0"), "ZeroDivisionError"),
        ("o.py", FUNCTION.format("'a'"), "declared to return a number"),
    ],
)
def test_an_operation_that_cannot_run_is_not(write, cli, name, content, message):
    status, _, error = cli("check", write(name, content))
    assert status == 2 and f"{name}, operation 'mine'" in error and message in error
