import random

import pytest
import rdkit
from rdkit import Chem
from rdkit.Chem import QED

from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import Engine, cache, engine, execute, parse

KEEP = Engine(cache=True)


@pytest.fixture(autouse=True)
def no_pool(monkeypatch):
    monkeypatch.setattr(engine, "POOL_SECONDS", 1e9)


def test_nothing_is_kept_unless_asked(run, log, columns_folder):
    logged, calls = log
    run(f"max({logged})"), run(f"max({logged})")
    assert len(calls()) == 10
    assert not columns_folder.exists()


def test_a_second_question_computes_only_what_the_first_left_out(run, log):
    logged, calls = log
    run(f"filter(hbd and {logged} > 3)", engine=KEEP)
    assert len(calls()) == 3
    for _ in range(2):
        result = run(f"sum({logged})", engine=KEEP)
        assert (result.answer.value, len(calls())) == (18, 5)
        assert not any("undefined" in note for note in result.notes)


def test_what_the_cache_holds_never_shows_in_a_result(run, chains):
    tests = ["carbons_per_oxygen > 2", "defined(hbd / rings)", "formula == 'C3H8O'", "logp < 1", "tpsa / hbd > 1"]
    molecules = read_molecules([*chains.structures[:260], "c1ccccc1", "C1CC", "CC", "Oc1ccccc1"])
    chooser = random.Random(0)
    for _ in range(25):
        one, two, three = chooser.sample(tests, 3)
        text = f"filter({one} {chooser.choice(['and', 'or'])} not {two}); percent({three}, of=filter({one}))"
        kept, fresh = run(text, molecules, KEEP), run(text, molecules)
        assert (kept, kept.tables) == (fresh, fresh.tables)


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:-1] + b"\x7f", lambda _: b""]
)
def test_a_damaged_file_is_computed_again(run, columns_folder, damage):
    text = "values(mol_weight); values(formula)"
    first = run(text, engine=KEEP)
    for path in columns_folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert run(text, engine=KEEP) == first


def test_an_edited_file_or_function_or_argument_is_not_answered_from_the_cache(write):
    def total(smiles, factor, argument):
        code = f'''
            from rdkit import Chem
            from chemproto.operations import operation

            @operation
            def scaled(mol: Chem.Mol, plus: int) -> int:
                """Scaled size."""
                return mol.GetNumAtoms() * {factor} + plus
            '''
        molecules = read_molecules(write("one.csv", f"name,smiles\na,{smiles}\n"))
        library = load_library(files=[write("scaled.py", code)])
        return execute(parse(f"sum(scaled({argument}))"), molecules, library, KEEP).answer.value

    assert [total("CC", 2, 0), total("CCC", 2, 0), total("CCC", 3, 0), total("CCC", 3, 1)] == [4, 6, 9, 10]


def test_another_rdkit_computes_again(run, log, monkeypatch):
    logged, calls = log
    run(f"max({logged})", engine=KEEP)
    monkeypatch.setattr(rdkit, "__version__", "2099.01.1")
    run(f"max({logged})", engine=KEEP)
    assert len(calls()) == 10


def test_a_spelled_out_structure_stays_out_of_the_cache(run):
    sizes = [run(f"at(heavy_atoms, smiles('{smiles}'))", engine=KEEP).answer.value for smiles in ("CC", "CCCCC")]
    assert sizes == [2, 5]


def test_the_size_is_bounded(run, columns_folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 200)
    run("max(tpsa); max(logp); max(hbd); max(hba); max(rings)", engine=KEEP)
    assert 0 < sum(path.stat().st_size for path in columns_folder.iterdir()) <= 200


def test_a_cache_that_cannot_be_written_costs_only_time(run, write, monkeypatch):
    monkeypatch.setenv("CHEMPROTO_CACHE", str(write("a-file", "")))
    assert run("max(heavy_atoms)", engine=KEEP).answer.value == 6


def test_pruning_by_an_upper_bound_is_exact(run):
    ends = ["C", "F", "Cl", "O", "N", "OC", "C#N", "CCCCCCCCCC", "OCCOCCOCCO", "c2ccccc2", "C(=O)O", "N2CCOCC2"]
    cores = ["c1cc({})ccc1{}", "C1CC({})CCC1{}", "c1nc({})ccc1{}", "C({})CCCCCC(=O)N{}", "c1c({})sc(Br)c1{}"]
    smiles = [core.format(one, two) for core in cores for one in ends for two in ends]
    molecules = read_molecules([*smiles, "C1CC"])
    scores = [round(QED.qed(Chem.MolFromSmiles(text)), 11) for text in smiles]
    order = [molecules.names[place] for place in sorted(range(len(smiles)), key=lambda place: -scores[place])]
    for top, skip in [(3, 0), (10, 2), (1, 0)]:  # the later ones start from the cached values and bounds
        result = run(f"rank(qed, desc, top={top}, skip={skip})", molecules, KEEP)
        assert result.answer.value == order[skip : skip + top]
        assert result.answer.ties == run(f"rank(qed + 0, desc, top={top}, skip={skip})", molecules).answer.ties
        assert result.valid == len(smiles)


def test_a_users_column_stays_off_the_disk_unless_they_ask(run, columns_folder):
    run("max(carbons_per_oxygen)", engine=KEEP)
    assert len(list(columns_folder.iterdir())) == 1  # which records are valid
