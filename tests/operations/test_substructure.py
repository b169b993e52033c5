import pytest
from hypothesis import given
from hypothesis import strategies as st
from rdkit import Chem

from chemproto.errors import InputError
from chemproto.molecules import read_molecules
from chemproto.operations.chemistry.patterns import substructure
from chemproto.operations.chemistry.queries import read_query

FULLERENE = (
    "c12c3c4c5c1c1c6c7c2c2c8c3c3c9c4c4c%10c5c5c1c1c6c6c%11c7c2c2c7c8c3c3c8c9c4c4c9c%10c5c5c1c1c6c6c%11c2c2c7c3c3c8c4"
    "c4c9c5c1c1c6c2c3c41"
)


def count(smiles, pattern, **options):
    return substructure(Chem.MolFromSmiles(smiles), pattern, **options)


@pytest.mark.parametrize(
    ("pattern", "match", "miss"),
    [
        ("C1=CC=NC=C1", "Cc1ccncc1", "C1CCNCC1"),
        ("C1=CNC=C1", "Cn1cccc1", "C1CCNC1"),
        ("C1=C[NH]C=C1", "c1cc[nH]c1", "Cn1cccc1"),
        ("C1=CC=CC=C1[OH]", "Oc1ccccc1", "COc1ccccc1"),
        ("C1=CC=C(C=C1)C1=CC=CC=C1", "c1ccccc1-c1ccccc1", "c1ccc2ccccc2c1"),
        ("[H]C(=O)c1ccccc1", "O=Cc1ccccc1", "CC(=O)c1ccccc1"),
        ("[H]C(=O)C1=CC=CC=C1", "O=Cc1ccccc1", "CC(=O)c1ccccc1"),
        ("[#6]1=[#6][#6]=[#7][#6]=[#6]1", "Cc1ccncc1", "C1CCNCC1"),
        ("[F,Cl]C1=CC=CC=C1", "Clc1ccccc1", "Brc1ccccc1"),
        ("*C1=CC=CC=C1", "Clc1ccccc1", "c1ccccc1"),
        ("C(=O)[OH]", "CC(=O)O", "CC(=O)OC"),
        ("CN(=O)=O", "C[N+](=O)[O-]", "CN=O"),
        ("CN=N#N", "CN=[N+]=[N-]", "CN=NN"),
        ("[OX2H][CX4]", "CCO", "Oc1ccccc1"),
        ("c[F,Cl]", "Clc1ccccc1", "ClCc1ccccc1"),
        ("[#6]1=,:[#6][#6]=,:[#7][#6]=,:[#6]1", "Cc1ccncc1", "C1CCNCC1"),
        ("c1ccc2C=CNc2c1", "c1ccc2[nH]ccc2c1", "c1ccc2CCNc2c1"),
        ("C1=CC=[N+](C)C=C1", "C[n+]1ccccc1", "c1ccncc1"),
        ("O=C1C=CC=CN1", "Cn1ccccc1=O", "Oc1ccccn1"),
        ("[2H]", "[2H]C", "C"),
        ("C1=CCC=C1", "C1=CCC=C1", "c1ccoc1"),
    ],
)
def test_a_query_means_what_was_drawn(pattern, match, miss):
    assert (count(match, pattern), count(miss, pattern)) == (1, 0)


def test_every_drug_contains_itself_in_kekule_form():
    for smiles in read_molecules().structures:
        assert count(smiles, Chem.MolToSmiles(Chem.MolFromSmiles(smiles), kekuleSmiles=True)) == 1


def test_tautomers_match_only_on_request():
    assert count("Cc1ccc[nH]c1=O", "Oc1ccccn1") == 0
    assert count("Cc1ccc[nH]c1=O", "Oc1ccccn1", tautomers=True) == 1
    with pytest.raises(InputError, match="write it as SMILES"):
        count("CCO", "[O,N]", tautomers=True)


def test_a_count_does_not_stop_at_a_thousand():
    assert count("C" * 1200, "[$(CC)]") == 1200


@pytest.mark.parametrize("pattern", ["", "C(", "c1ccccc1 acid", "CCCl₂", "NO DATA", "C" * 3000])
def test_a_pattern_is_read_whole_or_refused(pattern):
    with pytest.raises(InputError, match="pattern"):
        count("CCO", pattern)


@pytest.mark.parametrize("pattern", ["*~" * 40 + "[Xe]", "*." * 9 + "[Xe]", "[$(" + "*~" * 40 + "[Xe])]", "*.*.*.*"])
def test_a_search_that_would_not_end_is_refused(pattern):
    with pytest.raises(InputError, match="steps on one molecule"):
        count(FULLERENE, pattern)


@given(st.text("CNOcn[]()=#12H+-*.,;$~ ", max_size=14))
def test_any_text_is_a_query_or_bad_input(pattern):
    try:
        assert read_query(pattern).GetNumAtoms() > 0
    except InputError as error:
        assert "\n" not in str(error)
