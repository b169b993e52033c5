import json

import pytest

PROTOCOLS = """
import chemproto

@chemproto.protocol
def right(trial):
    print("thinking aloud")
    return "Answer: 30"

@chemproto.protocol
def broken(trial):
    return 1 / 0

@chemproto.protocol
def shaky(trial):
    return str(30 // ("many" in trial.question))
"""


@pytest.fixture
def experiment(write):
    write("mine.py", PROTOCOLS)
    write("q.yaml", "- {question: How many, plan: count(all)}\n" * 19 + "- {question: Count, plan: count(all)}\n")

    def of(protocol, bound="at_least = 0.5"):
        head = f"questions = 'q.yaml'\nprotocols = ['mine.py']\n[[arms]]\nprotocol = '{protocol}'\nmodel = 'local'\n"
        return write("e.toml", f"{head}[[hypotheses]]\nclaim = 'So'\nmetric = 'score'\narm = '{protocol}'\n{bound}\n")

    return of


@pytest.mark.parametrize(("bound", "expected"), [("at_least = 0.5", 0), ("at_most = 0.5", 4)])
def test_gate_and_json_are_those_of_report(cli, experiment, bound, expected):
    status, printed, _ = cli("run", experiment("right", bound), "--gate", "--json", "--out", "out")
    assert status == expected
    assert json.loads(printed) == json.loads(cli("report", "out", "--json")[1])


def test_a_protocol_that_raised_in_every_trial_fails_the_run_and_its_resumption(cli, experiment):
    for _ in range(2):
        status, _, error = cli("run", experiment("broken"), "--out", "out")
        assert status == 1 and "broken raised in every trial (20)" in error and "ZeroDivisionError" in error
    assert cli("run", experiment("shaky"), "--out", "other")[0] == 0
