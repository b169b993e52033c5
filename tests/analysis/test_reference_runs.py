"""Stored runs open whole. `format_1` was written by commit 04e54ec, and is never written again."""

import json
import shutil
from pathlib import Path

import pytest

import chemproto
from chemproto.report import write_report

FORMAT_1 = Path(__file__).with_name("format_1")
RUNS = sorted(path.parent for path in (Path(__file__).parents[2] / "results" / "reference").glob("*/manifest.json"))


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize("folder", [FORMAT_1, *RUNS], ids=lambda folder: folder.name)
def test_opens_whole(folder):
    frame = chemproto.load(folder)
    if (folder / "routing.jsonl").exists():
        assert list(frame["top1"]) == [row["top1"] for row in records(folder / "routing.jsonl")]
        return
    stored = records(folder / "trials.jsonl")
    assert 0 < len(frame) == len(stored) <= json.loads((folder / "manifest.json").read_text())["planned"]
    assert frame["score"].sum() == pytest.approx(sum(row["score"] for row in stored))
    for table in ("spans", "questions"):
        assert len(chemproto.load(folder, table)) == len(records(folder / f"{table}.jsonl"))


def test_format_1_is_reported_and_traced(cli, tmp_path):
    page = write_report([FORMAT_1], tmp_path).read_text()
    for row in records(FORMAT_1 / "trials.jsonl"):
        status, out, _ = cli("trace", FORMAT_1, row["trial_id"])
        assert status == 0 and f"{row['trial_id']}: {row['outcome']}" in out and row["trial_id"] in page


@pytest.mark.parametrize(
    ("file", "key"),
    [
        ("manifest.json", "experiment"),
        ("trials.jsonl", "score"),
        ("trials.jsonl", "answer"),
        ("questions.jsonl", "id"),
        ("spans.jsonl", "attributes"),
    ],
)
def test_a_missing_key_is_named(cli, tmp_path, file, key):
    path = shutil.copytree(FORMAT_1, tmp_path / "run") / file
    kept = records(path) if file.endswith("l") else [json.loads(path.read_text())]
    path.write_text("".join(json.dumps({k: v for k, v in each.items() if k != key}) + "\n" for each in kept))
    status, _, err = cli("trace", path.parent)
    assert status == 2 and file in err and f"{key!r} is missing" in err
