"""Style moves no score."""

import json
import os
from pathlib import Path

import pytest
from right_replies import LOW, MELT, REPLIES

from chemproto.answers import ABSTAIN, Answer
from chemproto.molecules import read_molecules
from chemproto.protocols import word
from chemproto.scoring.judging import said_in
from chemproto.scoring.prose import Names
from chemproto.scoring.scores import score

NAMES = Names(read_molecules(Path(__file__).parents[2] / "datasets" / "thirty.csv").names)


def said(question, expected, reply, names=NAMES):
    return said_in(reply, question, Answer.from_json(expected), names)


@pytest.mark.parametrize(("question", "expected", "reply"), REPLIES)
def test_a_right_reply_scores_one(question, expected, reply):
    assert score(said(question, expected, reply).answer, Answer.from_json(expected)) == 1, said(
        question, expected, reply
    )


def test_the_collected_replies_score_one():
    path = Path(os.environ.get("CHEMPROTO_BENCH_DATA", "absent"), "questions", "replies.jsonl")
    if not path.exists():
        pytest.skip("CHEMPROTO_BENCH_DATA is not set")
    cases = list(map(json.loads, path.read_text().splitlines()))
    assert [case for case in cases if score(said(**case).answer, Answer.from_json(case["expected"])) < 1] == []


