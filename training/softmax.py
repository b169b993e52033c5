"""Fit a log-linear choice among candidates."""

from collections.abc import Sequence
from typing import Any

import torch


def weights_for(cases: Sequence[tuple[Any, Any]]) -> list[float]:
    """Of a softmax over the candidates and "none of them", which scores 0.

    Each case has a row of evidence for each candidate, and whether each is right; at most one is.
    """
    pad = torch.nn.utils.rnn.pad_sequence
    evidence, is_right = (pad([torch.from_numpy(case[part]) for case in cases], True) for part in (0, 1))
    weights = torch.zeros(evidence.shape[-1], dtype=evidence.dtype, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = evidence @ weights
        total = (
            (scores.exp() * evidence.any(-1)).sum(1).log1p().sum() - scores[is_right].sum() + 0.05 * weights @ weights
        )
        total.backward()
        return total

    optimiser.step(loss)
    return [round(each, 3) for each in weights.tolist()]
