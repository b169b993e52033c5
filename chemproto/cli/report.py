"""`chemproto report`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from chemproto.errors import InputError
from chemproto.report import gate_status, write_report
from chemproto.terminal import notice, say

Switch = Annotated[bool, Parameter(negative=())]


def report(
    *folders: Path, out: Path | None = None, rescore: bool = False, json: Switch = False, gate: Switch = False
) -> int:
    """Rebuild tables and report.html from stored runs, with no model. Several folders are compared.

    Parameters
    ----------
    folders
        Folders that `chemproto run` wrote.
    out
        Where to write. By default a report goes into its run's folder, and a comparison under results/.
    rescore
        First read and score the stored answers again, and store the new scores.
    json
        Print the summary as one JSON object.
    gate
        Exit with status 4 unless every hypothesis is supported.
    """
    if not folders:
        raise InputError("name a run's folder, as in: chemproto report results/reference/eighteen")
    if rescore:
        from chemproto.experiment.rescore import rescore as score_again

        for folder in folders:
            notice(f"{folder}: rescored; trials changed: {score_again(folder)}")
    page = write_report(folders, out, summary=True, json=json)
    (notice if json else say)(f"Report: {page}")
    return gate_status(folders) if gate else 0
