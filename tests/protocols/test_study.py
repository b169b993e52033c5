"""The study's three protocols."""

import pytest
from rdkit import Chem
from rdkit.Chem.Descriptors import MolWt
from scripted import says

from chemproto.errors import InputError
from chemproto.meter import Meter
from chemproto.models import Models, ModelSpec
from chemproto.operations import load_library
from chemproto.plans import parse
from chemproto.protocols import Arm, Team, cannot_take, model_roles

HEAVY = ["aspirin", "caffeine", "ibuprofen"]
PLAN = "filter(mol_weight > 100)"
PROSE = ["We need the molecular weight.", "RETOLD", "WORKED OUT", "REPORTED"]


def test_text_is_four_calls_that_each_hear_only_the_one_before(play):
    played = play("text", *PROSE)
    _, structure, property_, reporter = played.prompts
    assert (played.outcome.reply, played.outcome.answer, played.totals["model_calls"]) == ("REPORTED", None, 4)
    assert "name,mol_weight\nethanol,46.069\nbenzene,78.114\naspirin,180.159\n" in structure
    assert "RETOLD" in property_ and "46.069" not in property_
    assert "WORKED OUT" in reporter and "RETOLD" not in reporter


def test_full_history_passes_everything_on_and_pays_for_it(play):
    minimal, full = (play("text", *PROSE, history=history) for history in ("minimal", "full"))
    assert all(said in full.prompts[3] for said in PROSE[:3])
    assert full.totals["wire_bytes"] > minimal.totals["wire_bytes"]


def test_the_tables_columns_never_come_from_the_reference_plan(play):
    study = load_library("study")
    assert play("text", "The logP.", "x", plan=PLAN, library=study).outcome.details["columns"] == ["logp"]
    declared = play("text", "The logP.", "x", plan=PLAN, columns=("tpsa", "qed"))
    assert declared.outcome.details["columns"] == ["tpsa", "qed"]


def test_the_cap_fits_a_retelling_at_a_token_a_character(play, five):
    retelling = "\n".join(
        f"{name}: {MolWt(Chem.MolFromSmiles(s)):.3f}" for name, s in zip(five.names, five.structures, strict=True)
    )
    assert play("text", *PROSE).requests[1]["max_tokens"] > len(retelling)


def test_code_ir_scores_the_typed_answer_whatever_the_reporter_says(play):
    played = play("code_ir", f"```\n{PLAN}\n```\nThis filters by weight.", "Only aspirin.")
    assert (played.outcome.answer.value, played.outcome.reply) == (HEAVY, "Only aspirin.")
    assert played.totals["model_calls"] == 2
    assert played.spans("handoff property>reporter")[0]["chemproto.answer"] == {"molecules": HEAVY}


def test_an_empty_report_leaves_the_typed_answer_standing(play):
    outcome = play("code_ir", PLAN, says("")).outcome
    assert (outcome.answer.value, outcome.reply, outcome.error) == (HEAVY, "", None)


@pytest.mark.parametrize("reply", ["I think aspirin.", "filter(weight > 100)", says("count(all)", "length")])
def test_an_unusable_plan_fails_the_trial_with_no_second_call(play, reply):
    played = play("code_ir", reply, plan=PLAN)
    assert played.outcome.error and played.outcome.answer is None
    assert played.totals["model_calls"] == 1


def test_code_ir_with_metadata_picks_only_the_operation(play):
    played = play("code_ir", "It is parent_weight.", plan=PLAN, arguments_from="metadata", reporter="template")
    assert "filter(_ > 100)" in played.prompts[0]
    assert played.outcome.plan == "filter(parent_weight>100)"


def test_vector_sends_two_vectors_or_one(play):
    study, question = load_library("study"), "Keep those with a QED drug-likeness over 0.7."
    two, one = (
        play("vector", "Ibuprofen.", question=question, plan="qed_filter(above=0.7)", library=study, cached=cached)
        for cached in (False, True)
    )
    assert two.outcome.answer.value == one.outcome.answer.value == ["ibuprofen"]
    assert two.totals["model_calls"] == 1
    assert two.totals["wire_bytes"] - one.totals["wire_bytes"] == 3 + 384 * 4
    assert 1 > two.outcome.details["best_similarity"] > two.outcome.details["second_similarity"]
    assert "qed_filter" not in two.spans("handoff planner")[0]["chemproto.payload"]


def test_a_wrong_pick_is_never_mended_from_the_reference(play):
    wrong = play("vector", question="Wildman-Crippen logP over 2?", plan="filter(tpsa > 2)", reporter="template")
    assert "tpsa" not in wrong.outcome.plan and "logp" in wrong.outcome.plan
    study = load_library("study")
    misfit = play("vector", question="Most similar in structure?", plan="qed_filter(above=0.7)", library=study)
    assert misfit.outcome.answer is None and "similarity_search" in misfit.outcome.error


def test_vector_from_prose_keeps_its_pick_and_takes_the_models_arguments(play):
    question = "Wildman-Crippen logP over 3?"
    played = play("vector", "filter(qed > 3)", question=question, arguments_from="prose", reporter="template")
    assert played.outcome.answer.value == ["ibuprofen"]


def test_questions_that_metadata_cannot_serve_are_named(play, library):
    arm = Arm("v", "vector")
    assert "none" in cannot_take(arm, None, library)
    assert "not 2" in cannot_take(arm, parse("filter(logp > 1 and tpsa < 5)"), library)
    assert cannot_take(arm, parse("filter(1 < logp < 3)"), library) is None
    assert cannot_take(Arm("t", "text"), None, library) is None
    with pytest.raises(InputError, match="cannot take"):
        play("vector")


def test_all_three_run_on_the_real_small_model(five):
    spec, study, played = ModelSpec("local:small"), load_library("study"), {}
    with Models([spec]) as models:
        for protocol in ("text", "code_ir", "vector"):
            arm, meter = Arm(protocol, protocol, max_tokens=40, columns=("qed",)), Meter()
            with Team(arm, study, dict.fromkeys(model_roles(arm), models.client(spec))) as team:
                outcome = team.answer("Keep those with a QED over 0.7.", five, meter, parse("qed_filter(above=0.7)"))
            played[protocol] = outcome, meter.totals()
    assert all(totals["input_tokens"] > 30 and totals["output_tokens"] > 0 for _, totals in played.values())
    assert played["text"][0].reply and played["text"][1]["model_calls"] == 4
    assert played["code_ir"][1]["model_calls"] == (1 if played["code_ir"][0].error else 2)
    assert played["vector"][0].answer.value == ["ibuprofen"] and played["vector"][1]["model_calls"] == 1


def test_every_operations_vector_names_that_operation(library):
    retriever = Team(Arm("v", "vector", settings={"reporter": "template"}), library).retriever
    assert [retriever.cosine.route_vector(v, top=1).candidates[0].name for v in retriever.vectors.values()] == list(
        retriever.vectors
    )
