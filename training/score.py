"""Score the reader on batches of pairs, by default the blind ones: `python -m training.score`."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chemproto.errors import InputError
from chemproto.grounding import Reading, ground
from chemproto.grounding.network import load_network
from chemproto.grounding.normal import sorted_form
from chemproto.grounding.parsing import DECLINED
from chemproto.plans import Node, check, execute, show
from chemproto.scoring.scores import outcome
from training.labels import plan_of
from training.pairs import BLIND, Pair, batches, library, read_pairs

OUTCOMES = ("exact", "abstained", "wrong")
TRIVIAL = ([], 0, False, True)  # answers that a wrong plan gives too often to prove anything


class Case(NamedTuple):
    pair: Pair
    reading: Reading  # with no ask declined for doubt
    right: list[bool]  # for each of its parts

    def outcome(self, threshold: float) -> str:
        is_answered = [part.ask is not None and part.confidence >= threshold for part in self.reading.parts]
        if any(answered and not right for answered, right in zip(is_answered, self.right, strict=True)):
            return "wrong"
        answerable = sum(ask != DECLINED for ask in self.pair.plan)
        return "exact" if sum(is_answered) == answerable else "abstained"


def valid_pairs(batch: str) -> Iterator[Pair]:
    """Those whose label is a valid plan for their sheet."""
    for pair in read_pairs(batch):
        try:
            check(pair.plan, library(), pair.molecules)
        except InputError:
            continue
        yield pair


def cases_of(batch: str) -> list[Case]:
    cases = []
    for pair in valid_pairs(batch):
        reading, label = ground(pair.question, pair.molecules, library(), threshold=0), plan_of(pair)
        right = [False] * len(reading.parts)
        if len(label) == len(right):
            right = [agree(ask, wanted, pair) for ask, wanted in zip(reading.plan, label, strict=True)]
        cases.append(Case(pair, reading, right))
    return cases


def agree(ask: Node, wanted: Node, pair: Pair) -> bool:
    """The same plan, or another that gives the same telling answer."""
    if sorted_form(ask, library()) == sorted_form(wanted, library()):
        return True
    try:
        given, expected = (execute((each,), pair.molecules, library()).answer for each in (ask, wanted))
    except InputError:
        return False
    return outcome(given, expected) == "exact" and next(iter(expected.to_json().values())) not in TRIVIAL


def shares(cases: Iterable[Case], threshold: float) -> dict[str, float]:
    counts = Counter(case.outcome(threshold) for case in cases)
    return {name: 100 * counts[name] / counts.total() for name in OUTCOMES}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", nargs="*", default=batches(BLIND))
    parser.add_argument("--thresholds", type=float, nargs="+", default=[load_network().settings["threshold"]])
    parser.add_argument("--list", choices=OUTCOMES, nargs="+", default=[], help="print the pairs with these outcomes")
    options = parser.parse_args()
    print("| Batch | Pairs | Threshold | Exact, % | Abstained, % | Wrong, % |\n|---|--:|--:|--:|--:|--:|")
    for batch in options.batches:
        cases = cases_of(batch)
        for threshold in options.thresholds:
            figures = " | ".join(f"{share:.1f}" for share in shares(cases, threshold).values())
            print(f"| {batch} | {len(cases)} | {threshold} | {figures} |")
        for case in cases:
            if (name := case.outcome(options.thresholds[0])) in options.list:
                confidence, reading = min(part.confidence for part in case.reading.parts), case.reading
                print(f"{name} {confidence:.2f}: {case.pair.marked} ==> {show(case.pair.plan)}")
                print(f"    read as {show(reading.plan)} {reading.reason}")


if __name__ == "__main__":
    main()
