"""Stems, and finding names among words."""

import pytest

from chemproto.words import Aliases, spaced, stems, words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sulphonamides", "sulfonamide"),
        ("chiral centers", "chiral-centre"),
        ("masses", "mass"),
        ("properties", "property"),
        ("Kekulé", "kekule"),
        ("branches", "branch"),
        ("free bases", "free base"),
        ("oxidized", "oxidised"),
    ],
)
def test_variants_share_their_stems(one, other):
    assert stems(one) == stems(other)


def test_a_word_that_only_looks_plural_is_whole():
    assert stems("mass gas phosphorus is") == ["mass", "gas", "phosphorus", "is"]


def test_a_programmers_name_breaks_into_words():
    names = ["mol_weight", "math.hypot", "getHTTPStatus", "pIC50", "logP", "Movies_3_FindMovies"]
    assert list(map(spaced, names)) == [
        "mol weight", "math hypot", "get HTTP Status", "pIC50", "logP", "Movies 3 Find Movies",
    ]  # fmt: skip


def test_the_longest_phrase_wins_and_a_shared_one_has_all_its_owners():
    aliases = Aliases([("ring", 1), ("aromatic ring", 2), ("donor", 3), ("donors", 4), ("?", 5)])
    found = list(aliases.find(words("Aromatic rings, donors or a ring?")))
    assert found == [(slice(0, 2), [2]), (slice(2, 3), [3, 4]), (slice(5, 6), [1])]
    assert (aliases.owners("Rings"), aliases.owners("big rings"), aliases.owners("")) == ([1], [], [])
