"""Three kinds of plot, as SVG text. Their ink follows the page's text colour, so they suit light and dark."""

import io
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any, NamedTuple

from chemproto.analysis.statistics import Estimate
from chemproto.analysis.words import amount

Show = Callable[[float], str]

INK = "#1d2733"
PALETTE = ("#2f7ed8", "#e8833a", "#1fa187", "#c2559c", "#8a6fdf", "#c9a413", "#d9534f", "#52b3d9", "#8b98a5")
OUTCOMES = ("#1fa187", "#52b3d9", "#e8833a", "#8b98a5")
MARKERS = "osD^v"
WIDTH = 4.3  # inches
LONGEST_LABEL = 46
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "chemproto",  # the same run gives the same file
    "text.parse_math": False,  # a name may hold dollar signs
    "font.sans-serif": ["DejaVu Sans"],
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.linewidth": 0.6,
    "grid.alpha": 0.12,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "legend.handletextpad": 0.4,
    "legend.handlelength": 1.2,
    "legend.columnspacing": 1.2,
    **dict.fromkeys(
        ["text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color", "grid.color"], INK
    ),
}


class Point(NamedTuple):
    label: str
    x: Estimate
    y: Estimate
    hollow: bool = False


def scatter(points: Sequence[Point], heading: str, show: Show) -> str:
    """Scores against a cost, on a log scale where the costs span orders of magnitude."""
    with _axes(2.3) as axes:
        handles = []
        for point, colour, marker in zip(points, cycle(PALETTE), cycle(MARKERS)):
            x, y = point.x, point.y
            if len(x.points) == len(y.points) > 1:
                axes.plot(x.points, y.points, ".", color=colour, alpha=0.45, markersize=5)
            if y.has_interval:
                across, up = [x.low, x.high, math.nan, x.value, x.value], [y.value, y.value, math.nan, y.low, y.high]
                axes.plot(across, up, color=colour, alpha=0.6, linewidth=1)
            fill = "none" if point.hollow else colour
            handles += axes.plot(x.value, y.value, marker, color=colour, mfc=fill, mew=1.6, markersize=7, zorder=3)
        known = [x for point in points for x in (point.x.value, *point.x.points) if not math.isnan(x)]
        _scale_x(axes, known, show)
        axes.set(xlabel=heading, ylabel="Score", ylim=(-0.06, 1.06), yticks=[0, 0.25, 0.5, 0.75, 1])
        axes.grid()
        return _svg(axes, handles, [point.label for point in points])


def shares(
    bars: Mapping[str, Mapping[str, Any]],
    parts: Sequence[str],
    heading: str,
    unit: str = "",
    colours: Sequence[str] = PALETTE,
) -> str:
    """A full-width bar for each label, split among `parts`, with its total beside it."""
    from matplotlib.patches import Patch

    with _axes(0.2 + 0.27 * len(bars), width=WIDTH - 1.3) as axes:
        for place, (label, bar) in enumerate(bars.items()):
            total, left = sum(bar.get(part, 0) for part in parts), 0.0
            for part, colour in zip(parts, cycle(colours)):
                if bar.get(part):
                    axes.plot(
                        [left, left := left + bar[part] / total], [place] * 2, c=colour, lw=13, solid_capstyle="butt"
                    )
            axes.text(-0.025, place, _short(label), ha="right", va="center")
            axes.text(1.025, place, amount(total) + unit, va="center")
        axes.set(xlim=(0, 1), ylim=(len(bars) - 0.35, -0.55), yticks=[], xlabel=heading)
        axes.set_xticks([0, 0.5, 1], ["0", "50%", "100%"])
        axes.spines[:].set_visible(False)
        return _svg(axes, [Patch(color=colour) for _, colour in zip(parts, cycle(colours))], parts)


def curves(lines: Mapping[str, Mapping[int, Estimate]], x_heading: str, y_heading: str, show: Show) -> str:
    """A line for each label over sizes on a log scale, with its intervals as a band."""
    with _axes(2.6) as axes:
        handles = []
        for line, colour, marker in zip(lines.values(), cycle(PALETTE), cycle(MARKERS)):
            values, lows, highs = zip(*((y.value, y.low, y.high) for y in line.values()), strict=True)
            handles += axes.plot(list(line), values, marker=marker, color=colour, markersize=4)
            axes.fill_between(list(line), lows, highs, color=colour, alpha=0.14, linewidth=0)
        sizes: list[int] = []
        for size in sorted({size for line in lines.values() for size in line}, reverse=True):
            if not sizes or size * 1.6 < sizes[-1]:  # nearer ticks would overlap
                sizes.append(size)
        axes.set(xscale="log", xlabel=x_heading, ylabel=y_heading, ylim=(0, None))
        axes.set_xticks(sizes, map(amount, sizes))
        axes.yaxis.set_major_formatter(lambda value, _: show(value))
        axes.grid()
        return _svg(axes, handles, list(lines))


@contextmanager
def _axes(height: float, width: float = WIDTH) -> Iterator[Any]:
    import warnings

    from matplotlib.figure import Figure
    from matplotlib.style import context

    with context(["default", STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # text stays text, for the viewer's own fonts
        yield Figure(figsize=(width, height)).add_axes((0, 0, 1, 1))


def _scale_x(axes: Any, values: Sequence[float], show: Show) -> None:
    positive = [value for value in values if value > 0] or [1]
    if max(positive) > 20 * min(positive):
        least, most = math.floor(math.log10(min(positive))), math.ceil(math.log10(max(positive)))
        ticks = [10.0**power for power in range(least, most + 1, 1 + (most - least) // 5)]
        if 0 in values:
            axes.set_xscale("symlog", linthresh=ticks[0], linscale=0.9)
            axes.set(xticks=[0, *ticks], xlim=(-ticks[0] / 4, 1.3 * 10**most))
        else:
            axes.set(xscale="log", xticks=ticks, xlim=(ticks[0] / 1.3, 1.3 * 10**most))
    else:
        axes.set_xlim(-0.04 * max(positive), 1.1 * max(positive))
        axes.locator_params("x", nbins=4)
    axes.xaxis.set_major_formatter(lambda value, _: show(value))


def _svg(axes: Any, handles: Sequence[Any], labels: Sequence[str]) -> str:
    labels = [_short(label) for label in labels]
    across = len(labels) if sum(len(label) + 4 for label in labels) < 62 else max(1, 60 // (max(map(len, labels)) + 4))
    below = (0.5, -0.42 / axes.figure.get_figheight())
    axes.legend(handles, labels, loc="upper center", bbox_to_anchor=below, ncols=across)
    axes.minorticks_off()
    file = io.StringIO()
    unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    axes.figure.savefig(file, format="svg", bbox_inches="tight", transparent=True, metadata=unsigned)
    svg = file.getvalue()
    return re.sub("<[^>]*>", _compact, re.sub(r">\s+<", "><", svg[svg.index("<svg") :]))


def _compact(tag: re.Match[str]) -> str:
    """Reports are committed, so their plots drop group names, spare digits and line breaks."""
    text = re.sub(r'(?<=^<g) id="[^"]*"| transform="rotate\(-0 [^"]*"', "", " ".join(tag[0].split()))
    text = text.replace(INK, "currentColor").replace("'DejaVu Sans'", "system-ui")
    return re.sub(r"(\.\d\d)\d+", r"\1", text)


def _short(label: str) -> str:
    label = "".join(letter if letter.isprintable() else " " for letter in label)
    return label if len(label) <= LONGEST_LABEL else f"{label[: LONGEST_LABEL // 2]}…{label[1 - LONGEST_LABEL // 2 :]}"
