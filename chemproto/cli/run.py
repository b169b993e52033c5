"""`chemproto run`."""

import shlex
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Group, Parameter

from chemproto import options
from chemproto.errors import InputError
from chemproto.report import write_report

if TYPE_CHECKING:
    from chemproto.experiment.folder import RunFolder
    from chemproto.experiment.study import Study

UNFINISHED = 1
_Limit = Parameter(group=Group("Limits"))


def run(
    experiment: str = "eighteen",
    /,
    *,
    out: Path | None = None,
    dry_run: Annotated[bool, Parameter(negative=())] = False,
    protocol: Annotated[tuple[str, ...], Parameter(negative=())] = (),
    questions: Path | None = None,
    trials: int | None = None,
    sample: int | None = None,
    seed: int | None = None,
    queries: Path | None = None,
    sizes: str | None = None,
    molecules: options.Molecules = None,
    smiles_column: options.SmilesColumn = None,
    name_column: options.NameColumn = None,
    operations: options.Operations = (),
    library: options.Library = None,
    router: options.Router = None,
    encoder: options.Encoder = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    extra_body: options.ExtraBody = None,
    prices: options.Prices = None,
    limit_calls: Annotated[int | None, _Limit] = None,
    limit_tokens: Annotated[int | None, _Limit] = None,
    limit_usd: Annotated[float | None, _Limit] = None,
    concurrency: options.Concurrency = None,
    scheduler: options.Scheduler = None,
    no_cache: options.NoCache = False,
) -> int:
    """Run an experiment and print the comparison.

    Args:
        experiment: A TOML file, or a shipped experiment by name.
        out: The run's folder. If it holds this experiment already, the run resumes.
        dry_run: Print the trials and the most that they could cost, and call no model.
        protocol: Run only this arm or protocol, or those of this Python file. Repeatable.
        questions: A YAML, JSON Lines or CSV file of questions.
        trials: How often each arm answers each question.
        sample: Use one seeded subset of this many molecules for all arms.
        seed: Of the sample and of injected faults.
        queries: For `scale`: your own labelled queries.
        sizes: For `scale`: library sizes, such as 4,16,all.
        limit_calls: Stop before the run passes this many model calls.
        limit_tokens: Stop before the run passes this many tokens.
        limit_usd: Stop before the run passes this many dollars.
    """
    flags = {
        name: value for name, value in locals().items() if value is not None and value is not False and value != ()
    }
    for name in ("experiment", "out"):
        flags.pop(name, None)

    from chemproto.experiment import runner
    from chemproto.experiment.folder import RunFolder
    from chemproto.experiment.overrides import overrides_of
    from chemproto.experiment.settings import find_experiment, is_scale
    from chemproto.experiment.study import prepare

    file = find_experiment(experiment)
    if is_scale(file):
        _show(runner.run(file, out=out, **flags))
        return 0

    flags.pop("dry_run", None)
    study = prepare(file, overrides_of(flags))
    folder = RunFolder(out) if out else RunFolder.fresh(study.name)
    if dry_run:
        return _dry_run(study, folder)
    command = ["chemproto", "run", experiment, *_words(flags | {"out": folder.path})]
    return _run_trials(study, folder, shlex.join(command))


def _run_trials(study: "Study", folder: "RunFolder", command: str) -> int:
    from chemproto.experiment.runner import run_study

    try:
        unscored = run_study(study, folder)
    except InputError:
        raise
    except BaseException:
        if folder.holds_run:
            _conclude(folder, resume=command)
        raise
    _conclude(folder, resume=command if unscored else None)
    # A pause is a result that the experiment asked for.
    return UNFINISHED if unscored.keys() - {"paused"} else 0


def _conclude(folder: "RunFolder", resume: str | None) -> None:
    try:
        if any(row["status"] == "done" for row in folder.trials()):
            _show(folder.path)
    finally:
        if resume:
            print(f"To resume: {resume}", file=sys.stderr)


def _show(folder: Path) -> None:
    print(f"Report: {write_report([folder], summary=True)}", file=sys.stderr)


def _dry_run(study: "Study", folder: "RunFolder") -> int:
    from chemproto.experiment.dry_run import forecast_lines
    from chemproto.experiment.ledger import Ledger

    ledger = Ledger(study, folder)
    print(*forecast_lines(study, ledger.pending, ledger.spent), sep="\n")
    return 0


def _words(flags: Mapping[str, object]) -> Iterator[str]:
    from chemproto.experiment.overrides import flag_for

    for name, given in flags.items():
        for value in given if isinstance(given, tuple) else [given]:
            yield from [flag_for(name)] if value is True else [flag_for(name), str(value)]
