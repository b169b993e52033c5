"""report.html: one file that needs no network."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from chemproto.analysis import words
from chemproto.analysis.runs import Run
from chemproto.molecules import drawings
from chemproto.report.contents import Analysis
from chemproto.report.methods import methods
from chemproto.report.trace import Story, duration
from chemproto.terminal import printable

TRIALS_IN_VIEW = 40  # the rest are kept compressed, and unpacked when the reader asks
MOST_DRAWINGS = 300
LONGEST_TEXT = 1500

_templates = Environment(
    loader=PackageLoader("chemproto.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {
    "clipped": lambda text: words.clipped(text, LONGEST_TEXT),
    "counted": words.counted,
    "duration": duration,
    "score": words.score,
}


class Gallery:
    """Each molecule is drawn once, however many trials lost it."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._places: dict[str, int | None] = {}
        self.drawn: list[Markup] = []

    def place(self, molecules: str, name: str) -> int | None:
        structure = self._run.structures[molecules].get(name)
        if structure and structure not in self._places and len(self.drawn) < MOST_DRAWINGS:
            picture = drawings.drawing(structure)
            self._places[structure] = len(self.drawn) if picture else None
            self.drawn += [picture] if picture else []
        return self._places.get(structure or "")


def page(runs: Sequence[Run], analysis: Analysis, figures: Mapping[str, str]) -> str:
    """`figures` holds each plot's SVG by its name."""
    run = runs[0] if len(runs) == 1 else None
    style, script = (_source(name) for name in ("report.css", "report.js"))
    html = _templates.get_template("report.html").render(
        title=run.manifest["name"] if run else "comparison",
        run=run,
        analysis=analysis,
        methods=run and methods(run),
        figures={name: Markup(svg) for name, svg in figures.items()},
        trials=_trials(run) if run and run.rows else None,
        view_box=f"0 0 {drawings.WIDTH} {drawings.HEIGHT}",
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return printable(html)


def _source(name: str) -> Markup:
    return Markup(_templates.get_template(name).render())


def _trials(run: Run) -> dict[str, Any]:
    gallery = Gallery(run)
    render = _templates.get_template("trial.html").render
    rows = sorted(run.rows, key=lambda row: row["outcome"] == "exact")
    told = [
        (row["arm"], row["outcome"] or row["status"], render(story=Story(run, row), gallery=gallery)) for row in rows
    ]
    rest = printable(json.dumps(told[TRIALS_IN_VIEW:], ensure_ascii=False))
    return {
        "count": len(told),
        "first": [Markup(html) for *_, html in told[:TRIALS_IN_VIEW]],
        "packed": b64encode(gzip.compress(rest.encode(), 6, mtime=0)).decode(),
        "arms": list(dict.fromkeys(row["arm"] for row in run.rows)),
        "outcomes": sorted({outcome for _, outcome, _ in told}),
        "drawings": gallery.drawn,
    }
