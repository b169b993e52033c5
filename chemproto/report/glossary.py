"""One-line definitions of a run's arms, routers and safeguards."""

from collections.abc import Sequence

from chemproto.analysis.runs import Run
from chemproto.analysis.settings import model_name, value_words
from chemproto.experiment.folder import Record
from chemproto.harness.arm import Arm
from chemproto.routing.routers import DEFAULT_ROUTER

PROTOCOLS = {
    "text": "Four roles, each a model call, hand the work on in prose",
    "code_ir": "A model writes a typed plan, and RDKit runs it",
    "vector": "Cosine picks one operation, which crosses the wire as a vector",
    "grounded": "The question's words become a typed plan with no language model",
    "cascade": "The words become a typed plan with no language model, and a model plans only what is left over",
    "single": "One model call, given the table of values",
    "tools": "One model calls operations as tools",
    "triage": "One call picks a cheap or a strong model, which then answers from the table",
    "loop": "A model writes a typed plan, and a second approves it or sends it back",
}
ROUTERS = {
    "flat": "Cosine between the query and each operation's description",
    "hierarchical": "Cosine to each group's centre, then to the descriptions in the nearest groups",
    "flat-examples": "Cosine to the centre of each operation's description, aliases and examples",
    "hierarchical-examples": "Cosine to each group's centre, then to the operations in the nearest, with examples",
    "hybrid": "Ranks operations by both meaning and wording, with aliases and examples where there are any",
}
SAFEGUARDS = {
    "schema": "The plan must come as JSON that names only the operations shown",
    "types": "The plan is type-checked, and the model may repair it once",
    "constrained": "The model decodes under the grammar of the plan language",
    "grounding": "The plan must account for the question's numbers, comparators and conditions",
}
FAULTS = {
    "contradiction": "a tool gives two outputs that disagree",
    "stale": "a tool reads an older set of molecules",
    "timeout": "a role times out",
    "malformed": "a role's output is cut and ends in noise",
    "approval": "the trial waits for an approval that never comes",
}
PHRASES: dict[tuple[str, object], str] = {
    ("arguments_from", "metadata"): "is given its arguments from the reference plan",
    ("reporter", "model"): "a model words the result",
    ("reporter", "template"): "a template words the result",
    ("transport", "open_floor"): "roles talk over the Open Floor Protocol",
    ("transport", "mcp"): "tools are called over MCP",
    ("prefix_cache", True): "the prefix cache is on",
    ("history", "full"): "each role sees all earlier notes",
    ("cached", True): "the receiver already holds the operations' vectors",
    **{("fault", kind): f"injected fault: {words}" for kind, words in FAULTS.items()},
}
_USUAL = Arm("", "").record() | {"cached": False, "safeguards": []}
_APART = ("name", "protocol", "models", "arguments_from")


def unusual(arm: Record) -> Record:
    """An arm's settings that are not at their defaults."""
    return {key: value for key, value in arm.items() if key not in _APART and value != _USUAL.get(key)}


def terms(runs: Sequence[Run]) -> dict[str, str]:
    """The definition of each arm, router and safeguard that these runs name."""
    arms: dict[str, str] = {}
    for run in runs:
        for name, arm in run.arms.items():
            line = _definition(run, arm)
            arms[name if arms.get(name, line) == line else f"{name}, in {run.path.resolve().name}"] = line
    used = [arm for run in runs for arm in run.arms.values()]
    routers = [*(arm["router"] for arm in used), *(name for run in runs for name in run.experiment.get("routers", ()))]
    safeguards = [name for arm in used for name in arm.get("safeguards") or ()]
    return (
        arms
        | {f"{n} (router)": ROUTERS[n] + "; the default" * (n == DEFAULT_ROUTER) + "." for n in routers if n in ROUTERS}
        | {f"{name} (safeguard)": f"{SAFEGUARDS[name]}." for name in safeguards if name in SAFEGUARDS}
    )


def _definition(run: Run, arm: Record) -> str:
    """An arm's line: its protocol and settings, or how it differs from the arm named after its protocol."""
    base = run.arms.get(arm["protocol"])
    if base and base is not arm and base["protocol"] == arm["protocol"]:
        start, settings = f"As {arm['protocol']}", {key: each for key, each in arm.items() if each != base.get(key)}
    else:
        start = PROTOCOLS.get(arm["protocol"], f"The experiment's own protocol, {arm['protocol']}")
        settings = unusual(arm) | {"arguments_from": run.is_given(arm["name"]) and "metadata", "models": arm["models"]}
        settings = {key: value for key, value in settings.items() if value}
    phrases = [_phrase(key, value) for key, value in settings.items() if key not in ("name", "models", "effort")]
    if "models" in settings and "model" not in run.axes and len(run.models) > 1:
        phrases += _models(run, arm["models"])
    if thinking := [role for role, effort in settings.get("effort", {}).items() if effort != "off"]:
        phrases.append(f"thinking in {', '.join(thinking)}")
    return "; ".join([start, *phrases]) + "."


def _phrase(key: str, value: object) -> str:
    words = value_words(value, bare=True) or "none"
    if key == "without":
        return f"the {words} role is left out"
    if key == "retrieve":
        return f"shown {words} operations"
    return (isinstance(value, str | bool) and PHRASES.get((key, value))) or f"{key.replace('_', ' ')}: {words}"


def _models(run: Run, labels: dict[str, str]) -> list[str]:
    roles: dict[str, list[str]] = {}
    for role, label in labels.items():
        roles.setdefault(model_name(run.models[label]).partition(",")[0] if label in run.models else label, []).append(
            role
        )
    return [f"{', '.join(each)} on {name}" if len(roles) > 1 else f"on {name}" for name, each in roles.items()]
