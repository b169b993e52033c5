import pytest
from scripted import calls

from chemproto.errors import InputError
from chemproto.harness.arm import nested
from chemproto.harness.call_bounds import call_bounds
from chemproto.models import ChatClient
from chemproto.models.tokens import estimate_tokens
from chemproto.operations import load_library
from chemproto.protocols import Arm, Team, load_protocols, model_roles, resolve

HEAVY = ["aspirin", "caffeine", "ibuprofen"]
PLAN = "filter(mol_weight > 100)"


def test_single_is_one_call_with_the_table(play):
    played = play("single", "Three of them.", columns=("mol_weight",))
    assert (played.outcome.reply, played.totals["model_calls"], played.totals["wire_bytes"]) == ("Three of them.", 1, 0)
    assert "ibuprofen,206.285" in played.prompts[0]


def test_tools_returns_results_and_mistakes_to_the_model(play):
    steps = [calls("qed_filter", above="high"), calls("qed_filter", above=0.7), "Ibuprofen."]
    played = play("tools", *steps, library=load_library("study"))
    outputs = [message["content"] for message in played.requests[-1]["messages"] if message["role"] == "tool"]
    assert outputs[0].startswith("Error") and outputs[1] == "The molecules that match: ibuprofen."
    assert (played.outcome.reply, played.outcome.answer) == ("Ibuprofen.", None)


def test_tools_is_bounded(play):
    played = play("tools", calls("mol_weight"), rounds=1)
    assert "ethanol,46.069" in played.prompts[1]
    assert "still calling" in played.outcome.error and played.totals["model_calls"] == 2


@pytest.mark.parametrize(("verdict", "model"), [("EASY", "other"), ("Hard.", "scripted"), ("Hm.", "scripted")])
def test_triage_picks_the_model(play, verdict, model):
    played = play("triage", verdict, "Aspirin.", on_other=["triage", "cheap"])
    assert [request["model"] for request in played.requests] == ["other", model]


def test_loop_mends_a_plan_on_another_models_objection(play):
    steps = ["filter(mol_weight < 100)", "No: the sign is wrong.", PLAN, "Yes"]
    played = play("loop", *steps, reporter="template", on_other=["reviewer"])
    assert played.outcome.answer.value == HEAVY and "the sign is wrong" in played.prompts[2]
    assert [request["model"] for request in played.requests] == ["scripted", "other"] * 2


def test_loop_is_bounded(play):
    played = play("loop", "no plan at all", reporter="template", rounds=3)
    assert played.outcome.error and played.totals["model_calls"] == 3


OWN = """
import chemproto
from chemproto.protocols import role

@role()
def drafter(trial, view):
    return trial.chat(trial.question).text

@role(sees=["evidence"], calls=0)
def shouter(trial, view):
    return view.text("evidence").upper()

@chemproto.protocol(roles=[drafter, shouter])
def shout(trial):
    trial.relay()

@chemproto.protocol
def peek(trial):
    return trial.chat(f"{trial.reference}").text
"""


def test_a_users_protocols_are_metered_like_the_rest(play, tmp_path):
    (tmp_path / "own.py").write_text(OWN)
    assert list(load_protocols([tmp_path / "own.py"])) == ["shout", "peek"]
    played = play("shout", "aspirin")
    assert (played.outcome.reply, played.totals["model_calls"]) == ("ASPIRIN", 1)
    assert played.totals["wire_bytes"] == 2 + len("drafter:aspirin")
    assert play("peek", "x", plan=PLAN).requests[0]["messages"][-1]["content"] == "None"


@pytest.mark.parametrize(
    ("source", "message"),
    [("x = 1", "defines no protocol"), ("def (", "SyntaxError"), (OWN.replace("def peek", "def text"), "built-in")],
)
def test_a_bad_protocol_file_is_named(tmp_path, source, message):
    (tmp_path / "bad.py").write_text(source)
    with pytest.raises(InputError, match=f"bad.py.*{message}"):
        load_protocols([tmp_path / "bad.py"])


@pytest.mark.parametrize(
    ("protocol", "settings", "message"),
    [
        ("codeir", {}, "did you mean 'code_ir'"),
        ("text", {"reporter": "template"}, "no setting 'reporter'"),
        ("text", {"arguments_from": "metadata"}, "no setting"),
        ("text", {"without": "planer"}, "did you mean 'planner'"),
        ("vector", {"cached": True, "router": "hybrid"}, "cosine"),
        ("loop", {"rounds": 0}, "greater than or equal to 1"),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(protocol, settings, message):
    with pytest.raises(InputError, match=message):
        resolve(Arm("a", protocol, **nested(settings)))


def test_each_role_that_calls_a_model_needs_one(library):
    assert model_roles(Arm("a", "vector")) == ["reporter"]
    assert model_roles(Arm("a", "code_ir", settings={"reporter": "template"})) == ["planner"]
    assert model_roles(Arm("a", "grounded")) == []
    with pytest.raises(InputError, match="no model for planner, reporter"):
        Team(Arm("a", "code_ir"), library)


def test_the_prefix_cache_is_off_unless_the_arm_asks(play, monkeypatch):
    asked, chat = [], ChatClient.chat
    monkeypatch.setattr(ChatClient, "chat", lambda *a, **k: asked.append(k["cache_prompt"]) or chat(*a, **k))
    play("single", "x")
    play("single", "x", prefix_cache=True)
    assert asked == [False, True]


def _fill_the_cap(request):
    return "1" * request["max_tokens"]


@pytest.mark.parametrize(
    ("protocol", "steps"),
    [
        ("text", [_fill_the_cap]),
        ("single", [_fill_the_cap]),
        ("code_ir", ["values(mol_weight)", _fill_the_cap]),
        ("tools", [calls("mol_weight"), calls("mol_weight"), _fill_the_cap]),
    ],
)
def test_ceilings_hold_when_every_reply_fills_its_cap(play, five, protocol, steps):
    requests = play(protocol, *steps).requests
    most = call_bounds(Arm("a", protocol), "Which molecules have a molecular weight above 100?", five)
    for request, bound in zip(requests, most, strict=True):
        assert request["max_tokens"] <= bound.max_tokens
        read = estimate_tokens(request["messages"], request.get("tools"))
        assert read <= estimate_tokens(bound.messages) + bound.more_input
