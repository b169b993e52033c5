import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rdkit import Chem
from rdkit.Chem import AllChem, Descriptors, rdMolDescriptors

from chemproto.molecules import parse_structure, read_molecules


def valid_molecules(molecules):
    valid = []
    for text in molecules.structures:
        try:
            valid.append(parse_structure(text))
        except ValueError:
            continue
    return valid


def in_three_dimensions(smiles):
    mol = Chem.AddHs(Chem.MolFromSmiles(smiles))
    AllChem.EmbedMolecule(mol, randomSeed=1)
    return Chem.MolToMolBlock(mol)


@pytest.mark.parametrize("header", ["", "smiles\n"])
def test_text_after_a_space_is_no_name(saved, header):
    molecules = read_molecules(saved(header + "CCO\nNO DATA\nCCCl₂\n"))
    assert (len(molecules), len(valid_molecules(molecules))) == (3, 1)


@pytest.mark.parametrize("header", ["", "name,smiles\n"])
def test_an_empty_cell_is_no_molecule(saved, header):
    molecules = read_molecules(saved(header + "a,CCO\nb,\nc,CCC\n"))
    weights = [Descriptors.MolWt(mol) for mol in valid_molecules(molecules)]
    assert molecules.names == ["a", "b", "c"]
    assert sum(weights) / len(weights) == pytest.approx(45.08, abs=0.005)


@pytest.mark.parametrize(("smiles", "atoms", "rotatable"), [("CCCO", 4, 1), ("CCC=N", 4, 1), ("CC(=N)N", 4, 0)])
def test_drawn_hydrogens_alter_no_count(saved, smiles, atoms, rotatable):
    [mol] = valid_molecules(read_molecules(saved(in_three_dimensions(smiles), "docked.sdf")))
    assert (mol.GetNumAtoms(), rdMolDescriptors.CalcNumRotatableBonds(mol)) == (atoms, rotatable)


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        (" CCO\u00a0", "C2H6O"),
        ("[H]OC([H])([H])C", "C2H6O"),
        ("C[C@H](N)O |o1:1,r|", "C2H7NO"),
        ("CO |$é;$|", "CH4O"),
        ("InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3", "C2H6O"),
        ("[H][H]", "H2"),
        ("CC(=O)[O-].[Na+]", "C2H3NaO2"),
    ],
)
def test_notations(text, formula):
    assert rdMolDescriptors.CalcMolFormula(parse_structure(text)) == formula


def test_deuterium_keeps_its_weight():
    assert Descriptors.MolWt(parse_structure("[2H]O[2H]")) == pytest.approx(20.03, abs=0.005)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  ", "empty"),
        ("*", "no atoms"),
        (Chem.MolToMolBlock(Chem.Mol()), "no atoms"),
        ("NO DATA", "after a space"),
        ("CCO |r| ethanol", "after a space"),
        ("CCCl₂", "'₂'"),
        ("CCO\nCC", "not a SMILES character"),
        ("CCO\tethanol", "not a SMILES character"),
        ("InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3 or not", "no spaces"),
        ("InChI=1S/x", "InChI"),
        ("C(C", "parentheses"),
        ("c1cccc1", "kekulize"),
        ("C(C)(C)(C)(C)C", "valence"),
        (Chem.MolToMolBlock(Chem.MolFromSmiles("CCO")).replace("  3  2", "  4  2"), "molblock"),
        ("C" * 2_001, "2,001 atoms are over the limit"),
        (Chem.MolToV3KMolBlock(Chem.MolFromSmiles("C")).replace("COUNTS 1", "COUNTS 900000000"), "over the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_cause_and_prints_nothing(text, cause, capfd):
    with pytest.raises(ValueError, match=cause):
        parse_structure(text)
    assert capfd.readouterr() == ("", "")


def test_the_limit_counts_atoms_not_characters():
    assert parse_structure("[CH3]" + "[CH2]" * 1_998 + "Cl").GetNumAtoms() == 2_000


@given(st.text(min_size=1).filter(lambda text: text.strip() and not text.strip().isascii()))
def test_no_trailing_character_is_dropped(text):
    with pytest.raises(ValueError):
        parse_structure("CCO" + text.replace("|", ""))


def outcome(text, stereo):
    try:
        mol = parse_structure(text, stereo)
    except ValueError as error:
        return str(error)
    return mol.GetNumAtoms(), rdMolDescriptors.CalcMolFormula(mol), Descriptors.TPSA(mol), Descriptors.MolLogP(mol)


PIECES = ["C", "C", "N", "O", "c1ccccc1", "n1cccc1", "[C@H](F)", "/C=C/", "[H]", "N(=O)=O", "[O-]", *"(*. ₂"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=5).map("".join))
def test_skipping_stereo_changes_nothing_else(text):
    assert outcome(text, stereo=False) == outcome(text, stereo=True)
