import json
from dataclasses import asdict

import pytest

from chemproto.routing import Candidate, Routing
from chemproto.routing.evaluation import Attempt, confusions, figures
from chemproto.routing.files import Query


def jsonl(path, records):
    path.write_text("".join(json.dumps(record) + "\r\n" for record in records), encoding="utf-8-sig")
    return path


@pytest.fixture
def routes(tmp_path, errands):
    return jsonl(tmp_path / "routes.jsonl", map(asdict, errands))


def made(right, ranked, score, chosen, ms=1):
    candidates = [Candidate(name, score - place / 100) for place, name in enumerate(ranked)]
    return Attempt(Query("", tuple(right)), Routing(candidates, list(chosen)), ms)


def test_figures_from_known_rankings():
    attempts = [
        made("a", "abc", 0.9, "a"),
        made("a", "bac", 0.8, "b"),
        made("a", "bcd", 0.7, "b"),
        made("c", "cab", 0.4, ""),
        made("ab", "acb", 0.6, "a", ms=9),
        made("", "abc", 0.3, ""),
        made("", "abc", 0.45, ""),
    ]
    assert figures(attempts) == pytest.approx(
        {
            "accuracy": 2 / 4,
            "top3": 3 / 4,
            "out_of_scope_recall": 1 / 2,
            "multi_recall": 1 / 2,
            "in_scope_accepted": 4 / 5,
            "out_of_scope_declined": 1,
            "chosen_exactly": 3 / 7,
            "median_ms": 1,
        }
    )
    assert confusions(attempts) == [("a", "b", 2)]


def test_scores_a_labelled_set_and_lists_the_misses(cli, routes, tmp_path):
    labelled = {"will it rain": ["weather"], "play an album": ["recipe"], "prove the theorem": []}
    queries = jsonl(tmp_path / "queries.jsonl", ({"query": text, "routes": right} for text, right in labelled.items()))
    scored = json.loads(cli("route", "--routes", routes, "--queries", queries, "--json")[1])
    assert (scored["accuracy"], scored["out_of_scope_recall"], scored["multi_recall"]) == (0.5, 1, None)
    assert scored["median_ms"] > 0
    assert scored["misses"] == [{"query": "play an album", "expected": ["recipe"], "got": ["playlist"]}]
    status, out, _ = cli("route", "--routes", routes, "--queries", queries)
    assert status == 0
    assert "50.0%  top-1" in out
    assert "recipe taken for playlist" in out


def test_routes_over_the_library(cli):
    routed = json.loads(cli("route", "topological polar surface area", "--json")[1])
    assert routed["chosen"] == ["tpsa"]
    assert "declined" in cli("route", "when does the football match start")[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "is empty"),
        ("{'query': 1}", "line 1: is not JSON"),
        ("[1]", "item 1: is not a JSON object"),
        ('{"routes": []}', "'query' must be text"),
        ('{"query": "x"}', "'routes' must be a list"),
        ('{"query": "x", "routes": "weather"}', "'routes' must be a list"),
        ('\n{"query": "x", "routes": ["wether"]}', "line 2: unknown route 'wether'; did you mean 'weather'"),
    ],
)
def test_a_bad_query_file_names_the_place(cli, routes, tmp_path, line, message):
    (tmp_path / "queries.jsonl").write_text(line)
    status, _, err = cli("route", "--routes", routes, "--queries", tmp_path / "queries.jsonl")
    assert status == 2
    assert "queries.jsonl" in err
    assert message in err


def test_bad_flags_and_routes(cli, routes, tmp_path):
    twice = jsonl(tmp_path / "twice.jsonl", [{"name": "a"}, {"name": "a"}])
    for words, message in [
        ((), "give either"),
        (("x", "--routes", twice), "line 2: a second route"),
        (("x", "--routes", tmp_path / "none.jsonl"), "cannot be read"),
        (("x", "--routes", routes, "--library", "study"), "replaces the library"),
        (("x", "--routes", routes, "--top", 0), "1 or more"),
    ]:
        status, _, err = cli("route", *words)
        assert status == 2
        assert message in err


def test_default_beats_the_examples_centroid_on_public_data(cli, bench_data, tmp_path):
    folder = bench_data / "data" / "routing"
    queries = tmp_path / "queries.jsonl"
    queries.write_text("\n".join((folder / "clinc150/queries.jsonl").read_text().splitlines()[::4]))
    words = ("route", "--routes", folder / "clinc150/routes.jsonl", "--queries", queries, "--json")
    default, centroid = (json.loads(cli(*words, *flags)[1]) for flags in ((), ("--router", "flat-examples")))
    assert default["accuracy"] > centroid["accuracy"] > 0.8
    assert default["in_scope_accepted"] == pytest.approx(0.95, abs=0.03)


@pytest.mark.parametrize(
    ("query", "operation"),
    [
        ("Which molecule has the highest QED?", "qed"),
        ("What is the highest TPSA value?", "tpsa"),
        ("Which three have the highest logP?", "logp"),
        ("MinAbsEStateIndex for aspirin?", "min_abs_estate"),
    ],
)
def test_an_operation_called_by_name_comes_first(cli, query, operation):
    assert json.loads(cli("route", query, "--json")[1])["chosen"] == [operation]
