"""The files of a report: the page, its tables as CSV, its figures as SVG, and the methods."""

import math
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from chemproto.analysis.runs import Run
from chemproto.errors import InputError
from chemproto.experiment.folder import RunFolder
from chemproto.molecules import write_csv
from chemproto.report import methods
from chemproto.report.contents import Analysis
from chemproto.report.page import page
from chemproto.terminal import printable
from chemproto.writing import write_file, writing

PAGE = "report.html"
TRIAL_COLUMNS = [
    *("trial_id", "arm", "protocol", "arguments_from", "question_id", "kind", "trial", "outcome", "score"),
    *("reply_outcome", "reply_score", "reply_read_from", "seconds", "concurrency", "model_calls", "input_tokens"),
    *("output_tokens", "cached_tokens", "reasoning_tokens", "wire_bytes", "result_bytes", "envelope_bytes"),
    *("cost_usd", "endpoint_cost_usd", "plan", "error"),
]


def destination(folders: Sequence[Path], out: Path | None) -> Path:
    """The report's folder: `out`, or else the run's own, or a new one for a comparison."""
    out = out or (folders[0] if len(folders) == 1 else RunFolder.fresh("comparison").path)
    if RunFolder(out).holds_run and (len(folders) > 1 or not out.samefile(folders[0])):
        raise InputError(f"{out} holds a run, whose own report this would replace; choose another --out")
    return out


def write_files(runs: Sequence[Run], analysis: Analysis, out: Path) -> None:
    run = runs[0] if len(runs) == 1 else None
    set_up = methods.methods(run) if run else None
    frames = {table.name: table.frame() for table in (*analysis.tables, *(set_up.tables if set_up else ()))}
    if run and run.scored:
        frames["trials"] = run.trials[TRIAL_COLUMNS + run.axes]
    try:
        for folder in ("figures", "tables"):
            (out / folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{out}: cannot write here ({error.strerror}); choose another --out") from None
    sheets = {name: _write_sheet(out / "tables" / f"{name}.csv", frame) for name, frame in frames.items()}
    figures = {plot.name: plot.draw() for section in analysis.sections for plot in section.plots}
    texts = {f"figures/{name}.svg": svg for name, svg in figures.items()}
    texts |= {"methods.md": "\n".join(map(methods.markdown, runs)), PAGE: page(runs, analysis, set_up, figures, sheets)}
    for name, text in texts.items():
        write_file(out / name, printable(text).encode())


def _write_sheet(path: Path, frame: pd.DataFrame) -> bytes:
    """Write a table as CSV, and give the file's content."""
    with writing(path) as draft:
        write_csv(draft, list(frame.columns), ([*map(_cell, row)] for row in frame.to_numpy(object).tolist()))
        return draft.read_bytes()


def _cell(value: object) -> object:
    if isinstance(value, float) and not math.isnan(value):
        return f"{value:.10g}"
    return printable(value) if isinstance(value, str) else value
