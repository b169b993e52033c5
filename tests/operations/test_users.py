"""Users' own operations, and the `operations` command."""

import json
from pathlib import Path
from textwrap import dedent

import pytest
from rdkit import Chem

from chemproto.errors import InputError
from chemproto.molecules import read_molecules
from chemproto.operations import Parameter, load_library, plugins
from chemproto.plans import execute, parse

ROOT = Path(__file__).parents[2]
HEADER = "from __future__ import annotations\nimport chemproto\nfrom rdkit import Chem\n"
HALOGENS = '''
    @chemproto.operation(group="alerts", aliases=["halogen load", "greasiness"], examples="how halogen-rich is it")
    def halogen_fraction(mol: Chem.Mol) -> float:
        """Share of heavy atoms that are
        F, Cl, Br or I.

        More words.
        """
        return sum(atom.GetAtomicNum() in (9, 17, 35, 53) for atom in mol.GetAtoms()) / mol.GetNumHeavyAtoms()
'''


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.py"):
        file = tmp_path / name
        file.write_bytes((HEADER * name.endswith(".py") + dedent(text)).encode())
        return file

    return write


def function(signature, body="return 1", decorator="@chemproto.operation"):
    return f'{decorator}\ndef {signature}:\n    """A test."""\n    {body}\n'


def answer(plan, file, smiles=("CCCl", "CCO")):
    return execute(parse(plan), read_molecules(list(smiles)), load_library(files=[file])).answer.value


def test_a_typed_function_is_listed_and_usable(write, cli):
    file = write(HALOGENS)
    assert answer("max(halogen_fraction)", file) == pytest.approx(1 / 3)
    status, out, _ = cli("operations", "halogen", "load", "--operations", file, "--json")
    [listed] = json.loads(out)
    assert (status, listed["name"], listed["group"]) == (0, "halogen_fraction", "alerts")
    assert listed["description"] == "Share of heavy atoms that are F, Cl, Br or I."
    assert listed["examples"] == ["how halogen-rich is it"]


def test_a_users_alias_means_the_users_operation_in_that_library_alone(write):
    assert "greasiness" not in load_library(files=[write(HALOGENS)])["logp"].aliases
    assert "greasiness" in load_library()["logp"].aliases


def test_an_alias_that_two_operations_claim_means_neither(write):
    marked = "@chemproto.operation(aliases=['twin'])"
    library = load_library(
        files=[write(function("a() -> int", decorator=marked) + function("b() -> int", decorator=marked))]
    )
    assert library["a"].aliases == library["b"].aliases == ()


def test_selection_narrows_what_is_offered_and_keeps_users_files(write):
    study = load_library("study")
    assert [each.name for each in study.offered] == [
        "tpsa_lipinski_filter",
        "qed_filter",
        "rank_by",
        "similarity_search",
    ]
    assert "qed" in study
    assert {each.group for each in load_library("rules, stereo").offered} == {"rules", "stereo"}
    mine = load_library("study", [write(HALOGENS)])
    assert mine.offered[-1].name == "halogen_fraction"
    assert mine == load_library(mine.selection, mine.files) != study
    with pytest.raises(InputError, match="did you mean 'rings'"):
        load_library("ringz")


def test_a_users_operation_takes_a_built_in_name(write):
    assert answer("max(logp)", write(function("logp(mol: Chem.Mol) -> float", "return 42"))) == 42
    assert load_library()["logp"].group == "properties"


def test_a_function_is_cacheable_only_on_request(write):
    kept = function("kept() -> int", decorator="@chemproto.operation(cache=True)")
    library = load_library(files=[write(function("fresh() -> int") + kept), ROOT / "examples" / "groups.yaml"])
    assert [library[name].cacheable for name in ("fresh", "kept", "aminopyrimidine", "logp")] == [False, *[True] * 3]


def test_a_file_imports_the_present_text_of_the_module_beside_it(write, tmp_path):
    text = "from shared_limits import LIMIT\n" + function("limit() -> int", "return LIMIT")
    (tmp_path / "other").mkdir()
    found = []
    for folder, limit in (("", 1), ("", 2), ("other/", 3), ("", 4)):
        write(f"LIMIT = {limit}", f"{folder}shared_limits.py")
        found.append(load_library(files=[write(text, f"{folder}mine.py")])["limit"])
    assert [each.function() for each in found] == [1, 2, 3, 4]
    assert len({each.source for each in found}) == 4


def test_a_module_beside_a_file_hides_no_installed_one(write):
    write("raise ValueError", "colorsys.py")
    assert answer("one", write("import colorsys\n" + function("one() -> int"))) == 1


def test_an_edit_changes_the_digest_and_the_value_at_once(write):
    before = load_library(files=[write(function("one() -> int", "return 1"))])
    after = load_library(files=[write(function("one() -> int", "return 2"))])
    assert (before["one"].function(), after["one"].function()) == (1, 2)
    assert before.digest != after.digest
    assert before["one"].source != after["one"].source


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (function("mean(mol: Chem.Mol) -> float"), "'mean' clashes with a name in the plan language"),
        (function("odd(mol) -> float"), "line 4: operation 'odd': parameter 'mol' has no type"),
        (function("odd(mol: Chem.Mol)"), "'odd': its result has no type"),
        (function("odd(x: list[int]) -> int"), r"'odd': parameter 'x' is a list\[int\]"),
        (function("odd(x: Nothing) -> int"), "'odd'.*Nothing"),
        (function("odd(*x: int) -> int"), "'odd': parameter 'x'"),
        (function("odd(x: int | None = None) -> int"), "'odd': the default"),
        (function("odd() -> int") * 2, "'odd' is defined twice"),
        ("@chemproto.operation\ndef odd() -> int:\n    return 1", "'odd' has no docstring"),
        ("def odd(:", "SyntaxError.*line 4"),
        ("import no_such_package", "line 4: ModuleNotFoundError"),
        ("raise SystemExit(0)", "line 4: SystemExit"),
        ("x = 1", "no operations found"),
    ],
)
def test_a_faulty_python_file_is_named_with_its_fault(write, text, message):
    with pytest.raises(InputError, match=f"mine.py.*{message}"):
        load_library(files=[write(text)])


