"""A run's folder, read once, with no pandas: all that `trace` needs."""

import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path

from chemproto.answers import Answer
from chemproto.experiment.folder import SPANS, Record, RunFolder, _parse, question_key
from chemproto.scoring.judging import expected_of
from chemproto.scoring.prose import Names
from chemproto.scoring.scores import dropped_and_added, outcome

AXES = ("model", "sample", "library_size")
TRACE_ID = re.compile(rb'"trace_id": ?"([^"]*)"')


class Log:
    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, RunFolder(path)
        self.manifest: Record = self.folder.manifest()
        self.experiment: Record = self.manifest["experiment"]
        self.models: dict[str, Record] = self.manifest.get("models", {})
        self.arms: dict[str, Record] = {arm["name"]: arm for arm in self.experiment.get("arms", [])}
        self.axes = [axis for axis in AXES if self.experiment.get("sweep", {}).get(axis)]

    @cached_property
    def questions(self) -> dict[tuple[str, int | None], Record]:
        """By id and size of sample, since each sample has its own right answer."""
        return {question_key(question): question for question in self.folder.questions()}

    def question(self, row: Record) -> Record:
        return self.questions[question_key(row)]

    @cached_property
    def attempts(self) -> list[Record]:
        """Every row, scored or not, in the order they ran, with its `reply_outcome` and whether it is `misreported`."""
        rows = self.folder.trials()
        for row in rows:
            if "reply_outcome" not in row:  # the first release did not store it
                row["reply_outcome"] = self._reply_outcome(row)
            row["misreported"] = row["outcome"] == "exact" != row["reply_outcome"]
        return rows

    @cached_property
    def rows(self) -> list[Record]:
        """Each trial's latest attempt, by arm and then by question."""
        arms, questions = ({key: place for place, key in enumerate(keys)} for keys in (self.arms, self.questions))
        latest = {row["trial_id"]: row for row in self.attempts}
        return sorted(latest.values(), key=lambda row: (arms[row["arm"]], questions[question_key(row)], row["trial"]))

    @cached_property
    def span_lines(self) -> defaultdict[str, dict[int, bytes]]:
        """The unparsed lines of the spans file, by `trace_id` and then by line number. They are most of a run."""
        lines: defaultdict[str, dict[int, bytes]] = defaultdict(dict)
        if (self.path / SPANS).is_file():
            with (self.path / SPANS).open("rb", buffering=1 << 20) as file:
                for number, line in enumerate(file, 1):
                    if found := TRACE_ID.search(line):
                        lines[found[1].decode(errors="replace")][number] = line.rstrip()
        return lines

    def spans(self, row: Record) -> list[Record]:
        """A trial's spans, in the order they began."""
        path, lines = self.path / SPANS, self.span_lines[row["trace_id"]]
        return [_parse(line, f"{path}, line {number}") for number, line in lines.items()]

    @cached_property
    def structures(self) -> defaultdict[str, dict[str, str]]:
        """By molecule set, then by name."""
        structures: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for molecule in self.folder.molecules():
            structures[molecule["set"]][molecule["name"]] = molecule["structure"]
        return structures

    @cached_property
    def names(self) -> dict[str, Names]:
        return {key: Names(list(structures)) for key, structures in self.structures.items()}

    def _reply_outcome(self, row: Record) -> str | None:
        if row["outcome"] is None or row["reply_answer"] == row["answer"]:
            return row["outcome"] and str(row["outcome"])
        return outcome(reply_answer(row), expected_of(self.question(row)))


def reply_answer(row: Record) -> Answer | None:
    """The answer that was read from a trial's reply."""
    return Answer.from_json(row["reply_answer"]) if row["reply_answer"] else None


def reply_losses(log: Log, row: Record) -> tuple[list[str], list[str]]:
    """The molecules that a trial's reply dropped, and those that it added."""
    if row["reply_answer"] == row["answer"]:
        return row["dropped"], row["added"]
    return dropped_and_added(reply_answer(row), expected_of(log.question(row)))


def verdict(row: Record) -> str:
    """A trial's outcome, or why it has none. If its result and its reply fared differently, it gives both."""
    if row["outcome"] != row["reply_outcome"]:
        return f"{row['outcome']} result, {row['reply_outcome']} reply"
    return str(row["outcome"] or row["status"])


def is_flawless(row: Record) -> bool:
    """Whether both a trial's result and its reply are exact."""
    return bool(row["outcome"] == row["reply_outcome"] == "exact")
