"""The check that a model's plan must pass."""

import pytest

from chemproto.grounding import unaccounted
from chemproto.plans import parse

TWO = "Which have a TPSA under 90 and at least two rings?"


@pytest.mark.parametrize(
    ("question", "plan"),
    [
        (TWO, "filter(rings >= 2 and 90 > tpsa)"),
        ("Which have a QED above 0.6?", "qed_filter(above=0.6)"),
        ("The three heaviest?", "rank(mol_weight, desc, top=3)"),
        ("How many contain fluorine?", "count(filter(fluorine > 0))"),
        ("mean logP and median TPSA", "mean(logp); median(tpsa)"),
    ],
)
def test_a_faithful_plan_passes(thirty, library, question, plan):
    assert unaccounted(question, parse(plan), thirty, library) == []


@pytest.mark.parametrize(
    ("question", "plan", "fault"),
    [
        (TWO, "filter(tpsa < 90)", "rings >= 2"),
        (TWO, "filter(tpsa < 60 and rings >= 2)", "tpsa < 90"),
        (TWO, "filter(tpsa > 90 and rings >= 2)", "tpsa < 90"),
        (TWO, "filter(tpsa < 2 and rings >= 90)", "tpsa < 90"),
        (TWO, "filter(tpsa < 90 or rings >= 2)", " and "),
        (TWO, "filter(tpsa < 90 and rings >= 2 and amide)", "reads as filter(tpsa < 90 and rings >= 2)"),
        (TWO, "count(filter(tpsa < 90 and rings >= 2))", "reads as filter"),
        ("The three heaviest?", "rank(mol_weight, asc, top=3)", "desc"),
        ("Which have no fluorine?", "filter(fluorine)", "not fluorine"),
        ("Which have a melting point above 100?", "filter(mol_weight > 100)", "melting point"),
        ("Which have a high logP?", "filter(logp > 1)", "high"),
        ("mean logP and median TPSA", "median(logp); mean(tpsa)", "mean(logp); median(tpsa)"),
    ],
)
def test_an_unfaithful_plan_is_named(thirty, library, question, plan, fault):
    assert fault in "; ".join(unaccounted(question, parse(plan), thirty, library))
