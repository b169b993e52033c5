import operator
import statistics
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rdkit import Chem
from rdkit.Chem import QED, Descriptors

from chemproto.errors import InputError
from chemproto.molecules import parse_structure, read_molecules
from chemproto.operations import load_library
from chemproto.plans import execute, parse, sheet

ALCOHOLS = ["ethanol", "propanol", "isopropanol"]
HEAVY_ATOMS = [1, 3, 4, 4, 6]


@pytest.mark.parametrize(
    ("text", "shape", "value"),
    [
        ("all", "molecules", ["methane", *ALCOHOLS, "benzene"]),
        ('pick("benzene", "METHANE", "benzene")', "molecules", ["methane", "benzene"]),
        ("filter(hbd)", "molecules", ALCOHOLS),
        ("filter(1 < heavy_atoms <= 4, of=filter(not is('ethanol')))", "molecules", ALCOHOLS[1:]),
        ("filter(is(smiles('OCC')))", "molecules", ["ethanol"]),
        ("filter(heavy_atoms > mean(heavy_atoms) + sd(heavy_atoms))", "molecules", ["benzene"]),
        ("filter(mol_weight == at(mol_weight, 'propanol'))", "molecules", ALCOHOLS[1:]),
        ("filter(formula == 'C3H8O')", "molecules", ALCOHOLS[1:]),
        ("filter(contains(column('Vendor'), 'ACME'))", "molecules", ["methane", "ethanol"]),
        ("filter(column('vendor') != 'Other')", "molecules", ["methane", "ethanol"]),
        ("filter(column('year') == '2009')", "molecules", ["propanol"]),
        ("filter(not defined(column('ic50')))", "molecules", ["ethanol"]),
        ("filter(expiry(column('year')) > 2030)", "molecules", ["isopropanol", "benzene"]),
        ("filter(hbd, of=rank(mol_weight, asc, top=2))", "molecules", ["ethanol"]),
        ("filter(vandal > 0 and aromatic_rings > 0)", "molecules", ["benzene"]),
        ("rank(mol_weight, desc)", "ranking", ["benzene", "propanol", "isopropanol", "ethanol", "methane"]),
        ("rank(mol_weight, asc, top=1, skip=1)", "ranking", ["ethanol"]),
        ("rank(mol_weight, asc, skip=9)", "ranking", []),
        ("rank(hbd, desc, of=filter(false))", "ranking", []),
        ("rank(-abs(heavy_atoms - 2.9), desc, top=1)", "ranking", ["ethanol"]),
        ("values(rings > 0, of=pick('benzene', smiles('CC')))", "values", {"benzene": True, "CC": False}),
        ("values(heavy_atoms / hbd)", "values", {"ethanol": 3.0, "propanol": 4.0, "isopropanol": 4.0}),
        ("count(all)", "number", 5),
        ("percent(hbd)", "number", 60.0),
        ("percent(column('ic50') > 20)", "number", 75.0),
        ("mean(column('ic50'))", "number", 40.0),
        ("median(heavy_atoms)", "number", 4.0),
        ("sd(heavy_atoms)", "number", pytest.approx(statistics.stdev(HEAVY_ATOMS))),
        ("max(heavy_atoms) - min(heavy_atoms)", "number", 5),
        ("sum(hbd > 0)", "number", 3),
        ("sum(hbd, of=filter(false))", "number", 0),
        ("percentile(heavy_atoms, 12.5)", "number", 2.0),
        ("distinct(formula)", "number", 4),
        ("distinct(mol_weight, of=filter(hbd))", "number", 2),
        ("at(similarity(to=smiles('OCC')), 'ethanol')", "number", 1.0),
        ("expiry(filed=2009)", "number", 2029),
        ("at(formula, rank(mol_weight, desc, top=1))", "text", "C6H6"),
        ("at(column('vendor'), 'methane')", "text", "Acme Labs"),
        ("at(tpsa, 'ethanol') > at(tpsa, 'benzene')", "boolean", True),
        ("count(filter(rings > 1)) > 0", "boolean", False),
        ("defined(at(carbons_per_oxygen, 'methane'))", "boolean", False),
        ("abstain; abstain", "abstain", True),
    ],
)
def test_answers(run, text, shape, value):
    answer = run(text).answer
    assert (answer.shape, answer.value) == (shape, value)
    assert type(answer.value) is type(getattr(value, "expected", value))


