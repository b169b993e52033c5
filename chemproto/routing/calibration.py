"""The score below which a router declines, found from the routes alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from chemproto.routing.corpus import Corpus, Scorer
from chemproto.routing.encoders import Floats
from chemproto.routing.routes import Route

ACCEPTANCE = 0.95
FEWEST_PROBES, MOST_PROBES = 20, 400
# Stand-ins for queries that belong to no route.
STRAYS = (
    "The heron stood in the shallows until dusk.",
    "Who carved the figures above the cathedral door?",
    "My grandmother never trusted escalators.",
    "Why do some knots slip when wet?",
    "Tell the goalkeeper to stay on her line.",
    "Which of the brothers inherited the lighthouse?",
    "How many moons could you see from the balcony?",
    "Paint the fence before the cousins arrive.",
    "What did the ferryman whisper?",
    "lorem ipsum dolor sit amet",
)


def calibrate(method: type[Scorer], routes: Sequence[Route], vectors: Mapping[str, Floats]) -> float:
    """The score that 95% of held-out examples reach or, with too few examples, that 95% of stray sentences miss."""
    # Only every fifth example, so that the rest still behave like the whole.
    spare = [(i, text) for i, route in enumerate(routes) for text in route.examples[::5] if text]
    held = set(Random(0).sample(spare, min(len(spare), MOST_PROBES)))
    if len(held) < FEWEST_PROBES:
        probes, share = list(STRAYS), ACCEPTANCE
    else:
        probes, share = [text for _, text in held], 1 - ACCEPTANCE
        routes = [
            replace(route, examples=tuple(text for text in route.examples if (i, text) not in held))
            for i, route in enumerate(routes)
        ]
    scorer = method.fit(Corpus.of(routes, vectors))
    return float(np.quantile([scorer.scores([probe], vectors[probe][None]).max() for probe in probes], share))
