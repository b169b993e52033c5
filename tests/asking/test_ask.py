import csv
import json
import subprocess
import sys

import pandas as pd
import pytest
from rdkit import Chem
from scripted import Scripted

import chemproto
from chemproto.harness import registry


def test_json_has_the_contracts_keys(cli):
    status, out, _ = cli("ask", "What does aspirin weigh?", "--json")
    printed = json.loads(out)
    assert status == 0
    assert printed["answer"] == {"number": pytest.approx(180.159)}  # C9H8O4
    assert printed["plan"] == 'at(mol_weight, "aspirin")'
    assert printed["molecules"] == {"valid": 30, "invalid": 0}
    assert printed["model_calls"] == 0
    assert 0 < printed["wire_bytes"] <= 100
    assert any("MolWt" in note for note in printed["notes"])


def test_a_unit_and_a_caveat_are_said_once(tmp_path):
    path = tmp_path / "assay.csv"
    path.write_text("name,smiles,IC50 (nM)\nethane,CC,10\npropane,CCC,30\nbutane,CCCC,>100\n")
    reply = chemproto.ask("What is the mean IC50?", path).reply
    assert reply == "The answer is 20 nM.\nNote: Of the measured values only: 1 bound left out."


def test_a_declined_part_gives_status_3_and_the_rest(cli):
    status, out, _ = cli("ask", "How many rings has caffeine, and what is its melting point?")
    assert status == 3
    assert "The answer is 2." in out
    assert "'melting point'" in out


def test_the_table_shows_the_values_that_decided(cli):
    _, out, _ = cli("ask", "Which weigh less than 130 Da?")
    assert out.splitlines()[2:4] == ["name       mol_weight", "metformin      129.17"]


def test_a_plan_runs_as_written(cli):
    _, out, _ = cli("ask", "--plan", "count(filter(phosphorus))", "--json")
    assert json.loads(out)["answer"] == {"number": 0}


@pytest.mark.parametrize(
    "words",
    [
        [""],
        ["x" * 20_000],
        ["--plan", "filter(tpsaa < 1)"],
        ["MW > 1", "--out", "a.txt"],
        ["MW > 1", "--protocol", "z"],
    ],
)
def test_bad_input_gets_one_line(cli, words):
    status, out, err = cli("ask", *words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_exports(cli, tmp_path):
    source = tmp_path / "mine.csv"
    source.write_text("name,smiles\n=cmd,CCO\npropane,CCC\nbad,C1\n")
    for name in ("out.csv", "out.sdf"):
        cli("ask", "Which contain oxygen?", "--molecules", source, "--out", tmp_path / name)
    assert list(csv.reader((tmp_path / "out.csv").open())) == [["name", "smiles", "oxygen"], ["'=cmd", "CCO", "1"]]
    assert [Chem.MolToSmiles(mol) for mol in Chem.SDMolSupplier(str(tmp_path / "out.sdf"))] == ["CCO"]
    assert cli("ask", "Which contain oxygen?", "--molecules", source, "--out", source)[0] == 2
    assert "propane" in source.read_text()


def test_python_takes_smiles_and_frames():
    assert chemproto.ask("How many have a ring?", ["CCO", "c1ccccc1"]).answer == {"number": 1}
    response = chemproto.ask("heaviest", pd.DataFrame({"name": ["<b>", "small"], "smiles": ["CCCC", "C"]}))
    assert response.frame["name"].tolist() == ["<b>"]
    assert "&lt;b&gt;" in response._repr_html_()
    assert "<svg" in response._repr_html_()


def test_an_answer_may_be_larger_than_any_handoff():
    names = [f"{number:0>12000}" for number in range(90)]  # over a megabyte in all
    response = chemproto.ask("Which contain carbon?", pd.DataFrame({"name": names, "smiles": "CC"}))
    assert response.answer == {"molecules": names}


def test_the_cascade_does_not_let_a_model_guess(cli):
    with Scripted(*["filter(mol_weight > 100)"] * 4) as endpoint:
        status, out, _ = cli("ask", "Which melt above 100?", "--protocol", "cascade", "--json", *endpoint.flags)
    assert (status, json.loads(out)["answer"]) == (3, {"abstain": True})
    assert json.loads(out)["model_calls"] > 0


def test_ask_loads_no_heavy_library():
    heavy = "{'torch', 'openai', 'pandas', 'pydantic'}"
    code = f"import sys; from chemproto.cli import main; main(['ask', 'logP > 4']); print({heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.endswith("set()\n")


def test_what_an_operation_prints_stays_out_of_the_json(cli, write):
    function = "def one(mol: Chem.Mol) -> int:\n    'One.'\n    print('called')\n    return 1"
    file = write("o.py", f"import chemproto\nfrom rdkit import Chem\nprint('loaded')\n@chemproto.operation\n{function}")
    _, out, err = cli("ask", "--plan", "sum(one)", "--operations", file, "--json", "--no-cache")
    assert json.loads(out)["answer"] == {"number": 30} and "called" in err
    assert json.loads(cli("operations", "one", "--operations", file, "--json")[1])


def test_a_protocol_from_a_file_gives_its_reply_and_no_empty_export(cli, write, monkeypatch):
    monkeypatch.setattr("chemproto.harness.registry._protocols", dict(registry._protocols))
    source = "import chemproto\n@chemproto.protocol(calls=0)\ndef mine(trial):\n    return {}"
    molecules = write("m.csv", "name,smiles\na,CCO\nb,CCC\nbad,C1\n")
    words = "ask", "Heaviest?", "--molecules", molecules, "--protocol", write("p.py", source.format("'It is a.'"))
    printed = json.loads(cli(*words, "--json")[1])
    assert (printed["reply"], printed["molecules"]) == ("It is a.", {"valid": 2, "invalid": 1})
    assert cli(*words, "--out", "out.csv")[0] == 2 and not molecules.with_name("out.csv").exists()
    write("p.py", source.format("None"))
    assert "the solver returned None; return a string" in cli(*words)[2]
