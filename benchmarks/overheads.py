"""Time what the meter and the runner add to a trial, beside appending a line to a file.

python benchmarks/overheads.py [--trials 1000]
"""

import argparse
import os
from contextlib import redirect_stderr
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from chemproto.experiment.runner import run
from chemproto.meter import AGENT, CHAT, HANDOFF, USAGE, WIRE_BYTES, Budget, Limits, Meter, Spend

ROUNDS = 5
QUESTIONS = "- question: Which molecules have a QED above 0.6?\n  plan: filter(qed > 0.6)\n"
EXPERIMENT = 'questions = "questions.yaml"\nprotocols = ["idle.py"]\n[[arms]]\nprotocol = "idle"\n'
# Four roles that do nothing, and a reply with sixteen names for the scorer to read.
IDLE = """
from chemproto.protocols import protocol, role

def say(trial, view):
    return f"They are {', '.join(trial.molecules.names[:16])}."

@protocol(roles=[role(name, calls=0)(say) for name in ("planner", "structure", "property", "reporter")])
def idle(trial):
    trial.relay()
"""


def meter_alone(folder, trials):
    """The spans and limits of a four-call trial."""
    budget, call, usage = Budget("run", Limits(usd=1e9)), Spend(1, 500, 0.001), dict.fromkeys(USAGE.values(), 1)
    started = perf_counter()
    for _ in range(trials):
        meter = Meter(Limits(calls=10), budget)
        for _ in range(4):
            with meter.span(HANDOFF, "role", {WIRE_BYTES: 100}), meter.span(AGENT, "role"):
                meter.reserve(call)
                with meter.span(CHAT, "model", usage):
                    meter.settle(call, call)
        meter.totals()
        meter.records()
    return (perf_counter() - started) / trials


def whole_trial(folder, trials):
    """All that one more trial adds to a run: meter, handoffs, reading and scoring the reply, files and progress."""

    def seconds(count):
        with TemporaryDirectory(dir=folder) as out, Path(os.devnull).open("w") as null, redirect_stderr(null):
            started = perf_counter()
            run(folder / "idle.toml", out=out, trials=count)
            return perf_counter() - started

    set_up = min(seconds(1), seconds(1))
    return (seconds(trials + 1) - set_up) / trials


def bare_append(folder, trials):
    started = perf_counter()
    for _ in range(trials):
        with (folder / "bare.jsonl").open("ab") as file:
            file.write(bytes(4000))
    return (perf_counter() - started) / trials


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials = parser.parse_args().trials
    jobs = {
        "The meter alone: twelve spans, limits, totals": meter_alone,
        "A whole trial of four idle roles: runner, meter, handoffs, scorer, files": whole_trial,
        "Appending 4 kB to a file": bare_append,
    }
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in {"questions.yaml": QUESTIONS, "idle.toml": EXPERIMENT, "idle.py": IDLE}.items():
            (folder / file).write_text(text)
        rounds = [[job(folder, trials) for job in jobs.values()] for _ in range(ROUNDS)]
    print(f"| Work | ms a trial, median of {ROUNDS} rounds | Range |\n|---|--:|--:|")
    for label, times in zip(jobs, zip(*rounds, strict=True), strict=True):
        print(f"| {label} | {median(times) * 1e3:.3f} | {min(times) * 1e3:.3f}–{max(times) * 1e3:.3f} |")


if __name__ == "__main__":
    main()
