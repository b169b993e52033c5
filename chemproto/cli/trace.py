"""`chemproto trace`."""

from pathlib import Path

from chemproto.terminal import notice


def trace(folder: Path, trial: str | None = None, /, *, full: bool = False, otlp: str | None = None) -> None:
    """Show a trial's handoffs and spans, and the role that lost its answer.

    Parameters
    ----------
    folder
        A folder that `chemproto run` wrote.
    trial
        ARM/QUESTION/N, the start of that, or a line number of trials.jsonl. By default, the first inexact trial.
    full
        Show whole prompts, replies and messages.
    otlp
        Export the spans instead, with whole prompts: to a file as OTLP JSON, or to an OTLP/HTTP address. All trials
        that match go, and by default the whole run.
    """
    from chemproto.analysis.log import Log
    from chemproto.analysis.words import counted
    from chemproto.report.tree import matching, print_trace

    log = Log(folder)
    if otlp is None:
        print_trace(log, trial, full)
    else:
        from chemproto.report.otlp import export

        rows = matching(log, trial)
        notice(f"Exported {counted(export(log, rows, otlp), 'span')} of {counted(len(rows), 'trial')}")
