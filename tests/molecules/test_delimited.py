import bz2
import csv
import gzip
import io
import lzma

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chemproto.errors import InputError
from chemproto.molecules import read_molecules, read_sheet, read_text

CLEAN = "name,smiles,IC50 (µM)\néthanol,CCO,1.5\nacetic acid,CC(=O)O,-1200.25\n(±)-butanol,CCC(C)O,\n"
NAMES = ["éthanol", "acetic acid", "(±)-butanol"]
SMILES = ["CCO", "CC(=O)O", "CCC(C)O"]
GERMAN = CLEAN.replace(",", ";").replace(".", ",")

SAVED_AS = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "old mac": CLEAN.replace("\n", "\r"),
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "bars": CLEAN.replace(",", "|"),
    "decimal commas": GERMAN,
    "thousands": GERMAN.replace("1200", "1.200"),
    "typographic minus": CLEAN.replace("-1200", "−1200"),
    "sep line": "sep=;\n" + GERMAN,
    "title": "SMILES of hits, March\n\n" + CLEAN,
    "query above": "Query:,CCCO\n" + CLEAN,
    "comments": "# Exported: today\n# Format: SMILES\n" + CLEAN,
    "groups above": "Compound,,Assay\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n  \n,,\n"),
    "spaces": CLEAN.replace(",", " , "),
    "margins": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "no last line end": CLEAN.rstrip(",\n"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_gives_the_clean_result(saved, form):
    molecules = read_molecules(saved(SAVED_AS[form]))
    assert molecules.names == NAMES
    assert [text.strip() for text in molecules.structures] == SMILES
    assert dict(molecules.columns) == {"IC50 (µM)": [1.5, -1200.25, None]}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.smi", "CCO ethanol\nCC(=O)O acetic acid\n"),
        ("a.smi", "CCO\tethanol\n# a comment\nCC(=O)O  acetic acid\n"),
        ("a.smi", "ethanol\tCCO\nacetic acid\tCC(=O)O\n"),
        ("a.smi", "ethanol CCO\nacetic acid CC(=O)O\n"),
        ("a.smi", "#SMILES Compound name\nCCO ethanol\nCC(=O)O acetic acid\n"),
        ("a.smi", "smiles mwt name\nCCO 46 ethanol\nCC(=O)O 60 acetic acid\n"),
        ("a.smi", "CCO,ethanol\nCC(=O)O,acetic acid\n"),
        ("a.txt", "CCO ethanol\nCC(=O)O acetic acid\n"),
        ("a.csv", "SMILES Name \nCCO ethanol\nCC(=O)O acetic acid\n"),
        ("a.csv", "46.07,ethanol,CCO\n60.05,acetic acid,CC(=O)O\n"),
        ("a.csv", "Stoff;Struktur\nethanol;CCO\nacetic acid;CC(=O)O\n"),
        ("a.csv", ",molecule,label,CCS\n0,CCO,ethanol,1\n1,CC(=O)O,acetic acid,2\n"),
        ("a.csv", "name,CCS,smiles,Assay Type\nethanol,1,CCO,B\nacetic acid,2,CC(=O)O,F\n"),
        ("knime.csv", '"row ID","Molecule name","Molecule"\n"Row0","ethanol","CCO"\n"Row1","acetic acid","CC(=O)O"\n'),
        (
            "warrior.txt",
            "Structure [idcode]\tSmiles\tName\neMHAIh@\tCCO\tethanol\ngC``@dfZ@@\tCC(=O)O\tacetic acid\n",
        ),
        (
            "drugbank.csv",
            "DrugBank ID,Name,InChIKey,InChI,SMILES\n"
            'DB1,ethanol,LFQSCWFLJHTTHZ-UHFFFAOYSA-N,"InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3",CCO\n'
            'DB2,acetic acid,QTBSBXVTEAMEQO-UHFFFAOYSA-N,"InChI=1S/C2H4O2/c1-2(3)4/h1H3,(H,3,4)",CC(=O)O\n',
        ),
        (
            "bindingdb.tsv",
            "Ligand InChI\tLigand SMILES\tTarget Name\tBindingDB Ligand Name\n"
            "InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3\tCCO\tADH\tethanol\n\tCC(=O)O\tACS\tacetic acid\n",
        ),
        (
            "pubchem.csv",
            "cid,cmpdname,mf,canonicalsmiles,isosmiles\n702,ethanol,C2H6O,OCC,CCO\n176,acetic acid,C2H4O2,,CC(=O)O\n",
        ),
    ],
)
def test_layouts_of_other_programs(saved, name, content):
    molecules = read_molecules(saved(content, name))
    assert (molecules.names, molecules.structures) == (["ethanol", "acetic acid"], ["CCO", "CC(=O)O"])


def test_a_cxsmiles_block_stays_with_its_structure(saved):
    molecules = read_molecules(saved("C[C@H](N)O |o1:1,r| 1,1-aminol\nC[C@H](N)F |&1:1,r|\n", "real.cxsmiles"))
    assert molecules.structures == ["C[C@H](N)O |o1:1,r|", "C[C@H](N)F |&1:1,r|"]
    assert molecules.names == ["1,1-aminol", "row 2"]


@pytest.mark.parametrize("header", [[], ["InChI"]])
def test_a_list_of_inchis_is_not_split_at_commas(saved, header):
    inchis = ["InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3", "InChI=1S/C2H4O2/c1-2(3)4/h1H3,(H,3,4)"]
    assert read_molecules(saved("\n".join(header + inchis), "a.txt")).structures == inchis


