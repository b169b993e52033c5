"""The studies' own figures. They are shown beside ours, labelled as published, and enter no calculation of ours."""

from typing import Any

HANDOFF_STUDY = "The Conversation Was The Cost"
COSTS_STUDY = "Zettl and Gosmar, The Coordination Tax and the Heterogeneity Dividend"

_FIELDS = ("arguments_from", "seconds", "tokens", "model_calls", "wire_bytes", "score", "cost_usd")
PROTOCOLS: dict[str, dict[str, Any]] = {
    protocol: dict(zip(_FIELDS, figures, strict=True))
    for protocol, figures in {
        "text": ("prose", 18.56, 5414, 4, 3735, 0.911, 0.0035),
        "code_ir": ("prose", 2.72, 428, 2, 125, 0.797, 0.00026),
        "vector": ("metadata", 1.67, 198, 1, 3104, 1.0, 0.00012),
    }.items()
}

# Ratios of cost between designs, on coding tasks.
COST_RATIOS = {("C", "A"): 3.22, ("C", "B"): 1.01, ("D", "C"): 0.39, ("D", "A"): 1.27}
