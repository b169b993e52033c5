"""Time whole commands with warm caches, beside importing sentence-transformers alone.

python benchmarks/asking.py [--rounds 3]
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

CHEMPROTO = str(Path(sys.executable).with_name("chemproto"))
BASELINE = "`import sentence_transformers`"
COMMANDS = {
    BASELINE: [sys.executable, "-c", "import sentence_transformers"],
    "`ask`": [CHEMPROTO, "ask", "Which amides under 400 Da have a logP above the median?"],
    "`ask`, declining": [CHEMPROTO, "ask", "Which are under 400 Da and cross membranes easily?"],
    "`ask`, a paraphrase": [CHEMPROTO, "ask", "Lowest charge-weighted BCUT eigenvalue in nicotine?"],
    "`route`": [CHEMPROTO, "route", "how much of the surface is polar?"],
    "`operations`": [CHEMPROTO, "operations", "ring"],
    "`check`": [CHEMPROTO, "check", str(Path(__file__).parents[1] / "questions" / "study.yaml")],
    "`--help`": [CHEMPROTO, "--help"],
}


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    status = subprocess.run(command, capture_output=True).returncode
    if status not in (0, 3):
        sys.exit(f"{' '.join(command)} ended with status {status}")
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = [
        {name: seconds(command) for name, command in COMMANDS.items()} for _ in range(parser.parse_args().rounds + 1)
    ]
    times = {name: median(each[name] for each in rounds[1:]) for name in COMMANDS}  # the first round warms the caches
    print("| Process | Seconds | Share of the import |\n|---|--:|--:|")
    for name, taken in times.items():
        print(f"| {name} | {taken:.2f} | {taken / times[BASELINE]:.2f} |")


if __name__ == "__main__":
    main()
