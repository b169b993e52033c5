"""Each construction of the grammar, with the plan that a chemist would write for it."""

from pathlib import Path

import pandas as pd
import pytest

from chemproto.grounding import ground
from chemproto.molecules import read_molecules
from chemproto.operations import load_library

BUSINESS = Path(__file__).parents[2] / "examples" / "business.py"
ASPIRIN_WEIGHT = 'at(mol_weight, "aspirin")'

READINGS = {
    # thresholds, units and numbers
    "lighter than 0.25 kDa": "filter(mol_weight < 250)",
    "logP no higher than minus one point five": "filter(logp <= -1.5)",
    "two hundred and fifty daltons or more": "filter(mol_weight >= 250)",
    "3+ aromatic rings": "filter(aromatic_rings >= 3)",
    "molecualr weight above 1,200": "filter(mol_weight > 1200)",
    "60 < TPSA ≤ 90 Å²": "filter(tpsa > 60 and tpsa <= 90)",
    "MW 300 ± 20": "filter(mol_weight >= 280 and mol_weight <= 320)",
    "over 4 rings, 4 included": "filter(rings >= 4)",
    # logic
    "amides with logP under 1 or over 4": "filter(amide and (logp < 1 or logp > 4))",
    "Which contain F, Cl, Br or I?": "filter(fluorine or chlorine or bromine or iodine)",
    "neither sulfur nor an ester": "filter(not (sulfur or ester))",
    "no fluorine and logP > 2": "filter(not fluorine and logp > 2)",
    "Everything but the phenols": "filter(not phenol)",
    "Drop the ethers. Which are over 300 Da?": "filter(not ether and mol_weight > 300)",
    "either (a) contain sulfur, or (b) have a ring and a nitrile": "filter(sulfur or rings and nitrile)",
    "donors and acceptors each at least 3": "filter(hbd >= 3 and hba >= 3)",
    "more donors than acceptors": "filter(hbd > hba)",
    # rule sets
    "Which fail both Lipinski and Veber?": "filter(not lipinski and not veber)",
    "Which pass Ro5 if one violation is allowed?": "filter(lipinski_violations <= 1)",
    "TPSA under 90 and Lipinski 4 of 4": "filter(tpsa < 90 and lipinski_score == 4)",
    # rankings, counts and statistics
    "the third most polar compound": "rank(tpsa, desc, top=1, skip=2)",
    "Which two acids have the lowest QED?": "rank(qed, asc, top=2, of=filter(carboxylic_acid))",
    "Which is heavier, aspirin or caffeine?": 'rank(mol_weight, desc, top=1, of=pick("aspirin", "caffeine"))',
    "What is the lowest logP?": "min(logp)",
    "What percent of the amides are chlorinated?": "percent(chlorine, of=filter(amide))",
    "average logP of the four heaviest": "mean(logp, of=rank(mol_weight, desc, top=4))",
    "How many of the five lightest contain oxygen?": "count(filter(oxygen, of=rank(mol_weight, asc, top=5)))",
    # molecules
    "Does CCO pass Veber?": 'at(veber, smiles("CCO"))',
    "How many rings does morphine have?": 'at(rings, "morphine")',
    "at least twice as heavy as aspirin": f"filter(mol_weight >= 2 * {ASPIRIN_WEIGHT})",
    "above-median TPSA": "filter(tpsa > median(tpsa))",
    "Which contain c1ccncc1?": 'filter(substructure("c1ccncc1"))',
    "closest to nicotine": 'rank(similarity("nicotine"), desc, top=1, of=filter(not is("nicotine")))',
    # paraphrases, asides and chatter
    "four or more oxygen atoms that are not in a ring": "filter(acyclic_oxygens >= 4)",
    "Which have a pyridine, fused or not?": "filter(pyridine)",
    "Swiftly list the amides": "filter(amide)",
    "something greasy (logP > 4)": "filter(logp > 4)",
    "I have 3 talks at 4 pm, so which are over 400 Da? Thanks, Kim": "filter(mol_weight > 400)",
    # several asks
    "MW and melting point of aspirin": f"{ASPIRIN_WEIGHT}; abstain",
    "How many are phenols, and what is their mean QED?": "count(filter(phenol)); mean(qed, of=filter(phenol))",
    "What does aspirin weigh? How many molecules are there?": f"{ASPIRIN_WEIGHT}; count(all)",
    "Which has the highest QED, and which the lowest?": "rank(qed, desc, top=1); rank(qed, asc, top=1)",
    "How many have a ring? Which have a boiling point above 100?": "count(filter(rings)); abstain",
}

