"""The bars on the public question sets, which stay outside the repository."""

import json
from collections import Counter

import pytest

from chemproto.answers import Answer
from chemproto.grounding import ground
from chemproto.molecules import read_molecules
from chemproto.plans import execute
from chemproto.scoring.scores import outcome


@pytest.mark.parametrize(
    ("name", "exact", "wrong"), [("prose", 0.97, 0.01), ("routing", 0.95, 0.01), ("chemiq", 0.99, 0)]
)
def test_meets_the_bar(bench_data, library, name, exact, wrong):
    questions = list(map(json.loads, (bench_data / "questions" / f"{name}.jsonl").read_text().splitlines()))
    sets = {file: read_molecules(bench_data / "data" / file) for file in {each["molecules"] for each in questions}}
    outcomes = Counter()
    for each in questions:
        molecules = sets[each["molecules"]]
        answer = execute(ground(each["question"], molecules, library).plan, molecules, library).answer
        outcomes[outcome(answer, Answer.from_json(each["expected"]))] += 1
    assert outcomes["exact"] >= exact * len(questions)
    assert outcomes["wrong"] <= wrong * len(questions)
