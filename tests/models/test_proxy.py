"""Users' own OpenAI clients, through the metering proxy."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial

import httpx2
import openai
import pytest
from scripted import Failure, calls, prompt_of, says

from chemproto.meter import LimitReached, Limits, Meter
from chemproto.models import EndpointLost, EndpointUnusable
from chemproto.models.proxy import metered_endpoint

ASK = [{"role": "user", "content": "one two three"}]
LOGP = {"type": "function", "function": {"name": "logp", "parameters": {"type": "object"}}}


@contextmanager
def agent_of(model, meter=None):
    chat = partial(model.models.client(model.server.spec()).chat, meter=meter or model.meter)
    with (
        metered_endpoint(chat, "scripted") as endpoint,
        openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key) as agent,
    ):
        yield agent


def ask(agent, messages=ASK, **options):
    return agent.chat.completions.create(model="any", messages=messages, **options)


def test_eight_trials_at_once_each_get_the_servers_own_counts(talk):
    together = threading.Barrier(8, timeout=30)

    def twice_over(request):
        together.wait()
        return f"{prompt_of(request)} " * 2

    model = talk(twice_over)

    def trial(words):
        with agent_of(model, meter := Meter()) as agent:
            messages = [{"role": "user", "content": " ".join(["word"] * words)}]
            assert ask(agent, messages).usage.total_tokens == 3 * words
            list(ask(agent, messages, stream=True))
        return meter.totals()

    with ThreadPoolExecutor(8) as pool:
        totals = list(pool.map(trial, range(1, 9)))
    counts = [(each["model_calls"], each["input_tokens"], each["output_tokens"]) for each in totals]
    assert counts == [(2, 2 * words, 4 * words) for words in range(1, 9)]
    for ours, theirs in (("input_tokens", "prompt_tokens"), ("output_tokens", "completion_tokens")):
        assert sum(each[ours] for each in totals) == sum(usage[theirs] for usage in model.server.usages)


def test_the_arm_sets_the_model_and_sampling_and_the_agent_the_rest(talk):
    model, parts = talk("yes"), [{"role": "user", "content": [{"type": "text", "text": "one two"}]}]
    fields = {"tools": [LOGP], "tool_choice": "auto", "stop": ["END"], "response_format": {"type": "json_object"}}
    with agent_of(model) as agent:
        assert ask(agent, parts, temperature=1, max_completion_tokens=77, **fields).choices[0].message.content == "yes"
        assert [listed.id for listed in agent.models.list()] == ["scripted"]
    sent = {"model": "scripted", "temperature": 0, "max_tokens": 77, "messages": parts}
    assert model.server.requests[0].items() >= (fields | sent).items()


def test_a_streamed_tool_call_makes_the_round_trip(talk):
    model = talk(calls("logp", molecule="urea"), "It is -0.98.")
    with agent_of(model) as agent:
        stream = partial(agent.chat.completions.stream, model="any", stream_options={"include_usage": True})
        with stream(messages=ASK, tools=[LOGP]) as events:
            [first] = events.get_final_completion().choices
        [call] = first.message.tool_calls
        history = [*ASK, first.message, {"role": "tool", "tool_call_id": call.id, "content": "-0.98"}]
        with stream(messages=history) as events:
            last = events.get_final_completion()
    assert (first.finish_reason, call.function.name) == ("tool_calls", "logp")
    assert call.function.arguments == '{"molecule": "urea"}'
    assert (last.choices[0].message.content, last.usage.completion_tokens) == ("It is -0.98.", 3)
    assert model.server.requests[1]["messages"][1]["tool_calls"][0]["id"] == "call_logp"


def test_retries_are_ours_and_unknown_usage_stays_unknown(talk):
    model = talk(Failure(503), says("yes", usage=None))
    with agent_of(model) as agent:
        assert ask(agent).usage is None
    assert model.meter.totals().items() >= {"model_calls": 2, "retries": 1, "input_tokens": None}.items()


@pytest.mark.parametrize("swallowed", [(), (openai.APIError,)])
@pytest.mark.parametrize(
    ("step", "limits", "error", "requests"),
    [
        (Failure(402), None, EndpointUnusable, 1),
        (Failure(503), None, EndpointLost, 5),
        ("yes", Limits(calls=1), LimitReached, 1),
    ],
)
def test_a_failure_that_is_not_the_agents_comes_out_as_itself(talk, swallowed, step, limits, error, requests):
    model = talk(step, limits=limits)
    with pytest.raises(error), agent_of(model) as agent:
        for _ in range(3):
            with suppress(*swallowed):
                ask(agent)
    assert len(model.server.requests) == requests


def test_an_agent_may_recover_from_a_failed_call(talk):
    with agent_of(talk(Failure(400, "prompt is too long"), "yes")) as agent:
        with pytest.raises(openai.BadRequestError) as refusal:
            ask(agent)
        assert refusal.value.code == "context_length_exceeded"
        assert ask(agent).choices[0].message.content == "yes"


def test_a_call_that_the_agent_gave_up_on_is_still_counted(talk):
    arrived, release = threading.Event(), threading.Event()
    model = talk(lambda _: (arrived.set(), release.wait(30), "four five")[-1])
    with agent_of(model) as agent:
        with pytest.raises(openai.APITimeoutError):
            ask(agent.with_options(timeout=httpx2.Timeout(30, read=0.05), max_retries=0))
        arrived.wait(30)
        threading.Timer(0.05, release.set).start()
    assert model.meter.totals()["output_tokens"] == 2


def test_only_the_key_of_a_trial_under_way_opens_it():
    with metered_endpoint(pytest.fail, "m") as endpoint:
        post = partial(httpx2.post, f"{endpoint.base_url}/chat/completions", json={"messages": ASK}, trust_env=False)
        assert post().status_code == post(headers={"Authorization": "Bearer other"}).status_code == 401
    assert post(headers={"Authorization": f"Bearer {endpoint.api_key}"}).status_code == 401
    assert endpoint.base_url.startswith("http://127.0.0.1:") and endpoint.api_key not in repr(endpoint)


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("responses", {"input": "Hi"}, "Chat Completions"),
        ("chat/completions", [1], "lists of objects"),
        ("chat/completions", {"messages": ["Hi"]}, "lists of objects"),
        ("chat/completions", {"messages": ASK, "n": 2}, "must be 1"),
        ("chat/completions", {"messages": ASK, "max_tokens": "9"}, "whole number"),
    ],
)
def test_a_bad_request_is_told_why(path, body, cause):
    with metered_endpoint(pytest.fail, "m") as endpoint:
        key = {"Authorization": f"Bearer {endpoint.api_key}"}
        response = httpx2.post(f"{endpoint.base_url}/{path}", json=body, headers=key, trust_env=False)
    assert response.is_client_error and cause in response.json()["error"]["message"]
