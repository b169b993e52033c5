import csv

import pytest
from rdkit import Chem

from chemproto.errors import InputError
from chemproto.molecules import read_molecules, write_csv, write_sdf


def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path):
    cells = ["=1+1", "+A1", "(-)-menthol", "-2+3", "@SUM(A1)", " =1", "\t=1", "-1.5e3", -0.5, None, float("nan"), "β"]
    write_csv(tmp_path / "out.csv", ["=heading"], [[cell] for cell in cells])
    with (tmp_path / "out.csv").open(encoding="utf-8", newline="") as file:
        written = [cell for [cell] in csv.reader(file)]
    assert written[:8] == ["'=heading", "'=1+1", "'+A1", "(-)-menthol", "'-2+3", "'@SUM(A1)", "' =1", "'\t=1"]
    assert written[8:] == ["-1.5e3", "-0.5", "", "", "β"]


def test_no_name_or_value_can_end_an_sdf_record(tmp_path):
    molecules = read_molecules({"$$$$": "CCO", "left out": "CCC", "two\nlines": "C[C@H](N)O"})
    values = {"note": ["x\n\n$$$$\ny", "$$$$"], "logp": [None, -0.5]}
    write_sdf(tmp_path / "out.sdf", molecules, ["two\nlines", "$$$$"], values)
    first, second = Chem.SDMolSupplier(str(tmp_path / "out.sdf"))
    assert [Chem.MolToSmiles(mol) for mol in (first, second)] == ["C[C@H](N)O", "CCO"]
    assert (first.GetProp("_Name"), first.HasProp("logp"), second.GetDoubleProp("logp")) == ("two lines", False, -0.5)


def test_an_unwritable_path_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="cannot be written"):
        write_csv(tmp_path / "absent" / "out.csv", ["name"], [])
