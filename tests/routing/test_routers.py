import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemproto.errors import InputError
from chemproto.operations.builtin import builtin_operations
from chemproto.routing import DEFAULT_ROUTER, ROUTERS, Encoder, Route, load_encoder, make_router, routes_of
from chemproto.routing.clauses import MOST_CLAUSES, clauses_of
from chemproto.routing.corpus import Corpus
from chemproto.routing.lexicon import Lexicon
from chemproto.routing.negation import wanted
from chemproto.routing.routers import vectors_for
from chemproto.routing.store import STEP, vectors_of

every_router = pytest.mark.parametrize("name", ROUTERS)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CHEMPROTO_CACHE", str(tmp_path))
    return tmp_path / "routing"


class Counting(Encoder):
    """MiniLM, keeping a list of what it was asked to encode."""

    def __init__(self, name="counting"):
        self.name, self.seen = name, []

    def encode(self, texts):
        self.seen += texts
        return load_encoder().encode(texts)


class Compass(Encoder):
    """Puts a text on a circle, at the angle in degrees with which it ends."""

    name = "compass"

    def encode(self, texts):
        angles = np.radians([int(word) if (word := text.split()[-1]).isdigit() else 270 for text in texts])
        return np.column_stack([np.cos(angles), np.sin(angles)]).astype(np.float32)


@every_router
def test_routes_by_meaning_and_declines_the_rest(name, errands):
    router = make_router(name, errands)
    routing = router.route("is it going to be sunny or rainy tomorrow", top=3)
    assert routing.chosen == ["weather"]
    scores = [score for _, score in routing.candidates]
    assert len(scores) == 3
    assert scores == sorted(scores, reverse=True)
    declined = router.route("prove the theorem by induction")
    assert declined.chosen == []
    assert declined.candidates


@every_router
@pytest.mark.parametrize("encoder", [None, Counting()], ids=["one pass", "clause by clause"])
def test_gives_a_route_for_each_intent(name, encoder, errands):
    router = make_router(name, errands, encoder)
    assert set(router.route("Book a plane ticket to Lima and play some songs").chosen) == {"flights", "playlist"}
    assert router.route("how do I cook macaroni and cheese").chosen == ["recipe"]


@every_router
@pytest.mark.parametrize("query", ["", "?!", "and and", "\udcff", "rain and " * 2000])
def test_odd_queries_and_bare_routes_give_finite_scores(name, query):
    for routes in ([Route("_")], [Route("rain"), Route("snow", examples=("", "sleet"))]):
        candidates = make_router(name, routes).route(query).candidates
        assert len(candidates) == len(routes)
        assert all(math.isfinite(score) for _, score in candidates)


@every_router
def test_a_refused_clause_chooses_nothing(name):
    lab = [
        Route("book_nmr", description="Book time on the NMR spectrometer"),
        Route("collect_waste", description="Have chemical waste collected"),
        Route("order", description="Order a reagent"),
    ]
    router = make_router(name, lab)
    assert router.route("No need to book the NMR, just have the waste collected").chosen == ["collect_waste"]
    assert router.route("Don\u2019t book the NMR.").chosen == []


@pytest.mark.parametrize(
    ("query", "kept"),
    [
        ("Order THF but don't book the NMR", "Order THF"),
        ("Order THF and do not book the NMR. Call Sam.", "Order THF. Call Sam."),
        ("Instead of booking the NMR, order THF", "order THF"),
        ("I don't need a forecast; play jazz", "play jazz"),
        ("Book the NMR, not the mass spec", "Book the NMR"),
        ("no need for a taxi", None),
    ],
)
def test_refusals_are_dropped(query, kept):
    assert wanted(query) == kept


@pytest.mark.parametrize(
    "query",
    [
        "Which do not hold a ring?",
        "Don't forget to order THF",
        "I don't know my PIN",
        "I don't need the table any more, cancel it",
        "rings, not counting aromatic ones",
        "an amide with sulfur instead of oxygen",
    ],
)
def test_other_negations_are_requests(query):
    assert wanted(query) == query


def test_the_library_needs_no_encoding(monkeypatch):
    texts = ["atoms with four different substituents", "How many amines does each of these compounds contain?"]
    exact = load_encoder().encode(texts)
    message = "run: python benchmarks/routing_vectors.py"
    monkeypatch.setattr(type(load_encoder()), "encode", lambda *_: pytest.fail(message))
    vectors = vectors_for(DEFAULT_ROUTER, routes_of(builtin_operations()), load_encoder())
    assert (exact * [vectors[text] for text in texts]).sum(axis=1) == pytest.approx(1, abs=0.005)


