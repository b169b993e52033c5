"""How a run was made, from its manifest: enough to repeat it, or to write it up."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from chemproto.analysis import published
from chemproto.analysis.runs import Run
from chemproto.analysis.settings import model_name, sampling, value_words
from chemproto.analysis.statistics import FEWEST_QUESTIONS, RESAMPLES
from chemproto.analysis.words import counted, listed
from chemproto.experiment.folder import Record
from chemproto.report.glossary import unusual
from chemproto.report.tables import ReportColumn, ReportTable, Section

STUDY_TRIALS = 2
STATISTICS = (
    "A question's trials are averaged first, and failed trials count. Intervals are 95%: Wilson's over questions for "
    f"scores and shares, and the percentile bootstrap ({RESAMPLES:,} seeded resamples of questions, paired between "
    f"arms) for all else. Under {FEWEST_QUESTIONS} distinct questions none is given. No interval is corrected for the "
    "number of comparisons."
)
SCORING = (
    "A set, ranking or table of values scores ½ × exact match + ½ × Jaccard; a number, yes or no, or text scores 1 if "
    "equal. Arms are compared on their replies, which one deterministic reader reads without the expected contents."
)
_NAMED = (
    "library",
    "operations",
    "protocols",
    "questions",
    "queries",
    "routes",
    "molecules",
    "sample",
    "trials",
    "seed",
)
_FILES = ("operations", "protocols", "questions", "queries", "molecules")


def methods(run: Run) -> Section:
    facts = [{"item": item, "value": value} for item, value in _facts(run) if value]
    models = [{"label": label, **_model(model)} for label, model in run.models.items()]
    arms = [
        {"arm": name, "arguments_from": arm["arguments_from"], "protocol": arm["protocol"]}
        | {"models": "swept" if "model" in run.axes and arm["models"] else _pairs(arm["models"])}
        | {"settings": _pairs(unusual(arm))}
        for name, arm in run.arms.items()
    ]
    departures = [{"departure": text} for text in _departures(run)]
    tables = [
        _table("departures", "Departures from the study", departures),
        _table("set_up", "Set-up", facts),
        _table("models", "Models", models),
        _table("arms", "Arms", arms),
    ]
    return Section("Methods", "", [table for table in tables if table.rows])


def markdown(run: Run) -> str:
    lines = [f"# Methods: {_escaped(run.manifest['name'])}"]
    for table in methods(run).tables:
        lines += ["", f"## {table.title}", ""]
        rows = [[_escaped(cell.text) for cell in cells] for _, cells in table.lines()]
        if len(table.columns) == 1:
            lines += [f"- {text}" for [text] in rows]
        else:
            head = [[column.heading for column in table.columns], ["---"] * len(table.columns)]
            lines += [f"| {' | '.join(row)} |" for row in head + rows]
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&]|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(text.split()))


def _table(name: str, title: str, rows: list[Record]) -> ReportTable:
    columns = [ReportColumn(key, key.replace("_", " ").capitalize()) for key in (rows[0] if rows else ())]
    return ReportTable(name, title, columns, rows, detail=name != "departures")


def _facts(run: Run) -> Iterator[tuple[str, str]]:
    manifest = run.manifest
    yield "Experiment", run.experiment.get("description") or manifest["name"]
    yield "Started", manifest["started"]
    yield "Last written", manifest["updated"]
    yield "Versions", _pairs(manifest["versions"])
    yield "Hardware", _pairs(manifest["hardware"])
    for key in (*_NAMED, "sizes", "routers", "encoder", "concurrency"):
        value = run.experiment.get(key)
        values = map(str, value if isinstance(value, list) else [] if value is None else [value])
        yield key.capitalize(), ", ".join(PurePath(each).name if key in _FILES else each for each in values)
    yield "Sweep", _pairs(run.experiment.get("sweep", {}))
    for scope, limits in run.experiment.get("limits", {}).items():
        yield f"Limits of a {scope}", _pairs(limits)
    for key, value in manifest["hashes"].items():
        yield f"Hash of the {key}", _pairs(value) if isinstance(value, dict) else str(value)
    if run.arms:
        yield "Scoring", SCORING
    yield "Statistics", STATISTICS


def _model(model: Record) -> Record:
    return {
        "model": model["model"],
        "served_as": model_name(model),
        "endpoint": model["base_url"] or f"embedded: {_pairs(model['server'] or {})}",
        "sampling": sampling(model),
        "dollars_a_million_tokens": _pairs(model["prices"] or {}) or "unknown",
    }


def _pairs(values: Record) -> str:
    return value_words(values, bare=True)


def _departures(run: Run) -> Iterator[str]:
    """The departures that the experiment lists, then those that its manifest shows."""
    yield from run.experiment.get("departures", ())
    if not run.arms:
        return
    if served := sorted(set(map(model_name, run.models.values()))):
        yield f"This run used {listed(served)}; “{published.HANDOFF_STUDY}” does not name its model."
    if not run.experiment["published"]:
        yield f"Its set-up is not the study's, so no published figures stand beside ours: it has {_size(run)}."
        return
    if run.experiment["trials"] != STUDY_TRIALS:
        yield f"It has {_size(run)}, where the study has {STUDY_TRIALS} trials."
    if run.experiment["library"] != "study" or run.experiment["operations"]:
        yield "The library is not the study's four operations."
    if run.overlap > 1:
        yield f"Up to {run.overlap} trials ran at once, so their seconds are not those of a trial alone."
    for name, arm in run.arms.items():
        changed = {key: arm[key] for key in ("encoder", "router") if arm[key] not in (None, "flat")}
        if arm["protocol"] not in published.PROTOCOLS:
            yield f"The arm {name} is not in the study."
        elif changed:
            yield f"The arm {name} has {_pairs(changed)}."


def _size(run: Run) -> str:
    questions = counted(len({key for key, _ in run.questions}), "question")
    return f"{counted(len(run.arms), 'arm')}, {questions} and {counted(run.experiment['trials'], 'trial')} of each"
