import pytest

import chemproto
from chemproto.experiment.folder import RunFolder
from chemproto.experiment.manifest import new_manifest

HITS = {"flat": 30, "hierarchical": 10, "flat-examples": 38, "hierarchical-examples": 39}


def routed(folder, hits=HITS, **manifest):
    """Of 40 queries among 400 operations, a router gets the first `hits` right. The last three mix up a and b."""
    pairs = {37: "ab", 38: "ba", 39: "ab"}
    rows = [
        {"router": router, "size": size, "query_id": query, "top1": size == 4 or query < right, "top3": True}
        | {"query": f"query {query}", "expected": [wanted], "predicted": picked}
        | {"margin": 0.25, "declined": False, "ms": query, "wire_bytes": 1536}
        for router, right in hits.items()
        for size in (4, 400)
        for query in range(40)
        for wanted, picked in [pairs.get(query, (f"op{query}", "c"))]
    ]
    RunFolder(folder).write_manifest(new_manifest("scale", "scale", {"routers": list(hits)}, {}) | manifest)
    RunFolder(folder).write("routing.jsonl", rows)
    return folder


def test_routing_at_scale(tmp_path, cli):
    said = " ".join(cli("report", routed(tmp_path))[1].split())
    assert "hierarchical-examples picks the right one for 97.5%" in said
    assert "hurts (-50.0 points) with descriptions alone, and makes no clear difference (+2.5 points)" in said
    flat = chemproto.load(tmp_path, "scale").set_index(["router", "size"]).loc["flat", 400]
    assert (flat.top1, flat.median_ms) == (0.75, 19.5)
    assert len(chemproto.load(tmp_path)) == 320
    assert (tmp_path / "figures" / "scale_top1.svg").is_file()
    assert "Cosine between the query and each" in (tmp_path / "report.html").read_text()
    assert cli("trace", tmp_path)[0] == 2


def test_the_default_router_is_headlined_with_its_misses_though_another_did_better(tmp_path, summary):
    assert "hybrid picks the right one for 87.5%" in summary(routed(tmp_path, HITS | {"hybrid": 35}))
    assert chemproto.load(tmp_path, "misses")["query"].tolist() == [f"query {number}" for number in range(35, 40)]
    pairs = chemproto.load(tmp_path, "confusions")[["expected", "predicted", "misses"]]
    assert pairs.to_numpy().tolist() == [["a", "b", 3], ["op35", "c", 1], ["op36", "c", 1]]


@pytest.mark.parametrize(
    ("routes", "said", "unsaid"),
    [
        ({"groups": 1, "examples": 9}, "all in one group", "a hierarchy"),
        ({"groups": 5, "examples": 0}, "have no examples", "the same examples"),
    ],
)
def test_no_conclusion_is_drawn_from_what_the_routes_lack(tmp_path, summary, routes, said, unsaid):
    printed = summary(routed(tmp_path, routes=routes))
    assert said in printed
    assert unsaid not in printed
