import csv
import json
from random import Random

import pytest

from chemproto.operations import load_library
from chemproto.paths import shipped
from chemproto.plans import Call, Engine, operations_in, parse, walk
from chemproto.plans.signatures import SIGNATURES
from chemproto.questions.files import read_entries
from chemproto.questions.loading import MoleculeChoice, load_questions

OPERATIONS = '''
import chemproto
from rdkit import Chem

@chemproto.operation(group="mine")
def bulk(mol: Chem.Mol) -> float:
    """Heavy atoms, in tens."""
    return mol.GetNumHeavyAtoms() / 10

@chemproto.operation(group="mine")
def crowded_atoms(mol: Chem.Mol, neighbours: int) -> int:
    """Atoms with at least so many neighbours."""
    return sum(atom.GetDegree() >= neighbours for atom in mol.GetAtoms())
'''


@pytest.fixture
def assays(write):
    """The thirty and a repeat, with bounds, gaps, labels, dates and a name that needs quoting."""
    with (shipped("datasets") / "thirty.csv").open() as file:
        rows = [(row["name"], row["smiles"]) for row in csv.DictReader(file)]
    random = Random(0)
    with write("data/assays.csv", "").open("w", newline="", encoding="utf-8") as file:
        sheet = csv.writer(file)
        sheet.writerow(["name", "smiles", "IC50 (nM)", "Series", "Made", "oral"])
        for place, row in enumerate([*rows, ('α "twin": #2', rows[0][1])]):
            potency = {3: ">10000", 7: ""}.get(place, round(10 ** random.uniform(0, 3.5), 1))
            made = f"202{place % 3}-0{1 + place % 9}-1{place % 7}"
            sheet.writerow([*row, potency, "ABC"[place % 3], made, ("yes", "no")[place % 2]])
    return "data/assays.csv"


def test_questions_cover_the_language_and_none_is_empty_total_or_tied(cli, assays, write):
    out = write("questions/q.yaml", "")
    assert cli("generate", "--count", 250, "--molecules", assays, "--out", out)[0] == 0
    questions = list(load_questions(out, load_library(), MoleculeChoice(), Engine(cache=True)))
    assert len({question.text for question in questions}) == 250
    assert all(question.kind.startswith("generated") for question in questions)
    for question in questions:
        for part in question.expected.parts:
            assert part.shape != "abstain" and not any(len(tie) > 1 for tie in part.ties), question.text
            assert part.shape not in ("molecules", "ranking") or 0 < len(part.value) < 31, question.text
    shapes = {question.expected.shape for question in questions}
    assert shapes == {"molecules", "ranking", "number", "values", "boolean", "text", "parts"}
    used = {node.name for each in questions for ask in each.plan for node in walk(ask) if isinstance(node, Call)}
    optional = {"abstain", "abs", "contains", "percentile", "sum", "sd", "median", "min", "smiles"}
    assert SIGNATURES.keys() - used <= optional


def test_a_seed_fixes_the_file_and_check_passes(cli, write):
    def made(seed):
        assert cli("generate", "--count", 40, "--seed", seed, "--out", "q.jsonl")[0] == 0
        return [json.loads(line) for line in out.read_text().splitlines()]

    out = write("q.jsonl", "")
    assert made(1) != made(2) == made(2)
    assert "abstain" in {question["plan"] for question in made(2)}
    assert "q.jsonl is valid. Questions: 40." in cli("check", out, "--pin")[1]


def test_only_the_offered_operations_are_used_and_the_users_own_come_early(cli, write):
    files = [write("mine.py", OPERATIONS)]
    out = write("q.yaml", "")
    assert cli("generate", "--count", 60, "--library", "study", "--operations", *files, "--out", out)[0] == 0
    library = load_library("study", files)
    used = [set(operations_in(parse(entry.plan), library)) for _, entry in read_entries(out)]
    assert set().union(*used[:8]) >= {"bulk", "crowded_atoms"}
    assert all(names <= {each.name for each in library.offered} or "rank_by" in names for names in used)
    assert "qed_filter" in set().union(*used)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--count", 0, "--out", "q.yaml"], "--count is 0"),
        (["--count", 5, "--out", "q.txt"], ".yaml or .jsonl"),
        (["--count", 5, "--out", "mine.yaml"], "more than generated questions"),
        (["--count", 500, "--out", "q.yaml", "--molecules", "one.smi"], "different questions"),
    ],
)
def test_bad_input_writes_nothing(cli, write, flags, message):
    write("one.smi", "CCO ethanol\n")
    mine = write("mine.yaml", text := "- {question: How many, plan: count(all)}\n")
    status, _, error = cli("generate", *flags)
    assert status == 2 and message in error
    assert mine.read_text() == text and not mine.with_name("q.yaml").exists()
