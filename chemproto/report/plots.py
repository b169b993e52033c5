"""Three kinds of plot, as SVG text."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from textwrap import fill
from typing import Any, NamedTuple

from chemproto.analysis.statistics import Estimate
from chemproto.analysis.words import amount
from chemproto.report.canvas import WIDTH, Markers, new_axes, shortened, svg_of

Show = Callable[[float], str]

PALETTE = ("#2f7ed8", "#e8833a", "#1fa187", "#c2559c", "#8a6fdf", "#c9a413", "#d9534f", "#52b3d9", "#8b98a5")
OUTCOMES = ("#1fa187", "#52b3d9", "#e8833a", "#8b98a5")
MARKERS = "osD^v"


class Point(NamedTuple):
    label: str
    x: Estimate
    y: Estimate
    hollow: bool = False


def scatter(points: Sequence[Point], heading: str, show: Show) -> str:
    """Reply scores against a cost, on a log scale where the costs span orders of magnitude."""
    with new_axes(2.3) as axes:
        _scale_x(axes, [x for point in points for x in _extent(point.x)], show)
        axes.set(xlabel=heading, ylabel="Reply score", ylim=(-0.06, 1.06), yticks=[0, 0.25, 0.5, 0.75, 1])
        axes.grid()
        handles, markers = [], Markers(axes)
        for point, colour, marker in zip(points, cycle(PALETTE), cycle(MARKERS)):
            x, y = point.x, point.y
            if len(x.points) == len(y.points) > 1:
                axes.plot(x.points, y.points, ".", color=colour, alpha=0.45, markersize=5)
            if y.has_interval:
                across, up = [x.low, x.high, math.nan, x.value, x.value], [y.value, y.value, math.nan, y.low, y.high]
                axes.plot(across, up, color=colour, alpha=0.6, linewidth=1)
            handles.append(markers.place(x.value, y.value, marker, colour, point.hollow))
        labels = [point.label + ": unknown" * math.isnan(point.x.value) for point in points]
        return svg_of(axes, handles, labels)


def shares(
    bars: Mapping[str, Mapping[str, Any]],
    parts: Sequence[str],
    heading: str,
    unit: str = "",
    colours: Sequence[str] = PALETTE,
) -> str:
    """A full-width bar for each label, split among `parts`, with its total beside it."""
    from matplotlib.patches import Patch

    with new_axes(0.2 + 0.27 * len(bars), width=WIDTH - 1.3) as axes:
        for place, (label, bar) in enumerate(bars.items()):
            total, left = sum(bar.get(part, 0) for part in parts), 0.0
            for part, colour in zip(parts, cycle(colours)):
                if bar.get(part):
                    axes.plot(
                        [left, left := left + bar[part] / total], [place] * 2, c=colour, lw=13, solid_capstyle="butt"
                    )
            axes.text(-0.025, place, shortened(label), ha="right", va="center")
            axes.text(1.025, place, amount(total) + unit, va="center")
        axes.set(xlim=(0, 1), ylim=(len(bars) - 0.35, -0.55), yticks=[], xlabel=heading)
        axes.set_xticks([0, 0.5, 1], ["0", "50%", "100%"])
        axes.spines[:].set_visible(False)
        return svg_of(axes, [Patch(color=colour) for _, colour in zip(parts, cycle(colours))], parts)


def curves(lines: Mapping[str, Mapping[Any, Estimate]], x_heading: str, y_heading: str, show: Show) -> str:
    """A line for each label, with its intervals, over names or over sizes on a log scale."""
    with new_axes(2.4) as axes:
        keys = list(dict.fromkeys(key for line in lines.values() for key in line))
        places = {key: place if isinstance(key, str) else math.log(key) for place, key in enumerate(keys)}
        first, last = min(places.values()), max(places.values())
        span, ticks = last - first or 1, list[Any]()
        for key in sorted(keys, key=places.__getitem__, reverse=True):
            if not ticks or isinstance(key, str) or places[ticks[-1]] - places[key] > span / 12:  # or they overlap
                ticks.append(key)
        words = [fill(shortened(key), 44 // len(keys) + 4) if isinstance(key, str) else amount(key) for key in ticks]
        axes.set_xticks([places[key] for key in ticks], words)
        top = max((y for line in lines.values() for each in line.values() for y in _extent(each)), default=0) or 1
        axes.set(xlim=(first - span / 10, last + span / 10), ylim=(-0.05 * top, 1.06 * top))
        axes.set(xlabel=x_heading, ylabel=y_heading)
        axes.yaxis.set_major_formatter(lambda value, _: show(value) if value >= 0 else "")
        axes.grid()
        handles, markers = [], Markers(axes)
        for line, colour, marker in zip(lines.values(), cycle(PALETTE), cycle(MARKERS)):
            xs, (values, lows, highs) = [places[key] for key in line], zip(*map(_triple, line.values()), strict=True)
            axes.plot(xs, values, color=colour, linewidth=1.3)
            axes.fill_between(xs, lows, highs, color=colour, alpha=0.14, linewidth=0)
            placed = [markers.place(x, y, marker, colour) for x, y in zip(xs, values, strict=True)]
            handles.append(placed[0])
        unknown = [not any(map(_extent, line.values())) for line in lines.values()]
        return svg_of(axes, handles, [label + ": unknown" * lacks for label, lacks in zip(lines, unknown, strict=True)])


def _triple(estimate: Estimate) -> tuple[float, float, float]:
    return estimate.value, estimate.low, estimate.high


def _extent(estimate: Estimate) -> list[float]:
    """Every value that an estimate puts on a plot."""
    return [value for value in (*_triple(estimate), *estimate.points) if math.isfinite(value)]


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
    axes.minorticks_off()
