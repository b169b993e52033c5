"""`chemproto report`."""

from pathlib import Path

from chemproto.errors import InputError
from chemproto.report import write_report
from chemproto.terminal import notice, say


def report(*folders: Path, out: Path | None = None, rescore: bool = False) -> None:
    """Rebuild tables and report.html from stored runs, with no model. Several folders are compared.

    Parameters
    ----------
    folders
        Folders that `chemproto run` wrote.
    out
        Where to write. By default a report goes into its run's folder, and a comparison under results/.
    rescore
        First read and score the stored answers again, and store the new scores.
    """
    if not folders:
        raise InputError("name a run's folder, as in: chemproto report results/reference/eighteen")
    if rescore:
        from chemproto.experiment.rescore import rescore as score_again

        for folder in folders:
            notice(f"{folder}: rescored; trials changed: {score_again(folder)}")
    say(f"Report: {write_report(folders, out, summary=True)}")
