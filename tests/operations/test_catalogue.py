"""Sweeps over the whole built-in catalogue."""

import json
import math
import re
import subprocess
import sys
from collections import defaultdict

import pytest
from rdkit import Chem
from rdkit.Chem import QED, Descriptors, rdMolDescriptors
from ruamel.yaml import YAML

from chemproto.molecules import parse_structure, read_molecules
from chemproto.operations import load_library
from chemproto.operations.builtin import PACKAGE, builtin_operations, read_table
from chemproto.operations.library import RESERVED
from chemproto.plans import VERBS

LIBRARY = load_library()
RECORDS = [record for table in sorted((PACKAGE / "catalogue").glob("*.yaml")) for record in read_table(table)]
PROPERTIES = {name: each for name, each in LIBRARY.items() if each.function and not each.parameters}
THIRTY = list(read_molecules().structures)
AWKWARD = [
    "C", "[H][H]", "[Fe]", "*CC*", "CC(=O)[O-].[Na+]", "C[Se]C", "[2H]C([2H])([2H])O", "[CH3]", "N->[Pt](<-N)(Cl)Cl",
    "F[S]1(F)(F)(F)CC1", "C12C3C4C1C5C2C3C45", "C[N+](C)(C)CC(=O)[O-]", "C1CCCC#CCC1",
    "Cl[Pt]1(Cl)<-n2ccccc2-c2ccccn->12", "C[C@H](N)[C@@H](C)O |&1:1,3|",
]  # fmt: skip
TYPES = {"number": (int, float), "count": (int,), "boolean": (bool,), "text": (str,)}


def owners():
    found = defaultdict(set)
    for name, each in LIBRARY.items():
        for phrase in (name, *each.aliases):
            found[phrase.lower()].add(name)
    return found


def test_every_operation_is_defined_and_has_vocabulary():
    assert len(LIBRARY) == len(builtin_operations()) >= 450
    for each in LIBRARY.values():
        assert re.fullmatch(r"[A-Z].{8,}\.", each.description), each.name
        assert len(set(each.examples)) >= 3, each.name
        assert each.returns == "plan" or each.cost > 0, each.name


@pytest.mark.parametrize("table", sorted((PACKAGE / "catalogue").glob("*.yaml")), ids=lambda table: table.stem)
def test_the_quick_reader_agrees_with_a_yaml_parser(table):
    entries = read_table(table)
    for entry in entries:
        if "arguments" in entry:  # the base loader keeps every scalar as text
            entry["arguments"] = [each if isinstance(each, str) else json.dumps(each) for each in entry["arguments"]]
    assert entries == YAML(typ="base").load(table)


def test_a_table_of_patterns_is_a_valid_users_file():
    mine = load_library(files=[PACKAGE / "catalogue" / "carbocycles.yaml"])["naphthalene"]
    assert (mine.group, mine.aliases) == ("user", LIBRARY["naphthalene"].aliases)
    assert mine.function(Chem.MolFromSmiles("c1ccc2cc3ccccc3cc2c1")) == 2


def test_an_alias_has_one_owner_however_it_is_spelled():
    folded = defaultdict(set)
    for phrase, names in owners().items():
        folded[re.sub(r"(?<=...)s$", "", re.sub(r"[\s_–-]", "", phrase))] |= names
    shared = {phrase: names for phrase, names in folded.items() if len(names) > 1}
    assert shared == {"frarn": {"aromatic_nitrogens", "fr_ArN"}}  # RDKit has both fr_Ar_N and fr_ArN
    assert all(len(names) == 1 for names in owners().values())


def test_an_adjective_or_an_example_has_one_owner():
    phrases = [word for each in LIBRARY.values() for word in (*each.high, *each.low, *each.examples) if word != "good"]
    assert len(phrases) == len(set(phrases))


def test_no_two_operations_share_a_definition():
    keys = ("function", "arguments", "item", "smarts", "plan")
    assert len({str([record.get(key) for key in keys]) for record in RECORDS}) == len(RECORDS)


def test_the_plan_languages_words_are_reserved():
    assert {word for word in VERBS if word.isidentifier()} <= RESERVED
    assert RESERVED.isdisjoint(LIBRARY)


def test_each_smarts_has_a_match_and_a_near_miss():
    patterns = [record for record in RECORDS if "smarts" in record]
    groups = [record for record in patterns if LIBRARY[record["name"]].group not in ("atoms", "bonds", "elements")]
    assert len(groups) >= 120
    for record in patterns:
        count = LIBRARY[record["name"]].function
        assert count(Chem.MolFromSmiles(record["match"])) > 0, record["name"]
        assert count(Chem.MolFromSmiles(record["near_miss"])) == 0, record["name"]


@pytest.mark.parametrize("smiles", [*AWKWARD, *THIRTY[::10]])
def test_every_value_has_its_type_and_no_operation_disturbs_another(smiles, capfd):
    shared = parse_structure(smiles)
    for name, each in PROPERTIES.items():
        value = each.function(shared)
        assert value is None or (type(value) in TYPES[each.returns] and value != ""), name
        assert not isinstance(value, float) or math.isfinite(value), name
        assert value == pytest.approx(each.function(parse_structure(smiles))), name
    assert Chem.MolToSmiles(shared) == Chem.MolToSmiles(parse_structure(smiles))
    assert capfd.readouterr() == ("", "")


def test_every_rdkit_name_leads_to_rdkits_value():
    rdkit = dict(Descriptors.descList)
    rdkit |= {f"MQN{item + 1}": lambda mol, item=item: rdMolDescriptors.MQNs_(mol)[item] for item in range(42)}
    matches = [record["match"] for record in RECORDS if "smarts" in record and "*" not in record["match"]]
    # One mixture of every pattern's match tests each counter on its own group.
    groups = [Chem.MolFromSmiles(".".join(smiles for smiles in matches if "[2H]" not in smiles))]
    drugs = [Chem.MolFromSmiles(smiles) for smiles in THIRTY]
    named = owners()
    for identifier, function in rdkit.items():
        [name] = named[identifier.lower()]
        for mol in drugs + groups if identifier.startswith("fr_") else drugs:
            assert LIBRARY[name].function(mol) == pytest.approx(function(mol)), identifier


def test_qeds_bound_is_never_below_it_and_prunes():
    bound = LIBRARY["qed"].upper_bound
    fragments = [record["match"] for record in RECORDS if "smarts" in record]
    for mol in map(Chem.MolFromSmiles, [*THIRTY, *AWKWARD, *fragments]):
        assert bound(mol) >= QED.qed(mol), Chem.MolToSmiles(mol)
    values = sorted(QED.qed(Chem.MolFromSmiles(smiles)) for smiles in THIRTY)
    assert sum(bound(Chem.MolFromSmiles(smiles)) < values[-3] for smiles in THIRTY) >= 10


def test_qeds_bound_holds_on_approved_drugs(bench_data):
    for mol in map(parse_structure, read_molecules(bench_data / "data" / "drugs.csv").structures):
        assert LIBRARY["qed"].upper_bound(mol) >= QED.qed(mol)


def test_loading_imports_no_chemistry():
    script = "import sys, chemproto.operations as o; o.load_library(); assert not {'rdkit', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
