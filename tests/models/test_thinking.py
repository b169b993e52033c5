"""Models that think, whether asked to or not."""

import pytest
from scripted import Failure, says

from chemproto.models import CallFailed, ModelSpec, most_spend
from chemproto.models.dialect import ChatRequest, Dialect

THOUGHT = 900  # tokens


def cap_of(request):
    return request.get("max_tokens") or request["max_completion_tokens"]


def apart(request):
    return says("aspirin" if cap_of(request) > THOUGHT else "", "stop" if cap_of(request) > THOUGHT else "length")


def unmarked(request):
    return "caffeine? </think> aspirin" if cap_of(request) > THOUGHT else says("caffeine?", "length")


def aloud(request):
    return "aspirin" if cap_of(request) > THOUGHT else Failure(400, "max_tokens or model output limit was reached")


def half_said(request):
    return "aspirin" if cap_of(request) > THOUGHT else says("asp", "length", {"reasoning_content": "hm"})


@pytest.mark.parametrize("thinker", [apart, unmarked, half_said])
def test_the_warm_up_finds_that_a_model_needs_room(talk, thinker):
    model = talk(thinker, warm_up=thinker)
    assert model.chat().text == "aspirin"
    assert len(model.server.requests) == 1


@pytest.mark.parametrize("thinker", [apart, aloud, half_said])
def test_a_model_that_first_thinks_in_a_trial_is_asked_again_on_the_meter(talk, thinker):
    model = talk(thinker)
    assert [model.chat().text for _ in range(2)] == ["aspirin"] * 2
    assert model.meter.totals().items() >= {"model_calls": 3, "retries": 1}.items()


@pytest.mark.parametrize("thinker", [apart, unmarked])
def test_a_thought_that_outlasts_its_room_is_no_answer(talk, thinker):
    model = talk(thinker, warm_up=thinker, thinking_tokens=100)
    with pytest.raises(CallFailed, match="50 tokens and 100 for thinking"):
        model.chat()
    assert [cap_of(request) for request in model.server.requests] == [150]


@pytest.mark.parametrize(
    "refusal",
    [
        "max_tokens is too large: {}. This model supports at most 4096 completion tokens",
        "This model's maximum context length is 4096 tokens. You requested 3 in the messages, {} in the completion",
    ],
)
def test_the_room_shrinks_to_what_the_endpoint_allows(talk, refusal):
    def endpoint(request):
        return Failure(400, refusal.format(cap_of(request))) if cap_of(request) > 4096 else apart(request)

    assert talk(endpoint, thinking="low").chat().text == "aspirin"


@pytest.mark.parametrize(
    ("asked", "accepted", "sent"),
    [
        ("off", ["low", "medium", "high"], "low"),
        ("off", ["minimal", "low"], "minimal"),
        ("medium", ["none", "low", "high"], "low"),
        ("off", [], None),
    ],
)
def test_a_refused_effort_falls_to_the_lowest_accepted(talk, asked, accepted, sent):
    def endpoint(request):
        refused = request.get("reasoning_effort") not in [*accepted, None]
        return Failure(400, "Unsupported value for 'reasoning_effort'") if refused else "yes"

    model = talk(endpoint, warm_up=endpoint, thinking=asked)
    model.chat()
    [request] = model.server.requests
    assert (request.get("reasoning_effort"), cap_of(request) > 50) == (sent, sent is not None)


def test_a_deepseek_model_on_ollama_is_told_in_ollamas_words(talk):
    reply = says("yes", system_fingerprint="fp_ollama")
    model = talk(reply, warm_up=reply, model="deepseek-r1:8b")
    model.chat()
    assert model.server.requests[0]["reasoning_effort"] == "none"


def test_openrouter_is_told_not_to_compress():
    request = Dialect(ModelSpec("m", "https://openrouter.ai/api/v1")).request(ChatRequest([], 5))
    assert request["plugins"] == [{"id": "context-compression", "enabled": False}]


@pytest.mark.parametrize(
    ("model", "thinking", "tokens"), [("local:large", "low", 662), ("local:large", "off", 150), ("local", "high", 150)]
)
def test_a_worst_case_has_the_room_of_a_model_that_will_think(model, thinking, tokens):
    assert most_spend(ModelSpec(model, thinking=thinking), 100, 50).tokens == tokens
