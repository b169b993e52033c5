"""`chemproto.run` and `chemproto.load`: runs as DataFrames."""

from pathlib import Path
from typing import Any

import pandas as pd

from chemproto.analysis.frames import frame_of
from chemproto.analysis.runs import Run
from chemproto.errors import unknown
from chemproto.report import write_report


def load(folder: str | Path, table: str | None = None) -> pd.DataFrame:
    """A stored run's rows: one for each scored trial or, from `scale`, for each routed query.

    `table` asks for something else: `spans`, `questions`, `blame`, or one of the report's tables, such as `summary`.
    """
    run = Run(Path(folder))
    if table in (None, "trials", "routing"):
        routed = table == "routing" or (table is None and run.manifest["kind"] == "scale")
        frame = run.routing if routed else run.trials
    else:
        frame = _derived(run, str(table))
    frame.attrs["folder"] = str(folder)
    return frame


def run(experiment: str | Path = "eighteen", *, out: str | Path | None = None, **overrides: Any) -> pd.DataFrame:
    """Run an experiment, write its report and give its rows, whose `attrs["folder"]` says where they are stored.

    Keywords are the flags of `chemproto run`, such as `model`, `protocol`, `questions` and `trials`.
    """
    from chemproto.experiment.runner import run as run_experiment

    folder = run_experiment(experiment, out=out, **overrides)
    write_report([folder])
    return load(folder)


def _derived(run: Run, name: str) -> pd.DataFrame:
    from chemproto.analysis.blame import Blame, blame
    from chemproto.report.contents import analyse

    if name == "spans":
        return frame_of(span.pop("attributes") | span for span in run.folder.spans())
    if name == "questions":
        return frame_of(run.questions.values())
    if name == "blame":
        blames = frame_of(row | each._asdict() for row in run.rows for each in blame(run, row))
        return blames.reindex(columns=["trial_id", "arm", *Blame._fields])
    tables = {table.name: table for table in analyse([run]).tables}
    if name not in tables:
        raise unknown("table", name, ["trials", "spans", "questions", "blame", *tables])
    return tables[name].frame()
