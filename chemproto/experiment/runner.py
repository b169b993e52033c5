"""Running an experiment of either kind."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from chemproto.experiment.flags import Overrides, overrides_of
from chemproto.experiment.folder import TRIALS, RunFolder
from chemproto.experiment.interrupts import Interrupts
from chemproto.experiment.settings import find_experiment, is_scale
from chemproto.experiment.study import Study, prepare
from chemproto.experiment.trials import run_study
from chemproto.harness.registry import find_protocol
from chemproto.harness.state import TrialFailed
from chemproto.meter import LimitReached
from chemproto.models.failures import CallFailed
from chemproto.terminal import notice


class Job(NamedTuple):
    """An experiment that is ready to run. `start` runs it, and counts the unscored trials by their status."""

    folder: RunFolder
    start: Callable[[], Counter[str] | None]
    study: Study | None  # `scale` has no trials


def run(experiment: str | Path = "eighteen", *, out: str | Path | None = None, **keywords: Any) -> Path:
    """Run an experiment, or resume it if `out` holds it, and give its folder. Keywords are the command's flags."""
    with Interrupts():
        job = job_for(experiment, out, overrides_of(keywords))
        job.start()
    report_broken(job)
    return job.folder.path


def job_for(experiment: str | Path, out: str | Path | None, flags: Overrides) -> Job:
    file = find_experiment(experiment)
    folder = RunFolder(out) if out else RunFolder.fresh(file.stem)
    if is_scale(file):
        from chemproto.experiment.scale import run_scale

        return Job(folder, partial(run_scale, file, folder, flags), None)
    study = prepare(file, flags)
    Interrupts.check()
    return Job(folder, partial(run_study, study, folder), study)


def report_broken(job: Job) -> bool:
    """Give notice of each user's protocol that raised an exception in every trial. Gives whether any did."""
    if not job.study:
        return False
    own = [arm.name for arm in job.study.arms if not find_protocol(arm.protocol).built_in]
    rows, excused = job.folder.read(TRIALS) if own else [], _names_of(TrialFailed, CallFailed, LimitReached)
    is_broken = False
    for arm in own:
        trials = [row for row in rows if row["arm"] == arm]
        if trials and all(row["raised"] and row["raised"] not in excused for row in trials):
            [(error, _)] = Counter(row["error"] for row in trials).most_common(1)
            notice(f"{arm} raised in every trial ({len(trials)}), so its score says nothing about it: {error:.300}")
            is_broken = True
    return is_broken


def _names_of(*errors: type[Exception]) -> set[str]:
    """The names of these classes and of all their subclasses."""
    return {name for error in errors for name in (error.__name__, *_names_of(*error.__subclasses__()))}
