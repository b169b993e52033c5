"""`chemproto run`."""

import shlex
import sys
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from chemproto import options
from chemproto.errors import ChemprotoError, InputError
from chemproto.experiment.flags import Overrides
from chemproto.experiment.interrupts import Interrupts
from chemproto.report import gate_status, write_report
from chemproto.terminal import notice, say

if TYPE_CHECKING:
    from chemproto.experiment.runner import Job

NO_FLAGS = Overrides()


def run(
    experiment: str = "eighteen",
    /,
    *,
    out: Path | None = None,
    dry_run: options.Switch = False,
    gate: options.Switch = False,
    json: options.Switch = False,
    flags: Annotated[Overrides, Parameter(name="*")] = NO_FLAGS,
) -> int:
    """Run an experiment and print the comparison.

    Args:
        experiment: A TOML file, or a shipped experiment by name.
        out: The run's folder. If it holds this experiment already, the run resumes.
        dry_run: Print the trials and the most that they could cost, and call no model.
        gate: Exit with status 4 unless every hypothesis is supported.
        json: Print the summary as one JSON object.
    """
    if dry_run and (gate or json):
        raise InputError("--gate and --json need results, and --dry-run makes none; leave one out")
    with Interrupts():
        from chemproto.experiment.runner import job_for, report_broken

        with redirect_stdout(sys.stderr):  # what a user's code prints is no result
            job = job_for(experiment, out, flags)
        if dry_run:
            return _dry_run(job)
        resume = _command(experiment, flags, job.folder.path, ["--gate"] * gate + ["--json"] * json)
        try:
            with redirect_stdout(sys.stderr):
                unscored = job.start() or Counter()
        except InputError:
            raise
        except BaseException:
            if job.folder.holds_run:
                _conclude(job, resume, json)
            raise
        _conclude(job, resume if unscored else None, json)
    # A pause is a result that the experiment asked for.
    if report_broken(job) or unscored.keys() - {"paused"}:
        return ChemprotoError.exit_status
    return gate_status([job.folder.path]) if gate else 0


def _command(experiment: str, flags: Overrides, out: Path, switches: list[str]) -> str:
    """The command that resumes. Standard error often ends up in a log, so it holds no secret."""
    from chemproto.models.spec import ModelSpec, json_object

    body = json_object(flags.extra_body or "{}")
    is_secret = ModelSpec(extra_body=body).extra_body != body
    shown = replace(flags, extra_body=None) if is_secret else flags
    words = ["chemproto", "run", experiment, *shown.words(), *switches, "--out", str(out)]
    return shlex.join(words) + "  # and the same --extra-body" * is_secret


def _conclude(job: "Job", resume: str | None, json: bool) -> None:
    """Write the report, print its summary, and say how to resume."""
    try:
        if json or not job.study or any(row["status"] == "done" for row in job.folder.trials()):
            notice(f"Report: {write_report([job.folder.path], summary=True, json=json)}")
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
