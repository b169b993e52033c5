from xml.etree import ElementTree

import pytest
from analysis_lab import above, single, stored
from scripted import prompt_of, says

import chemproto
from chemproto.report import write_report


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The solver reads 10 tokens for each row of its table, and says that no molecule matches."""

    def script(request, slips):
        rows = sum(line.rpartition(",")[2].replace(".", "").isdigit() for line in prompt_of(request).splitlines())
        return says("Answer: none", usage={"prompt_tokens": 10 * rows, "completion_tokens": 0, "total_tokens": 0})

    arms = [single("A"), single("spare", "cheap-solver"), {"protocol": "grounded"}]
    claim = {"claim": "Few tokens.", "metric": "tokens", "arm": "A", "at_most": 100}
    settings = {"sweep": {"sample": [30, 3], "model": ["solver", "cheap-solver"]}, "hypotheses": [claim]}
    folder = stored(tmp_path_factory.mktemp("sweep"), arms, [above(100), above(900)], script=script, **settings)
    write_report([folder])
    return folder


def test_points_are_never_pooled(folder):
    means = chemproto.load(folder, "summary").query("arm == 'A'")
    assert means[["model", "sample", "tokens", "reply_score"]].to_numpy().tolist() == [
        [model, size, 10 * size, 0.5] for model in ("solver", "cheap-solver") for size in (3, 30)
    ]
    assert chemproto.load(folder, "hypotheses").measured.tolist() == [30, 300, 30, 300]


def test_the_headline_follows_the_first_axis(folder, summary):
    said = summary(folder)
    assert (
        "From 3 molecules to 30 molecules, with cheap-solver, the tokens of a query went from 30 to 300 for A" in said
    )


def test_each_figure_is_plotted_against_each_axis_with_a_line_an_arm(folder):
    figures = {path.stem: path for path in (folder / "figures").iterdir()}
    lines = ["sample_with_solver", "sample_with_cheap_solver", "model_with_3_molecules", "model_with_30_molecules"]
    assert figures.keys() == {f"{y}_by_{x}" for y in ("score", "tokens", "bytes", "seconds", "cost") for x in lines}
    words = set(ElementTree.parse(figures["tokens_by_sample_with_solver"]).getroot().itertext())
    assert words >= {"A", "spare", "grounded", "3", "30", "Number of molecules"}


def test_a_trial_is_traced_with_its_own_samples_answer(folder, cli):
    out = cli("trace", folder, "A/above-100/1/model=solver,sample=3")[1]
    [expected] = [line for line in out.splitlines() if line.startswith("Expected")]
    assert expected.count(",") == 2


def test_sweeps_are_compared_point_by_point(folder, cli, tmp_path):
    assert cli("report", folder, folder, "--out", tmp_path)[0] == 0
    changes = (tmp_path / "tables" / "changes.csv").read_text().splitlines()[1:]
    assert len(changes) == 12
    assert all(line.count(", solver and 3 molecules") in (0, 2) for line in changes)