DECLINED = {
    "MW under 300 and a half-life over 6 h": "half-life",
    "Which antihistamines are under 400 Da?": "antihistamines",
    "MW under 400, in phase 3": "phase 3",
    "Which are under 200 Da? They must also be orally active.": "orally active",
    "List the amides in our freezer.": "freezer",
    "How many amides are on plate 3?": "plate 3",
    "Which drugs for my asthma are under 400 Da?": "asthma",
    "Antibiotics: how many pass Lipinski?": "Antibiotics",
    "Which have a ring larger than 7 atoms?": "structure",
    "Two rings, in stock at our supplier: list those.": "in stock",
    "Among the statins, which is heaviest?": "statins",
    "Which have a high logP?": "high",
    "Which are similar to aspirin?": "similar",
    "logP above 300 Da": "logP",
    "TPSA of zanubrutinib": "zanubrutinib",
    "What is the logD of aspirin?": "closest: logp",
    "logP > 3 and " * 101: "400 words",
    "a chlorine on a furan": "on",
    "MW > 300 and logP > 2 or TPSA < 40": "brackets",
    "exactly two rings, both aromatic": "aromatic",
}


@pytest.mark.parametrize("question", READINGS)
def test_reads(plan_of, question):
    assert plan_of(question) == READINGS[question]


@pytest.mark.parametrize("question", DECLINED, ids=lambda question: question[:60])
def test_declines_and_names_the_words(thirty, library, question):
    reading = ground(question, thirty, library)
    assert [part.ask for part in reading.parts] == [None]
    assert DECLINED[question] in reading.reason


def test_each_argument_points_at_its_words(thirty, library):
    question = "Which have a polar surface area of at least ninety?"
    links = ground(question, thirty, library).links
    assert [(question[link.start : link.end], link.meaning) for link in links] == [
        ("polar surface area", "tpsa"),
        ("at least", ">="),
        ("ninety", "90"),
    ]


def test_words_set_aside_are_reported(thirty, library):
    assert ground("For my poster, which are phenols?", thirty, library).remarks == ["For my poster"]


@pytest.mark.parametrize(
    ("question", "plan"),
    [
        ("IC50 below 0.5 µM", 'filter(column("IC50 (nM)") < 500)'),
        ("approved in the 1990s", 'filter(column("approval") >= 1990 and column("approval") <= 1999)'),
        ("the oldest", 'rank(column("approval"), asc, top=1)'),
        ("How many are in series B?", 'count(filter(column("Series") == "B"))'),
        ("Which are in stock?", 'filter(column("in_stock") == "yes")'),
        ("MW over 50", "filter(mol_weight > 50)"),
        ("MW column over 50", 'filter(column("MW") > 50)'),
        ("IC50 below 5 mg", "abstain"),
    ],
)
def test_the_files_own_columns(plan_of, question, plan):
    columns = {
        "IC50 (nM)": [5, 900],
        "approval": [1994, 2003],
        "Series": ["A", "B"],
        "MW": [1, 2],
        "in_stock": ["yes", "no"],
    }
    assert (
        plan_of(question, read_molecules(pd.DataFrame({"name": ["x1", "x2"], "smiles": ["CCO", "CCN"], **columns})))
        == plan
    )


def test_a_users_operation_is_askable(plan_of, thirty, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "import chemproto\nfrom rdkit import Chem\n\n"
        '@chemproto.operation(aliases=["crowding"], high=["crowded"])\n'
        'def mean_degree(mol: Chem.Mol) -> float:\n    """Bonds for each atom."""\n'
        "    return 2 * mol.GetNumBonds() / mol.GetNumAtoms()\n"
    )
    library = load_library("all", [file])
    assert plan_of("Which have a mean degree above 2.1?", thirty, library) == "filter(mean_degree > 2.1)"
    assert plan_of("the two most crowded", thirty, library) == "rank(mean_degree, desc, top=2)"
    assert plan_of("crowding of aspirin") == "abstain"


@pytest.mark.parametrize(
    ("question", "plan"),
    [
        (
            "What does aspirin weigh, when does a patent filed in 2009 expire, "
            "and what does a 2 kg batch cost at $3 per gram?",
            f"{ASPIRIN_WEIGHT}; patent_expiry(filed=2009); batch_cost(grams=2000, price_per_gram=3)",
        ),
        ("At 5 mg/kg, what is the dose for a 70 kg patient?", "dose(body_weight=70, mg_per_kg=5)"),
        ("How many are phenols? And the dose for a 70 kg patient?", "count(filter(phenol)); abstain"),
        ("When does a patent filed in 2009 expire in Japan with an extension?", "abstain"),
    ],
)
def test_questions_across_domains(plan_of, thirty, question, plan):
    assert plan_of(question, thirty, load_library("all", [BUSINESS])) == plan
