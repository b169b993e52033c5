import json

import pytest
from analysis_lab import above, single, stored

from chemproto.experiment.folder import RunFolder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return stored(tmp_path_factory.mktemp("gate"), [single("A")], [above(limit) for limit in range(200, 400, 10)])


def stating(folder, *bounds):
    manifest = RunFolder(folder).manifest()
    one_call = {"claim": "One call.", "metric": "model_calls", "arm": "A", "baseline": None, "at_least": None}
    manifest["experiment"]["hypotheses"] = [one_call | {"at_most": None} | bound for bound in bounds]
    RunFolder(folder).write_manifest(manifest)
    return folder


@pytest.mark.parametrize(
    ("bounds", "status", "said"),
    [
        ([{"at_most": 1}], 0, ""),
        ([{"at_most": 1}, {"at_least": 2}], 4, "Gate: refuted: One call."),
        ([{"metric": "score", "at_least": 0.99}], 4, "Gate: undecided"),  # 20 of 20 leaves room for 0.84
        ([], 0, "states no hypothesis"),
    ],
)
def test_the_gate_passes_only_what_is_supported(folder, cli, bounds, status, said):
    found, _, error = cli("report", stating(folder, *bounds), "--gate")
    assert found == status
    assert said in error


def test_json_is_all_that_standard_output_holds(folder, cli):
    status, out, _ = cli("report", stating(folder, {"at_least": 2}), "--json")
    summary = json.loads(out, parse_constant=pytest.fail)
    assert (status, summary["report"]) == (0, str(folder / "report.html"))
    assert [(row["arm"], row["reply_score"], row["model_calls"]) for row in summary["summary"]] == [("A", 1, 1)]
    assert [row["verdict"] for row in summary["hypotheses"]] == ["refuted"]
