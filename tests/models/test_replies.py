"""What the client makes of the bodies that endpoints send."""

import pytest
from scripted import calls, says

from chemproto.meter import LimitReached, Limits
from chemproto.models import CallFailed, ContextTooLong, Prices

MILLION_EACH = {"prompt_tokens": 1_000_000, "completion_tokens": 1_000_000}


def test_a_call_is_one_span_with_its_whole_prompt_and_reply(talk):
    model = talk("four five", temperature=0.3, seed=7)
    assert model.chat().text == "four five"
    [request], [span] = model.server.requests, model.meter.spans
    assert request == {
        "model": "scripted",
        "messages": [{"role": "user", "content": "one two three"}],
        "max_tokens": 50,
        "temperature": 0.3,
        "seed": 7,
        "reasoning_effort": "none",
    }
    assert (span.name, span.kind) == ("chat scripted", "CLIENT")
    assert span.attributes["gen_ai.input.messages"] == request["messages"]
    assert span.attributes["gen_ai.output.messages"] == [{"role": "assistant", "content": "four five"}]


@pytest.mark.parametrize(
    ("usage", "expected"),
    [
        pytest.param(
            {
                "prompt_tokens": 100,
                "completion_tokens": 40,
                "total_tokens": 140,
                "prompt_tokens_details": {"cached_tokens": 64},
                "completion_tokens_details": {"reasoning_tokens": 30},
            },
            (100, 40, 64, 30),
            id="openai",
        ),
        pytest.param(
            {"prompt_tokens": 100, "completion_tokens": 9, "prompt_cache_hit_tokens": 64},
            (100, 9, 64, None),
            id="deepseek",
        ),
        pytest.param(
            {"prompt_tokens": 100, "completion_tokens": 9, "total_tokens": 159}, (100, 59, None, 50), id="gemini"
        ),
        pytest.param({"prompt_tokens": 0, "completion_tokens": 0}, (None,) * 4, id="zeros"),
        pytest.param({"prompt_tokens": "many", "prompt_tokens_details": None}, (None,) * 4, id="odd"),
        pytest.param({"prompt_tokens": float("inf"), "completion_tokens": 10**400}, (None,) * 4, id="infinite"),
        pytest.param({"prompt_tokens": float("nan"), "completion_tokens": -1}, (None,) * 4, id="not a number"),
        pytest.param(None, (None,) * 4, id="missing"),
    ],
)
def test_usage_is_read_in_each_vendors_form(talk, usage, expected):
    model = talk(says("yes", usage=usage))
    model.chat()
    totals = model.meter.totals()
    assert tuple(totals[f"{kind}_tokens"] for kind in ("input", "output", "cached", "reasoning")) == expected
    assert (totals["cost_usd"] is None) == (expected[0] is None)


@pytest.mark.parametrize(
    ("prices", "extras", "own"),
    [
        (None, {}, None),
        (None, {"cost": 4.5}, 4.5),
        (Prices(2, 8), {"cost": 4.5}, 10),
        (Prices(2, 8, cached_input=1), {}, 9.5),
        (Prices(2, 8, cache_write=3), {"prompt_tokens_details": {"cache_write_tokens": 250_000}}, 10.25),
    ],
)
def test_cost_is_uncached_deepseek_v3_with_the_endpoints_own_beside_it(talk, prices, extras, own):
    model = talk(says("yes", usage=MILLION_EACH | {"prompt_cache_hit_tokens": 500_000} | extras), prices=prices)
    model.chat()
    totals = model.meter.totals()
    assert (totals["cost_usd"], totals["endpoint_cost_usd"]) == (pytest.approx(0.27 + 1.10), own)


def test_a_cut_reply_says_so(talk):
    assert talk(says("aspirin, caff", "length")).chat().cut


@pytest.mark.parametrize("opening", ["<think>", ""])
def test_thinking_left_in_the_text_is_not_the_answer(talk, opening):
    assert talk(f"{opening}caffeine?</think>\naspirin").chat().text == "aspirin"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (says(None), "empty reply"),
        (says(" \n"), "empty reply"),
        ({"choices": None}, "empty reply"),
        (says(None, message={"refusal": "Not that."}), "Not that"),
        (says("aspirin,", "content_filter"), "content filter"),
    ],
)
def test_an_unusable_reply_fails_and_keeps_its_cost(talk, body, cause):
    model = talk(body | {"usage": MILLION_EACH})
    with pytest.raises(CallFailed, match=cause):
        model.chat()
    assert model.meter.totals()["cost_usd"] == pytest.approx(1.37)


def test_a_tool_call_can_be_sent_back_with_the_vendors_own_fields(talk):
    body = calls("logp", molecule="aspirin")
    body["choices"][0]["message"] |= {"reasoning_content": "hm", "extra_content": {"google": "x"}, "audio": None}
    reply = talk(body).chat(tools=[{"type": "function", "function": {"name": "logp"}}])
    assert reply.tool_calls == [("call_logp", "logp", '{"molecule": "aspirin"}')]
    assert reply.message.keys() == {"role", "content", "tool_calls", "reasoning_content", "extra_content"}


def test_a_prompt_past_a_stated_context_is_not_sent(talk):
    model = talk("yes", context=100)
    with pytest.raises(ContextTooLong):
        model.chat("word " * 101)
    assert not model.server.requests


def test_a_limit_counts_real_usage_and_stops_before_the_request(talk):
    model = talk(says("yes", usage={"prompt_tokens": 30, "completion_tokens": 20}), limits=Limits(tokens=160))
    model.chat()
    model.chat()
    with pytest.raises(LimitReached):
        model.chat()
    assert (len(model.server.requests), model.meter.budget.spent.tokens) == (2, 100)


def test_a_limit_holds_when_usage_is_missing(talk):
    model = talk(says("yes", usage=None), limits=Limits(tokens=1500))
    model.chat(max_tokens=1000)
    with pytest.raises(LimitReached):
        model.chat(max_tokens=1000)
