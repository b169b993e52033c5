"""A study's record in its folder: what is done already, and each attempt as it ends."""

from typing import Any

from chemproto.errors import InputError
from chemproto.experiment.attempt import UNSCORED_COLUMNS, TrialRecord
from chemproto.experiment.folder import MOLECULES, QUESTIONS, SPANS, TRIALS, UNSCORED, RunFolder
from chemproto.experiment.manifest import differences, now
from chemproto.experiment.study import Study
from chemproto.meter import Spend

MOST_MOLECULES_KEPT = 10_000
_FILES = (QUESTIONS, MOLECULES, TRIALS, UNSCORED, SPANS, "report.html")


class Ledger:
    """Making one only reads. It refuses a folder that holds anything but this same experiment."""

    def __init__(self, study: Study, folder: RunFolder) -> None:
        self._study, self._folder = study, folder
        self._manifest = study.manifest()
        rows = folder.trials() if folder.holds_run else []
        limit_changed = False
        if rows or (folder.holds_run and folder.manifest()["kind"] != "trials"):
            stored = folder.manifest()
            if changes := differences(stored, self._manifest):
                raise InputError(
                    f"{folder.path} holds a different experiment: {'; '.join(changes[:6])}. "
                    "Run it as it was, or choose another --out"
                )
            limit_changed = stored["experiment"]["limits"]["trial"] != vars(study.experiment.limits.trial)
            self._manifest |= {key: stored[key] for key in ("started", "models")}
            self._manifest["concurrency"] = max(stored["concurrency"], study.experiment.concurrency)
        elif folder.path.is_file():
            raise InputError(f"{folder.path} is a file; give --out a folder")
        elif not folder.holds_run and (taken := [name for name in _FILES if (folder.path / name).exists()]):
            raise InputError(f"{folder.path} holds {taken[0]} but no run; choose another --out")

        done = [row for row in rows if row["status"] == "done"]
        # A trial that its own limit ended counts as failed until that limit is changed.
        self._reopened = {row["trial_id"] for row in done if limit_changed and row["details"].get("over_limit")}
        finished = {row["trial_id"] for row in done} - self._reopened
        self.pending = [slot for slot in study.slots if slot.id not in finished]
        self.spent = Spend._make(sum(row["spent"][unit] for row in rows) for unit in Spend._fields)

    def open(self, served: dict[str, Any]) -> None:
        """Write all that is fixed before the first trial, the hypotheses' hash with it."""
        folder, study = self._folder, self._study
        self._manifest["models"] |= served
        try:
            folder.write_manifest(self._manifest)
        except OSError as error:
            raise InputError(f"{folder.path}: cannot write here ({error.strerror}); choose another --out") from None
        folder.mend()
        folder.append(TRIALS, [])
        folder.write(QUESTIONS, (question.record() for question in study.questions))
        kept = {name: each for name, each in study.molecule_sets.items() if len(each) <= MOST_MOLECULES_KEPT}
        folder.write(
            MOLECULES,
            (
                {"set": set_name, "name": name, "structure": structure}
                for set_name, molecules in kept.items()
                for name, structure in zip(molecules.names, molecules.structures, strict=True)
            ),
        )
        if self._reopened:
            rows, stopped = folder.read(TRIALS), {"status": "stopped", **dict.fromkeys(UNSCORED_COLUMNS)}
            folder.append(UNSCORED, (row | stopped for row in rows if row["trial_id"] in self._reopened))
            folder.write(TRIALS, (row for row in rows if row["trial_id"] not in self._reopened))

    def add(self, attempt: TrialRecord) -> None:
        """Spans go first: a row on disk always has its spans."""
        self._folder.append(SPANS, attempt.spans)
        self._folder.append(TRIALS if attempt.row["status"] == "done" else UNSCORED, [attempt.row])

    def close(self) -> None:
        self._folder.write_manifest(self._manifest | {"updated": now()})
