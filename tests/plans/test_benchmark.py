import runpy
import subprocess
import sys
from pathlib import Path

from rdkit import Chem

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def test_generated_molecules_are_distinct():
    smiles = runpy.run_path(str(BENCHMARKS / "executor_molecules.py"))["generate"](5000)
    assert len(set(map(Chem.CanonSmiles, smiles))) == 5000


def test_the_benchmark_runs_and_agrees_with_its_loop():
    command = [sys.executable, BENCHMARKS / "executor.py", "--size", "400", "--question", "filter", "--question", "qed"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.count("Top ten by QED") == 2
