"""Send SIGINT to `ask` at seeded moments: each must stop it, and none may change a value or reach the cache.

    python benchmarks/interrupts.py [--tries 200]

Each try is a fork of one warm process, so that the signal lands in the computation and not in Python's start. The
work is logP of peptides, which is nearly all substructure search. Needs a POSIX system.
"""

import argparse
import contextlib
import io
import json
import os
import random
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a real command starts its threads after it has taken over SIGINT

from rdkit import Chem
from rdkit.Chem import Crippen

import chemproto
from chemproto.cli import INTERRUPTED, main

PLAN = "values(logp)"
FINISHED = 0


def command(path: Path) -> tuple[int, dict[str, float]]:
    with contextlib.redirect_stdout(out := io.StringIO()):
        status = main(["ask", "--plan", PLAN, "--molecules", str(path), "--json"])
    return status, {} if status else json.loads(out.getvalue())["answer"]["values"]


def library(path: Path) -> tuple[int, dict[str, float]]:
    return FINISHED, (chemproto.ask(molecules=path, plan=PLAN).answer or {})["values"]


def interrupted(ask: Callable[[Path], tuple[int, dict[str, float]]], path: Path, delay: float, right: object) -> str:
    """What became of a process that asks over and over, and gets one SIGINT."""
    with tempfile.TemporaryDirectory() as folder:
        ready, started = os.pipe()
        if not (child := os.fork()):
            status = 1
            try:
                os.write(started, b".")
                for turn in range(100):
                    os.environ["CHEMPROTO_CACHE"] = f"{folder}/{turn}"
                    status, values = ask(path)
                    if status or values != right:
                        status = status or 2
                        break
            except SystemExit as stop:
                status = int(stop.code or 0)
            except KeyboardInterrupt:
                status = INTERRUPTED
            finally:
                os._exit(status)
        os.read(ready, 1)
        time.sleep(delay)
        os.kill(child, signal.SIGINT)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os.close(ready)
        os.close(started)
        os.environ["CHEMPROTO_CACHE"] = str(
            max(Path(folder).iterdir(), key=lambda turn: int(turn.name), default=folder)
        )
        if library(path)[1] != right:
            return "wrong value in the cache"
    return {INTERRUPTED: "stopped", FINISHED: "ignored", 2: "wrong value"}.get(status, f"exit {status}")


def measure(tries: int, seed: int = 0) -> dict[str, Counter[str]]:
    chooser = random.Random(seed)
    mols = [Chem.MolFromSequence("".join(chooser.choices("ADEFGHIKLMNPQRSTVWY", k=30))) for _ in range(8)]
    smiles = list(map(Chem.MolToSmiles, mols))
    right = {f"p{place}": Crippen.MolLogP(Chem.MolFromSmiles(text)) for place, text in enumerate(smiles)}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "peptides.csv")
        path.write_text("name,smiles\n" + "".join(f"p{place},{text}\n" for place, text in enumerate(smiles)))
        for warm in ("first", "timed"):
            os.environ["CHEMPROTO_CACHE"], start = f"{folder}/{warm}", time.process_time()
            assert command(path) == (FINISHED, right)
        seconds = time.process_time() - start
        return {
            ask.__name__: Counter(
                interrupted(ask, path, chooser.uniform(0.2, 2) * seconds, right) for _ in range(tries)
            )
            for ask in (command, library)
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=200)
    print(json.dumps(measure(parser.parse_args().tries)))
