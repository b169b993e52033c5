"""A loss is planted in one role at a time, and `trace` must name that role."""

import re
from dataclasses import replace

import pytest
from analysis_lab import HEAVIEST, above, code_ir, single, stored, text, without
from scripted import Failure

import chemproto
from chemproto.answers import Answer
from chemproto.harness.state import Note
from chemproto.harness.trial import Trial
from chemproto.protocols.shared import typed


@pytest.fixture
def traced(tmp_path, cli):
    """The blame lines that `chemproto trace` prints for one trial with these slips."""

    def trace(arm, slips=None, question=None, **settings):
        folder = stored(tmp_path, [arm], [question or above(400)], slips, **settings)
        status, out, _ = cli("trace", folder)
        assert status == 0
        return re.findall(r"(?m)^Blame: (.*)", out)

    return trace


@pytest.mark.parametrize("question", [above(400), HEAVIEST], ids=["set", "ranking"])
@pytest.mark.parametrize(
    ("role", "passed_on"), [("structure", "property and reporter"), ("property", "reporter"), ("reporter", "")]
)
def test_a_row_lost_in_prose(traced, question, role, passed_on):
    [line] = traced(text(), {role: without("imatinib")}, question)
    assert line.startswith(role)
    assert "dropped imatinib" in line
    assert line.partition("Only passed it on: ")[2].rstrip(".") == passed_on


def test_a_planner_that_asks_for_the_wrong_column(traced):
    question = above(
        400, question="Never mind the polar surface area: which molecules have a molecular weight above 400?"
    )
    [line] = traced(text(columns=[]), {"planner": lambda _: "We need tpsa."}, question)
    assert line.startswith("planner asked for tpsa, and not for mol_weight.")
    assert line.endswith("structure, property and reporter.")


def test_a_table_that_lacks_the_column_is_not_the_planners_doing(traced):
    [line] = traced(text(columns=["tpsa"]))
    assert line.startswith("structure was given a table with no mol_weight")


def test_a_value_changed_in_the_retelling(traced):
    [line] = traced(text(), {"structure": lambda told: told.replace("180.159", "480.159")})
    assert line.startswith("structure retold the table, and changed the values of aspirin.")


def test_two_roles_each_answer_for_their_own_loss(traced):
    first, second = traced(text(), {"structure": without("imatinib"), "reporter": without("sildenafil")})
    assert first.startswith("structure retold the table, and dropped imatinib.")
    assert second == "reporter dropped sildenafil."


def test_a_slip_that_costs_nothing_is_not_blamed(traced):
    assert traced(text(), {"structure": without("aspirin"), "reporter": without("imatinib")}) == [
        "reporter dropped imatinib."
    ]


def test_an_exact_trial_blames_nobody(traced):
    assert traced(text()) == []


def test_a_wrong_argument(traced):
    assert traced(code_ir(), {"planner": lambda plan: plan.replace("400", "450")}) == [
        "planner wrote mol_weight > 450 where the reference has mol_weight > 400. "
        "Only passed it on: structure, property and reporter."
    ]


def test_a_plan_changed_on_the_way(traced, monkeypatch):
    handoff = Trial.handoff

    def meddle(trial, view):
        return [Note("plan", "filter(mol_weight>450)"), *typed.name_molecules(trial, view)]

    monkeypatch.setattr(
        Trial,
        "handoff",
        lambda trial, role: handoff(trial, replace(role, work=meddle) if role.name == "structure" else role),
    )
    [line] = traced(code_ir())
    assert line.startswith("structure wrote mol_weight > 450")
    assert line.endswith("Only passed it on: property and reporter.")


def test_a_row_lost_from_a_typed_result(traced, monkeypatch):
    run_plan = typed.run_plan

    def lossy(*arguments):
        [result] = run_plan(*arguments)
        return [replace(result, answer=Answer("molecules", result.answer.value[1:]))]

    monkeypatch.setattr(typed, "run_plan", lossy)
    assert traced(code_ir()) == ["property dropped atorvastatin. Only passed it on: reporter."]


def test_a_reply_that_loses_a_row_of_a_right_answer(traced):
    assert traced(code_ir(), {"reporter": without("imatinib")}) == [
        "reporter got the right answer, but its reply dropped imatinib."
    ]


def test_an_invented_operation_is_the_planners_though_another_role_refuses_it(traced):
    [line] = traced(code_ir(), {"planner": lambda _: "filter(melting_point > 400)"})
    assert line.startswith("planner wrote melting_point > 400")
    assert "the structure role could not go on" in line


def test_a_wrong_pick_of_operation(traced):
    question = above(400, question="Which molecules have a logP above 3?", plan="filter(tpsa > 100)")
    [line] = traced({"protocol": "vector", "reporter": "template"}, question=question)
    assert re.match(r"planner wrote \w+ > 100 where the reference has tpsa > 100. Only passed it on: structure", line)


LOOP = {
    "protocol": "loop",
    "models": {"planner": "planner", "reviewer": "reviewer"},
    "reporter": "template",
    "router": "flat",
}


@pytest.mark.parametrize("draft", ["filter(mol_weight > 450)", "I would look at the weights"])
def test_a_reviewer_is_not_blamed_for_the_planners_draft(traced, draft):
    [line] = traced(LOOP, {"planner": lambda _: draft})
    assert line.startswith("planner wrote")


def test_a_reviewer_who_turns_down_the_right_plan(traced):
    drafts = iter(["filter(mol_weight > 400)", "filter(mol_weight > 450)"])
    first, second = traced(LOOP, {"planner": lambda _: next(drafts), "reviewer": lambda _: "No, too low."})
    assert first == "reviewer turned down the right plan."
    assert second.startswith("planner wrote mol_weight > 450")


def test_a_lone_model(traced):
    assert traced(single("A"), {"solver": without("imatinib")}) == ["solver dropped imatinib."]


def test_a_failed_model_call(traced):
    [line] = traced(text(), {"property": lambda _: Failure(400, "maximum context length exceeded")})
    assert line.startswith("property failed: ")


def test_a_role_that_was_left_out(traced):
    [line] = traced(code_ir(without="property"), {"planner": lambda plan: plan.replace("400", "450")})
    assert line.startswith("property was left out")


def test_an_injected_fault_is_named(tmp_path):
    folder = stored(tmp_path, [text(fault="stale")], [above(100)])
    [blame] = chemproto.load(folder, "blame").itertuples()
    assert (blame.role, blame.passed_on) == ("structure", ("property", "reporter"))
    assert blame.what.endswith("(injected fault: stale)")
