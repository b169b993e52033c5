"""Injected faults, and roles left out."""

import pytest

HEAVY = ["aspirin", "caffeine", "ibuprofen"]
PLAN = "filter(mol_weight > 100)"
FAULTS = ["contradiction", "stale", "timeout", "malformed", "approval"]
TYPED = ["code_ir", "vector", "grounded", "cascade", "loop"]


def honest(request):
    return "Yes" if "Does the plan" in request["messages"][-1]["content"] else PLAN


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("protocol", TYPED)
def test_no_fault_gives_a_silent_wrong_answer_in_a_typed_protocol(play, protocol, fault):
    clean = play(protocol, honest, plan=PLAN, reporter="template").outcome
    struck = [play(protocol, honest, plan=PLAN, reporter="template", fault=fault, seed=n).outcome for n in range(6)]
    assert any(outcome.details.get("fault") == fault for outcome in struck)
    for outcome in struck:
        assert outcome.error or (outcome.answer, outcome.reply) == (clean.answer, clean.reply)


@pytest.mark.parametrize("fault", ["contradiction", "stale", "timeout"])
def test_a_retry_recovers_and_is_on_record(play, fault):
    played = play("code_ir", PLAN, reporter="template", fault=fault)
    [reaction] = played.outcome.details["reactions"]
    assert played.outcome.answer.value == HEAVY
    assert reaction == {"role": played.outcome.details["fault_role"], "fault": fault, "reaction": "retry"}
    assert [span.get("chemproto.reaction") for span in played.spans(f"invoke_agent {reaction['role']}")] == [
        "retry",
        None,
    ]


@pytest.mark.parametrize(("policy", "status"), [("end", "done"), ("pause", "paused"), ("fall_back", "done")])
def test_an_arm_can_change_a_roles_policy(play, policy, status):
    outcome = play("code_ir", PLAN, reporter="template", fault="stale", on_fault={"property": policy}).outcome
    assert (outcome.status, outcome.answer) == (status, None) and outcome.error


def test_a_retry_is_the_last(play):
    played = play("code_ir", "not a plan", on_fault={"planner": "retry"})
    assert [each["reaction"] for each in played.outcome.details["reactions"]] == ["retry", "end"]
    assert played.totals["model_calls"] == 2


def test_an_approval_that_never_comes_pauses_before_any_cost(play):
    played = play("text", fault="approval")
    assert (played.outcome.status, played.requests) == ("paused", [])


def test_prose_meets_the_same_faults_and_notices_none(play):
    tables = {
        fault: play("text", "x", columns=("mol_weight",), fault=fault) for fault in (None, "stale", "contradiction")
    }
    rows = {
        fault: sum("," in line and line[-1].isdigit() for line in played.prompts[1].splitlines())
        for fault, played in tables.items()
    }
    assert rows == {None: 5, "stale": 3, "contradiction": 7}
    assert not any("reactions" in played.outcome.details for played in tables.values())


def test_the_seed_decides_where_a_fault_strikes(play):
    def roles():
        return [play("text", "x", fault="malformed", seed=n).outcome.details["fault_role"] for n in range(8)]

    assert roles() == roles() and set(roles()) == {"planner", "structure", "property"}


@pytest.mark.parametrize("role", ["planner", "structure", "property", "reporter"])
def test_text_without_a_role_saves_a_call_and_a_handoff(play, role):
    played = play("text", "first", "second", "third", without=role, columns=("mol_weight",))
    assert (played.outcome.reply, played.totals["model_calls"], len(played.spans("handoff"))) == ("third", 3, 2)
    assert any("ibuprofen,206.285" in prompt for prompt in played.prompts)


@pytest.mark.parametrize(
    ("role", "answers"), [("planner", False), ("structure", True), ("property", False), ("reporter", True)]
)
def test_code_ir_needs_a_planner_and_an_executor(play, role, answers):
    outcome = play("code_ir", PLAN, "Said.", without=role).outcome
    assert (outcome.answer and outcome.answer.value) == (HEAVY if answers else None)
    assert bool(outcome.error) != answers
