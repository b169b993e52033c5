"""Each kind of question, with the plan that a chemist would write for it."""

import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from chemproto.grounding import ground
from chemproto.molecules import read_molecules
from chemproto.operations import load_library

BUSINESS = Path(__file__).parents[2] / "examples" / "business.py"
ASPIRIN_WEIGHT = 'at(mol_weight, "aspirin")'

# The manual's examples come first.
READINGS = {
    "Which phenols weigh under 180 Da?": "filter(phenol and mol_weight < 180)",
    "How many rings has caffeine, and what is its melting point?": 'at(rings, "caffeine"); abstain',
    "no more than two donors": "filter(hbd <= 2)",
    "40 ≤ TPSA < 70 Å²": "filter(tpsa >= 40 and tpsa < 70)",
    "MW within 10 Da of 180": "filter(abs(mol_weight - 180) <= 10)",
    "amides with neither F nor Cl": "filter(amide and not fluorine and not chlorine)",
    "drop the esters; which are left?": "filter(not ester)",
    "pass Ro5 with one violation allowed": "filter(lipinski_violations <= 1)",
    "fail both Lipinski and Veber": "filter(not lipinski and not veber)",
    "the third most polar": "rank(tpsa, desc, top=1, skip=2)",
    "top five by QED among the acids": "rank(qed, desc, top=5, of=filter(carboxylic_acid))",
    "closest in weight to aspirin": (
        f'rank(abs(mol_weight - {ASPIRIN_WEIGHT}), asc, top=1, of=filter(not is("aspirin")))'
    ),
    "what percent of the amides are chiral": "percent(stereocentres, of=filter(amide))",
    "median logP of the ten heaviest": "median(logp, of=rank(mol_weight, desc, top=10))",
    "MW and logP of naproxen": 'at(mol_weight, "naproxen"); at(logp, "naproxen")',
    "does CCO pass Veber?": 'at(veber, smiles("CCO"))',
    "at least twice as heavy as aspirin": f"filter(mol_weight >= 2 * {ASPIRIN_WEIGHT})",
    "TPSA two standard deviations above the mean": "filter(tpsa > mean(tpsa) + 2 * sd(tpsa))",
    "contain c1ccncc1": 'filter(substructure("c1ccncc1"))',
    "three nearest neighbours of morphine": 'rank(similarity("morphine"), desc, top=3, of=filter(not is("morphine")))',
    "duplicate structures": "filter(duplicate)",
    "cluster them": "values(cluster)",
    "pick ten diverse ones": "diverse(10)",
    "What is the highest logP?": "max(logp)",
    "Which has the highest logP?": "rank(logp, desc, top=1)",
    "Which is heavier, aspirin or caffeine?": 'rank(mol_weight, desc, top=1, of=pick("aspirin", "caffeine"))',
    "Is aspirin drug-like?": 'at(lipinski, "aspirin")',
    "lighter than 0.25 kDa": "filter(mol_weight < 250)",
    "logP no higher than minus one point five": "filter(logp <= -1.5)",
    "molecualr weight above 1,200": "filter(mol_weight > 1200)",
    "Which contain F, Cl, Br or I?": "filter(fluorine or chlorine or bromine or iodine)",
    "Drop the ethers. Which are over 300 Da?": "filter(not ether and mol_weight > 300)",
    "more donors than acceptors": "filter(hbd > hba)",
    "Which have a TPSA under 90 and a Lipinski score of 4 out of 4?": "filter(tpsa < 90 and lipinski_score == 4)",
    "mean logP and median TPSA": "mean(logp); median(tpsa)",
    "How many oxygen atoms outside rings does aspirin have?": 'at(acyclic_oxygens, "aspirin")',
    "Which have a pyridine, fused or not?": "filter(pyridine)",
    "I have 3 talks at 4 pm, so which are over 400 Da? Thanks!": "filter(mol_weight > 400)",
    "How many are phenols, and what is their mean QED?": "count(filter(phenol)); mean(qed, of=filter(phenol))",
}

DECLINED = {
    "MW under 300 and a half-life over 6 h": "half-life",
    "Which antihistamines are under 400 Da?": "antihistamines",
    "Which are under 200 Da? They must also be orally active.": "orally active",
    "How many amides are on plate 3?": "plate",
    "Among the statins, which is heaviest?": "statins",
    "My project is on antivirals. Which is heaviest?": "antivirals",
    "Which have a high logP?": "high",
    "logP above 300 Da": "Da",
    "TPSA of zanubrutinib": "zanubrutinib",
    "What is the logD of aspirin?": "logD",
    "What is the TPSA of CC(=O)Oc1cccc?": "CC(=O)Oc1cccc",
    "logP > 3 and " * 101: "170 words",
}


@pytest.mark.parametrize("question", READINGS)
def test_reads(reads, question):
    reads(question, READINGS[question])


@pytest.mark.parametrize("question", DECLINED, ids=lambda question: question[:60])
def test_declines_and_names_the_words(thirty, library, question):
    reading = ground(question, thirty, library)
    assert [part.ask for part in reading.parts] == [None]
    assert DECLINED[question] in reading.reason


