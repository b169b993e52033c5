"""A group-by beside pandas, and a lookup by name in a small and a large file. Each file is already read.

    python benchmarks/values.py

Times are medians of CPU time. The group-by runs as `ask` does from its second question on: which records are valid
comes from the column cache. The lookup has no cache, as in a timed trial.
"""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pandas as pd

from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import Engine, execute, parse

REPEATS = 25
GROUP_BYS: dict[str, Callable[[pd.DataFrame], "pd.Series[float]"]] = {
    "count(all)": lambda frame: frame.groupby("Series").size(),
    'mean(column("IC50"))': lambda frame: frame.groupby("Series")["IC50 (nM)"].mean(),
    'median(column("IC50"))': lambda frame: frame.groupby("Series")["IC50 (nM)"].median(),
}


def sheet(folder: str, rows: int) -> Path:
    chooser, path = random.Random(0), Path(folder, f"{rows}.csv")
    lines = (f"K{row},CCO,S{chooser.randrange(20)},{10 ** chooser.uniform(0, 4):.3g}\n" for row in range(rows))
    path.write_text("name,smiles,Series,IC50 (nM)\n" + "".join(lines))
    return path


def milliseconds(*calls: Callable[[], object]) -> list[float]:
    """The calls take turns, so that a busy machine slows them alike."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(REPEATS):
        for call, taken in zip(calls, times, strict=True):
            start = time.process_time()
            call()
            taken.append(1e3 * (time.process_time() - start))
    return list(map(statistics.median, times))


def main(folder: str) -> None:
    os.environ["CHEMPROTO_CACHE"] = folder
    library, path = load_library(), sheet(folder, 100_000)
    molecules, frame = read_molecules(path), pd.read_csv(path)
    for ask, peer in GROUP_BYS.items():
        run = partial(execute, parse(f'per(column("Series"), {ask})'), molecules, library, Engine(cache=True))
        assert (pd.Series(run().answer.value) - peer(frame)).abs().max() < 1e-6
        ours, theirs = milliseconds(run, partial(peer, frame))
        print(f"{ask} of 20 groups in 100,000 rows: {ours:.1f} ms, pandas {theirs:.1f} ms, ratio {ours / theirs:.2f}")
    sets = [read_molecules(sheet(folder, rows)) for rows in (500, 50_000)]
    small, large = milliseconds(*(partial(execute, parse('at(logp, "K321")'), each, library) for each in sets))
    print(f"one name among 500: {small:.2f} ms; among 50,000: {large:.2f} ms, ratio {large / small:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
