"""What the finder offers the parser. None of this needs the network."""

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemproto.grounding.finder import find_spans
from chemproto.grounding.normal import sorted_form
from chemproto.molecules import read_molecules
from chemproto.plans import execute, parse, show

SHEET = {
    "name": ["K-1", "K-2"],
    "smiles": ["CCO", "CCN"],
    "EGFR IC50 (nM)": [5, 900],
    "hERG IC50 (uM)": [3, 30],
    "Series": ["A", "B"],
    "Date registered": ["2025-01-20", "2026-03-14"],
}


@pytest.fixture(scope="module")
def found(library):
    sheet = read_molecules(pd.DataFrame(SHEET))
    return lambda text: {(text[each.start : each.end], show(each.node)) for each in find_spans(text, sheet, library)[1]}


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("two hundred and fifty", "250"),
        ("three fifty", "350"),
        ("minus one point five", "-1.5"),
        ("two and a half", "2.5"),
        ("1,200", "1200"),
        ("tenfold", "10"),
        ("third", "2"),  # what a ranking skips
        ("half a kilodalton", 'quantity(0.5, "kDa")'),
        ("90 square angstroms", 'quantity(90, "Å²")'),
        ("40%", "0.4"),
        ("4th of March 2026", 'date("2026-03-04")'),
        ("Q2 2025", 'date("2025-06")'),
        ("1990s", "1999"),
        ("molecualr weight", "mol_weight"),
        ("greasiest", "logp"),
        ("Ro5", "lipinski_violations"),
        ("hERG", 'column("hERG IC50 (uM)")'),
        ("IC50", 'column("EGFR IC50 (nM)")'),
        ("B", 'column("Series") == "B"'),
        ("k-2", '"K-2"'),
        ("CC(=O)O", 'smiles("CC(=O)O")'),
        ("[OX2H]c", 'substructure("[OX2H]c")'),
    ],
)
def test_words_have_their_meaning(found, words, meaning):
    assert (words, meaning) in found(f"What of {words}?")


def test_a_longer_name_hides_the_shorter_ones(found):
    assert found("aromatic rings") == {("aromatic rings", "aromatic_rings")}
    assert found("rule of five") >= {("rule of five", "lipinski")} and ("five", "5") not in found("rule of five")


def test_one_letter_makes_another_chemical(found):
    assert not {meaning for _, meaning in found("nitrime")} & {"nitrile", "nitrite"}


@given(st.integers(0, 999))
def test_any_number_in_words(found, number):
    small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    small = [*small.split(), "seventeen", "eighteen", "nineteen"]
    tens = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    hundreds, rest = divmod(number, 100)
    words = small[rest] if rest < 20 else tens[rest // 10] + f"-{small[rest % 10]}" * (rest % 10 > 0)
    words = f"{small[hundreds]} hundred" + f" and {words}" * (rest > 0) if hundreds else words
    assert (words, str(number)) in found(f"above {words} or so")


ATOMS = ["ester", "rings > 0", "hbd == 0", "2 < logp", "tpsa <= 60", "hba != 3", "formal_charge == 0", "lipinski"]
TESTS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: (
        st.builds("not ({})".format, inner)
        | st.builds("({}) {} ({})".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
    max_leaves=5,
)


@given(TESTS, TESTS)
def test_the_normal_form_keeps_the_answer(thirty, library, outer, inner):
    plan = parse(f"filter({outer}, of=filter({inner}))")
    normal = (sorted_form(plan[0], library),)
    assert execute(normal, thirty, library).answer == execute(plan, thirty, library).answer
