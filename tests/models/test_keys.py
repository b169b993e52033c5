"""A key goes only to the endpoint that it was named for, and never into a message or a record."""

import json
import pickle
import subprocess
import sys
from dataclasses import asdict, replace

import pytest
from pydantic import TypeAdapter
from scripted import Failure, Scripted

from chemproto.errors import InputError
from chemproto.models import CallFailed, EndpointUnusable, ModelSpec
from chemproto.models.endpoint import key_for

KEY = "sk-test-01234/56789abcdef/Zq7w"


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


ECHOES = [KEY, KEY.replace("/", "\\/"), KEY.replace("/", "%2F"), KEY[:18] + "...", "sk-****Zq7w", KEY[-16:]]


@pytest.mark.parametrize("echo", ECHOES)
@pytest.mark.parametrize("settings", [{"api_key_env": "MY_KEY"}, {"extra_body": {"vendor": {"pass": KEY}}}])
def test_an_escaped_or_shortened_secret_is_blanked_too(talk, echo, settings):
    as_json = Failure(400, body=f'{{"error": {{"message": "bad {echo} here"}}}}')
    model = talk(f"bad {echo} here", as_json, Failure(400, body=f"<p>bad {echo} here</p>"), **settings)
    assert model.chat().text == "bad [hidden] here"
    for _ in range(2):
        with pytest.raises(CallFailed, match=r"bad \[hidden\] here"):
            model.chat()


def test_a_placeholder_key_or_a_setting_spoils_no_reply(talk, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-no-key-required")
    reply = "No key is required for paracetamol..."
    assert talk(reply, api_key_env="MY_KEY", extra_body={"guided_choice": ["paracetamol"]}).chat().text == reply


BODY = {"api_key": KEY, "headers": [{"x": f"Bearer {KEY}"}], "pin": 73917391, "top_p": 0.9, "thinking": {"type": "on"}}


def test_no_form_of_a_spec_holds_a_secret_yet_the_endpoint_gets_it(talk):
    model = talk("yes", extra_body=BODY)
    model.chat()
    assert model.server.requests[0].items() >= BODY.items()
    spec, adapter = model.server.spec(extra_body=BODY), TypeAdapter(ModelSpec)
    forms = [spec, asdict(spec), adapter.dump_json(spec), adapter.validate_python({"extra_body": BODY})]
    shown = f"{forms} {json.dumps([model.models.served(), model.meter.records()])}"
    assert "01234" not in shown and "73917391" not in shown
    assert asdict(spec)["extra_body"].items() >= {"top_p": 0.9, "thinking": {"type": "on"}}.items()
    assert pickle.loads(pickle.dumps(replace(spec))) == spec != replace(spec, extra_body=BODY | {"api_key": "other"})


def test_a_dump_changes_with_a_setting_but_not_with_a_credential():
    def dumped(**body):
        return json.dumps(asdict(ModelSpec(extra_body=body)))

    assert dumped(api_key="one", stop="END") == dumped(api_key="two", stop="END") != dumped(api_key="one", stop="FIN")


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


def test_a_run_with_a_secret_setting_stores_and_shows_none_and_resumes(tmp_path):
    def run(secret):
        command = [
            sys.executable,
            "-c",
            "from chemproto.cli import main; raise SystemExit(main())",
            "run",
            *server.flags,
        ]
        flags = [
            "--protocol",
            "single",
            "--trials",
            "1",
            "--out",
            tmp_path,
            "--extra-body",
            json.dumps({"api_key": secret}),
        ]
        return subprocess.run([*command, *flags], capture_output=True, text=True)

    with Scripted(Failure(400, f"bad {ECHOES[1]}"), Failure(402, f"no balance on {ECHOES[3]}"), "aspirin") as server:
        stopped, resumed = run(KEY), run(f"{KEY}2")
    assert (stopped.returncode, resumed.returncode) == (1, 0)
    assert [request["api_key"] for request in server.requests] == [KEY] * 2 + [f"{KEY}2"] * 2
    stored = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert "test-01234" not in f"{stored} {stopped.stdout + stopped.stderr + resumed.stdout + resumed.stderr}"
