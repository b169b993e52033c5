import pytest
from analysis_lab import above, chemist, code_ir, stored, text, without
from scripted import says

import chemproto
from chemproto.analysis import timing
from chemproto.meter import AGENT, CHAT, HANDOFF, OPERATION, TARGET, TOOL, USAGE, WORKFLOW


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    def timed(request, slips):
        return says(chemist(request, slips), timings={"prompt_ms": 0.25, "predicted_ms": 0.125})

    slips = {"property": lambda reply: without("imatinib")(reply) + " [red]\x1b[2J"}
    return stored(tmp_path_factory.mktemp("trace"), [code_ir(), text()], [above(400)], slips, timed)


def test_the_first_inexact_trial_is_shown_as_a_tree(folder, cli):
    status, out, _ = cli("trace", folder)
    assert status == 0
    assert out.startswith("text/above-400/1: wrong")
    order = [
        "invoke_workflow text",
        "├── invoke_agent planner",
        "handoff planner>structure",
        "│   ├── execute_tool table",
    ]
    assert sorted(order, key=out.index) == order
    assert "prefill 1 ms, decode 0.5 ms" in out  # four calls
    assert "code_ir/above-400/1  exact" in out


def test_a_models_words_stay_text(folder, cli):
    out = cli("trace", folder)[1]
    assert "[red]" in out
    assert "\x1b" not in out


def test_whole_prompts_are_shown_on_request(folder, cli):
    assert "user: " not in cli("trace", folder)[1]
    assert "warfarin,308.333" in cli("trace", folder, "--full")[1]


def test_a_trial_is_named_by_its_id_the_start_of_it_or_its_line(folder, cli):
    for name in ("code_ir/above-400/1", "code_ir/above-400", "code_ir"):
        assert cli("trace", folder, name)[1].startswith("code_ir/above-400/1: exact")
    assert {cli("trace", folder, line)[1].partition("/")[0] for line in (1, 2)} == {"text", "code_ir"}


def test_an_unknown_trial_gets_the_nearest(folder, cli):
    status, _, error = cli("trace", folder, "text/above-40/1")
    assert status == 2
    assert "did you mean 'text/above-400/1'" in error


def test_the_split_of_time_adds_up_to_the_trials(folder):
    by_role = chemproto.load(folder, "time_by_role").groupby("arm").seconds.sum()
    assert by_role.to_dict() == pytest.approx(chemproto.load(folder).set_index("arm").seconds.to_dict())


def test_time_is_split_by_role_and_phase():
    phases = {USAGE["prefill_seconds"]: 2, USAGE["decode_seconds"]: 1, USAGE["queue_seconds"]: None}
    spans = [
        {"id": place, "parent": parent, "seconds": seconds, "attributes": {OPERATION: operation, **more}}
        for place, (parent, operation, seconds, more) in enumerate(
            [
                (None, WORKFLOW, 9.5, {}),
                (0, AGENT, 5, {TARGET[AGENT]: "planner"}),
                (1, CHAT, 3.5, phases),
                (1, TOOL, 1, {}),
                (0, HANDOFF, 0.5, {}),
                (0, AGENT, 4, {TARGET[AGENT]: "reporter"}),
                (5, CHAT, 4, {}),
            ]
        )
    ]
    assert {key: value for key, value in timing.split(spans, 10).items() if value} == {
        ("planner", "prefill"): 2,
        ("planner", "decode"): 1,
        ("planner", "tool"): 1,
        ("planner", "orchestration"): 1,
        ("reporter", "model (unsplit)"): 4,
        ("between roles", "orchestration"): 1,
    }
