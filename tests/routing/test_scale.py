import json

import pytest

from chemproto.experiment.folder import RunFolder
from chemproto.experiment.scale import subsets
from chemproto.routing import Route

OPERATIONS = '''
import chemproto
from rdkit import Chem

@chemproto.operation(group="mine")
def shelf_life(mol: Chem.Mol) -> float:
    """Months for which a sample keeps in the freezer."""
    return 12.0
'''


@pytest.fixture
def words(tmp_path):
    (tmp_path / "mine.py").write_text(OPERATIONS)
    labelled = {"how long does a frozen sample keep": ["shelf_life"], "QED above 0.6": ["qed_filter"], "hello": []}
    lines = (json.dumps({"query": text, "routes": right}) for text, right in labelled.items())
    (tmp_path / "queries.jsonl").write_text("\n".join(lines))
    files = ("--operations", tmp_path / "mine.py", "--queries", tmp_path / "queries.jsonl", "--out", tmp_path / "run")
    return ("run", "scale", "--library", "study", *files)


@pytest.mark.parametrize("size", [1, 4, 7, 10])
def test_subsets_are_seeded_of_one_size_and_hold_every_route(size):
    routes = [Route(str(number)) for number in range(10)]
    parts = subsets(routes, size, seed=0)
    assert {len(set(part)) for part in parts} == {size}
    assert {route for part in parts for route in part} == set(routes)
    assert parts == subsets(routes, size, seed=0) != subsets(routes, size, seed=1)


def test_runs_on_a_users_operations_and_queries(cli, words, tmp_path):
    status, out, err = cli(*words, "--sizes", "2,400,all")
    assert status == 0
    assert "left out 1 of 3" in err
    assert "hierarchical" in out
    folder = RunFolder(tmp_path / "run")
    rows = folder.read("routing.jsonl")
    assert folder.manifest()["experiment"]["sizes"] == [2, 5]
    assert len(rows) == 5 * 2 * 2
    assert all(row["top1"] for row in rows)
    sent = {row["router"]: row["wire_bytes"] for row in rows if row["query_id"] == "q2"}
    assert sent["flat"] == 384 * 4 + len("qed_filter")
    assert sent["hybrid"] == sent["flat"] + len("QED above 0.6")
    assert (folder.path / "report.html").is_file()

    assert cli(*words, "--sizes", "2,all")[0] == 0
    status, _, err = cli(*words, "--sizes", "3")
    assert status == 2
    assert "different experiment" in err
    assert folder.read("routing.jsonl") == rows


@pytest.mark.parametrize("flags", [("--sizes", "0"), ("--sizes", "4,lots"), ("--router", "best")])
def test_bad_flags_write_nothing(cli, words, tmp_path, flags):
    assert cli(*words, *flags)[0] == 2
    assert not (tmp_path / "run").exists()


def test_runs_on_a_list_of_tools(cli, write):
    tools = {"book_nmr": "Reserve the NMR spectrometer.", "collect_waste": "Have the solvent waste taken away."}
    write("routes.jsonl", "\n".join(json.dumps({"name": name, "description": text}) for name, text in tools.items()))
    write("queries.jsonl", json.dumps({"query": "reserve the spectrometer", "routes": ["book_nmr"]}))
    words = "run", "scale", "--routes", "routes.jsonl", "--out", "run"
    assert "add --queries" in cli(*words)[2]
    assert "replaces the library" in cli(*words, "--queries", "queries.jsonl", "--library", "study")[2]
    assert cli(*words, "--queries", "queries.jsonl")[0] == 0
    folder = RunFolder("run")
    assert folder.manifest()["routes"] == {"count": 2, "groups": 1, "examples": 0}
    assert {(row["size"], row["predicted"]) for row in folder.read("routing.jsonl")} == {(2, "book_nmr")}
