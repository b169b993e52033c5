"""What must hold of any question, on generated ones. Answers are worked out with plain RDKit."""

import csv
import operator

from hypothesis import given
from hypothesis import strategies as st
from rdkit import Chem
from rdkit.Chem import Crippen, Descriptors, rdMolDescriptors

from chemproto.grounding import ground
from chemproto.paths import shipped
from chemproto.plans import execute

with (shipped("datasets") / "thirty.csv").open() as file:
    MOLS = {row["name"]: Chem.MolFromSmiles(row["smiles"]) for row in csv.DictReader(file)}
PROPERTIES = {
    "mol_weight": (["molecular weight", "MW"], Descriptors.MolWt, 500),
    "logp": (["logP", "cLogP"], Crippen.MolLogP, 5),
    "tpsa": (["TPSA", "polar surface area"], rdMolDescriptors.CalcTPSA, 120),
    "hbd": (["HBD", "H-bond donors"], rdMolDescriptors.CalcNumHBD, 4),
    "rotatable_bonds": (["rotatable bonds", "RotB"], rdMolDescriptors.CalcNumRotatableBonds, 8),
}
COMPARATORS = {
    ">": (["above", "over", "greater than", ">"], operator.gt),
    "<": (["below", "under", "less than", "<"], operator.lt),
    ">=": (["at least", "no less than", "≥"], operator.ge),
    "<=": (["at most", "not above", "<="], operator.le),
}
CHATTER = [
    "I have 12 plates to run before 5 pm. {}",
    "For slide 7 of my talk: {}",
    "Hi! Our balance read 3.5 mg this morning, which puzzled everyone. {}",
    "{} Thanks, I need it by 4.",
    "{} My supervisor has asked twice.",
]
UNCOMPUTABLE = [
    "a melting point above 100",
    "pKa below 5",
    "good oral bioavailability",
    "a price under 20 dollars",
    "a Zorblatt index over 2",
    "activity against malaria",
    "no known toxicity",
    "a license in Canada",
]


@st.composite
def conditions(draw):
    """One to three conditions on different properties, each as its words and its meaning."""
    drawn = []
    for name in draw(st.lists(st.sampled_from(sorted(PROPERTIES)), min_size=1, max_size=3, unique=True)):
        op = draw(st.sampled_from(sorted(COMPARATORS)))
        number = draw(st.integers(1, PROPERTIES[name][2]))
        words = f"{draw(st.sampled_from(PROPERTIES[name][0]))} {draw(st.sampled_from(COMPARATORS[op][0]))} {number}"
        drawn.append((words, name, op, number))
    return drawn


def question(phrases, joint=" and "):
    return f"Which molecules have {joint.join(phrases)}?"


def passing(drawn):
    def holds(mol):
        return all(COMPARATORS[op][1](PROPERTIES[name][1](mol), number) for _, name, op, number in drawn)

    return {"molecules": [name for name, mol in MOLS.items() if holds(mol)]}


@given(conditions(), st.randoms(), st.sampled_from(CHATTER), st.sampled_from([" and ", ", "]))
def test_order_and_chatter_never_give_another_answer(thirty, library, drawn, random, chatter, joint):
    phrases = random.sample([words for words, *_ in drawn], len(drawn))
    plan = ground(chatter.format(question(phrases, joint)), thirty, library).plan
    assert execute(plan, thirty, library).answer.to_json() in (passing(drawn), {"abstain": True})


@given(conditions())
def test_the_likeliest_plan_follows_each_number_and_comparator(thirty, library, drawn):
    plan = ground(question([words for words, *_ in drawn]), thirty, library, threshold=0).plan
    assert execute(plan, thirty, library).answer.to_json() == passing(drawn)


@given(conditions(), st.sampled_from(UNCOMPUTABLE), st.integers(0, 3), st.sampled_from([" and ", ", "]))
def test_a_condition_that_cannot_be_computed_declines_the_whole(reads, drawn, extra, place, joint):
    phrases = [words for words, *_ in drawn]
    reads(question([*phrases[:place], extra, *phrases[place:]], joint), "abstain")


WORDS = """
which what how many is the of and or not no than more most least , . ? ( ) : - % < > = + / 1 2 0.5 300 Da first top
logP MW rings amide aspirin CCO Lipinski pass fail violation similar closest mean between within to as twice it their
except free sort by heavy heavier i.e. including if for my paper melting point year xyzzy only both either number count
"""


@given(st.one_of(st.text(max_size=60), st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join)))
def test_any_text_gives_a_plan_or_a_reason(thirty, library, text):
    assert all(bool(part.ask) != bool(part.reason) for part in ground(text, thirty, library).parts)
