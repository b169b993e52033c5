import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from chemproto.meter import (
    AGENT,
    CHAT,
    ENVELOPE_BYTES,
    HANDOFF,
    TOOL,
    WIRE_BYTES,
    Budget,
    LimitReached,
    Limits,
    Meter,
    Spend,
)


def add(meter, operation, attributes=None):
    with meter.span(operation, "x", attributes) as span:
        return span


def test_spans_nest_and_take_opentelemetry_names():
    meter = Meter()
    with meter.span(AGENT, "planner"):
        add(meter, CHAT)
        add(meter, TOOL)
    add(meter, HANDOFF)
    agent, chat, tool, _ = records = meter.records()
    assert [(span["name"], span["parent"]) for span in records] == [
        ("invoke_agent planner", None),
        ("chat x", 0),
        ("execute_tool x", 0),
        ("handoff x", None),
    ]
    assert agent["attributes"] == {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "planner"}
    assert agent["start"] <= chat["start"] <= tool["start"] + tool["seconds"] <= agent["start"] + agent["seconds"]


def test_a_role_on_another_thread_hangs_under_the_handoff_that_reached_it():
    meter = Meter()
    with ThreadPoolExecutor(1) as server, meter.span(HANDOFF, "planner") as handoff:
        assert server.submit(add, meter, AGENT).result().parent == handoff.id


def test_threads_at_work_together_keep_their_own_parents():
    meter, both_open = Meter(), threading.Barrier(2)

    def role(name):
        with meter.span(AGENT, name) as agent:
            both_open.wait()
            call = add(meter, CHAT)
            both_open.wait()
        return call.parent == agent.id

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(role, "ab")) == [True, True]


def test_a_failure_is_noted_and_passed_on():
    meter = Meter()
    with pytest.raises(KeyError), meter.span(TOOL, "logp"):
        raise KeyError("gone")
    assert meter.spans[0].attributes["error.type"] == "KeyError"
    assert add(meter, TOOL).parent is None


def test_totals_are_sums_and_one_silent_call_makes_a_figure_unknown():
    meter = Meter()
    add(meter, CHAT, {"gen_ai.usage.input_tokens": 10, "gen_ai.usage.output_tokens": 3})
    add(meter, CHAT, {"error.type": "EndpointLost"})
    add(meter, CHAT, {"gen_ai.usage.input_tokens": 5, "gen_ai.usage.output_tokens": None, "chemproto.attempt": 2})
    add(meter, HANDOFF, {WIRE_BYTES: 100, ENVELOPE_BYTES: 348})
    add(meter, HANDOFF, {WIRE_BYTES: 25})
    expected = {"model_calls": 3, "retries": 1, "input_tokens": 15, "output_tokens": None}
    assert meter.totals().items() >= (expected | {"wire_bytes": 125, "envelope_bytes": 348}).items()


@pytest.mark.parametrize("limits", [Limits(calls=2), Limits(tokens=250), Limits(usd=1.0)])
def test_a_limit_refuses_the_call_that_could_pass_it(limits):
    meter, call = Meter(limits), Spend(1, 100, 0.5)
    meter.reserve(call)
    meter.reserve(call)
    with pytest.raises(LimitReached, match="trial's limit") as reached:
        meter.reserve(call)
    assert (reached.value.scope, meter.budget.spent) == ("trial", (2, 200, 1.0))


def test_a_resumed_run_counts_what_it_spent_before():
    meter = Meter(run=Budget("run", Limits(tokens=1000), Spend(9, 950, 0)))
    with pytest.raises(LimitReached) as reached:
        meter.reserve(Spend(1, 51, 0))
    assert (reached.value.scope, meter.budget.spent) == ("run", (0, 0, 0))


def test_concurrent_trials_share_a_limit_exactly():
    run = Budget("run", Limits(calls=50))

    def trial(_):
        try:
            Meter(run=run).reserve(Spend(calls=1))
        except LimitReached:
            return 0
        return 1

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(trial, range(200))) == 50
