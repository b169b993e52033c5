"""A run's folder, read once, with no pandas: all that `trace` needs."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path

from chemproto.experiment.folder import Record, RunFolder
from chemproto.scoring.prose import Names


class Log:
    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, RunFolder(path)
        self.manifest: Record = self.folder.manifest()
        self.experiment: Record = self.manifest["experiment"]
        self.models: dict[str, Record] = self.manifest.get("models", {})
        self.arms: dict[str, Record] = {arm["name"]: arm for arm in self.experiment.get("arms", [])}

    @cached_property
    def questions(self) -> dict[str, Record]:
        return {question["id"]: question for question in self.folder.questions()}

    @cached_property
    def attempts(self) -> list[Record]:
        """Every row, scored or not, in the order they ran."""
        return list(self.folder.trials())

    @cached_property
    def rows(self) -> list[Record]:
        """Each trial's latest attempt, by arm and then by question."""
        arms, questions = ({key: place for place, key in enumerate(keys)} for keys in (self.arms, self.questions))
        latest = {row["trial_id"]: row for row in self.attempts}
        return sorted(latest.values(), key=lambda row: (arms[row["arm"]], questions[row["question_id"]], row["trial"]))

    @cached_property
    def spans(self) -> defaultdict[str, list[Record]]:
        """By `trace_id`, in the order they began."""
        spans = defaultdict(list)
        for span in self.folder.spans():
            spans[span["trace_id"]].append(span)
        return spans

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
