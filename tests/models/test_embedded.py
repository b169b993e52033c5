"""The real small model. The first run downloads and converts it."""

import json
import os
import signal
import subprocess
import sys

import httpx2
import psutil
import pytest
from jinja2 import Template
from scripted import Scripted

from chemproto.errors import InputError
from chemproto.meter import Meter
from chemproto.models import ContextTooLong, EndpointUnusable, Models, ModelSpec, count_tokens
from chemproto.models.tokens import chat_template, estimate_tokens, least_tokens

SMALL = ModelSpec("local:small", context=512)
CAPITAL = [{"role": "user", "content": "What is the capital of France?"}]
LOGP = {
    "type": "function",
    "function": {
        "name": "logp",
        "description": "The logP of a molecule.",
        "parameters": {"type": "object", "properties": {"molecule": {"type": "string"}}, "required": ["molecule"]},
    },
}


def user(text):
    return [{"role": "user", "content": text}]


@pytest.fixture(scope="module")
def chat():
    with Models([SMALL]) as models:
        yield lambda messages, cap, **options: models.client(SMALL).chat(messages, cap, meter=Meter(), **options)


def test_the_converted_model_talks_sense_and_reports_its_phases(chat):
    reply = chat(CAPITAL, 12)
    assert "Paris" in reply.text
    assert reply.usage.prefill_seconds > 0 and reply.usage.decode_seconds > 0


def test_the_prefix_cache_is_off_unless_asked_for(chat):
    cached = [chat(CAPITAL, 1, cache_prompt=asked).usage.cached_tokens for asked in (False, False, True)]
    assert cached[:2] == [0, 0] and cached[2] > 20


def test_a_grammar_and_a_schema_hold(chat):
    assert chat(CAPITAL, 12, grammar='root ::= "count(all)"').text == "count(all)"
    schema = {"type": "object", "properties": {"city": {"enum": ["Oslo"]}}, "required": ["city"]}
    assert json.loads(chat(CAPITAL, 20, schema=schema | {"additionalProperties": False}).text) == {"city": "Oslo"}


def test_tools_reach_the_model_and_its_calls_are_parsed():
    spec = ModelSpec("local:small", extra_body={"tool_choice": "required"})
    call = {"id": "1", "type": "function", "function": {"name": "logp", "arguments": '{"molecule": "urea"}'}}
    messages = [
        *user("What is the logP of urea?"),
        {"role": "assistant", "content": "", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "-0.98"},
        {"role": "assistant", "content": "It is -0.98."},
        *user("What is the logP of aspirin?"),
    ]
    with Models([spec]) as models:
        reply = models.client(spec).chat(messages, 40, meter=Meter(), tools=[LOGP])
    assert (reply.tool_calls[0].name, json.loads(reply.tool_calls[0].arguments)) == ("logp", {"molecule": "aspirin"})
    assert reply.usage.input_tokens == count_tokens(spec, messages, [LOGP])


def test_a_dry_run_counts_what_the_server_counts(chat):
    messages = [{"role": "system", "content": "Be brief."}, *user("name,tpsa\nβ-alanine,63.32\nCHEMBL25,63.60\nWhich?")]
    read = chat(messages, 1).usage.input_tokens
    assert least_tokens(messages) < read == count_tokens(SMALL, messages) <= estimate_tokens(messages)


def test_a_prompt_past_the_context_says_what_to_do(chat):
    with pytest.raises(ContextTooLong, match=r"512.*--sample"):
        chat(user("123 " * 200), 5)


def test_a_reply_that_runs_out_of_context_is_not_passed_off_as_whole(chat):
    with pytest.raises(ContextTooLong, match="left room"):
        chat(user("1" * 475), 100, grammar='root ::= "1"{90}')


def test_the_server_is_private_and_ends_with_the_block():
    before = set(psutil.Process().children())
    with Models([SMALL, ModelSpec("local:small", context=512, seed=1)]):
        [server] = set(psutil.Process().children()) - before
        [address] = [link.laddr for link in server.net_connections() if link.status == psutil.CONN_LISTEN]
        assert address.ip == "127.0.0.1"
        with httpx2.Client(base_url=f"http://127.0.0.1:{address.port}", trust_env=False) as http:
            assert http.post("/v1/chat/completions", json={"messages": CAPITAL}).status_code == 401
            assert http.get("/").status_code != 200
    assert not server.is_running()


BUSY = """
from chemproto.meter import Meter
from chemproto.models import Models, ModelSpec
spec = ModelSpec("local:small")
with Models([spec]) as models:
    print("ready", flush=True)
    models.client(spec).chat([{"role": "user", "content": "1" * 8000}], 1, meter=Meter())
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_cached_model_starts_without_the_hub_and_ends_with_its_parent(chat, stop):
    with Scripted() as hub:
        hub.verify_request = lambda request, _: hub.requests.append(request)
        environment = os.environ | {"HF_ENDPOINT": hub.url}
        with subprocess.Popen([sys.executable, "-c", BUSY], stdout=subprocess.PIPE, env=environment) as parent:
            assert parent.stdout.readline() == b"ready\n"
            [server] = psutil.Process(parent.pid).children()
            parent.send_signal(stop)
    _, alive = psutil.wait_procs([server], timeout=10)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
    assert not hub.requests


def test_the_manifest_gets_the_real_name_the_size_and_the_threads_asked_for(monkeypatch):
    monkeypatch.setenv("CHEMPROTO_THREADS", "1")
    with Models([SMALL]) as models:
        [served] = models.served()
    assert served["served_as"] == served["server"]["name"] == "SmolLM2-360M-Instruct-Q8_0"
    assert round(served["server"]["parameters"], -7) == 360_000_000
    assert (served["server"]["context"], served["server"]["settings"]["cpuparams.n_threads"]) == (512, 1)
    monkeypatch.setenv("CHEMPROTO_THREADS", "all")
    with pytest.raises(InputError, match="CHEMPROTO_THREADS"):
        Models([SMALL]).__enter__()


@pytest.mark.parametrize(("thinking", "opening"), [(True, "<think>\n"), (False, "<think>\n\n</think>\n")])
def test_the_large_tiers_reply_opens_with_a_thought_or_an_empty_one(thinking, opening):
    prompt = Template(chat_template("smollm3")).render(
        messages=CAPITAL, add_generation_prompt=True, enable_thinking=thinking
    )
    assert prompt.endswith(f"France?<|im_end|>\n<|im_start|>assistant\n{opening}")
    assert ("/no_think" in prompt) != thinking


def test_a_file_that_is_no_model_gets_one_line(tmp_path):
    (tmp_path / "page.gguf").write_text("<html>Not found</html>")
    with pytest.raises(EndpointUnusable, match=r"^[^\n]*could not start .*page\.gguf: .+$"):
        Models([ModelSpec(str(tmp_path / "page.gguf"))]).__enter__()
    with pytest.raises(InputError, match="no such file"):
        Models([ModelSpec(str(tmp_path / "absent.gguf"))]).__enter__()