@pytest.mark.parametrize("first", ["C(C", "", "n/a", "NO DATA", "CCCl₂"])
def test_an_invalid_first_record_is_no_header(saved, first):
    assert read_molecules(saved(f"a,{first}\nb,CCO\nc,CCN\n")).names == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("name", "content", "structures"),
    [
        ("a.smi", "not_a_smiles x\nCCO y\n", ["not_a_smiles", "CCO"]),
        ("a.smi", "C methane\nO water\n", ["C", "O"]),
        ("a.smi", "CCO\t|r|\tx\nCCN\ty\n", ["CCO |r|", "CCN"]),
        ("a.csv", "Canonical SMILES\nNO DATA\nCCO ethanol\n", ["NO DATA", "CCO ethanol"]),
        ("a.csv", "name,compound\nNBS,O=C1CCC(=O)N1Br\n", ["O=C1CCC(=O)N1Br"]),
    ],
)
def test_no_structure_is_lost_or_invented(saved, name, content, structures):
    assert read_molecules(saved(content, name)).structures == structures


def test_rows_count_as_in_a_spreadsheet(saved):
    assert list(read_molecules(saved('Hits\n\nname,smiles\n"a\nb",CCO\n\nc,\n')).rows) == [4, 6]


@pytest.mark.parametrize("header", ["reactant,product", "smiles,parent_smiles", "smiles,canonical_smiles"])
def test_two_structure_columns_need_a_choice(saved, header):
    path = saved(f"{header}\nCCO.Cl,CC=O\n")
    with pytest.raises(InputError, match="could each be the structure; choose with --smiles-column"):
        read_molecules(path)
    assert read_molecules(path, smiles_column=header.split(",")[1].upper()).structures == ["CC=O"]


def test_a_passed_over_structure_column_is_noted(saved):
    molecules = read_molecules(saved("scaffold,smiles\nc1ccccc1,Cc1ccccc1\n"))
    assert molecules.structures == ["Cc1ccccc1"]
    assert "not 'scaffold'" in molecules.notes[0]


def test_columns_of_a_file_without_a_header_go_by_number(saved):
    molecules = read_molecules(saved("a,CCO,CC=O,x\nb,CCN,CC=N,y\n"), smiles_column="3", name_column="4")
    assert (molecules.names, molecules.structures) == (["x", "y"], ["CC=O", "CC=N"])


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "holds no molecules"),
        ("name,smiles\n", {}, "holds no molecules"),
        ("name,weight\nethanol,46\n", {}, "no column holds SMILES.*'name', 'weight'"),
        (CLEAN, {"smiles_column": "smils"}, "did you mean 'smiles'"),
        (CLEAN, {"name_column": "nam"}, "did you mean 'name'"),
        ('name,smiles\na,CCO\n"b,CCC\nc,CCN\n', {}, "line 3: .*close the quote"),
        ("smiles,name\nCCO,a\nCCN,b\nOCCO,1,2-diol\n", {}, "row 4: more cells than the header"),
        (gzip.compress(CLEAN.encode())[:-12], {}, "damaged or cut short"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", {}, "save it as UTF-8"),
        (CLEAN.encode("ascii", "ignore").decode().encode("utf-16-le"), {}, "save it as UTF-8"),
        (gzip.compress(b"smiles\nCCO\n" + b"C" * 30_000_000, 1), {}, "line 3: over the limit"),
        ("smiles,x\nCCO,1\nCCN" + "," * 30_000, {}, "over the limit of 20,000 columns"),
    ],
    ids=range(12),
)
def test_a_refusal_names_the_file_and_the_cause(saved, content, options, message):
    with pytest.raises(InputError, match=rf"molecules\.csv.*{message}"):
        read_molecules(saved(content), **options)


def test_what_is_no_molecule_file(tmp_path, saved):
    with pytest.raises(InputError, match="format is not read"):
        read_molecules(saved('[{"smiles": "CCO"}]', "a.json"))
    with pytest.raises(InputError, match="no such file"):
        read_molecules(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="a folder"):
        read_molecules(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_an_accent_far_into_a_large_file(saved, encoding):
    lines = ["name,smiles", *(f"compound number {n},CCO" for n in range(60_000)), "caféine,CCN"]
    molecules = read_molecules(saved("\r\n".join(lines).encode(encoding)))
    assert (len(molecules), molecules.names[-1], molecules.rows[-1]) == (60_001, "caféine", 60_002)


@pytest.mark.parametrize("name", ["caféine", "d (Å)", "1×10", "2’-deoxy", "Öl", "5 µM"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_tiny_file_keeps_its_one_sign(saved, name, encoding):
    assert read_molecules(saved(f"name,smiles\n{name},CCO\n".encode(encoding))).names == [name]


def test_sheets_and_texts_for_other_readers(saved):
    path = saved('question;plan\r\n\r\nWhich, if any?; "filter(a; b)"\r\n'.encode("utf-16"))
    assert read_sheet(path) == [["question", "plan"], [], ["Which, if any?", "filter(a; b)"]]
    assert read_text(path).startswith("question;plan\n\nWhich")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.text('abβé1 ,;|"\n\t#', min_size=1).map(str.strip).filter(bool), min_size=1, max_size=6, unique=True),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_names_survive_any_dialect(saved, names, separator, quoting):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows([["name", "smiles"], *([n, "CCO"] for n in names)])
    assert read_molecules(saved(text.getvalue())).names == names


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(
    st.lists(st.sampled_from(["CCO", "smiles", "name", "1", "$$$$", "M  END", "é", *',;|"\n\n\t #\0'])).map("".join),
    st.sampled_from(["a.csv", "a.smi", "a.sdf"]),
)
def test_any_text_is_read_or_refused(saved, text, name):
    try:
        molecules = read_molecules(saved(text, name))
    except InputError as error:
        assert name in str(error)
    else:
        assert {len(part) for part in (set(molecules.names), molecules.structures, *molecules.columns.values())} == {
            len(molecules.rows)
        }
