import zipfile

import pytest
from rdkit import Chem

from chemproto.errors import InputError
from chemproto.molecules import is_unit, parse_structure, read_molecules
from chemproto.molecules.saving import save


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("IC50 (nM)", [("IC50", "nM"), ("pIC50", "")]),
        ("herg_ic50_um", [("herg_ic50", "um"), ("herg_pic50", "")]),
        ("Ki [µM, human]", [("Ki (human)", "µM"), ("pKi (human)", "")]),
        ("pEC50", [("pEC50", ""), ("EC50", "nM")]),
        ("LOG HLM_CLint (mL/min/kg)", [("LOG HLM_CLint", ""), ("HLM_CLint", "mL/min/kg")]),
        (
            "measured log solubility in mols per litre",
            [("measured log solubility", ""), ("measured solubility", "mols per litre")],
        ),
        ("% inhibition at 10 uM", [("inhibition at 10 uM", "%")]),
        ("Papp (10^-6 cm/s)", [("Papp", "10^-6 cm/s")]),
        ("log D", [("log D", "")]),
        ("pKa", [("pKa", "")]),
    ],
)
def test_a_heading_gives_a_name_a_unit_and_another_scale(saved, heading, expected):
    measures = read_molecules(saved(f'name,smiles,"{heading}"\na,CCO,2\n')).measures
    assert [(each.short_name, each.unit) for each in measures] == expected


def test_units():
    assert all(map(is_unit, ["nM", "μM", "micromolar", "ug.mL-1", "uL/min/mg", "kDa", "Å²", "hours", "%", "kcal/mol"]))
    assert not any(map(is_unit, ["", "rat", "10 uM", "A", "as", "n", "in"]))


@pytest.mark.parametrize(
    ("cells", "kind", "labels", "shown"),
    [
        (["1", "4", "2b", "4"], "label", ["1", "4", "2b"], ["1", "4", "2b", "4"]),
        (["A|B", "B; C"], "label", ["A", "B", "C"], ["A|B", "B; C"]),
        (["Y", "n", ""], "boolean", ["Y", "n"], ["Y", "n", ""]),
        (["5 nM", "≥ 2 uM", "7nM", "n.d."], "number", [], ["5 nM", "≥2000 nM", "7 nM", ""]),
        (["13/02/2024", "01/03/2024"], "date", [], ["2024-02-13", "2024-03-01"]),
        (["02/13/2024", "01/03/2024"], "date", [], ["2024-02-13", "2024-01-03"]),
        (["4-Mar-26", "March 5, 2026", "2026/03/06"], "date", [], ["2026-03-04", "2026-03-05", "2026-03-06"]),
    ],
)
def test_kinds(saved, cells, kind, labels, shown):
    molecules = read_molecules(saved("name,smiles,x\n" + "".join(f'm{n},CCO,"{x}"\n' for n, x in enumerate(cells))))
    [measure] = molecules.measures
    assert (measure.kind, measure.labels, molecules.column_text("x")) == (kind, labels, shown)


def test_a_row_of_units_is_no_record(saved):
    molecules = read_molecules(saved("name,smiles,Ki,Ki qualifier\n,,(uM),\na,CCO,2,>\n"))
    assert (molecules.names, list(molecules.rows), molecules.column_text("Ki")) == (["a"], [3], [">2 uM"])


@pytest.mark.parametrize(
    "smiles",
    ["CC(=O)Nc1ccccc1", "O=c1cc[nH]c(=O)[nH]1", "O=c1cc[nH]cc1", "Nc1ccncc1", "Nc1ccccn1", "NC(N)=S", "Oc1cccnc1",
     "CC(=O)N[C@@H](C)C(N)=O", "COC(C)=N", "O=C1CCC(=O)N1", "CC(=O)NO", "NS(=O)(=O)c1ccccc1"],
)  # fmt: skip
def test_an_inchi_gives_the_usual_tautomer(smiles):
    assert Chem.MolToSmiles(parse_structure(Chem.MolToInchi(Chem.MolFromSmiles(smiles)))) == Chem.CanonSmiles(smiles)


def test_an_alias_is_its_group_or_else_invalid():
    def toluene(alias):
        return Chem.MolToMolBlock(Chem.MolFromSmiles("Cc1ccccc1")).replace("M  END", f"A    1\n{alias}\nM  END")

    assert Chem.MolToSmiles(parse_structure(toluene("NO2").lstrip())) == Chem.CanonSmiles("[O-][N+](=O)c1ccccc1")
    with pytest.raises(ValueError, match="alias 'PEG'"):
        parse_structure(toluene("PEG"))


def test_cyrillic_names(saved):
    assert read_molecules(saved("name,smiles\nаспирин,CCO\nэтанол,CC\n".encode("cp1251"))).names == [
        "аспирин",
        "этанол",
    ]


def test_bindingdb(saved):
    header = "BindingDB Reactant_set_id\tLigand SMILES\tBindingDB Ligand Name\tNumber of Protein Chains in Target\n"
    assert read_molecules(saved(f"{header}7\tCCO\tK1\t1\n8\tCCN\tK2\t2\tMKVLA\n", "a.tsv")).names == ["K1", "K2"]


def test_an_archive_must_hold_one_table(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        archive.writestr("README.txt", "Hits")
        archive.writestr("hits.csv", "name,smiles\na,CCO\n")
    assert read_molecules(path).names == ["a"]
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("misses.csv", "name,smiles\nb,CCN\n")
    with pytest.raises(InputError, match=r"hits\.csv, misses\.csv"):
        read_molecules(path)


GERMAN = "ID;SMILES;IC50;made;note\n;;nM;;\n007;CCO;>1.200;01.02.2024;=1+1\n008;CCN;0,5;13.02.2024;x\n"


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".sdf"])
def test_a_saved_table_reads_as_its_source_did(saved, tmp_path, suffix):
    save(path := tmp_path / f"out{suffix}", read_molecules(saved(GERMAN)), ["007"], {"rings": [0]})
    again = read_molecules(path)
    assert (again.names, list(again.columns)) == (["007"], ["IC50 (nM)", "made", "note", "rings"])
    assert [*again.column_text("IC50"), *again.column_text("made")] == [">1200 nM", "2024-02-01"]
    assert again.columns["note"][0].lstrip("'") == "=1+1"


@pytest.mark.parametrize(("suffix", "mark"), [(".svg", b"<svg"), (".png", b"PNG")])
def test_a_picture_shows_the_deciding_values(saved, tmp_path, suffix, mark):
    molecules, pictures = read_molecules(saved(GERMAN)), []
    for value in ("<1", "<2"):
        save(path := tmp_path / f"out{suffix}", molecules, molecules.names, {"IC50": [value, 0.5]})
        pictures.append(path.read_bytes())
    assert mark in pictures[0] and pictures[0] != pictures[1]


@pytest.mark.parametrize("cell", ["46085", "20260304"])
def test_a_date_written_as_a_number(saved, cell):
    molecules = read_molecules(saved(f"name,smiles,Date made,lot\na,CCO,{cell},{cell}\n"))
    assert [*molecules.column_text("Date made"), *molecules.column_text("lot")] == ["2026-03-04", cell]
