"""Users' own agents, and tools over MCP, on the meter."""

import json
from pathlib import Path

import pytest
from scripted import Failure, Scripted, calls

import chemproto
from chemproto.errors import ChemprotoError
from chemproto.experiment.folder import TRIALS, RunFolder
from chemproto.experiment.runner import run
from chemproto.harness import registry

EXAMPLES = Path(__file__).parents[2] / "examples"
OWN_CLIENT = """
import chemproto, openai
@chemproto.protocol
async def mine(trial):
    at = trial.endpoint
    async with openai.AsyncOpenAI(base_url=at.base_url, api_key=at.api_key) as client:
        try:
            reply = await client.chat.completions.create(model=at.model, messages=[{"role": "user", "content": trial.question}])
        except openai.APIError:
            return "Answer: 3"
    return reply.choices[0].message.content
"""  # noqa: E501


@pytest.fixture
def rows(write, monkeypatch):
    """Runs arms on one question against a server, and gives the rows."""
    monkeypatch.setattr(registry, "_protocols", dict(registry._protocols))
    write("q.yaml", "- question: How many weigh over 450?\n  plan: count(filter(mol_weight > 450))\n")

    def play(server, *arms, source=None, head=""):
        if source:
            write("mine.py", source)
            head += 'protocols = ["mine.py"]\n'
        head += f'questions = "q.yaml"\nlibrary = "study"\n[models.m]\nmodel = "scripted"\nbase_url = "{server.url}"\n'
        run(write("e.toml", head + "".join(f'[[arms]]\nmodel = "m"\n{arm}\n' for arm in arms)), out="out")
        return RunFolder("out").read(TRIALS)

    return play


def with_tools(request):
    last = request["messages"][-1]
    if last["role"] != "tool":
        return calls("mol_weight")
    return f"Answer: {sum(float(line.split(',')[1]) > 450 for line in last['content'].splitlines()[1:])}"


def test_eight_async_agents_at_once_are_metered_apart(rows):
    with Scripted("It is so.\nAnswer: 3") as server:
        played = rows(server, 'protocol = "mine"', source=OWN_CLIENT, head="trials = 8\nconcurrency = 8\n")
    seen = [(row["outcome"], row["model_calls"], row["input_tokens"], row["output_tokens"]) for row in played]
    assert seen == [("exact", 1, usage["prompt_tokens"], usage["completion_tokens"]) for usage in server.usages]
    assert len(seen) == 8


def test_an_empty_balance_stops_the_run_although_the_agent_swallows_it(rows):
    with Scripted(Failure(402, "Insufficient Balance")) as server, pytest.raises(ChemprotoError, match="Balance"):
        rows(server, 'protocol = "mine"', source=OWN_CLIENT)


@pytest.mark.parametrize(("declared", "usage"), [("", None), ("calls=0", 0)])
def test_unseen_usage_is_unknown_unless_no_call_is_declared(rows, cli, declared, usage):
    source = f"import chemproto\n@chemproto.protocol({declared})\ndef mine(trial):\n    return {{'number': 3}}\n"
    with Scripted("unused") as server:
        [row] = rows(server, 'protocol = "mine"', source=source)
    assert [row[key] for key in ("input_tokens", "output_tokens", "cost_usd")] == [usage] * 3
    assert (row["answer"], row["score"], row["reply_score"]) == ({"number": 3}, 1, 1)
    assert cli("report", "out")[0] == 0


def test_an_answer_in_no_shape_fails_its_trial_with_the_cause(rows):
    source = "import chemproto\n@chemproto.protocol\ndef mine(trial):\n    return {'numbr': 3}\n"
    with Scripted("unused") as server:
        [row] = rows(server, 'protocol = "mine"', source=source)
    assert row["outcome"] == "failed" and "did you mean 'number'" in row["error"]


def test_an_async_protocol_hands_off_to_an_async_role(rows):
    source = """
import chemproto
from chemproto.protocols import role
@role(calls=0)
async def counter(trial, view):
    return "3"
@chemproto.protocol(roles=[counter])
async def mine(trial):
    trial.handoff(counter)
    return {"number": int(trial.state.text("evidence"))}
"""
    with Scripted("unused") as server:
        assert rows(server, 'protocol = "mine"', source=source)[0]["answer"] == {"number": 3}


@pytest.mark.parametrize("name", ["pydantic_ai_agent", "langgraph_agent"])
def test_a_frameworks_agent_uses_the_library_on_the_meter(rows, name):
    with Scripted(with_tools) as server:
        [row] = rows(server, f'protocol = "{name}"', source=(EXAMPLES / f"{name}.py").read_text())
    assert (row["error"], row["outcome"], row["model_calls"]) == (None, "exact", 2)
    assert row["input_tokens"] == sum(usage["prompt_tokens"] for usage in server.usages)


def test_mcp_changes_the_bytes_and_nothing_that_the_model_sees(rows, cli):
    arms = ['protocol = "tools"', 'name = "mcp"\nprotocol = "tools"\ntransport = "mcp"']
    with Scripted(with_tools) as server:
        played = {row["arm"]: row for row in rows(server, *arms)}
    direct, over_mcp = played["tools"], played["mcp"]
    assert direct["outcome"] == over_mcp["outcome"] == "exact"
    assert server.requests[:2] == server.requests[2:]
    last = server.requests[-1]
    listed = json.dumps(
        [tool["function"] for tool in last["tools"]], separators=(",", ":"), ensure_ascii=False
    ).encode()
    assert over_mcp["wire_bytes"] == len(listed) + len("mol_weight{}\n") + len(last["messages"][-1]["content"])
    assert over_mcp["envelope_bytes"] > 200 and direct["envelope_bytes"] == 0
    assert cli("trace", "out", over_mcp["trial_id"])[0] == cli("report", "out")[0] == 0


def test_mcp_is_for_tools_alone(rows):
    with Scripted("unused") as server, pytest.raises(chemproto.InputError, match="only the tools protocol"):
        rows(server, 'protocol = "text"\ntransport = "mcp"')