def test_a_decline_for_doubt_offers_the_likeliest_plan(thirty, library):
    reading = ground("Which have a logP above 3?", thirty, library, threshold=1.01)
    assert reading.parts[0].ask is None and reading.reason.endswith("for --plan, is filter(logp > 3)")


def test_an_operation_outside_the_runs_library_is_declined(thirty, library):
    reading = ground("How many rings has caffeine, and what is its QED?", thirty, library, usable={"qed"})
    assert [part.ask is None for part in reading.parts] == [True, False] and "rings" in reading.reason


def test_each_argument_points_at_its_words(thirty, library):
    question = "Which have a polar surface area of at least ninety?"
    links = [(question[link.start : link.end], link.meaning) for link in ground(question, thirty, library).links]
    assert links == [("polar surface area", "tpsa"), ("ninety", "90")]


def test_words_set_aside_are_reported(thirty, library):
    assert ground("For my poster, which are phenols?", thirty, library).remarks == ["For my poster"]


@pytest.fixture(scope="module")
def sheet():
    columns = {
        "IC50 (nM)": [5, 900],
        "hERG IC50 (uM)": [3, 30],
        "approval": [1994, 2003],
        "registered": ["2025-01-20", "2026-03-14"],
        "Series": ["A", "B"],
        "MW": [1, 2],
        "in_stock": ["yes", "no"],
    }
    return read_molecules(pd.DataFrame({"name": ["x1", "x2"], "smiles": ["CCO", "CCN"], **columns}))


@pytest.mark.parametrize(
    ("question", "plan"),
    [
        ("IC50 below 0.5 µM", 'filter(column("IC50 (nM)") < quantity(0.5, "µM"))'),
        ("approved in the 1990s", 'filter(column("approval") >= 1990 and column("approval") <= 1999)'),
        ("series B", 'filter(column("Series") == "B")'),
        ("the most potent", "rank(activity, asc, top=1)"),
        ("100-fold selective over hERG", 'filter(column("hERG IC50 (uM)") / activity >= 100)'),
        ("registered in March 2026", 'filter(column("registered") == date("2026-03"))'),
        ("no IC50 yet", 'filter(not defined(column("IC50 (nM)")))'),
        ("median logP per series", 'per(column("Series"), median(logp))'),
        ("Which are in stock?", 'filter(column("in_stock"))'),
        ("MW over 50", "filter(mol_weight > 50)"),
        ("Which have the MW column over 50?", 'filter(column("MW") > 50)'),
        ("IC50 below 5 mg", "abstain"),
        ("IC50 below 50%", "abstain"),
    ],
)
def test_the_files_own_columns(reads, sheet, question, plan):
    reads(question, plan, sheet)


def test_a_users_operation_is_askable(reads, thirty, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import chemproto\nfrom rdkit import Chem\n\n"
        '@chemproto.operation(aliases=["crowding"], high=["crowded"])\n'
        'def mean_degree(mol: Chem.Mol) -> float:\n    """Average number of neighbours of an atom."""\n'
        "    return 2 * mol.GetNumBonds() / mol.GetNumAtoms()\n"
    )
    (tmp_path / "mine.yaml").write_text(
        "- {name: ballast, description: Weight less polar surface., plan: mol_weight - tpsa}\n"
        "- {name: cns_ready, description: Small and not polar., plan: filter(tpsa < 60)}\n"
    )
    library = load_library("all", [tmp_path / "mine.py", tmp_path / "mine.yaml"])
    reads("Which have a mean degree above 2.1?", "filter(mean_degree > 2.1)", thirty, library)
    reads("the two most crowded", "rank(mean_degree, desc, top=2)", thirty, library)
    reads(
        "What is the average number of neighbours of an atom in aspirin?", 'at(mean_degree, "aspirin")', thirty, library
    )
    reads("Which have a ballast above 200?", "filter(ballast > 200)", thirty, library)
    reads("How many are CNS ready?", "count(filter(tpsa < 60))", thirty, library)
    reads("crowding of aspirin", "abstain")


@pytest.mark.parametrize(
    ("question", "plan"),
    [
        ("when does a patent filed in 2009 expire?", "patent_expiry(filed=2009)"),
        (
            "What is the logP of aspirin, and when does a patent filed in 2009 expire?",
            'at(logp, "aspirin"); patent_expiry(filed=2009)',
        ),
        ("What does a 2 kg batch cost at $3 per gram?", "batch_cost(grams=2000, price_per_gram=3)"),
        ("At 5 mg/kg, what is the dose for a 70 kg patient?", "dose(body_weight=70, mg_per_kg=5)"),
        ("What is the dose for a 70 kg patient?", "abstain"),
    ],
)
def test_questions_across_domains(reads, thirty, question, plan):
    reads(question, plan, thirty, load_library("all", [BUSINESS]))


def test_a_question_needs_no_torch_and_no_download(tmp_path):
    script = (
        "import sys, chemproto; print(chemproto.ask('How many contain fluorine?').answer);"
        "assert 'torch' not in sys.modules"
    )
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path), "CHEMPROTO_CACHE": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=offline)
    assert (done.stdout, done.returncode) == ("{'number': 3}\n", 0), done.stderr
