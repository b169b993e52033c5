"""`chemproto init`."""

import shlex
from pathlib import Path


def init(folder: Path, /) -> None:
    """Write a small working study to edit: an experiment, questions and operations, with schemas for editors.

    Args:
        folder: Where to write it. No file is overwritten.
    """
    from chemproto.experiment.scaffold import write_study

    print(*write_study(folder), sep="\n")
    print(f"\nNext: chemproto run {shlex.quote(str(folder / 'experiment.toml'))}")
