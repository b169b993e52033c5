"""Retries, the deadline, and whose fault each failure is."""

import json
from email.utils import formatdate
from time import time

import pytest
from scripted import Failure, Scripted, says

from chemproto.meter import LimitReached, Limits
from chemproto.models import CallFailed, ContextTooLong, EndpointLost, EndpointUnusable, Models


def test_each_retry_is_a_span_and_obeys_retry_after(talk, waits):
    in_a_minute = {"Retry-After": formatdate(time() + 60, usegmt=True)}
    model = talk(Failure(429, headers={"Retry-After": "7"}), Failure(503, headers=in_a_minute), "yes")
    assert model.chat().text == "yes"
    assert waits[0] == 7 and 30 < waits[1] <= 60
    assert [span.attributes.get("error.type") for span in model.meter.spans] == ["EndpointLost"] * 2 + [None]
    assert model.meter.totals().items() >= {"model_calls": 3, "retries": 2, "input_tokens": 3}.items()


@pytest.mark.parametrize(
    "step",
    [
        Failure(500, headers={}),
        Failure(502, headers={}, body="<html>Bad gateway</html>"),
        Failure(200, body="<html>Sign in</html>"),
        Failure(200, body=json.dumps({"error": {"code": 429, "message": "Busy upstream"}})),
        Failure(200, body="{", headers={"Content-Length": 99, "Connection": "close"}),
        says("aspi", "insufficient_system_resource"),
    ],
)
def test_retries_back_off_and_end(talk, waits, step):
    model = talk(step, retries=2)
    with pytest.raises(EndpointLost):
        model.chat()
    assert len(model.server.requests) == len(model.meter.spans) == 3
    assert 0 < waits[0] < waits[1]


def test_geminis_wait_is_read_from_the_body(talk, waits):
    details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "37s"}]
    body = json.dumps([{"error": {"code": 429, "message": "You exceeded your quota.", "details": details}}])
    assert talk(Failure(429, headers={}, body=body), "yes").chat().text == "yes"
    assert waits == [37]


def test_a_wait_past_the_deadline_is_not_begun(talk, waits):
    with pytest.raises(EndpointLost):
        talk(Failure(429, headers={"Retry-After": "60"}), deadline=30).chat()
    assert not waits


def test_blank_lines_do_not_put_off_the_deadline(talk):
    model = talk(Failure(200, body=json.dumps(says("late")), trickle=30), deadline=0.5)
    with pytest.raises(EndpointLost, match="deadline"):
        model.chat()
    assert model.meter.budget.spent.tokens > 50  # it may have been billed all the same


def test_retries_count_against_a_limit(talk):
    model = talk(Failure(503), limits=Limits(calls=2))
    with pytest.raises(LimitReached):
        model.chat()
    assert len(model.server.requests) == 2


@pytest.mark.parametrize(
    ("step", "error"),
    [
        (Failure(401), EndpointUnusable),
        (Failure(402, "Insufficient Balance"), EndpointUnusable),
        (Failure(400, "Your credit balance is too low to access the Anthropic API."), EndpointUnusable),
        (Failure(404, "model not found"), EndpointUnusable),
        (Failure(429, body='{"error": {"code": "insufficient_quota"}}'), EndpointUnusable),
        (Failure(400, body='{"error": {"type": "exceed_context_size_error"}}'), ContextTooLong),
        (Failure(400, "This model's maximum context length is 4096 tokens"), ContextTooLong),
        (Failure(400, "prompt is too long: 250000 tokens > 200000 maximum"), ContextTooLong),
        (Failure(422, "no such role"), CallFailed),
    ],
)
def test_what_waiting_cannot_mend_is_not_retried(talk, step, error):
    model = talk(step)
    with pytest.raises(error):
        model.chat()
    assert len(model.server.requests) == 1


@pytest.mark.parametrize("step", [Failure(400, "Model Not Exist"), Failure(200, body="<html>"), Failure(404)])
def test_a_wrong_address_or_name_stops_before_any_trial(talk, waits, step):
    with pytest.raises(EndpointUnusable):
        talk("yes", warm_up=step)


@pytest.mark.parametrize("step", [Failure(503), says("", "length")])
def test_a_poor_warm_up_stops_nothing(talk, step):
    assert talk("yes", warm_up=step).chat().text == "yes"


def test_an_unreachable_endpoint_stops_at_once(waits):
    with Scripted() as server:
        spec = server.spec()
    with pytest.raises(EndpointUnusable, match="cannot reach"), Models([spec]):
        pass
    assert not waits
