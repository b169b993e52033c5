"""When a pipeline that mixes a strong and a cheap model costs less than one strong call (Zettl and Gosmar).

α is the pipeline's output tokens over the single call's, r the cheap model's price over the strong one's, and f the
cheap model's share of the pipeline's output tokens.
"""

import math


def forecast(alpha: float, r: float, f: float) -> float:
    """The pipeline's cost over the single call's, from output tokens alone."""
    return alpha * (1 - f * (1 - r))


def share_needed(alpha: float, r: float) -> float:
    """The f at which the two tie. Above 1, no share is enough; at 0 or less, any is."""
    if r >= 1:
        return 0.0 if alpha * r < 1 else math.inf
    return (alpha - 1) / (alpha * (1 - r))


def verdict(alpha: float, r: float, f: float) -> str:
    predicted = forecast(alpha, r, f)
    if math.isclose(predicted, 1):
        return "ties with one strong call"
    if predicted < 1:
        return "beats one strong call"
    if share_needed(alpha, r) >= 1:
        return "cannot beat one strong call at any share"
    return "does not beat one strong call"