def test_an_undefined_value_passes_neither_a_test_nor_its_negation(run):
    passed, failed = run("filter(carbons_per_oxygen > 2)"), run("filter(not carbons_per_oxygen > 2)")
    assert (passed.answer.value, failed.answer.value) == (ALCOHOLS[1:], ["ethanol"])
    assert "carbons_per_oxygen is undefined for 2 molecules, left out: methane, benzene." in failed.notes


@pytest.mark.parametrize(
    "text",
    [
        "at(carbons_per_oxygen, 'methane')",
        "filter(heavy_atoms > at(carbons_per_oxygen, 'methane'))",
        "sum(carbons_per_oxygen, of=pick('methane'))",
        "mean(tpsa, of=filter(false))",
        "sd(tpsa, of=pick('methane'))",
        "at(tpsa, rank(tpsa, desc, top=1, of=filter(false)))",
        "rank(tpsa, desc, of=pick('broken', 'methane'))",
        "filter(similarity(to='broken') > 0)",
        "1 / 0",
    ],
)
def test_an_ask_that_rests_on_no_value_abstains_alone(run, text):
    result = run(f"{text}; count(all)")
    assert result.answer.to_json() == {"parts": [{"abstain": True}, {"number": 5}]}
    assert result.reason


def test_invalid_records_are_listed_even_if_the_plan_never_reads_them(run):
    result = run("at(tpsa, 'methane')")
    [(name, row, cause)] = result.invalid
    assert (result.valid, name, row) == (5, "broken", 5)
    assert "ring" in cause
    assert any(note.startswith("1 invalid record, left out: broken (row 5") for note in result.notes)


def test_notes_name_the_conventions(run, library):
    notes = run("sd(tpsa)").notes
    assert f"tpsa: {library['tpsa'].description}" in notes
    assert any("of the sample" in note for note in notes)
    assert any("as written" in note for note in notes)


def test_ties_keep_file_order_and_reach_past_the_cut(run):
    result = run("rank(mol_weight, desc, top=2)")
    assert (result.answer.value, result.answer.ties) == (["benzene", "propanol"], [ALCOHOLS[1:]])
    assert any(note.startswith("Tied") and "isopropanol" in note for note in result.notes)
    assert run("rank(mol_weight, desc, top=1, skip=2)").answer.value == ["isopropanol"]


def test_tables_hold_every_value_even_those_that_the_answer_skipped(run):
    either, difference = run("filter(rings > 0 or heavy_atoms == 1); at(hbd, 'ethanol') - at(hbd, 'methane')").tables
    assert either[:2] == (["methane", "benzene"], {"rings": [0, 1], "heavy_atoms": [1, 6]})
    assert difference[:2] == (["ethanol", "methane"], {"hbd": [1, 0]})


def test_the_dear_test_runs_last_and_on_survivors_only(run, log):
    logged, calls = log
    assert run(f"filter({logged} > 3 and hbd > 0 and {logged} < 9)").answer.value == ALCOHOLS[1:]
    assert len(calls()) == 3


def test_an_operation_that_raises_is_named(run):
    with pytest.raises(InputError, match=r"'benzene'.*'fragile'.*ZeroDivisionError"):
        run("mean(fragile)")


def test_the_deepest_plan_runs(run):
    assert run("filter(true, of=" * 62 + "all" + ")" * 62).valid == 5
    assert run("mean(tpsa + " * 31 + "1" + ")" * 31).answer.shape == "number"


