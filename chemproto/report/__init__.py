"""The page, its plots and tables, and the terminal's summary. pandas is imported only when one is made."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from chemproto.terminal import notice

__all__ = ["gate_status", "write_report"]

GATE_FAILED = 4


@contextmanager
def _no_collection() -> Iterator[None]:
    """Pause the cycle collector, which would spend a fifth of a large report's time on rows that all stay alive."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_no_collection()
def write_report(
    folders: Sequence[str | Path], out: str | Path | None = None, *, summary: bool = False, json: bool = False
) -> Path:
    """Write the page, with its CSV files, figures and methods, and give its path.

    `summary` prints the tables too; `json` prints them as one JSON object instead.
    """
    from chemproto.analysis.runs import Run
    from chemproto.report.contents import analyse
    from chemproto.report.files import PAGE, destination, write_files
    from chemproto.report.summary import print_analysis, print_json

    runs = [Run(Path(folder).expanduser()) for folder in folders]
    place = destination([run.path for run in runs], Path(out).expanduser() if out else None)
    analysis = analyse(runs)
    try:
        write_files(runs, analysis, place)
    finally:  # a closed pipe must not cost the files, nor a full disk the summary
        if json:
            print_json(analysis, place / PAGE)
        elif summary:
            print_analysis(runs, analysis)
    return place / PAGE


def gate_status(folders: Sequence[str | Path]) -> int:
    """The exit status of `--gate`: 4 unless every hypothesis of every run is supported. Each that is not is named."""
    from chemproto.analysis.hypotheses import SUPPORTED, verdicts
    from chemproto.analysis.log import AXES
    from chemproto.analysis.runs import Run

    status = 0
    for folder in folders:
        judged = verdicts(Run(Path(folder).expanduser()))
        if not judged:
            notice(f"Gate: {folder} states no hypothesis, so nothing was checked")
        for row in judged:
            if row["verdict"] != SUPPORTED:
                point = "".join(f", {axis} {row[axis]}" for axis in AXES if axis in row)
                notice(f"Gate: {row['verdict']}: {row['claim']} ({row['test']}{point})")
                status = GATE_FAILED
    return status
