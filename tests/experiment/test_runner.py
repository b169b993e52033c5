import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from scripted import Failure, Scripted, prompt_of, says

from chemproto.errors import InputError
from chemproto.experiment.folder import RunFolder
from chemproto.experiment.rescore import rescore
from chemproto.experiment.runner import run
from chemproto.models import EndpointUnusable

RIGHT = "Butane and pentane."
CONTRACT = """question_id kind arm protocol trial arguments_from outcome answer expected score reply_score plan reply
seconds model_calls input_tokens output_tokens wire_bytes cost_usd"""
OUT = RunFolder("out")


@pytest.fixture
def study(write):
    """Three trials of one call each, on three molecules. Gives a function that writes the experiment."""
    write("alkanes.csv", "name,smiles\nethane,CC\nbutane,CCCC\npentane,CCCCC\n")
    write("q.yaml", "- question: Which weigh over 50?\n  molecules: alkanes.csv\n  plan: filter(mol_weight > 50)\n")

    def experiment(server, arm="", rest=""):
        return write(
            "e.toml",
            f"""questions = "q.yaml"
library = "study"
trials = 3
[models.m]
model = "scripted"
base_url = "{server.url}"
retries = 0
[[arms]]
protocol = "single"
model = "m"
columns = ["mol_weight"]
{arm}
{rest}""",
        )

    return experiment


def statuses():
    return [(row["trial"], row["status"], row["outcome"]) for row in OUT.trials()]


def test_each_trial_is_a_row_with_its_spans_and_a_failure_does_not_stop_the_run(study):
    with Scripted(RIGHT, "Hmm.", "Ethane and butane.") as server:
        run(study(server), out="out")
    exact, failed, wrong = rows = OUT.trials()
    assert all(row.keys() >= set(CONTRACT.split()) for row in rows)
    assert [(row["outcome"], row["score"]) for row in rows] == [("exact", 1), ("failed", 0), ("wrong", 1 / 6)]
    assert failed["answer"] is None and failed["cost_usd"] > 0 and "could be read" in failed["error"]
    assert (wrong["dropped"], wrong["added"]) == (["pentane"], ["ethane"])
    [chat] = [span for span in OUT.spans() if span["trace_id"] == exact["trace_id"] and span["name"].startswith("chat")]
    assert chat["attributes"]["gen_ai.usage.output_tokens"] == exact["output_tokens"] == 3
    assert OUT.manifest()["models"]["m"]["model"] == "scripted"
    assert str(Path.cwd()) not in json.dumps(OUT.manifest())


def test_a_typed_answer_and_its_reporters_sentence_are_scored_apart(study):
    with Scripted("filter(mol_weight > 50)", "Only butane.") as server:
        run(study(server), out="out", protocol="code_ir", trials=1)
    [row] = OUT.trials()
    assert (row["outcome"], row["score"], row["reply_score"]) == ("exact", 1, 0.25)


def test_a_templates_reply_is_not_recorded_as_free_prose(study):
    arms = """
[[arms]]
protocol = "grounded"
[[arms]]
name = "worded"
protocol = "grounded"
reporter = "model"
model = "m"
[[arms]]
name = "left-out"
protocol = "grounded"
reporter = "model"
without = "reporter"
"""
    with Scripted(RIGHT) as server:
        run(study(server, rest=arms), out="out")
    rows = OUT.trials()
    ways = {row["arm"]: row["reply_read_from"] for row in rows}
    assert ways == {"single": "prose", "grounded": "template", "worded": "prose", "left-out": "template"}
    OUT.write("trials.jsonl", [row | {"reply_read_from": "prose"} for row in rows])
    assert rescore("out") == 6 and OUT.trials() == rows


def test_unreported_usage_is_null(study):
    with Scripted(says(RIGHT, usage=None)) as server:
        run(study(server), out="out", trials=1)
    assert [(row["input_tokens"], row["cost_usd"]) for row in OUT.trials()] == [(None, None)]


