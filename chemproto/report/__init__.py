"""The page, its plots and tables, and the terminal's summary. pandas is imported only when one is made."""

from collections.abc import Sequence
from pathlib import Path

__all__ = ["write_report"]


def write_report(folders: Sequence[str | Path], out: str | Path | None = None, *, summary: bool = False) -> Path:
    """Write the page, with its CSV files, figures and methods, and give its path. `summary` prints the tables too."""
    from chemproto.report.files import write_files

    return write_files([Path(each).expanduser() for each in folders], Path(out).expanduser() if out else None, summary)
