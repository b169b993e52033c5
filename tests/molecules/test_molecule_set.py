import os
import pickle
import subprocess
import sys

import pytest

from chemproto.molecules import read_molecules


def test_the_thirty_need_no_table_library():
    code = (
        "import sys; from chemproto.molecules import read_molecules; "
        "print(len(read_molecules()), *{'pandas', 'pyarrow'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["30"]


def test_names_stay_as_written_and_identify_one_record_each(saved):
    written = ["007", "NA", "1e3", "x", "", "x", "row 6"]
    molecules = read_molecules(saved("name,smiles\n" + "".join(f"{name},CCO\n" for name in written)))
    assert molecules.names == ["007", "NA", "1e3", "x", "row 6'", "x (row 7)", "row 6"]
    assert "2 in all" in molecules.notes[0]


def test_an_identifier_beats_a_name_that_is_mostly_missing(saved):
    text = "Assay ID,Name,ChEMBL ID,Smiles\nA1,,CHEMBL1,CCO\nA2,,CHEMBL2,CCN\nA3,PROPANE,CHEMBL3,CCC\n"
    assert read_molecules(saved(text)).names == ["CHEMBL1", "CHEMBL2", "CHEMBL3"]


def test_find_prefers_the_exact_name_and_never_guesses():
    molecules = read_molecules({"Co": "[Co]", "CO": "[C-]#[O+]", "Caféine": "CCN"})
    found = [molecules.find(name) for name in ("CO", "Co", "co", "CAFE\u0301INE", "water")]
    assert found == [1, 0, None, 2, None]


@pytest.mark.parametrize(
    ("separator", "cells", "values"),
    [
        (",", ["1.5", "n/a", "#DIV/0!", "-", "inf"], [1.5, None, None, None, None]),
        (",", ["1", "2", ">100", "1_0"], [1, 2, None, None]),
        (",", ["(1.5)", "2.5-", "３"], [-1.5, -2.5, 3]),
        (",", ["1,234.5", "2,000"], [1234.5, 2000]),
        (",", ["1,5", "2,000"], [1.5, 2]),
        (",", ["1,234", "2,000"], ["1,234", "2,000"]),  # either reading could be wrong by a factor of 1,000
        (";", ["180.159", "46.069"], ["180.159", "46.069"]),
        (";", ["180.159", "46.069"], ["180.159", "46.069"]),
        (";", ["1\u00a0234,5", "95 %", "1,2E-3"], [1234.5, 95, 0.0012]),
        (",", ["none", "mild", "None", "3"], ["none", "mild", None, "3"]),
    ],
)
def test_column_values(saved, separator, cells, values):
    text = f"smiles{separator}name{separator}x\n" + "".join(f'CCO{separator}{separator}"{cell}"\n' for cell in cells)
    assert read_molecules(saved(text), name_column="name").columns["x"] == values


def test_other_columns_settle_the_decimal_mark(saved):
    assert read_molecules(saved("smiles;logp;stock\nCCO;0,25;1.200\n")).columns["stock"] == [1200]
    assert read_molecules(saved('smiles,logp,stock\nCCO,0.25,"1,200"\n')).columns["stock"] == [1200]


def test_a_repeated_heading_keeps_both_columns(saved):
    assert dict(read_molecules(saved("smiles,x,x\nCCO,1,2\n")).columns) == {"x": [1], "x (column 3)": [2]}


def test_the_digest_follows_content_and_options(saved):
    text = "name,smiles,parent,x\na,CCO,CCN,1\n"
    digest = read_molecules(saved(text)).digest
    assert read_molecules(saved(text.replace("\n", "\r\n"), "copy.csv")).digest == digest
    others = [
        read_molecules(saved(text.replace("1", "2"))),
        read_molecules(saved(text.replace("CCO", "CCC"))),
        read_molecules(saved(text), smiles_column="parent"),
        read_molecules(saved(text), name_column="x"),
    ]
    assert len({digest, *(molecules.digest for molecules in others)}) == 5


def test_a_file_is_read_again_only_if_its_bytes_changed(saved):
    path = saved("smiles\nCCO\n")
    before = path.stat()
    assert read_molecules(path) is read_molecules(path)
    os.utime(saved("smiles\nCCN\n"), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read_molecules(path).structures == ["CCN"]


def test_a_sample_keeps_records_whole_and_in_order(saved):
    molecules = read_molecules(saved("name,smiles,n\n" + "".join(f"m{n},{'C' * n},{n}\n" for n in range(1, 41))))
    sample = pickle.loads(pickle.dumps(molecules.sample(5, seed=1)))
    sizes = [len(smiles) for smiles in sample.structures]
    assert len(sizes) == 5 and sizes == sorted(sizes) == sample.columns["n"] == [row - 1 for row in sample.rows]
    assert sample.names == [f"m{n}" for n in sizes] == molecules.sample(5, seed=1).names
    assert len({molecules.digest, sample.digest, molecules.sample(5, seed=2).digest}) == 3
    assert molecules.sample(99, seed=1) is molecules
