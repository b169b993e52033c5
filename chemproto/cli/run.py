"""`chemproto run`."""

import shlex
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from chemproto.errors import InputError
from chemproto.experiment.flags import Overrides
from chemproto.experiment.interrupts import Interrupts
from chemproto.report import write_report
from chemproto.terminal import notice, say

if TYPE_CHECKING:
    from chemproto.experiment.runner import Job

UNFINISHED = 1
NO_FLAGS = Overrides()


def run(
    experiment: str = "eighteen",
    /,
    *,
    out: Path | None = None,
    dry_run: Annotated[bool, Parameter(negative=())] = False,
    flags: Annotated[Overrides, Parameter(name="*")] = NO_FLAGS,
) -> int:
    """Run an experiment and print the comparison.

    Args:
        experiment: A TOML file, or a shipped experiment by name.
        out: The run's folder. If it holds this experiment already, the run resumes.
        dry_run: Print the trials and the most that they could cost, and call no model.
    """
    with Interrupts():
        from chemproto.experiment.runner import job_for

        job = job_for(experiment, out, flags)
        if dry_run:
            return _dry_run(job)
        resume = _command(experiment, flags, job.folder.path)
        try:
            unscored = job.start() or Counter()
        except InputError:
            raise
        except BaseException:
            if job.folder.holds_run:
                _conclude(job, resume)
            raise
        _conclude(job, resume if unscored else None)
    # A pause is a result that the experiment asked for.
    return UNFINISHED if unscored.keys() - {"paused"} else 0


def _command(experiment: str, flags: Overrides, out: Path) -> str:
    """The command that resumes. Standard error often ends up in a log, so it holds no secret."""
    from chemproto.models.spec import ModelSpec, json_object

    body = json_object(flags.extra_body or "{}")
    is_secret = ModelSpec(extra_body=body).extra_body != body
    shown = replace(flags, extra_body=None) if is_secret else flags
    words = ["chemproto", "run", experiment, *shown.words(), "--out", str(out)]
    return shlex.join(words) + "  # and the same --extra-body" * is_secret


def _conclude(job: "Job", resume: str | None) -> None:
    try:
        if not job.study or any(row["status"] == "done" for row in job.folder.trials()):
            notice(f"Report: {write_report([job.folder.path], summary=True)}")
    finally:
        if resume:
            notice(f"To resume: {resume}")


def _dry_run(job: "Job") -> int:
    from chemproto.experiment.dry_run import forecast_lines
    from chemproto.experiment.ledger import Ledger

    if not job.study:
        raise InputError("--dry-run is for experiments that have trials; leave it out")
    ledger = Ledger(job.study, job.folder)
    say(*forecast_lines(job.study, ledger.pending, ledger.spent))
    return 0
