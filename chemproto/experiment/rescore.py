"""Scoring a stored run again, with no model."""

from pathlib import Path

from chemproto.answers import Answer
from chemproto.experiment.folder import TRIALS, Record, RunFolder, question_key
from chemproto.scoring.judging import as_worded_by, expected_of, judge, said_in
from chemproto.scoring.prose import Names
from chemproto.scoring.reading import Said


def rescore(path: str | Path) -> int:
    """Read and score a run's stored answers again, with no model. Gives the number of trials that changed."""
    folder = RunFolder(path)
    arms = {arm["name"]: arm for arm in folder.manifest()["experiment"].get("arms", ())}
    questions = {question_key(question): question for question in folder.questions()}
    sets: dict[str, list[str]] = {}
    for molecule in folder.molecules():
        sets.setdefault(molecule["set"], []).append(molecule["name"])
    names = {set_name: Names(listed) for set_name, listed in sets.items()}

    with folder.locked():
        rows = folder.read(TRIALS)
        judged = [row | _judge_again(row, arms[row["arm"]], questions[question_key(row)], names) for row in rows]
        if changed := sum(old != new for old, new in zip(rows, judged, strict=True)):
            folder.write(TRIALS, judged)
    return changed


def _judge_again(row: Record, arm: Record, question: Record, names: dict[str, Names]) -> Record:
    expected = expected_of(question)
    typed = Answer.from_json(row["answer"]) if row["answer"] and row["answer_from"] == "plan" else None
    if question["molecules"] in names:
        said = said_in(row["reply"], question["question"], expected, names[question["molecules"]])
    else:  # a set too large to keep with the run
        said = Said(row["reply_answer"] and Answer.from_json(row["reply_answer"]), row.get("reply_read_from"))
    return judge(typed, as_worded_by(arm, said), expected)
