import shutil

import pytest

from chemproto.analysis.findings import least_cost
from chemproto.analysis.runs import Run
from chemproto.experiment.runner import run


@pytest.fixture
def folder(tmp_path):
    return run(protocol="grounded", trials=1, out=tmp_path / "run")


def test_a_report_does_not_replace_another_runs(folder, cli, tmp_path):
    other = shutil.copytree(folder, tmp_path / "other")
    assert cli("report", folder, "--out", other)[0] == cli("report", other, folder, "--out", other)[0] == 2
    assert not (other / "report.html").exists()


def test_a_folder_without_its_questions_is_named(folder, cli):
    (folder / "questions.jsonl").unlink()
    for words in (["report"], ["report", "--rescore"], ["trace"]):
        status, _, error = cli(*words, folder)
        assert status == 2 and "questions.jsonl is missing" in error


def test_another_programs_manifest_is_no_reason_to_upgrade(cli, tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "app"}')
    assert "not one that `chemproto run` wrote" in cli("report", tmp_path)[2]


def test_an_arm_that_scored_nothing_is_not_hailed_as_cheapest(folder):
    stored = Run(folder)
    stored.arms["idle"] = stored.arms["grounded"]
    rows = stored.rows
    stored.rows = [row | {"cost_usd": 1} for row in rows] + [row | {"arm": "idle", "reply_score": 0} for row in rows]
    assert least_cost(stored) == ""
