"""A key goes only to the endpoint that it was named for, and never into a message or a record."""

import json

import pytest
from scripted import Failure, Scripted

from chemproto.errors import InputError
from chemproto.models import CallFailed, EndpointUnusable, ModelSpec
from chemproto.models.endpoint import key_for

KEY = "sk-test-0123456789abcdef"


@pytest.fixture(autouse=True)
def variables(monkeypatch):
    monkeypatch.setenv("MY_KEY", f"{KEY}\n")
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "ambient-secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer ambient-secret\nX-Api-Key: ambient-secret")


@pytest.mark.parametrize(("variable", "sent"), [(None, None), ("MY_KEY", f"Bearer {KEY}")])
def test_only_the_named_key_is_sent(talk, variable, sent):
    model = talk("yes", api_key_env=variable)
    model.chat()
    assert {headers["Authorization"] for headers in model.server.headers} == {sent}
    assert "ambient" not in "".join(map(str, model.server.headers))


@pytest.mark.parametrize(
    ("url", "key"),
    [
        ("https://api.openai.com/v1", "ambient-secret"),
        ("http://api.openai.com/v1", None),
        ("https://api.openai.com.example/v1", None),
    ],
)
def test_openais_key_is_implied_for_openai_alone(url, key):
    assert key_for(ModelSpec("m", url)) == key


def test_a_bad_key_stops_the_run_and_is_not_shown(talk):
    with pytest.raises(EndpointUnusable, match="refused the key") as error:
        talk("yes", key="another", api_key_env="MY_KEY")
    assert KEY not in str(error.value)


def test_an_echoed_key_reaches_no_record(talk):
    model = talk(f"your key is {KEY}", Failure(400, f"bad request from {KEY}"), api_key_env="MY_KEY")
    model.chat()
    with pytest.raises(CallFailed) as error:
        model.chat()
    assert KEY not in json.dumps([str(error.value), model.meter.records(), model.models.served()])


def test_a_redirect_is_not_followed(talk):
    with Scripted("yes") as elsewhere, pytest.raises(EndpointUnusable, match="307"):
        talk(Failure(307, headers={"Location": f"{elsewhere.url}/chat/completions"}), api_key_env="MY_KEY").chat()
    assert not elsewhere.headers


def test_a_missing_key_is_named(talk):
    with pytest.raises(InputError, match="NO_SUCH_KEY is not set"):
        talk("yes", api_key_env="NO_SUCH_KEY")


@pytest.mark.parametrize(
    "settings",
    [
        {"base_url": "https://host.example/v1", "api_key_env": KEY},
        {"base_url": f"https://me:{KEY}@host.example/v1"},
        {"base_url": f"https://host.example/v1?key={KEY}"},
    ],
)
def test_a_key_in_the_wrong_place_is_refused_unseen(settings):
    with pytest.raises(InputError) as error:
        ModelSpec("m", **settings)
    assert KEY not in str(error.value)
