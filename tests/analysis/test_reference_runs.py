"""The committed runs are of format version 1, and must open whole in every later release."""

import json
from pathlib import Path

import pytest

import chemproto

RUNS = sorted(path.parent for path in (Path(__file__).parents[2] / "results" / "reference").glob("*/trials.jsonl"))


@pytest.mark.parametrize("folder", RUNS, ids=lambda folder: folder.name)
def test_opens_whole(folder):
    planned = json.loads((folder / "manifest.json").read_text())["planned"]
    stored = [json.loads(line) for line in (folder / "trials.jsonl").read_text().splitlines()]
    frame = chemproto.load(folder)
    assert 0 < len(frame) == len(stored) <= planned
    assert frame["score"].sum() == pytest.approx(sum(row["score"] for row in stored))