# Each of the 27 rows holds one combination of true, false and undefined.
TRUTHS = list(product([1, 0, None], repeat=3))
formulas = st.recursive(
    st.sampled_from(range(3)),
    lambda inner: (
        st.tuples(st.sampled_from(["and", "or"]), inner, inner) | st.tuples(st.sampled_from(["not", "defined"]), inner)
    ),
)


def written(formula):
    if isinstance(formula, int):
        return f"column('c{formula}') > 0"
    verb, *operands = formula
    return (
        f"{verb}({written(operands[0])})"
        if len(operands) == 1
        else f" {verb} ".join(f"({written(x)})" for x in operands)
    )


def kleene(formula, row):
    """With undefined as one half, `and` is the least and `or` the greatest."""
    if isinstance(formula, int):
        return 0.5 if row[formula] is None else row[formula]
    rules = {"and": min, "or": max, "not": lambda x: 1 - x, "defined": lambda x: x != 0.5}
    return rules[formula[0]](*(kleene(operand, row) for operand in formula[1:]))


@pytest.fixture(scope="module")
def truth_table(tmp_path_factory):
    path = tmp_path_factory.mktemp("logic") / "truths.csv"
    lines = [f"m{place},CC,{','.join(map(str, row))}".replace("None", "") for place, row in enumerate(TRUTHS)]
    path.write_text("\n".join(["name,smiles,c0,c1,c2", *lines]))
    return read_molecules(path), load_library()


@given(formulas)
def test_logic_is_kleenes(truth_table, formula):
    expected = [f"m{place}" for place, row in enumerate(TRUTHS) if kleene(formula, row) == 1]
    assert execute(parse(f"filter({written(formula)})"), *truth_table).answer.value == expected


def test_chunks_that_skip_stereo_perception_get_the_same_values():
    awkward = [
        "C[C@H](C)O",
        "C[C@H]1CC[C@@H](O)CC1",
        "F/C=C/F",
        "F/C(F)=C/F",
        "C[S@](=O)CC",
        "C[N@@H+](C)C",
        "[H]/N=C/C",
    ]
    texts = [*read_molecules().structures, *awkward]
    arguments = {"to": Chem.MolFromSmiles("C[C@H](N)C(=O)O"), "pattern": "[C@H](C)O", "tautomers": False}
    full, flat = ([parse_structure(text, stereo) for text in texts] for stereo in (True, False))
    blind = [operation for operation in load_library().values() if operation.function and not operation.needs_stereo]
    assert len(blind) > 100
    for operation in blind:
        given = {each.name: arguments.get(each.name, each.default) for each in operation.parameters}
        with_stereo, without = ([repr(operation.function(mol, **given)) for mol in mols] for mols in (full, flat))
        assert with_stereo == without, operation.name


def test_a_large_set_still_sees_stereochemistry(run):
    molecules = read_molecules(["C[C@H](C)O", "C[C@H](N)O"] * 150)
    assert set(run("values(smiles_string, of=filter(hbd))", molecules).answer.value.values()) == {
        "CC(C)O",
        "C[C@H](N)O",
    }


def test_thirty_molecules_agree_with_plain_rdkit(run):
    thirty = read_molecules()
    mols = dict(zip(thirty.names, map(Chem.MolFromSmiles, thirty.structures), strict=True))
    weights = {name: Descriptors.MolWt(mol) for name, mol in mols.items()}
    good, heaviest = run("qed_filter(above=0.6); rank_by(mol_weight, top=5)", thirty).answer.parts
    assert good.value == [name for name, mol in mols.items() if QED.qed(mol) > 0.6]
    assert heaviest.value == [name for name, _ in sorted(weights.items(), key=operator.itemgetter(1))[:-6:-1]]


def test_a_lookup_in_a_large_file_parses_only_what_it_names(run, chains, monkeypatch):
    parsed = []
    monkeypatch.setattr(sheet, "parse_structure", lambda text, *_: parsed.append(text) or parse_structure(text))
    result = run("at(heavy_atoms, 'row 3') + at(heavy_atoms, smiles('N'))", chains)
    assert (result.answer.value, parsed) == (5, ["OCCC", "N"])
    assert result.valid == 600
