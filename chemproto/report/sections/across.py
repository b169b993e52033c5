"""Several runs side by side, with whatever makes them unlike flagged first."""

from collections.abc import Callable, Sequence

from chemproto.analysis import statistics
from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.words import change, listed, times
from chemproto.experiment.manifest import digest
from chemproto.report.sections.comparison import caveats, means, metric_columns
from chemproto.report.sections.profiles import score_plots
from chemproto.report.sections.scale import scale
from chemproto.report.tables import ARGUMENTS, ARM, QUESTIONS, ReportColumn, ReportTable, Section, spread_note

RUN = ReportColumn("run", "Run")
HASH_CHARACTERS = 8
SETTINGS: dict[str, Callable[[Run], object]] = {
    "model": lambda run: ", ".join(sorted({_served(model) for model in run.models.values()})) or "none",
    "sampling": lambda run: ", ".join(sorted(set(map(_sampling, run.models.values())))) or "none",
    "RDKit": lambda run: run.manifest["versions"]["rdkit"],
    "questions": lambda run: f"{len(run.questions) or ''} {_hash(run, 'questions', 'queries')}".strip(),
    "molecules": lambda run: _hash(run, "molecules"),
    "library": lambda run: _hash(run, "library"),
    "chemproto": lambda run: run.manifest["versions"]["chemproto"],
    "hardware": lambda run: "{cpu}, {cores} cores".format(**run.manifest["hardware"]),
    "concurrency": lambda run: run.overlap,
}


def across(runs: Sequence[Run], findings: Sequence[str]) -> tuple[str, list[Section]]:
    """The finding and the sections of a comparison."""
    short = [run.path.resolve().name for run in runs]
    labels = short if len(set(short)) == len(runs) else [f"{place}: {name}" for place, name in enumerate(short, 1)]
    named = dict(zip(labels, runs, strict=True))
    settings = _settings(named)
    differing = [row["setting"] for row in settings.rows if row["flag"]]
    finding = f"These {len(runs)} runs " + (
        f"differ in {listed(differing, len(SETTINGS))}." if differing else "share their models, RDKit and questions."
    )
    each = [{"run": label, "finding": text} for label, text in zip(labels, findings, strict=True)]
    found = ReportTable("findings", "What each run found", [RUN, ReportColumn("finding", "Finding")], each)
    scored = {label: run for label, run in named.items() if run.by_arm}
    sections = [Section("The runs", "", [settings, found]), _routing(named)]
    if scored:
        arms = {f"{label}: {run.label(arm)}": (run, arm) for label, run in scored.items() for arm in run.by_arm}
        sections.append(Section("Comparison", "", [_means(scored), _changes(scored)]))
        sections.append(Section("What a score costs", "", [], score_plots(arms)))
    return finding, list(filter(None, sections))


def _settings(runs: dict[str, Run]) -> ReportTable:
    rows = []
    for setting, read in SETTINGS.items():
        values = {f"run_{place}": read(run) for place, run in enumerate(runs.values(), 1)}
        rows.append({"setting": setting, "flag": "differs" * (len(set(values.values())) > 1), **values})
    columns = [ReportColumn(f"run_{place}", label) for place, label in enumerate(runs, 1)]
    return ReportTable(
        "settings", "What differs", [ReportColumn("setting", "Setting"), ReportColumn("flag", "Flag"), *columns], rows
    )


def _means(runs: dict[str, Run]) -> ReportTable:
    rows = [
        {"run": label, **row} for label, run in runs.items() for row in means(run).rows if row["source"] == "measured"
    ]
    busiest = max(runs.values(), key=lambda run: run.overlap)
    notes = [f"USD is at uncached DeepSeek V3 prices. {spread_note(min(row['questions'] for row in rows))}"]
    notes += [f"{label}: {note}" for label, run in runs.items() for note in caveats(run)]
    return ReportTable(
        "summary", "Means for each arm", [RUN, ARM, ARGUMENTS, QUESTIONS, *metric_columns(busiest)], rows, notes
    )


def _changes(runs: dict[str, Run]) -> ReportTable:
    (first_label, first), *later = runs.items()
    rows: list[Row] = []
    for label, run in later:
        # An id alone does not make two questions the same.
        same = [key for key in run.questions if _content(run, key) == _content(first, key)]
        for arm in (arm for arm in run.by_arm if arm in first.by_arm):
            paired = {
                metric: (run.values(arm, metric, same), first.values(arm, metric, same))
                for metric in ("score", "seconds", "tokens", "wire_bytes", "cost_usd")
            }
            scores, earlier = paired.pop("score")
            if questions := len(scores.index.intersection(earlier.index)):
                ratios = {metric: statistics.ratio(*pair) for metric, pair in paired.items()}
                gain = statistics.difference(scores, earlier)
                rows.append({"run": label, **run.describe(arm), "questions": questions, "score_change": gain, **ratios})
    busiest = max(runs.values(), key=lambda run: run.overlap)
    columns = [
        *(RUN, ARM, ARGUMENTS, QUESTIONS, ReportColumn("score_change", "Score change", change)),
        *(ReportColumn("seconds", busiest.seconds_heading, times), ReportColumn("tokens", "Tokens", times)),
        *(ReportColumn("wire_bytes", "Wire bytes", times), ReportColumn("cost_usd", "Cost", times)),
    ]
    note = "Arms of the same name, paired on the questions that have the same words and answer in both runs."
    return ReportTable("changes", f"Against {first_label}", columns, rows, [note])


def _routing(runs: dict[str, Run]) -> Section | None:
    tables = {label: section.tables[-1] for label, run in runs.items() if (section := scale(run))}
    if not tables:
        return None
    first = next(iter(tables.values()))
    rows = [{"run": label, **row} for label, table in tables.items() for row in table.rows]
    return Section(
        "Routing at scale", "", [ReportTable(first.name, first.title, [RUN, *first.columns], rows, first.notes)]
    )


def _content(run: Run, key: str) -> object:
    return key in run.questions and (run.questions[key]["question"], run.questions[key]["expected"])


def _served(model: Row) -> str:
    served = model["served_as"]
    return str(model["model"] if served in (None, model["model"]) else f"{model['model']} ({served})")


def _sampling(model: Row) -> str:
    return "temperature {temperature}, thinking {thinking}".format(**model)


def _hash(run: Run, *keys: str) -> str:
    """Of the content alone: a set of molecules may be stored under another name."""
    hashes = [run.manifest["hashes"][key] for key in keys if key in run.manifest["hashes"]]
    contents = [sorted(each.values()) if isinstance(each, dict) else each for each in hashes]
    return f"#{digest(contents)[:HASH_CHARACTERS]}" if hashes else "none"
