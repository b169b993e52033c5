"""What all plots share: their style, markers that keep apart, and their SVG, whose ink is the page's text colour."""

import io
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

INK = "#1d2733"
MARKER_ROOM = 9.5  # points between the centres of two markers
# Steps from a marker's place, nearest first. Sideways ones are preferred, since they leave its height true.
ASIDE = sorted(
    (complex(x, y) for x in range(-8, 9) for y in range(-4, 5)), key=lambda z: (abs(z.real + 2j * z.imag), -z.real)
)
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


@contextmanager
def new_axes(height: float, width: float = WIDTH) -> Iterator[Any]:
    import warnings

    from matplotlib.figure import Figure
    from matplotlib.style import context

    with context(["default", STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # text stays text, for the viewer's own fonts
        yield Figure(figsize=(width, height)).add_axes((0, 0, 1, 1))


class Markers:
    """Places markers on axes whose limits are set. One that would cover another moves aside, tied to its place."""

    def __init__(self, axes: Any) -> None:
        self._axes = axes
        self._taken: list[complex] = []

    def place(self, x: float, y: float, marker: str, colour: str, hollow: bool = False) -> Any:
        axes, room = self._axes, MARKER_ROOM * self._axes.figure.dpi / 72
        if not math.isnan(x + y):
            true = complex(*axes.transData.transform((x, y)))
            spots = (true + room * step for step in ASIDE)
            inside = (spot for spot in spots if axes.bbox.contains(spot.real, spot.imag))
            free = next((spot for spot in inside if all(abs(spot - each) > 0.99 * room for each in self._taken)), true)
            self._taken.append(free)
            if free != true:
                moved_x, moved_y = axes.transData.inverted().transform((free.real, free.imag))
                axes.plot([x, moved_x], [y, moved_y], color=colour, linewidth=0.6)
                x, y = moved_x, moved_y
        style = {"color": colour, "mfc": "none" if hollow else colour, "mew": 1.3, "markersize": 5.5}
        return axes.plot(x, y, marker, zorder=3, clip_on=False, **style)[0]


def svg_of(axes: Any, handles: Sequence[Any], labels: Sequence[str]) -> str:
    labels = [shortened(label) for label in labels]
    across = len(labels) if sum(len(label) + 4 for label in labels) < 62 else max(1, 60 // (max(map(len, labels)) + 4))
    below = (0.5, -0.42 / axes.figure.get_figheight())
    axes.legend(handles, labels, loc="upper center", bbox_to_anchor=below, ncols=across)
    file = io.StringIO()
    unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    axes.figure.savefig(file, format="svg", bbox_inches="tight", transparent=True, metadata=unsigned)
    svg = file.getvalue()
    return re.sub("<[^>]*>", _compact, re.sub(r">\s+<", "><", svg[svg.index("<svg") :]))


def _compact(tag: re.Match[str]) -> str:
    """A tag with no group name, spare digits or line breaks, and with the page's ink and font."""
    text = re.sub(r'(?<=^<g) id="[^"]*"| transform="rotate\(-0 [^"]*"', "", " ".join(tag[0].split()))
    text = text.replace(INK, "currentColor").replace("'DejaVu Sans'", "system-ui")
    return re.sub(r"(\.\d\d)\d+", r"\1", text)


def shortened(label: str) -> str:
    label = "".join(letter if letter.isprintable() else " " for letter in label)
    return label if len(label) <= LONGEST_LABEL else f"{label[: LONGEST_LABEL // 2]}…{label[1 - LONGEST_LABEL // 2 :]}"