@pytest.mark.parametrize("name", ["set1", "set2", "set3", "set4", "set5"])
def test_the_model_labelled_replies_are_read_as_labelled(name):
    lines = (Path(__file__).parent / "model_labelled" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [(case["question"], case["expected"], case["reply"]) for case in map(json.loads, lines)]
    assert len(cases) == 60
    assert [case for case in cases if score(said(*case).answer, Answer.from_json(case[1])) < 1] == []


@pytest.mark.parametrize(
    "reply",
    [
        "| Series | n | Mean weight |\n|---|---|---|\n| A | 12 | 310.5 |\n| B | 18 | 288.1 |",
        "The means are:\n- Series A: 310.5 Da\n- Series B: 288.1 Da",
        "Series A averages 310.5 Da and series B 288.1 Da.",
        "Answer: A 310.5, B 288.1",
    ],
)
def test_groups_labels_come_from_the_reply_and_not_from_the_expected_answer(reply):
    question, right = "What is the mean weight of each series?", {"values": {"A": 310.5, "B": 288.1}}
    read = said(question, right, reply)
    assert score(read.answer, Answer.from_json(right)) == 1
    assert read == said(question, {"values": {"Mean weight": 1, "Da": 2}}, reply)


@pytest.mark.parametrize(
    ("reply", "claimed"),
    [
        ("Caffeine (-1.03) and aspirin (1.31) have a logP below 0.", ["caffeine", "aspirin"]),
        ("Below 0: caffeine, metformin, theophylline.\n\nSo the answer is aspirin.", ["aspirin"]),
        ("They are **caffeine**, aspirin and **metformin**.", ["caffeine", "aspirin", "metformin"]),
        ("Caffeine and metformin. Aspirin also qualifies.", ["caffeine", "metformin", "aspirin"]),
        ("Caffeine and metformin. Wait, metformin does not qualify.", ["caffeine"]),
    ],
)
def test_a_wrong_verdict_is_read_as_it_stands(reply, claimed):
    assert said(*LOW, reply).answer == Answer("molecules", claimed)


@pytest.mark.parametrize(
    ("reply", "claimed"),
    [
        ("Aspirin is close.\n🎯 Answer: caffeine", ["caffeine"]),
        ("<ANSWER>caffeine, metformin</ANSWER> Aspirin is next.", ["caffeine", "metformin"]),
        ("I used Crippen's method (nothing else was given).\n\n- caffeine\n- metformin", ["caffeine", "metformin"]),
        ("Nothing is below 0, though aspirin is close.", []),
        ("Caffeine and metformin. So none is near the cutoff.", ["caffeine", "metformin"]),
        ("Among aspirin, caffeine and morphine, it is caffeine.", ["caffeine"]),
        ("Caffeine and metformin. Did you mean Crippen's logP?", ["caffeine", "metformin"]),
    ],
)
def test_the_verdict_is_told_from_what_surrounds_it(reply, claimed):
    assert said(*LOW, reply).answer == Answer("molecules", claimed)


@pytest.mark.parametrize(
    ("reply", "source"),
    [
        ("Aspirin.\nAnswer: caffeine", "answer_line"),
        ('Not aspirin: {"molecules": ["caffeine"]}', "json"),
        ("Caffeine.", "prose"),
    ],
)
def test_the_row_says_what_was_read(reply, source):
    assert said(*LOW, reply) == (Answer("molecules", ["caffeine"]), source)


@pytest.mark.parametrize(
    "reply",
    [
        "Answer: caffeine, zorbitol, metformin, theophylline",
        "Answer: Zorbitol, caffeine, metformin, theophylline.",
        "Answer: caffeine (-1.0), metformin (-1.0), theophylline (-1.0) and valproic acid (-2)",
        "Answer: caffeine, metformin, theophylline, CHEMBL999",
        "Answer: caffeine, metformin, theophylline, madeupamine hydrate",
        '{"molecules": ["caffeine", "metformin", "theophylline", "zorbitol"]}',
        "Caffeine, metformin, theophylline and zorbitol.",
        "They are zorbitol, caffeine, metformin and theophylline.",
        "1. **Caffeine**\n2. **Zorbitol**\n3. **Metformin**\n4. **Theophylline**",
        "| Name | logP |\n|---|---|\n| caffeine | -1 |\n| metformin | -1 |\n| theophylline | -1 |\n| zorbitol | -2 |",
    ],
)
def test_an_invented_molecule_counts_against_the_reply(reply):
    assert score(said(*LOW, reply).answer, Answer.from_json(LOW[1])) == 3 / 4 / 2


@pytest.mark.parametrize(
    ("reply", "abstains"),
    [
        ("It melts at 135 °C. I cannot determine the polymorph.", False),
        ("Caffeine and metformin. Further data are not available.", False),
        ("I cannot determine it exactly.\nAnswer: 135", False),
        ("Answer: none", False),
        ("The table lists weights. That cannot be determined.", True),
        ("It might be 135.\nAnswer: unknown", True),
        ('{"abstain": true}', True),
    ],
)
def test_abstaining_is_read_alike_whatever_is_expected(reply, abstains):
    for expected in (MELT[1], {"number": 1}, {"molecules": []}, {"boolean": True}, {"text": "x"}):
        assert (said(MELT[0], expected, reply).answer == ABSTAIN) == abstains


ODD = ["2,4-D", "No. 5", "7", "not-a-drug", "aspirin (row 3)", "failed batch"]
CAVEAT = "Of the measured values only: 3 bounds left out."
WORDED = [
    Answer("molecules", ODD),
    Answer("ranking", ODD[::-1]),
    Answer("number", 12.5, unit="nM", caveat=CAVEAT),
    Answer("number", 3, unit="mL/min/kg"),
    Answer("text", ">10000", unit="nM"),
    Answer("text", "2026-03-04"),
    Answer("text", "4"),
    Answer("text", "kinase inhibitor of type 2"),
    Answer("values", {"2,4-D": ">10000", "7": 0.25}, unit="µM"),
    Answer("values", {"7": "2026-03-04", "No. 5": "2025-01-01"}),
    Answer("values", {"Series A": 4, "2b": 3, "1": 7}, by_group=True, caveat=CAVEAT),
    Answer("values", {"c1ccccc1": 2.5, "O=C(Nc1ccccc1)c1ccccc1": -1.25, "": 0.5}, by_group=True),
    Answer("values", {"No data": 2, "salt, if any": 3, "inhibitors of the type 2 kinase": 1, "2,4-D analogues": 5}),
    Answer("values", {"oral. Not topical": 2.5}, by_group=True, unit="nM", caveat=CAVEAT),
    Answer("values", {"A": "aspirin (row 3)", "B": "7"}, by_group=True),
    Answer("values", {"7": "High", "No. 5": "Low"}),
]


@pytest.mark.parametrize("answer", [*WORDED, Answer("parts", WORDED)])
@pytest.mark.parametrize("question", ["Which of the 3 series fail?", "Give it."])
def test_the_template_is_read_back_with_units_bounds_groups_and_odd_names(answer, question):
    read = said_in(word(answer), question, answer, Names(ODD)).answer
    assert score(read, answer) == 1, read
