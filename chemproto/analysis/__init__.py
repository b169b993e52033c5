"""Statistics, tables, plots and the report, from stored runs alone. pandas is imported only when one is made."""

from collections.abc import Sequence
from pathlib import Path

__all__ = ["print_summary", "write_report"]


def print_summary(*folders: str | Path) -> None:
    """Print the tables of a run, or the comparison of several."""
    from chemproto.analysis.runs import Run
    from chemproto.analysis.sections import analyse
    from chemproto.analysis.terminal import print_analysis

    runs = [Run(Path(folder)) for folder in folders]
    print_analysis(runs, analyse(runs))


def write_report(folders: Sequence[str | Path], out: str | Path | None = None, *, summary: bool = False) -> Path:
    """Write the page, with its CSV files, figures and methods, and give its path. `summary` prints the tables too."""
    from chemproto.analysis.report import write_files

    return write_files([Path(folder) for folder in folders], Path(out) if out else None, summary)
