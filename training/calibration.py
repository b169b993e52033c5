"""What the held-out batches decide: how evidence for a plan is weighed, and when to decline."""

import numpy as np

from chemproto.grounding.choosing import witnesses
from chemproto.grounding.parsing import DECLINED, parse_question
from training.labels import plan_of
from training.pairs import HELD, batches, library
from training.score import agree, cases_of, shares, valid_pairs
from training.softmax import weights_for

THRESHOLDS = [step / 20 for step in range(8, 20)]
WRONG_COSTS = 4  # a wrong answer is as bad as this many right ones are good


def choosing_weights() -> list[float]:
    cases = []
    for pair in (pair for batch in batches(HELD) for pair in valid_pairs(batch)):
        parse, label = parse_question(pair.question, pair.molecules, library()), plan_of(pair)
        plans = [[DECLINED if ask.fault else ask.node for ask in each.asks] for each in parse.candidates.values()]
        is_right = np.array([len(p) == len(label) and all(map(agree, p, label, [pair] * len(p))) for p in plans])
        if plans:
            kept = ~is_right | (is_right.cumsum() == 1)  # of several right ones, the likeliest
            cases.append((witnesses(parse)[kept], is_right[kept]))
    return weights_for(cases)


def best_threshold() -> float:
    cases = [case for batch in batches(HELD) for case in cases_of(batch)]
    return max(THRESHOLDS, key=lambda each: (share := shares(cases, each))["exact"] - WRONG_COSTS * share["wrong"])
