import math
from itertools import combinations

import pytest

from chemproto.analysis.statistics import Estimate
from chemproto.report import plots


@pytest.fixture
def drawn(monkeypatch):
    """Make a plot give its axes in place of their SVG."""
    monkeypatch.setattr(plots, "svg_of", lambda axes, *_: axes)


def markers(axes):
    """Their centres, in points."""
    lines = [line for line in axes.lines if line.get_marker() in plots.MARKERS]
    return [axes.transData.transform(line.get_xydata()[0]) * 72 / axes.figure.dpi for line in lines]


def test_no_marker_hides_another(drawn):
    points = [plots.Point(str(number), Estimate(0.0), Estimate(1.0)) for number in range(12)]
    lines = {label: {3: Estimate(1.0), 30: Estimate(1.0)} for label in "abcd"}
    for axes, count in (plots.scatter(points, "", str), 12), (plots.curves(lines, "", "", str), 8):
        assert len(markers(axes)) == count
        assert min(math.dist(*pair) for pair in combinations(markers(axes), 2)) > 9


@pytest.mark.parametrize(("low", "high"), [(8, 19), (0.001, 4000)])
def test_no_interval_runs_off_a_plot(drawn, low, high):
    wide = Estimate(10, low, high)
    across = plots.scatter([plots.Point("a", wide, Estimate(0.5, 0.3, 0.7))], "", str).get_xlim()
    up = plots.curves({"a": {3: wide}}, "", "", str).get_ylim()
    assert all(least < low and high < most for least, most in (across, up))
