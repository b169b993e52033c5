"""Endpoints that refuse part of a request."""

import pytest
from scripted import Failure, Scripted, prompt_of, says

from chemproto.meter import Meter
from chemproto.models import CallFailed, EndpointUnusable, Models

SCHEMA = {"type": "object", "properties": {"plan": {"type": "string"}}}
GRAMMAR = 'root ::= "all"'


def reasoning_model(request):
    if "max_tokens" in request:
        return Failure(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in request:
        return Failure(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    return "yes"


def test_the_warm_up_learns_what_is_refused_and_says_so(talk, capsys):
    model = talk(reasoning_model, warm_up=reasoning_model)
    model.chat()
    [request], [span] = model.server.requests, model.meter.spans
    assert request["max_completion_tokens"] == 50
    assert "gen_ai.request.temperature" not in span.attributes
    assert "temperature" in model.models.served()[0]["refused_settings"]
    assert "refuses temperature" in capsys.readouterr().err


def test_the_users_own_setting_is_never_dropped(talk):
    with pytest.raises(EndpointUnusable, match="temperature"):
        talk("yes", warm_up=reasoning_model, extra_body={"temperature": 0.5})


@pytest.mark.parametrize(
    ("taken", "constraint", "requests"),
    [(["json_schema"], "schema", 2), (["json_object"], "json", 3), ([], None, 4)],
)
def test_a_schema_steps_down_to_what_the_endpoint_takes_once(talk, taken, constraint, requests):
    def endpoint(request):
        form = request.get("response_format")
        return Failure(400, "This type is unavailable now") if form and form["type"] not in taken else "{}"

    model = talk(endpoint)
    assert [model.chat(schema=SCHEMA).constraint for _ in range(2)] == [constraint] * 2
    assert len(model.server.requests) == len(model.meter.spans) == requests
    assert ("json" in prompt_of(model.server.requests[-1])) == (constraint != "schema")


def test_a_rejection_for_another_cause_costs_later_calls_nothing(talk):
    model = talk(lambda request: Failure(400) if "bad" in prompt_of(request) else "{}")
    with pytest.raises(CallFailed):
        model.chat("bad", schema=SCHEMA)
    assert model.chat(schema=SCHEMA).constraint == "schema"


def test_only_llama_cpp_gets_a_grammar_and_the_cache_switch(talk):
    timed = says("all", timings={"prompt_ms": 250, "predicted_ms": 1500, "cache_n": 0})
    llama, other = talk(timed, warm_up=timed), talk("{}")
    assert [model.chat(schema=SCHEMA, grammar=GRAMMAR).constraint for model in (llama, other)] == ["grammar", "schema"]
    assert llama.server.requests[0].items() >= {"grammar": GRAMMAR, "cache_prompt": False}.items()
    assert not other.server.requests[0].keys() & {"grammar", "cache_prompt"}
    assert llama.meter.totals().items() >= {"prefill_seconds": 0.25, "decode_seconds": 1.5}.items()


@pytest.mark.parametrize(
    ("name", "thinking", "sent"),
    [
        ("deepseek-v4", "off", {"thinking": {"type": "disabled"}}),
        ("other", "high", {"reasoning_effort": "high"}),
        ("other", "default", {}),
    ],
)
def test_thinking_is_set_in_the_vendors_words(talk, name, thinking, sent):
    model = talk("yes", model=name, thinking=thinking)
    model.chat()
    assert {
        key: value for key, value in model.server.requests[0].items() if key in ("thinking", "reasoning_effort")
    } == sent


def test_one_warm_up_serves_every_seed():
    with Scripted("yes") as server, Models(specs := [server.spec(seed=seed) for seed in (3, 4)]) as models:
        for spec in specs:
            models.client(spec).chat([{"role": "user", "content": "Well?"}], 5, meter=Meter())
    assert (len(server.headers), [request["seed"] for request in server.requests]) == (3, [3, 4])
