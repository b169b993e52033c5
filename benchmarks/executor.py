"""The executor beside a plain RDKit loop, datamol and scikit-fingerprints, on generated molecules.

    python -m venv .venv-peers && .venv-peers/bin/pip install datamol scikit-fingerprints
    .venv-peers/bin/pip install --no-deps rdkit==VERSION    # ours: scikit-fingerprints asks for an older one
    python benchmarks/executor.py --size 100000 --peers .venv-peers/bin/python
    python benchmarks/executor.py --size 100000 --scaling

Every run is a fresh process, and every first question starts from an empty cache. A contender whose answer differs
from the loop's stops the benchmark. chemproto reads each question from English; the others are given code.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from executor_contenders import PYRIDINE, REFERENCE
from executor_molecules import generate

from chemproto import paths
from chemproto.molecules import write_csv

HERE = Path(__file__).parent
COMMAND = Path(sys.executable).with_name("chemproto")
FILTER = (
    "Which molecules have a polar surface area under 90 and a Lipinski score of 4 out of 4?",
    "Which molecules have a TPSA under 75 and a Lipinski score of at least 3?",
)
# The first question, and a second that the first one's columns can answer.
WORDING = {
    "filter": FILTER,
    "tuned filter": FILTER,
    "qed": tuple(f"Which {top} molecules have the highest QED?" for top in ("ten", "five")),
    "substructure": tuple(
        f"Which molecules {verb} the substructure {PYRIDINE}?" for verb in ("contain", "do not contain")
    ),
    "similarity": (
        f"Which ten molecules are most similar to {REFERENCE}?",
        f"Which molecules have a similarity to {REFERENCE} above 0.3?",
    ),
}
TITLES = {
    "filter": "TPSA and Lipinski",
    "tuned filter": "The same, the others' tests ordered by hand",
    "qed": "Top ten by QED",
    "substructure": "Substructure",
    "similarity": "Ten most similar",
}


def molecule_file(size):
    path = paths.cache("benchmarks") / f"molecules-{size}.csv"
    if not path.exists():
        rows = ((f"M{number}", smiles) for number, smiles in enumerate(generate(size)))
        write_csv(partial := path.with_suffix(".partial.csv"), ["name", "smiles"], rows)
        partial.replace(path)
    return path


def measure(*command, cache=""):
    """What the process printed, with its whole time, and the CPU time and peak memory that include its workers."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"CHEMPROTO_CACHE": cache})
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    figures = {"whole": time.perf_counter() - start, "cpu": usage.ru_utime + usage.ru_stime}
    return (
        json.loads(output) | figures | {"megabytes": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)}
    )


def ours(file, *wording, cache):
    return measure(sys.executable, HERE / "executor_ours.py", file, *wording, cache=cache)


def table(header, rows):
    for cells in (header, ["---", *["--:"] * (len(header) - 1)], *rows):
        print("|", " | ".join(cells), "|")
    print()


def compare(size, peers, questions, clock):
    file, firsts, seconds, done, versions = molecule_file(size), [], [], {}, set()
    for question in questions:
        runs = {"loop": measure(sys.executable, HERE / "executor_contenders.py", "loop", question, file)}
        for peer in ("datamol", "skfp") if peers else ():
            if (peer, question) != ("skfp", "qed"):  # it has QED only among some 200 descriptors computed together
                runs[peer] = measure(peers, HERE / "executor_contenders.py", peer, question, file)
        loop, wording = runs["loop"], WORDING[question]
        if wording not in done:
            with tempfile.TemporaryDirectory() as cache:
                done[wording] = ours(file, *wording, cache=cache)
                later = measure(COMMAND, "ask", wording[1], "--molecules", file, "--json", cache=cache)
            # The loop keeps nothing, so a second question costs it what the first did.
            whole, inside = later["whole"], done[wording]["again"]
            ratios = f"{loop['whole'] / whole:.1f}", f"{loop['seconds'] / inside:.0f}"
            seconds.append([TITLES[question], f"{whole:.2f}", ratios[0], f"{inside:.3f}", ratios[1]])
        runs["ours"] = done[wording]
        if wrong := [name for name, run in runs.items() if run["answer"] != loop["answer"]]:
            sys.exit(f"{question}: the answer of {', '.join(wrong)} differs from the loop's")
        versions |= {run["rdkit"] for run in runs.values()}
        times = {name: run[clock] for name, run in runs.items()}
        best = min((times[peer] for peer in ("datamol", "skfp") if peer in times), default=None)
        cells = [f"{times[name]:.1f}" if name in times else "–" for name in ("loop", "datamol", "skfp", "ours")]
        ratios = [f"{other / times['ours']:.2f}" if other else "–" for other in (times["loop"], best)]
        firsts.append([TITLES[question], *cells, *ratios])
    print(f"{size:,} molecules, {os.cpu_count()} cores, RDKit {' and '.join(sorted(versions))}\n")
    title = "First question, CPU seconds" if clock == "cpu" else "First question, seconds after imports"
    table([title, "Loop", "datamol", "scikit-fingerprints", "chemproto", "Loop ÷ ours", "Best peer ÷ ours"], firsts)
    table(["Second question, seconds", "Whole process", "Loop ÷ ours", "In a running one", "Loop ÷ ours"], seconds)


def scale(size, question):
    runs = {}
    for count in (size, 10 * size):
        with tempfile.TemporaryDirectory() as cache:
            runs[count] = ours(molecule_file(count), WORDING[question][0], cache=cache)
    rows = [
        [label, *(f"{run[key]:.1f}" for run in runs.values()), f"{runs[10 * size][key] / runs[size][key]:.1f}"]
        for key, label in [
            ("whole", "Whole process, seconds"),
            ("cpu", "CPU seconds"),
            ("megabytes", "Largest process, MB"),
        ]
    ]
    table([TITLES[question], *(f"{count:,} molecules" for count in runs), "Ratio"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", type=int, default=100_000)
    parser.add_argument("--peers", help="the Python of an environment with datamol and scikit-fingerprints")
    parser.add_argument("--question", action="append", choices=WORDING, help="repeatable; default: all")
    parser.add_argument("--scaling", action="store_true", help="chemproto alone, at this size and ten times it")
    parser.add_argument("--cpu", action="store_true", help="compare CPU seconds, for a busy machine")
    options = parser.parse_args()
    if options.scaling:
        scale(options.size, (options.question or ["filter"])[0])
    else:
        compare(options.size, options.peers, options.question or WORDING, "cpu" if options.cpu else "seconds")
