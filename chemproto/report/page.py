"""report.html: one file that needs no network."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from chemproto.analysis.runs import Run
from chemproto.analysis.settings import model_name
from chemproto.analysis.words import counted
from chemproto.molecules import drawings
from chemproto.report.archive import archive
from chemproto.report.contents import Analysis
from chemproto.report.glossary import terms
from chemproto.report.tables import Section, file_names

STYLES = ("report.css", "trials.css")
SCRIPTS = ("report.js", "trial.js", "trials.js")

_templates = Environment(
    loader=PackageLoader("chemproto.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(
    runs: Sequence[Run],
    analysis: Analysis,
    methods: Section | None,
    figures: Mapping[str, str],
    sheets: Mapping[str, bytes],
) -> str:
    """The page's HTML. `figures` holds each plot's SVG by its name, and `sheets` each table's CSV."""
    title = runs[0].manifest["name"] if len(runs) == 1 else "comparison"
    trials = archive(runs[0]) if len(runs) == 1 and runs[0].rows else None
    script = _source(SCRIPTS if trials else SCRIPTS[:1])
    return _templates.get_template("report.html").render(
        title=title,
        stem=file_names([title])[title],
        facts=_facts(runs),
        analysis=analysis,
        terms=terms(runs),
        methods=methods,
        figures={name: Markup(svg) for name, svg in figures.items()},
        sheets={name: Markup(b64encode(sheet).decode()) for name, sheet in sheets.items()},
        trials=trials,
        view_box=f"0 0 {drawings.WIDTH} {drawings.HEIGHT}",
        style=_source(STYLES),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _source(names: Sequence[str]) -> Markup:
    return Markup("\n".join(_templates.get_template(name).render() for name in names))


def _facts(runs: Sequence[Run]) -> list[str]:
    """The header's line: the size of the run, its models, and when it was made."""
    trials, arms = sum(len(run.scored) for run in runs), sum(len(run.arms) for run in runs)
    facts = [counted(trials, "trial"), counted(arms, "arm")] if arms else []
    facts += [model_name(model) for run in runs for model in run.models.values()]
    facts += [f"RDKit {run.manifest['versions']['rdkit']}" for run in runs]
    return list(dict.fromkeys(facts + [run.manifest["started"][:10] for run in runs]))
