"""Every shortcut of the executor gives the answer of computing each operation on each molecule, one by one."""

from random import Random

import pytest
from rdkit import Chem
from rdkit.Chem import QED

from chemproto.molecules import parse_structure, read_molecules
from chemproto.operations import load_library
from chemproto.plans import Engine, execute, parse

LIBRARY = load_library()
# Each takes a substituent in front.
CORES = [
    "c1ccccc1", "c1ccc2[nH]ccc2c1", "C(=O)Nc1ccc(O)cc1", "c1ccc(cc1)-c1ccncc1", "N1CCOCC1", "[C@H](N)C(=O)O", "/C=C/CO",
    "c1ccn2->[Pt](Cl)(Cl)<-n3ccccc3-c2c1", "c1ccn2->[Pd]<-n3cccc4ccc1c2c34", "c1ccc2O[Cu]<-N=Cc2c1", "[Hg]Cl",
    "c1ccc2cccn3->[Zn]Oc1c23", "C(=O)[O-].[Na+]", "c1ccc(cc1)C[NH3+].[Cl-]", "c1ccccc1.c1ccncc1.O", "[CH]c1ccccc1",
    "C1CC(C)(C)N([O])C(C)(C)C1", "C1CCCCCCCCCCCC(=O)O1", "c1cc2ccc1CCc1ccc(cc1)CC2", "C12C3C4C1C5C2C3C45",
    "c1cc2cc3ccc(cc4ccc(cc5ccc(cc1n2)[nH]5)n4)[nH]3", "[Se]C", "C([2H])([2H])O", "c1ccc(*)cc1",
]  # fmt: skip
FRONTS = ["C", "CC", "CO", "CN", "OCC", "NC(=O)", "FC(F)(F)", "CS(=O)(=O)N", "c1ccccc1", "n1ccccc1C", "C" * 9, "ClCC"]
VALUES = ["qed", "logp", "mol_weight", "tpsa", "rings", "hbd", "max_partial_charge", "s_centres", "rotatable_bonds"]
SMILES = [front + core for front in FRONTS for core in CORES]


@pytest.fixture(scope="module")
def truth():
    mols = {smiles: parse_structure(smiles) for smiles in SMILES}
    return {smiles: {name: LIBRARY[name].function(mol) for name in VALUES} for smiles, mol in mols.items()}


def test_a_bound_is_never_below_its_value():
    assert [name for name, each in LIBRARY.items() if each.upper_bound] == ["qed"]
    assert [each for each in SMILES if LIBRARY["qed"].upper_bound(mol := parse_structure(each)) < QED.qed(mol)] == []


def test_an_operation_that_ignores_stereochemistry_needs_none():
    ignoring = [each for each in LIBRARY.values() if each.function and not (each.needs_stereo or each.parameters)]
    for smiles in ("C/C=C\\[C@H](N)C(=O)O", "C[S@](=O)[C@@H]1CC[C@H](O)CC1", "C[C@H](C)/C=C(/C)C"):
        full, quick = parse_structure(smiles), parse_structure(smiles, stereo=False)
        assert [each.name for each in ignoring if each.function(quick) != pytest.approx(each.function(full))] == []


def condition(random, truth, depth=2):
    """A test's text, and its value for a molecule's row: true, false or None."""
    if not depth or random.random() < 0.3:
        name = random.choice(VALUES)
        limit = round(random.choice([row[name] for row in truth.values() if row[name] is not None]), 2) + 0.00137
        return f"{name} > {limit:.5f}", lambda row: None if row[name] is None else row[name] > limit
    (left, first), (right, second) = (condition(random, truth, depth - 1) for _ in range(2))
    word = random.choice(["and", "or", "not"])
    if word == "not":
        return f"not ({left})", lambda row: None if first(row) is None else not first(row)

    def value(row):
        both, deciding = (first(row), second(row)), word == "or"
        return deciding if deciding in both else None if None in both else not deciding

    return f"({left}) {word} ({right})", value


@pytest.mark.parametrize("seed", range(3))
def test_pruned_reordered_and_cached_plans_give_the_plain_answer(seed, truth, tmp_path, monkeypatch):
    monkeypatch.setenv("CHEMPROTO_CACHE", str(tmp_path))
    random = Random(seed)
    # Long enough to be cut into chunks and to be pruned. The last record is invalid.
    drawn = {f"m{place}": smiles for place, smiles in enumerate(random.choices(SMILES, k=420))}
    file = tmp_path / "set.csv"
    file.write_text("name,smiles\n" + "".join(f"{name},{smiles}\n" for name, smiles in drawn.items()) + "bad,C(\n")
    molecules, rows = read_molecules(file), {name: truth[smiles] for name, smiles in drawn.items()}

    def answer(plan):
        return execute(parse(plan), molecules, LIBRARY, Engine(cache=True)).answer.value

    def check_best(names, among):
        best = sorted((rows[name]["qed"] for name in among if rows[name]["qed"] is not None), reverse=True)
        assert [rows[name]["qed"] for name in names] == pytest.approx(best[skip : skip + top])

    top, skip = random.randint(1, 5), random.randint(0, 2)
    check_best(answer(f"rank(qed, desc, top={top}, skip={skip})"), rows)
    for _ in range(4):  # each finds the columns that the earlier ones left half filled
        (text, holds), name = condition(random, truth), random.choice(VALUES[1:])
        kept = [each for each, row in rows.items() if holds(row)]
        of = f"filter({text})"
        passed, values = answer(f"{of}; values({name}, of={of})")
        assert passed.value == kept, text
        assert values.value == pytest.approx({each: rows[each][name] for each in kept if rows[each][name] is not None})
        check_best(answer(f"rank(qed, desc, top={top}, skip={skip}, of={of})"), kept)


def test_a_chelate_is_not_pruned_from_the_top():
    chelate, rival = "Cl[Pt]1(Cl)<-n2ccccc2-c2ccccn->12", "NCc1ccc(Cl)cc1"
    assert 0.63 < QED.qed(Chem.MolFromSmiles(rival)) < 0.667
    molecules = read_molecules([rival] * 400 + [chelate])
    assert execute(parse("rank(qed, desc, top=1)"), molecules, LIBRARY).answer.value == [molecules.names[-1]]
