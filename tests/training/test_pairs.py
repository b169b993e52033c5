"""The reader's data, and the labels that training makes of it."""

import pytest

from chemproto.grounding.binding import Binder
from chemproto.grounding.grammar import ROOT, Grammar
from chemproto.grounding.network import Tag, load_network
from chemproto.grounding.normal import sorted_form
from chemproto.plans import parse
from training.labels import example_of
from training.pairs import Pair, batches, library, read_pairs
from training.steps import Unaligned


@pytest.fixture(scope="module")
def trained_on():
    return [pair for batch in batches() for pair in read_pairs(batch)]


def test_there_are_enough_pairs_and_none_is_held_out(trained_on):
    names = {pair.batch for pair in trained_on}
    assert len(trained_on) >= 15_000 and len(names) >= 30
    assert not [name for name in names if name.startswith(("held", "blind"))]


@pytest.mark.parametrize(
    ("marked", "plan"),
    [
        ("Which {phenols} {weigh} under 180 Da?", "filter(phenol and mol_weight < 180)"),
        ("the third {greasiest} with no {ester}", "rank(logp, desc, top=1, skip=2, of=filter(not ester))"),
        ("{atoms that sit in rings} of CCO; its {!taste}", 'at(ring_atoms, smiles("CCO")); abstain'),
        ("{dose} for 70 kg at 5 mg/kg", "dose(body_weight=70, mg_per_kg=5)"),
    ],
)
def test_the_steps_write_the_plan(marked, plan):
    pair, grammar, tree = Pair(marked, parse(plan)), Grammar(load_network().settings["calls"]), ROOT
    example = example_of(pair)
    for step in example.steps:
        assert grammar.open_slot(tree) == step.slot
        tree = grammar.grown(tree, step.symbol or example.spans[step.spans[0]].node)
    binder = Binder(example.encoding.words, example.spans, pair.molecules, library())
    written = [sorted_form(binder.bound(ask), library()) for ask in tree.args]
    assert written == [sorted_form(ask, library()) for ask in pair.plan]


def test_each_word_has_its_tag():
    example = example_of(
        Pair("{polar surface area} of aspirin, and its {!smell}", parse('at(tpsa, "aspirin"); abstain'))
    )
    assert example.tags[:4] == [Tag.PROPERTY, Tag.FURTHER, Tag.FURTHER, Tag.ASIDE] and example.tags[-1] == Tag.UNKNOWN


def test_a_plan_with_an_invented_number_is_left_out():
    with pytest.raises(Unaligned):
        example_of(Pair("Which have a high {logP}?", parse("filter(logp > 3.5)")))
