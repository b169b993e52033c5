import json
from dataclasses import replace

import pytest

from chemproto import grounding
from chemproto.answers import ABSTAIN, Answer
from chemproto.protocols import Arm, Team

HEAVY = ["aspirin", "caffeine", "ibuprofen"]
PLAN = "filter(mol_weight > 100)"


@pytest.fixture
def guarded(play):
    return lambda safeguard, *replies: play("code_ir", *replies, safeguards=(safeguard,), reporter="template")


def test_a_large_library_is_shown_only_in_part(play, library):
    shown = play("code_ir", PLAN, reporter="template", retrieve=3).requests[0]["messages"][-1]["content"]
    named = shown.splitlines()[0].removeprefix("Operations: ").split(", ")
    assert named[0] == "mol_weight" and len(named) == 3 and set(named) < set(library)


def test_schema_takes_only_json_that_names_listed_operations(guarded):
    played = guarded("schema", json.dumps({"operations": ["mol_weight"], "plan": PLAN}))
    assert played.outcome.answer.value == HEAVY
    assert "mol_weight" in json.dumps(played.requests[0]["response_format"])
    unlisted = json.dumps({"operations": ["mol_weight"], "plan": "filter(balaban_j > 100)"})
    for reply in (PLAN, unlisted, json.dumps({"operations": [{}], "plan": PLAN})):
        outcome = guarded("schema", reply).outcome
        assert outcome.answer == ABSTAIN and "rejected" in outcome.reason


def test_the_type_check_allows_one_metered_repair(guarded):
    mended = guarded("types", "filter(mol_weight)", PLAN)
    assert mended.outcome.answer.value == HEAVY
    assert (mended.totals["model_calls"], mended.outcome.details["repairs"]) == (2, 1)
    assert "compare it" in mended.prompts[1]
    hopeless = guarded("types", "filter(mol_weight)", "filter(mol_weight)", PLAN)
    assert (hopeless.outcome.answer, hopeless.totals["model_calls"]) == (ABSTAIN, 2)


def test_constrained_decoding_says_when_the_endpoint_cannot_do_it(guarded):
    outcome = guarded("constrained", PLAN).outcome
    assert (outcome.answer.value, outcome.details["constraint"]) == (HEAVY, None)


@pytest.mark.parametrize("plan", ["filter(mol_weight > 150)", "filter(mol_weight < 100)", "filter(mol_weight >= 100)"])
def test_grounding_rejects_an_invented_number_or_comparator(guarded, plan):
    assert guarded("grounding", plan).outcome.answer == ABSTAIN
    assert guarded("grounding", PLAN).outcome.answer.value == HEAVY


def test_grounded_calls_no_model_and_sends_little(play):
    played = play("grounded", question="Which have TPSA under 50 and a Lipinski score of 4 out of 4?")
    assert played.outcome.reply == "The molecules that match: ethanol, benzene, ibuprofen."
    assert played.totals["model_calls"] == 0 and played.totals["wire_bytes"] <= 100


def test_cascade_does_not_escalate_what_it_can_read(play):
    played = play("cascade", plan="filter(mol_weight < 1)")
    assert (played.outcome.answer.value, played.requests) == (HEAVY, [])


@pytest.mark.parametrize("plan", ["filter(mol_weight > 100)", "filter(melting_point > 100)", "abstain", "all"])
def test_a_melting_point_stays_declined(play, plan):
    played = play("cascade", plan, question="How many have at least one ring? Which have a melting point above 100?")
    assert played.outcome.answer == Answer("parts", [Answer("number", 4), ABSTAIN])
    assert "melting" in played.outcome.reason


def test_cascade_takes_a_models_plan_that_accounts_for_the_words(play, monkeypatch):
    ground = grounding.ground
    monkeypatch.setattr(grounding, "ground", lambda question, *rest: _unread(ground(question, *rest)))
    played = play("cascade", PLAN)
    assert (played.outcome.answer.value, played.outcome.details["escalated"]) == (HEAVY, 1)
    assert played.outcome.reason is None


def _unread(reading):
    return replace(reading, parts=[replace(part, ask=None, reason="too hard") for part in reading.parts])


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("Which has the best QED?", ["qed"]),
        ("The two heaviest with logP over 5 or 3 aromatic rings", ["mol_weight", "logp", "aromatic_rings"]),
    ],
)
def test_an_operation_that_the_question_names_is_shown_first(library, question, names):
    retriever = Team(Arm("a", "grounded", retrieve=3), library).retriever
    assert [operation.name for operation in retriever.retrieve(question)][: len(names)] == names
