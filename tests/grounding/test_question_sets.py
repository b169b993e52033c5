"""Floors just under the measured scores, not our aims, on question sets that stay outside the repository."""

import json
from collections import Counter

import pytest

from chemproto.answers import Answer
from chemproto.grounding import ground
from chemproto.molecules import read_molecules
from chemproto.plans import execute
from chemproto.scoring.scores import outcome


@pytest.mark.parametrize(
    ("name", "exact", "wrong"),
    [
        ("prose", 0.85, 0.015),
        ("routing", 0.92, 0.01),
        ("chemiq", 0.99, 0),
        ("cactus", 0.985, 0),
        ("moleculariq", 0.92, 0.025),
        ("assays", 0.93, 0.015),
    ],
)
def test_does_not_fall_back(bench_data, library, name, exact, wrong):
    questions = list(map(json.loads, (bench_data / "questions" / f"{name}.jsonl").read_text().splitlines()))
    files = {each.get("molecules") for each in questions}
    sets = {file: read_molecules(file and bench_data / "data" / file) for file in files}
    outcomes = Counter()
    for each in questions:
        molecules = sets[each.get("molecules")]
        answer = execute(ground(each["question"], molecules, library).plan, molecules, library).answer
        outcomes[outcome(answer, Answer.from_json(each["expected"]))] += 1
    assert outcomes["exact"] >= exact * len(questions)
    assert outcomes["wrong"] <= wrong * len(questions)