def test_a_run_resumes_after_half_a_line(study):
    with Scripted(RIGHT) as server:
        run(study(server), out="out")
        for name in ("trials.jsonl", "spans.jsonl"):
            path = OUT.path / name
            path.write_bytes(path.read_bytes()[:-40])
        first_two = OUT.trials()
        run("e.toml", out="out")
        run("e.toml", out="out")
    assert len(server.requests) == 4 and OUT.trials()[:2] == first_two
    assert [json.loads(line)["trial"] for line in (OUT.path / "trials.jsonl").read_text().splitlines()] == [1, 2, 3]
    assert all(json.loads(line) for line in (OUT.path / "spans.jsonl").read_text().splitlines())


def test_a_different_experiment_is_refused_by_name(study, write):
    hypothesis = "[[hypotheses]]\nclaim = 'good'\nmetric = 'score'\narm = 'single'\nat_least = 0.9"
    with Scripted(RIGHT) as server:
        run(study(server), out="out")
        with pytest.raises(InputError, match=r"trials \(was 3, now 4\)"):
            run("e.toml", out="out", trials=4)
        with pytest.raises(InputError, match=r'models.m.model \(was "scripted", now "other"\)'):
            run("e.toml", out="out", model="other", base_url=server.url)
        with pytest.raises(InputError, match="the content of the hypotheses"):
            run(study(server, rest=hypothesis), out="out")
        write("alkanes.csv", "name,smiles\nethane,C\nbutane,CCCC\npentane,CCCCC\n")
        with pytest.raises(InputError, match="the content of the molecules"):
            run(study(server), out="out")
    assert len(server.requests) == 3


def test_the_manifest_is_on_disk_before_the_first_trial(study):
    seen = []
    with Scripted(lambda request: seen.append(OUT.manifest()["hashes"]["hypotheses"]) or RIGHT) as server:
        run(study(server), out="out", trials=1)
    assert seen == [OUT.manifest()["hashes"]["hypotheses"]]


def test_a_folder_with_other_files_or_another_writer_is_left_alone(study, write):
    with Scripted(RIGHT) as server:
        mine = write("mine/questions.jsonl", "mine")
        with pytest.raises(InputError, match="but no run"):
            run(study(server), out="mine")
        with OUT.locked(), pytest.raises(InputError, match="another run is writing"):
            run("e.toml", out="out")
    assert mine.read_text() == "mine" and not server.requests


def test_a_lost_trial_keeps_its_cost_is_not_scored_and_runs_again(study):
    with Scripted("filter(mol_weight > 50)", Failure(503), "filter(mol_weight > 50)", RIGHT) as server:
        run(study(server), out="out", protocol="code_ir", trials=1)
        assert statuses() == [(1, "lost", None)] and OUT.trials()[0]["cost_usd"] > 0
        run("e.toml", out="out", protocol="code_ir", trials=1)
    assert statuses() == [(1, "lost", None), (1, "done", "exact")]


def test_an_endpoint_that_stays_down_or_refuses_the_key_stops_the_run(study, cli):
    with Scripted(Failure(503)) as server:
        status, _, error = cli("run", study(server), "--trials", 50, "--out", "down")
    assert (status, len(server.requests)) == (1, 10) and "To resume" in error
    with Scripted(RIGHT, Failure(401)) as server, pytest.raises(EndpointUnusable):
        run(study(server), out="out")
    assert len(server.requests) == 2 and statuses() == [(2, "stopped", None), (1, "done", "exact")]


def test_a_paused_trial_runs_again_on_resume(study):
    with Scripted(RIGHT) as server:
        for _ in range(2):
            run(study(server, arm='fault = "approval"'), out="out", trials=1)
    assert statuses() == [(1, "paused", None)] * 2


def test_a_runs_limit_holds_across_resumes_until_it_is_raised(study):
    with Scripted(RIGHT) as server:
        for limit, calls in [(1, 1), (1, 1), (2, 2), (None, 3)]:
            run(study(server), out="out", limit_calls=limit)
            assert len(server.requests) == len(OUT.trials()) == calls


