import gzip
import io
import json
import pickle
import zipfile

import pandas as pd
import pytest
from rdkit import Chem
from rdkit.Chem import Descriptors

from chemproto.errors import InputError
from chemproto.molecules import parse_structure, read_molecules, sheets, table


def record(smiles, title="", **fields):
    mol = Chem.MolFromSmiles(smiles)
    mol.SetProp("_Name", title)
    return Chem.MolToMolBlock(mol) + "".join(f">  <{key}>\n{value}\n\n" for key, value in fields.items()) + "$$$$\n"


def smiles_of(molecules):
    return [Chem.MolToSmiles(parse_structure(text)) for text in molecules.structures]


def workbook(**rows_by_sheet):
    """The least that makes an XLSX file."""

    def cell(value):
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"

    content, listed, links = io.BytesIO(), "", ""
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as file:
        for name, rows in rows_by_sheet.items():
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            file.writestr(f"xl/worksheets/{name}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>")
            listed += f'<sheet name="{name}" r:id="{name}"/>'
            links += f'<Relationship Id="{name}" Type="{OFFICE}/worksheet" Target="worksheets/{name}.xml"/>'
        file.writestr("xl/workbook.xml", f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>')
        file.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        root = f'<Relationship Id="book" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
        file.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
    return content.getvalue()


OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SDF = record("CCO", ID="a", pKa=15.9) + record("CCN", ID="b", note="two\nlines")


@pytest.mark.parametrize(
    "text",
    [SDF, SDF.replace("\n", "\r\n"), SDF.removesuffix("\n\n$$$$\n"), SDF.strip(), SDF.replace("$$$$", "$$$$\n")],
    ids=["clean", "crlf", "no last mark", "trimmed", "blank lines between"],
)
def test_sdf_records_and_fields(saved, text):
    molecules = read_molecules(saved(gzip.compress(text.encode()), "a.SDF.gz"))
    assert (molecules.names, smiles_of(molecules)) == (["a", "b"], ["CCO", "CCN"])
    assert dict(molecules.columns) == {"pKa": [15.9, None], "note": [None, "two\nlines"]}


def test_a_broken_sdf_record_costs_only_itself(saved):
    broken = record("CCC", "b").replace("M  END\n", "")
    molecules = read_molecules(saved(record("CCO", "a") + broken + record("CCN", "c"), "a.sdf"))
    assert molecules.names == ["a", "b", "c"]
    assert parse_structure(molecules.structures[2]).GetNumAtoms() == 3


def test_joined_molfiles_are_refused(saved):
    with pytest.raises(InputError, match="record 1: holds a second structure"):
        read_molecules(saved((record("CCO") * 2).replace("$$$$\n", ""), "a.sdf"))


def test_an_endless_sdf_record_is_refused(saved):
    with pytest.raises(InputError, match="record 3: over the limit"):
        read_molecules(saved(gzip.compress(SDF.encode() + b"x\n" * 20_000_000, 1), "a.sdf.gz"))


def test_an_sdf_field_can_be_the_structure(saved):
    path = saved(record("CCO", "a", parent="CCC"), "a.sdf")
    assert read_molecules(path, smiles_column="parent").structures == ["CCC"]


def test_a_large_sdf_stays_on_disk(saved, monkeypatch):
    monkeypatch.setattr(table, "_IN_MEMORY", 1_000)
    molecules = read_molecules(saved(record("CCO") * 1_200 + record("CCN", late=1), "a.sdf"))
    assert not isinstance(molecules.structures, list)
    assert smiles_of(pickle.loads(pickle.dumps(molecules))) == ["CCO"] * 1_200 + ["CCN"]
    assert [" N " in text for text in (*molecules.structures[1_199:], molecules.structures[0])] == [False, True, False]
    assert molecules.columns["late"] == [None] * 1_200 + [1]


def test_molblocks_in_cells(saved):
    molblock = Chem.MolToMolBlock(Chem.MolFromSmiles("CCO"))
    molecules = read_molecules(saved(f'id;Molecule\na;"{molblock}"\nb;"{molblock}"\n'))
    assert (molecules.names, smiles_of(molecules)) == (["a", "b"], ["CCO", "CCO"])


def test_the_first_sheet_with_molecules_is_read_and_the_others_named(saved):
    content = workbook(
        Notes=[["Exported today"], ["SMILES are from the registry"]],
        Hits=[["Screen 4"], [], ["ID", "SMILES", "pIC50"], [1001, "CCO", 6.5]],
        Misses=[["ID", "SMILES"], [1002, "CCN"]],
    )
    path = saved(content, "screen.xlsx")
    molecules = read_molecules(path)
    assert (molecules.names, list(molecules.rows), dict(molecules.columns)) == (["1001"], [4], {"pIC50": [6.5]})
    assert "'screen.xlsx#Misses'" in molecules.notes[0] and "Notes" not in molecules.notes[0]
    assert read_molecules(f"{path}#Misses").names == ["1002"]
    with pytest.raises(InputError, match="did you mean 'Misses'"):
        read_molecules(f"{path}#Miss")


def test_damaged_and_oversized_files_are_refused(saved, monkeypatch):
    content = workbook(Hits=[["SMILES"], *[["CCO"]] * 1_000])
    with pytest.raises(InputError, match="not a readable workbook"):
        read_molecules(saved(content[:200], "a.xlsx"))
    with pytest.raises(InputError, match="not a readable Parquet file"):
        read_molecules(saved(b"PAR1 and no more", "a.parquet"))
    monkeypatch.setattr(sheets, "MAX_WORKBOOK", 20_000)
    with pytest.raises(InputError, match="over the limit"):
        read_molecules(saved(content, "a.xlsx"))


def test_oversized_parquet_rows_are_refused(tmp_path):
    pd.DataFrame({"smiles": ["C" * 11_000_000]}).to_parquet(tmp_path / "a.parquet")
    with pytest.raises(InputError, match="over the limit"):
        read_molecules(tmp_path / "a.parquet")


def test_frames_and_parquet(tmp_path):
    frame = pd.DataFrame({"SMILES": ["CCO", None], "n": pd.array([1, None], "Int64")}, index=["a", "b"])
    frame.to_parquet(tmp_path / "a.parquet")
    with_molecules = frame.assign(SMILES=[Chem.MolFromSmiles("CCO"), None])
    for source in (frame, tmp_path / "a.parquet", with_molecules):
        molecules = read_molecules(source)
        assert (molecules.names, molecules.structures) == (["a", "b"], ["CCO", ""])
        assert dict(molecules.columns) == {"n": [1, None]}


def test_a_list_keeps_every_entry():
    molecules = read_molecules(["CCO", "", None, float("nan")])
    assert (molecules.names, molecules.structures) == (["row 1", "row 2", "row 3", "row 4"], ["CCO", "", "", ""])
    for source in ([], pd.DataFrame(), 7):
        with pytest.raises(InputError):
            read_molecules(source)


def test_public_files(bench_data):
    folder = bench_data / "data" / "molecule-files"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        molecules, valid = read_molecules(folder / name), []
        for text in molecules.structures:
            try:
                valid.append(parse_structure(text))
            except ValueError:
                continue
        found = {
            "records": len(set(molecules.names)),
            "valid": len(valid),
            "invalid": len(molecules) - len(valid),
            "mean_mol_weight": round(sum(map(Descriptors.MolWt, valid)) / len(valid), 4),
            "tpsa_below_90": sum(Descriptors.TPSA(mol) < 90 for mol in valid),
        }
        assert found == expected, name
