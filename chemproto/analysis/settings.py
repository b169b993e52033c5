"""A run's settings as words, so that they can be shown and set beside another run's."""

from collections.abc import Sequence
from pathlib import PurePath

from chemproto.analysis.frames import Row
from chemproto.analysis.log import Log
from chemproto.analysis.words import counted, listed
from chemproto.experiment.folder import Record
from chemproto.models.secrecy import hide

NONE = "none"
# The keys of an experiment that change no result, or that `settings` words in its own way.
_APART = ("description", "departures", "published", "hypotheses", "models", "arms", "molecules", "concurrency")
_SAMPLING = ("temperature", "seed", "thinking", "extra_body", "refused_settings")


def model_name(model: Record) -> str:
    """The model's own name. An embedded one has its quantisation and the size of its weights too."""
    server = model.get("server") or {}
    if not server.get("file"):
        return str(model["served_as"] or model["model"])
    stem = PurePath(server["file"]).stem
    return f"{(stem.partition('--')[2] or stem).replace('--', ' ')}, {server['file_bytes'] / 1e9:.1f} GB"


def sampling(model: Record) -> str:
    """The model's sampling settings, with any secret hidden, since the first release stored them as given."""
    return value_words({key: hide(model[key]) if key == "extra_body" else model[key] for key in _SAMPLING}, True)


def value_words(value: object, bare: bool = False) -> str:
    """A setting's value. A table or list stands in brackets unless it is `bare`; a table leaves out what is unset."""
    if isinstance(value, dict):
        items = [f"{key} = {words}" for key, each in value.items() if (words := value_words(each))]
    elif isinstance(value, list):
        items = list(map(value_words, value))
    else:
        return "" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)
    return ", ".join(items) if bare or not items else f"({', '.join(items)})"


def differences(runs: Sequence[Log]) -> list[Row]:
    """A row for each setting, with its value in each run and a flag if they differ. Flagged rows come first.

    Arms are paired by name, and only those of their settings that differ are listed.
    """
    each = [_settings(run) for run in runs]
    rows = []
    for key in dict.fromkeys(key for settings in each for key in settings):
        values = [settings.get(key) or NONE for settings in each]
        contents = [run.manifest["hashes"].get(key) for run in runs]
        if len(set(values)) == 1 and any(content != contents[0] for content in contents):
            values = [f"{values[0]} (content {contents.index(content) + 1})" for content in contents]
        rows += [_row(key.replace("_", " "), values)] * (set(values) != {NONE})
    for name in dict.fromkeys(name for run in runs for name in run.arms):
        arms = [_arm(run, name) for run in runs]
        for key in dict.fromkeys(key for arm in arms for key in arm):
            row = _row(f"{key} of {name}", [(arm.get(key) or NONE) if arm else "" for arm in arms])
            rows += [row] * bool(row["flag"])
    return sorted(rows, key=lambda row: not row["flag"])


def _row(setting: str, values: Sequence[str]) -> Row:
    flag = "differs" * (len(set(filter(None, values))) > 1)
    return {"setting": setting, "flag": flag, **{f"run_{place}": value for place, value in enumerate(values, 1)}}


def _settings(log: Log) -> dict[str, str]:
    manifest, models = log.manifest, log.models.values()
    stated = {key: value_words(value, True) for key, value in log.experiment.items() if key not in _APART}
    if ids := {key for key, _ in log.questions}:
        stated["questions"] += f", {counted(len(ids), 'question')}"
    return {
        "model": "; ".join(sorted(set(map(model_name, models)))),
        "endpoint": ", ".join(sorted({model["base_url"] or "embedded" for model in models})),
        "sampling": "; ".join(sorted(set(map(sampling, models)))),
        "prices": "; ".join(sorted({value_words(model["prices"], True) for model in models})),
        "RDKit": manifest["versions"]["rdkit"],
        **stated,
        "molecules": ", ".join(manifest["hashes"].get("molecules", ())),
        "arms": listed(list(log.arms), 8),
        "chemproto": manifest["versions"]["chemproto"],
        "prompts and scoring": f"version {manifest.get('method_version', 1)}",
        "hardware": "{cpu}, {cores} cores".format(**manifest["hardware"]),
        "concurrency": str(manifest.get("concurrency", 1)),
    }


def _arm(log: Log, name: str) -> dict[str, str]:
    """An arm's settings, with its models by their own names. Empty if the run lacks the arm."""
    if name not in log.arms:
        return {}
    arm = dict(log.arms[name])
    named = {role: model_name(log.models[m]) if m in log.models else m for role, m in arm["models"].items()}
    for key, by_role in ("models", named), ("effort", arm["effort"]):
        arm[key] = by_role if len(set(by_role.values())) > 1 else next(iter(by_role.values()), None)
    return {key: value_words(value, True) for key, value in arm.items()}