def test_an_interrupted_encoding_goes_on_where_it_stopped():
    class Interrupted(Compass):
        seen = 0

        def encode(self, texts):
            if self.seen == STEP and len(texts) == STEP and not hasattr(self, "resumed"):
                self.resumed = True
                raise KeyboardInterrupt
            self.seen += len(texts)
            return super().encode(texts)

    texts, encoder = [str(angle) for angle in range(3 * STEP)], Interrupted()
    with pytest.raises(KeyboardInterrupt):
        vectors_of(texts, encoder)
    np.testing.assert_allclose(vectors_of(texts, encoder), Compass().encode(texts), atol=1e-6)
    assert encoder.seen == len(texts)


def test_flat_scores_are_cosines_to_the_description_alone():
    routes = [Route("a", description="60", examples=("0",)), Route("b", description="90")]
    router = make_router("flat", routes, Compass())
    for routing in (router.route("0"), router.route_vector(np.array([1, 0]))):
        assert dict(routing.candidates) == pytest.approx({"a": 0.5, "b": 0}, abs=1e-6)


def test_hierarchical_searches_only_the_nearest_groups():
    # The nearest route lies in a group whose centre, at 80°, is only the fourth nearest.
    angles = {"nearest": ("w", 0), "far": ("w", 160), "x": ("x", 20), "y": ("y", 30), "z": ("z", 40)}
    routes = [Route(name, group, str(angle)) for name, (group, angle) in angles.items()]
    assert make_router("flat", routes, Compass()).route("0").candidates[0].name == "nearest"
    assert [name for name, _ in make_router("hierarchical", routes, Compass()).route("0").candidates] == ["x", "y", "z"]


def test_routes_without_groups_are_clustered():
    routes = [Route(f"r{angle}", description=str(angle)) for angle in range(0, 360, 10)]
    candidates = make_router("hierarchical", routes, Compass()).route("42", top=36).candidates
    assert candidates[0].name == "r40"
    assert len(candidates) < 36


def test_threshold_admits_95_percent_of_held_out_examples():
    # Held out, the example at n degrees is n degrees from what remains; 95% of 0..40 lie within 38.
    routes = [Route(f"r{n} 0", description="0", examples=(str(n),)) for n in range(41)]
    assert make_router("flat-examples", routes, Compass()).threshold == pytest.approx(math.cos(math.radians(38)))


def test_default_tells_identifiers_apart():
    names = [f"Chi{order}{kind}" for order in range(5) for kind in "nv"]
    router = make_router(None, [Route(name, description="A connectivity index") for name in names])
    assert [router.route(f"what is the {name} of aspirin?").candidates[0].name for name in names] == names


def test_lexical_cosines_count_shared_terms():
    # A word of one letter is itself and one run, so each text has five terms with its pair, and two are shared.
    routes = [Route("a b"), Route("a c")]
    lexicon = Lexicon.fit(Corpus(routes, ["a b", "a c"], np.eye(2, dtype=np.float32)))
    shared = 2 / (2 + 3 * (1 + math.log(3 / 2)) ** 2)
    query = lexicon.weigh("A, b")
    assert lexicon.to_routes(*query, 2) == pytest.approx([1, shared])
    assert lexicon.cosines(np.arange(2), [query])[1] == pytest.approx([shared, 1, shared])


@every_router
def test_a_cached_index_encodes_nothing_and_routes_alike(name, errands):
    first, encoder = make_router(name, errands, Counting()), Counting()
    second = make_router(name, errands, encoder)
    assert encoder.seen == []
    assert second.threshold == first.threshold
    assert second.route("pay the rent and bake a cake") == first.route("pay the rent and bake a cake")


def test_the_cache_follows_content_and_encoder(errands):
    make_router(None, errands, Counting())
    edited, same, other = [replace(errands[0], aliases=("barometer",)), *errands[1:]], Counting(), Counting("other")
    router = make_router(None, edited, same)
    assert same.seen == ["barometer"]
    assert router.route("barometer").chosen == ["weather"]
    make_router(None, edited, other)
    assert "will it snow" in other.seen


def test_a_damaged_cache_is_made_again(errands, cache):
    expected = make_router(None, errands).route("is it cold")
    for file in cache.iterdir():
        file.write_bytes(file.read_bytes()[:1000])
    assert make_router(None, errands).route("is it cold") == expected


def test_bad_input(errands):
    with pytest.raises(InputError, match="did you mean 'flat'"):
        make_router("flatt", errands)
    with pytest.raises(InputError, match="at least one route"):
        make_router(None, [])
    with pytest.raises(InputError, match="shorten it"):
        make_router(None, errands).route("x" * 20_001)


@given(st.lists(st.sampled_from(["rain", "sandy", "0.5", "and", "also,", "?", ".", "\n"])).map(" ".join))
def test_clauses_keep_every_word_in_order(query):
    clauses = [query[clause] for clause in clauses_of(query)]
    assert len(clauses) <= MOST_CLAUSES
    content = {"rain", "sandy", "0.5"}
    kept = [word for word in " ".join(clauses or [query]).split() if word in content]
    assert kept == [word for word in query.split() if word in content]