def test_a_trial_over_its_limit_counts_as_failed_until_the_limit_changes(study):
    with Scripted(RIGHT) as server:
        for _ in range(2):
            run(study(server, rest="[limits.trial]\ntokens = 5"), out="out", trials=1)
        assert statuses() == [(1, "done", "failed")] and not server.requests
        run(study(server), out="out", trials=1)
    assert statuses() == [(1, "stopped", None), (1, "done", "exact")]


def test_concurrency_overlaps_trials_and_marks_them(study):
    together = threading.Barrier(3, timeout=20)
    with Scripted(lambda request: (together.wait(), RIGHT)[1]) as server:
        run(study(server), out="out", concurrency=3)
    assert [(row["outcome"], row["concurrency"]) for row in OUT.trials()] == [("exact", 3)] * 3


def test_a_users_protocol_that_raises_fails_its_trial_only(study, write):
    write("mine.py", "import chemproto\n\n@chemproto.protocol\ndef broken(trial):\n    return 1 / 0\n")
    with Scripted(RIGHT) as server:
        run(study(server), out="out", protocol=["mine.py", "single"], trials=1)
    assert [(row["arm"], row["outcome"]) for row in OUT.trials()] == [("broken", "failed"), ("single", "exact")]
    assert "ZeroDivisionError" in OUT.trials()[0]["error"]


def test_rescoring_reads_the_stored_replies_again(study):
    with Scripted(RIGHT, "Butane.") as server:
        run(study(server), out="out")
    rows = OUT.trials()
    assert rescore("out") == 0
    OUT.write("trials.jsonl", [row | {"answer": None, "outcome": "failed", "score": 0} for row in rows])
    assert rescore("out") == 3 and OUT.trials() == rows


def test_a_dry_run_calls_nothing_and_bounds_the_real_cost(study, cli):
    with Scripted(lambda request: "word " * request.get("max_tokens", 1)) as server:
        status, printed, _ = cli("run", study(server), "--dry-run", "--out", "out")
        assert (status, server.headers, OUT.path.exists()) == (0, [], False)
        run("e.toml", out="out")
    [total] = [line for line in printed.splitlines() if line.startswith("In all: 3 trials, at most 3 calls")]
    assert 0 < sum(row["cost_usd"] for row in OUT.trials()) <= float(total.partition("$")[2])
    assert "too long" not in printed


def test_a_table_too_long_is_predicted_and_then_fails_its_trial(study, write, cli):
    write("alkanes.csv", "name,smiles\n" + "".join(f"alkane{n},{'C' * (1 + n % 9)}\n" for n in range(2000)))
    with Scripted(RIGHT) as server:
        path = study(server)
        write("e.toml", path.read_text().replace("retries = 0", "context = 2000"))
        assert "single on q1: the table is too long" in cli("run", path, "--dry-run")[1]
        assert "too long" not in cli("run", path, "--dry-run", "--sample", 5)[1]
        run(path, out="out", trials=1)
    assert [(row["outcome"], "--sample" in row["error"]) for row in OUT.trials()] == [("failed", True)]


def test_ctrl_c_prints_the_table_and_a_command_that_resumes(study, cli):
    def interrupt(request):
        os.kill(process.pid, signal.SIGINT)
        process.wait(60)
        return RIGHT

    with Scripted(RIGHT, interrupt, RIGHT) as server:
        program = "import sys; from chemproto.cli import main; sys.exit(main())"
        command = [sys.executable, "-c", program, "run", study(server), "--trials", "2"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        table, notices = process.communicate(timeout=120)
        assert process.returncode == 130 and "single" in table and "Traceback" not in notices
        resume = shlex.split(notices.partition("To resume: ")[2])
        status, _, notices = cli(*resume[1:])
        assert status == 0, notices
    folder = RunFolder(resume[-1])
    assert [row["outcome"] for row in folder.read("trials.jsonl")] == ["exact", "exact"]
    assert (folder.path / "report.html").is_file()
    assert all("butane,58.12" in prompt_of(request) for request in server.requests)
