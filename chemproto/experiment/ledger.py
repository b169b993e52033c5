"""A study's record in its folder: what is done already, and each attempt as it ends."""

from typing import Any

from chemproto.experiment.attempt import UNSCORED_COLUMNS, TrialRecord
from chemproto.experiment.folder import MOLECULES, QUESTIONS, SPANS, TRIALS, UNSCORED, RunFolder
from chemproto.experiment.manifest import earlier_run, now
from chemproto.experiment.study import Study
from chemproto.meter import Spend

MOST_MOLECULES_KEPT = 10_000


class Ledger:
    """A study's trials in its folder. It refuses another experiment's folder, and writes nothing before `open`."""

    def __init__(self, study: Study, folder: RunFolder) -> None:
        self._study, self._folder = study, folder
        self._manifest = study.manifest()
        stored = earlier_run(folder, self._manifest)
        rows, limit_changed = folder.trials(), False
        if stored:
            limit_changed = stored["experiment"]["limits"]["trial"] != vars(study.experiment.limits.trial)
            self._manifest |= {key: stored[key] for key in ("started", "models")}
            self._manifest["concurrency"] = max(stored["concurrency"], study.experiment.concurrency)

        done = [row for row in rows if row["status"] == "done"]
        # A trial that its own limit ended counts as failed until that limit is changed.
        self._reopened = {row["trial_id"] for row in done if limit_changed and row["details"].get("over_limit")}
        finished = {row["trial_id"] for row in done} - self._reopened
        self.pending = [slot for slot in study.slots if slot.id not in finished]
        self.spent = Spend._make(sum(row["spent"][unit] for row in rows) for unit in Spend._fields)

    def open(self) -> None:
        """Write the manifest, questions and molecules, before the first trial."""
        folder, study = self._folder, self._study
        folder.write_manifest(self._manifest)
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

    def note_models(self, served: dict[str, Any]) -> None:
        """Add the models as served, by label, to the manifest."""
        self._manifest["models"] |= served
        self._folder.write_manifest(self._manifest)

    def add(self, attempt: TrialRecord) -> None:
        """Append an attempt's spans and then its row, so that a row on disk always has its spans."""
        self._folder.append(SPANS, attempt.spans)
        self._folder.append(TRIALS if attempt.row["status"] == "done" else UNSCORED, [attempt.row])

    def close(self) -> None:
        self._folder.write_manifest(self._manifest | {"updated": now()})