@pytest.mark.parametrize(("body", "cause"), [("return 1 / 0", "ZeroDivisionError"), ("return 'x'", "returned 'x'")])
def test_a_function_that_fails_is_named_with_the_molecule(write, body, cause):
    with pytest.raises(InputError, match=f"'odd' failed on CCCl: .*{cause}"):
        answer("sum(odd)", write(function("odd(mol: Chem.Mol) -> float", body)))


def test_none_is_undefined_and_a_function_cannot_spoil_the_molecule(write):
    body = "mol.GetAtomWithIdx(0).SetAtomicNum(7)"
    spoil = load_library(files=[write(function("spoil(mol: Chem.Mol) -> float | None", body))])["spoil"]
    mol = Chem.MolFromSmiles("CC")
    assert (spoil.function(mol), Chem.MolToSmiles(mol)) == (None, "CC")


def test_an_installed_package_adds_operations(write, tmp_path, monkeypatch):
    write(HALOGENS, "halogen_plugin.py")
    (tmp_path / "plugin-1.dist-info").mkdir()
    write("Name: plugin\nVersion: 1\n", "plugin-1.dist-info/METADATA")
    write("[chemproto.operations]\nhalogens = halogen_plugin\n", "plugin-1.dist-info/entry_points.txt")
    monkeypatch.syspath_prepend(tmp_path)
    plugins.installed_operations.cache_clear()
    try:
        assert load_library()["halogen_fraction"].function(Chem.MolFromSmiles("CF")) == 0.5
    finally:
        plugins.installed_operations.cache_clear()


def test_yaml_groups_and_named_plans():
    file = ROOT / "examples" / "groups.yaml"
    assert answer("sum(aminopyrimidine)", file, ["Nc1ncccn1", "Nc1ccncn1"]) == 1
    assert len(answer("cns_candidates", file, ["CCO", "OCCO"])) == 1
    assert answer("cns_candidates(limit=5)", file, ["CCO", "OCCO"]) == []


def test_yaml_text_is_not_retyped_and_survives_a_bom_and_crlf(write):
    file = write("\ufeff- name: n_o\r\n  description: N-O bonds.\r\n\r\n  smarts: NO\r\n  aliases: no\r\n", "a.yaml")
    assert answer("sum(n_o)", file, ["CNO", "CCO"]) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("smarts: [OX2H]", "'odd': smarts must be text; put quotes"),
        ("smarts: [OX2H]c", "line 3: .*put quotes"),
        ("smarts: C(", "'odd': pattern"),
        ("smart: C", "did you mean 'smarts'"),
        ("smarts: CO\n  match: CN", "misses its match, CN"),
        ("smarts: CO\n  near_miss: CCO", "matches its near_miss"),
        ("function: os:getcwd", "unknown key 'function'"),
        ("group: mine", "either smarts or plan"),
        ("smarts: C\n  smarts: N", "duplicate key"),
        ("plan: all\n  parameters: {x: float}", "unknown parameter type 'float'"),
        ("plan: all\n  parameters: {x: {default: many}}", "'many' is not a number"),
    ],
)
def test_a_faulty_yaml_file_is_named_with_its_fault(write, text, message):
    with pytest.raises(InputError, match=f"mine.yaml.*{message}"):
        load_library(files=[write(f"- name: odd\n  description: A test.\n  {text}\n", "mine.yaml")])


def test_the_example_library_loads_only_on_request():
    file = ROOT / "examples" / "business.py"
    assert "patent_expiry" not in load_library()
    plan = (
        "patent_expiry(filed=2009); batch_cost(grams=250, price_per_gram=1.2); dose(body_weight=70, mg_per_kg=5);"
        "percent_yield(actual=3, theoretical=4); stock_volume(stock=10, target=1, volume=50);"
        "break_even_units(fixed_cost=1000, margin=4)"
    )
    assert [part.value for part in answer(plan, file)] == [2029, 300, 350, 75, 5, 250]
    grams = load_library(files=[file])["batch_cost"].parameters[0]
    assert grams == Parameter("grams", "number", None, "g", grams.aliases)
    assert "batch size" in grams.aliases


@pytest.mark.parametrize(
    ("words", "first"), [("PSA", "tpsa"), ("NumHDonors", "hbd"), ("sulphonamides", "sulfonamide"), ("greasy", "logp")]
)
def test_search_puts_the_closest_first(cli, words, first):
    assert cli("operations", words)[1].startswith(f"{first} ->")


def test_the_listing_has_every_operation_and_a_miss_says_so(cli):
    assert [each["name"] for each in json.loads(cli("operations", "--json")[1])] == list(load_library())
    assert "qed_filter" in cli("operations", "--library", "study")[1]
    status, out, err = cli("operations", "melting", "--json")
    assert (status, json.loads(out)) == (0, [])
    assert "melting" in err
    assert cli("operations", "--operations", "absent.py")[0] == 2


def test_the_reference_page_is_current(cli):
    page = (ROOT / "docs" / "operations-reference.md").read_text(encoding="utf-8")
    current = page == cli("operations", "--markdown")[1]
    assert current, "run: chemproto operations --markdown > docs/operations-reference.md"
