"""Arms are asked alike, told alike and scored alike."""

import json

import pytest
from protocol_lab import QUESTION
from scripted import Scripted, calls, prompt_of

from chemproto.answers import Answer
from chemproto.meter import Meter
from chemproto.models import Models
from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.protocols import ANSWER_LINE, Arm, Team, Toolbox, Trial, read_table
from chemproto.scoring.judging import judge, said_in
from chemproto.scoring.prose import Names

PLAN = "filter(mol_weight > 100)"
HEAVY = Answer("molecules", ["aspirin", "caffeine", "ibuprofen"])
STYLES = {
    "table": "| Name | Pass | Fail |\n|---|---|---|\n| benzene | | ✓ |\n"
    "| aspirin | ✓ | |\n| caffeine | ✓ | |\n| ibuprofen | ✓ | |",
    "working": "ethanol: 46.1 > 100? No\nbenzene: 78.1 > 100? No\n"
    "aspirin: 180.2 > 100? Yes\ncaffeine: 194.2 > 100? Yes\n"
    "ibuprofen: 206.3 > 100? Yes",
    "near miss": "Aspirin, caffeine and ibuprofen. The next heaviest is benzene.",
    "caveat": "Aspirin, caffeine and ibuprofen.\n\nI cannot determine the salt forms, so the weights are approximate.",
    "json": json.dumps(HEAVY.to_json()),
    "thinking": "Perhaps benzene? No.\n</think>\nAspirin, caffeine and ibuprofen.",
}
# What each protocol's model says before its last call.
BEFORE = {
    "text": ["mol_weight", "retold", "worked out"],
    "single": [],
    "tools": [calls("mol_weight")],
    "triage": ["EASY"],
    "code_ir": [PLAN],
    "vector": [],
    "loop": [PLAN, "Yes"],
}
PROSE = ("text", "single", "tools", "triage")


@pytest.fixture(scope="module")
def _endpoint():
    """Not the shared one, since a client that has seen a thought makes room for more."""
    with Scripted("unused") as server, Models([server.spec()]) as models:
        yield server, models


@pytest.fixture
def judged(play, five):
    def run(protocol, reply):
        played = play(protocol, *BEFORE[protocol], reply, plan=PLAN, library=load_library("properties"))
        assert ANSWER_LINE in prompt_of(played.requests[-1])
        return judge(played.outcome.answer, said_in(played.outcome.reply, QUESTION, HEAVY, Names(five.names)), HEAVY)

    return run


@pytest.mark.parametrize("protocol", PROSE)
def test_a_model_that_is_always_right_scores_one_in_any_style(judged, protocol):
    for style in STYLES.values():
        assert judged(protocol, style)["score"] == 1, style
        row = judged(protocol, f"{style}\n\nAnswer: aspirin, caffeine, ibuprofen\n\nBenzene is no drug.")
        assert (row["score"], row["reply_read_from"]) == (1, "answer_line")


@pytest.mark.parametrize("protocol", BEFORE)
def test_the_same_reply_gets_the_same_reply_score_in_every_protocol(judged, protocol):
    replies = ["Answer: aspirin, caffeine, ibuprofen", "Answer: aspirin, zorbitol", "Aspirin.", "I cannot tell.", "Hm."]
    rows = [judged(protocol, reply) for reply in replies]
    assert [row["reply_score"] for row in rows] == [1, 1 / 8, 1 / 6, 0, 0]
    assert [row["reply_outcome"] for row in rows] == ["exact", "wrong", "wrong", "abstained", "failed"]


def test_a_typed_result_is_weighed_although_it_goes_by_reference(play):
    assert play("code_ir", PLAN, "x").totals["result_bytes"] == len(json.dumps(HEAVY.to_json()))
    assert play("text", "x").totals["result_bytes"] == 0


def test_no_plan_may_use_an_operation_that_no_table_could_hold(play):
    study = load_library("study")
    assert "not in this run's library" in play("code_ir", "filter(hba < 7)", library=study).outcome.error
    assert play("code_ir", "filter(tpsa < 1)", "x", library=study).outcome.answer.value == ["benzene"]


def test_a_table_can_hold_a_similarity(play):
    played = play("single", "x", question="Which is most like aspirin?", library=load_library("study"))
    assert "similarity to aspirin" in played.outcome.details["columns"]


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "sheet.csv"
    path.write_text("name,smiles,first_approval,IC50 (nM),Series\na,CCO,2016,>10000,X\nb,CCN,1999,12,X\nc,OCC,,3,Y\n")
    return read_molecules(path)


@pytest.mark.parametrize("protocol", ["text", "single", "tools", "code_ir", "loop"])
def test_every_model_learns_of_a_column_that_the_question_does_not_spell(play, sheet, protocol):
    question = "Which were first approved after 2015?"
    played = play(protocol, "x", question=question, molecules=sheet, library=load_library("study"))
    assert "first_approval" in json.dumps(played.requests[0])


@pytest.fixture
def trial(sheet):
    team = Team(Arm("g", "grounded"), load_library("study"))
    return Trial(team, "Which?", sheet, Meter(), None, "0")


def test_a_table_shows_bounds_units_and_gaps(trial):
    first, _, last = read_table(trial).splitlines()[1:]
    assert first.endswith(",2016,>10000 nM,X") and last.endswith(",undefined,3 nM,Y")


@pytest.mark.parametrize(
    ("name", "arguments", "output"),
    [
        ("per", {"group": "Series", "statistic": "count"}, "X: 2; Y: 1"),
        ("per", {"group": "Series", "statistic": "min", "value": "IC50 (nM)"}, "X: 12 nM; Y: 3 nM"),
        ("mode", {"value": "Series"}, "The answer is X"),
        ("unique", {}, "a, b."),
        ("duplicate", {}, "a,yes\nb,no\nc,yes"),
        ("cluster", {"distance": 0.1}, "a,1\nb,2\nc,1"),
        ("diverse", {"count": 2}, "match: "),
        ("descriptors", {}, "a: 46.069"),
        ("correlation", {"x": "mol_weight", "y": "mol_weight"}, "The answer is 1"),
        ("column", {"name": "IC50 (nM)", "unit": "uM"}, "a,>10\nb,0.012"),
    ],
)
def test_the_tools_offer_the_asks_about_a_whole_set(trial, name, arguments, output):
    assert output in Toolbox(trial).call(name, arguments)
