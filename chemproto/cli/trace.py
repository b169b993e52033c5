"""`chemproto trace`."""

from pathlib import Path


def trace(folder: Path, trial: str | None = None, /, *, full: bool = False) -> None:
    """Show a trial's handoffs and spans, and the role that lost its answer.

    Parameters
    ----------
    folder
        A folder that `chemproto run` wrote.
    trial
        ARM/QUESTION/N, the start of that, or a line number of trials.jsonl. By default, the first inexact trial.
    full
        Show whole prompts, replies and messages.
    """
    from chemproto.report.tree import print_trace

    print_trace(folder, trial, full)
