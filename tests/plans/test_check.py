import pytest

from chemproto.operations import Operation, Parameter
from chemproto.operations import library as registry
from chemproto.plans import VERBS, PlanError, check, expand, operations_in, parse, show


def test_shapes(library):
    text = 'all; rank(tpsa, asc); count(all); values(formula); at(veber, "x"); at(formula, "x"); abstain; expiry(2000)'
    shapes = ["molecules", "ranking", "number", "values", "boolean", "text", "abstain", "number"]
    assert check(parse(text), library) == shapes


def test_columns_are_taken_on_trust_without_molecules(library):
    text = 'filter(column("a") == "x" and column("b") > 1 and column("c") and expiry(column("d")) > 2)'
    assert check(parse(text), library) == ["molecules"]


@pytest.mark.parametrize(
    ("text", "repair"),
    [
        ("tpsa > 3", "write filter(tpsa > 3)"),
        ("tpsa", "write values(tpsa)"),
        ("count(tpsa > 3)", "write filter(tpsa > 3)"),
        ("filter(tpsa)", "compare it"),
        ("filter(tspa > 3)", "did you mean 'tpsa'"),
        ("filter(PSA > 3)", "write tpsa"),
        ("filter(ic50 > 3)", 'write column("ic50")'),
        ('filter(column("ic5") > 3)', "did you mean 'ic50'"),
        ('filter(column("vendor") > 3)', "is text"),
        ('filter(tpsa > "90")', "without quotes"),
        ("filter(formula == 3)", "needs text"),
        ("filter(tpsa = 3)", "use =="),
        ("filter(rings) and filter(hbd)", "inside one filter"),
        ("filter(3)", "needs a test"),
        ("rank(tpsa)", "order is missing; write rank(value, desc|asc, top=k, skip=0, of=all)"),
        ("rank(tpsa, 5)", "desc or asc"),
        ("rank(tpsa, desc, top=-1)", "whole number from 0 up"),
        ("rank(tpsa, desc, top=1.5)", "whole number from 0 up"),
        ("rank(tpsa, desc, 1, top=2)", "given twice"),
        ("percentile(tpsa, 101)", "0 to 100"),
        ("at(tpsa, rank(logp, desc))", "top=1"),
        ('at(tpsa, "etanol")', "did you mean 'ethanol'"),
        ("at(tpsa, ethanol)", "in quotes"),
        ('tpsa("ethanol")', 'at(tpsa, "name")'),
        ('at(tpsa, smiles("C1CC"))', "not a valid structure"),
        ('smiles("CC")', "write at("),
        ('filter(substructure("c1cc"))', "c1cc"),
        ("filter(substructure(formula))", "same for every molecule"),
        ("filter(similarity > 0.5)", "to is missing"),
        ("expiry(2000.5)", "filed needs a whole number"),
        ('qed_filter(above="high")', "above must be a number"),
        ("qed_filter(cutoff=0.5)", "write qed_filter(above)"),
        ("count(abstain)", "needs a set"),
        ("desc", "order of a ranking"),
    ],
)
def test_a_message_says_how_to_repair(text, repair, library, small):
    with pytest.raises(PlanError) as caught:
        check(parse(text), library, small)
    assert repair in str(caught.value)


def named(**plans):
    parameters = (Parameter("x", "value", "tpsa"),)
    return {name: Operation(name, "test", "", "plan", plan=text, parameters=parameters) for name, text in plans.items()}


def test_named_plans_nest_and_may_ask_several_things():
    library = named(doubled="x * 2", both="mean(doubled(x + 1)); max(doubled)")
    assert show(expand(parse("both(logp); all"), library)) == "mean((logp + 1) * 2); max(tpsa * 2); all"
    with pytest.raises(PlanError, match="an ask of its own"):
        expand(parse("count(both)"), library)


def test_named_plans_cannot_loop_or_explode():
    with pytest.raises(PlanError, match="one → two → one"):
        expand(parse("one"), named(one="two", two="one"))
    with pytest.raises(PlanError, match="20,000 terms"):
        expand(parse("twice(" * 40 + "tpsa" + ")" * 40), named(twice="x + x"))


def test_operations_in_lists_what_the_text_names(library):
    assert operations_in(parse("qed_filter(above=0.6)"), library) == ["qed_filter"]
    assert operations_in(parse("filter(tpsa > mean(tpsa) and logp < 1)"), library) == ["tpsa", "logp"]


def test_no_operation_can_take_the_name_of_a_verb():
    assert VERBS == registry.RESERVED
