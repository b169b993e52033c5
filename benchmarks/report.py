"""How long `chemproto report` takes on a large run, beside only parsing the run's JSON.

    python benchmarks/report.py [--trials 10000] [--run results/reference/eighteen]

The large run is a stored one with each trial repeated under new question ids. Repeats compress well, so a real run
of that size gives a larger page.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from chemproto.experiment.folder import MOLECULES, QUESTIONS, SPANS, TRIALS, RunFolder

PARSE = "import json, sys; [json.loads(line) for name in sys.argv[1:] for line in open(name, 'rb')]"
PARSE_AND_DROP = PARSE.replace("json.loads(line)", "not json.loads(line)")
REPORT = "import sys; from chemproto.cli import main; sys.exit(main())"


def enlarge(source: RunFolder, target: RunFolder, trials: int) -> None:
    rows, spans = source.read(TRIALS), {}
    for span in source.spans():
        spans.setdefault(span["trace_id"], []).append(span)
    target.write_manifest(source.manifest() | {"planned": trials})
    target.write(MOLECULES, source.molecules())
    copies = range(-(-trials // len(rows)))
    target.write(QUESTIONS, (each | {"id": f"{each['id']}-{copy}"} for copy in copies for each in source.questions()))
    for number, row in zip(range(trials), cycle(rows)):
        question = f"{row['question_id']}-{number // len(rows)}"
        ids = {"trial_id": f"{row['arm']}/{question}/{row['trial']}", "trace_id": str(number)}
        target.append(TRIALS, [row | ids | {"question_id": question}])
        target.append(SPANS, (span | ids for span in spans[row["trace_id"]]))


def seconds(*command: object) -> float:
    """The processor time that a command takes, on all its threads."""
    before = os.times()
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--trials", type=int, default=10_000)
    parser.add_argument("--run", type=Path, default=Path(__file__).parents[1] / "results/reference/eighteen")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        enlarge(RunFolder(options.run), RunFolder(folder), options.trials)
        kept, dropped = (
            seconds(sys.executable, "-c", code, folder / TRIALS, folder / SPANS) for code in (PARSE, PARSE_AND_DROP)
        )
        reporting = seconds(sys.executable, "-c", REPORT, "report", folder)
        log, page = ((folder / file).stat().st_size / 1e6 for file in (SPANS, "report.html"))
    print(f"{options.trials:,} trials, {log:.0f} MB of spans, a page of {page:.1f} MB\n")
    print("| Job | Processor seconds | The report over it |\n|---|--:|--:|")
    for job, taken in {"Parsing": kept, "Parsing, keeping nothing": dropped, "The report": reporting}.items():
        print(f"| {job} | {taken:.1f} | {reporting / taken:.1f}× |")


if __name__ == "__main__":
    main()
