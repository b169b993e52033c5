"""Values worked out on paper, for what chemproto computes itself and for known ways to misread RDKit."""

import pytest
from rdkit import Chem
from rdkit.Chem import MACCSkeys, rdMolDescriptors

from chemproto.errors import InputError
from chemproto.molecules import parse_structure, read_molecules
from chemproto.operations import load_library
from chemproto.plans import execute, parse

LIBRARY = load_library()
METHOTREXATE = "CN(Cc1cnc2nc(N)nc(N)c2n1)c1ccc(cc1)C(=O)NC(CCC(=O)O)C(=O)O"
CAFFEINE = "Cn1cnc2c1c(=O)n(C)c(=O)n2C"
SULFANILAMIDE = "Nc1ccc(cc1)S(N)(=O)=O"
ASPIRIN = "CC(=O)Oc1ccccc1C(=O)O"
IBUPROFEN = "CC(C)Cc1ccc(cc1)C(C)C(=O)O"
WAX = "C" * 40

PITFALLS = {
    METHOTREXATE: {
        "lipinski_violations": 0, "hbd": 5, "hba": 10, "lipinski": True, "lipinski_score": 4,
        "lipinski_1997_violations": 2, "nhoh_count": 7, "n_and_o_count": 13, "lipinski_1997": False,
    },
    CAFFEINE: {"hba": 3, "carbonyl": 2, "amine": 0},
    SULFANILAMIDE: {"tpsa": 86.18, "tpsa_with_s_and_p": 94.56, "primary_amine": 1},
    "CN.OC(=O)C(F)(F)F": {"mol_weight": 145.08, "parent_weight": 31.06, "parent_smiles": "CN"},
    "CC(=O)[O-].[Na+]": {
        "mol_weight": 82.03, "parent_weight": 60.05, "parent_formula": "C2H4O2", "bcut2d_mwhi": None,
        "wiener_index": None, "balaban_j": None, "carboxylic_acid": 1, "zwitterion": False, "fragments": 2,
    },
    "C[NH3+].[O-]C(=O)C(F)(F)F": {"parent_smiles": "CN", "primary_amine": 1, "quaternary_ammonium": 0},
    "CC(=O)O[Na]": {"parent_smiles": "CC(=O)O"},
    "CN.OC(=O)CC(O)(CC(=O)O)C(=O)O": {"parent_smiles": "CN"},
    "CN.Cc1ccc(cc1)S(=O)(=O)O.O": {"parent_smiles": "CN", "largest_fragment": "Cc1ccc(S(=O)(=O)O)cc1"},
    "C[Se]C": {"max_partial_charge": None, "min_abs_partial_charge": None, "bcut2d_chghi": None, "peoe_vsa14": None},
    "CCO.C[Hg]C": {"max_partial_charge": None, "min_partial_charge": None},
    "CC[Sn](C)(C)C": {"max_abs_partial_charge": None},
    "COP(=O)(OC)OC": {"phosphoric_acid": 0, "fr_phos_acid": 1, "phosphate_ester": 1},
    "CCOC(C)=O": {"ether": 0, "fr_ether": 1, "ketone": 0},
    "CC(N)=O": {"primary_amine": 0, "fr_NH2": 1},
    "CCOC=O": {"ester": 1, "fr_ester": 0, "aldehyde": 0},
    "*C(=O)O": {
        "mol_weight": None, "exact_mass": None, "parent_weight": None, "logp": None, "qed": None, "lipinski": None,
        "bbb_permeant": None, "max_carbon_oxidation_state": None, "carbon": 1, "dummy_atoms": 1,
    },
    "[2H]C([2H])([2H])[2H]": {"mol_weight": 20.07},
    "Cl[Pt]1(Cl)<-n2ccccc2-c2ccccn->12": {"qed": 0.667, "parent_formula": "C10H8Cl2N2Pt", "scaffold": None},
    "N.N.Cl[Pt]Cl": {"parent_weight": 300.05},
    "N->[Pt](<-N)(Cl)Cl": {"parent_weight": 300.05},
    "[Na+].[Cl-]": {"parent_weight": 58.44},
    "C[C@H](N)[C@@H](C)O.Cl |&1:1,3|": {
        "r_centres": 0, "s_centres": 0, "specified_stereocentres": 0, "unspecified_stereocentres": 2,
        "parent_smiles": "C[C@H](N)[C@@H](C)O |&1:1,3|",
        "inchi": "InChI=1S/C4H11NO.ClH/c1-3(5)4(2)6;/h3-4,6H,5H2,1-2H3;1H",
    },
    "C[C@H](N)[C@@H](C)O |a:1,o1:3|": {"s_centres": 1, "r_centres": 0, "stereocentres": 2},
}  # fmt: skip

OURS = {
    "CCCC": {
        "wiener_index": 10, "hyper_wiener_index": 15, "wiener_polarity": 1, "harary_index": 3 + 1 + 1 / 3,
        "zagreb_index": 10, "second_zagreb_index": 8, "graph_diameter": 3, "graph_radius": 2, "petitjean_index": 1 / 3,
        "eccentric_connectivity": 14, "acyclic": True, "largest_ring": 0, "smallest_ring": None, "scaffold": None,
        "shortest_path": None, "total_bonds": 13, "hydrogen": 10, "methyl": 2,
    },
    "[2H]C([2H])([2H])O": {"hydrogen": 4, "deuterium": 3, "wiener_index": 1, "bonds": 1, "total_bonds": 5},
    ASPIRIN: {
        "unsaturation": 6, "sp2_carbons": 8, "sp3_carbons": 1, "aromatic_proportion": 6 / 13, "distinct_elements": 3,
        "total_atoms": 21, "scaffold": "c1ccccc1", "generic_scaffold": "C1CCCCC1", "formula": "C9H8O4",
        "inchikey": "BSYNRYMUTXBXSQ-UHFFFAOYSA-N", "ghose": True, "rule_of_three": True, "lead_like": False,
        "esol_logs": 0.16 - 0.63 * 1.3101 - 0.0062 * 180.159 + 0.066 * 2 - 0.74 * 6 / 13,
    },
    IBUPROFEN: {"pfizer_rule": False, "gsk_rule": True, "egan": True, "veber": True, "rule_of_three": False},
    WAX: {"lipinski_violations": 2, "lipinski": False, "veber": False, "egan": False, "ghose": False},
    "c1ccc2ccccc2c1CC1CCC2(CC1)CN2": {
        "ring_systems": 2, "largest_ring_system": 2, "fused_rings": 2, "spiro_atoms": 1, "smallest_ring": 3,
        "largest_ring": 6, "six_membered_rings": 3, "carbocycles": 3, "nitrogen_heterocycles": 1, "benzene": 2,
    },
    "C1CCCCCCCCCC1": {"macrocycle": 0, "rings_of_ten_or_more": 1},
    "C1CCCCCCCCCCC1": {"macrocycle": 1},
    "C[C@H](N)C(=O)O": {"s_centres": 1, "r_centres": 0, "specified_stereocentres": 1},  # L-alanine
    "C/C=C/C=CC(C)O": {"e_double_bonds": 1, "z_double_bonds": 0, "stereo_double_bonds": 2},
    "[NH3+]CC(=O)[O-]": {"zwitterion": True, "net_neutral": True, "cation": False},
    "C[N+](=O)[O-]": {"zwitterion": False, "charged_atoms": 2, "amine": 0, "n_oxide": 0},
    "[Ca+2]": {"positive_atoms": 1, "cation": True, "metal": 1, "formal_charge": 2},
    "*CC1CCC(*)CC1": {"shortest_path": 6, "inchi": None},
    "[CH3:1]CC[OH:2]": {"shortest_path": 3},
    "*C.C*": {"shortest_path": None},
    "Oc1ccccn1": {"canonical_tautomer": "O=c1cccc[nH]1", "phenol": 0, "aromatic_hydroxyl": 1},
    "Oc1ccccc1O": {"pains_b": 1, "pains_a": 0, "catechol": 1, "phenol": 2},
    "c1cnc2ncccc2c1": {"naphthyridine": 1, "pyridine": 2},
    "c1cnc2cccnc2c1": {"naphthyridine": 1},
    "c1cnc2ccncc2c1": {"naphthyridine": 1},
    "c1cnc2cnccc2c1": {"naphthyridine": 1},
    "c1cc2ccncc2cn1": {"naphthyridine": 1},
    "c1ccc2ncccc2c1": {"naphthyridine": 0, "quinoline": 1},
    "CC(C)(C)CC(=O)OCC": {
        "chain_ends": 4, "branch_points": 2, "longest_chain": 4, "scaffold_atoms": 0, "max_carbon_oxidation_state": 3,
        "most_oxidised_carbon_atoms": 1, "min_carbon_oxidation_state": -3, "least_oxidised_carbon_atoms": 4,
        "min_oxygen_oxidation_state": -2, "most_oxidised_sulfur_atoms": 0, "max_sulfur_oxidation_state": None,
    },
    "NCS(=O)(=O)CC[N+](=O)[O-]": {
        "max_nitrogen_oxidation_state": 3, "min_nitrogen_oxidation_state": -3, "max_sulfur_oxidation_state": 2,
    },
    "CC(=O)Nc1ccccc1C": {"brics_fragments": 3, "scaffold_atoms": 6, "longest_chain": 7},
    "CN1C(=O)CN=C(c2ccccc2)c2cc(Cl)ccc12": {"gi_absorption": "High", "bbb_permeant": True},  # diazepam
    "CC(C)NCC(O)COc1ccc(CC(N)=O)cc1": {"gi_absorption": "High", "bbb_permeant": False},  # atenolol
    "OCC(O)C(O)C(O)C(O)CO": {"gi_absorption": "Low", "bbb_permeant": False},  # mannitol
    "C" * 1500: {"carbon": 1500},
}  # fmt: skip


def value(name, smiles):
    return LIBRARY[name].function(parse_structure(smiles))


@pytest.mark.parametrize(("smiles", "expected"), [*PITFALLS.items(), *OURS.items()], ids=lambda item: str(item)[:30])
def test_values(smiles, expected):
    assert {name: value(name, smiles) for name in expected} == pytest.approx(expected, abs=0.006)


def test_ipc_keeps_a_value_beyond_float32():
    assert value("ipc", "C" * 200) == pytest.approx(1.9e42, rel=0.05)


def test_an_undefined_charge_stays_out_of_a_mean_and_out_of_a_negated_test():
    molecules = read_molecules(["CCO", "C[Se]C"])
    mean = execute(parse("mean(max_partial_charge)"), molecules, LIBRARY)
    assert mean.answer.value == pytest.approx(0.0402, abs=1e-4)
    assert any("undefined" in note for note in mean.notes)
    assert execute(parse("count(filter(not max_partial_charge > 1))"), molecules, LIBRARY).answer.value == 1


def test_scores_order_a_simple_synthetic_and_a_natural_product():
    morphine, anilide = "CN1CC[C@]23c4c5ccc(O)c4O[C@H]2[C@@H](O)C=C[C@H]3[C@H]1C5", "CC(=O)Nc1ccc(F)cc1"
    assert 1 <= value("sa_score", anilide) < 2 < 4 < value("sa_score", morphine) <= 10
    assert value("np_likeness", anilide) < 0 < value("np_likeness", morphine)


def test_similarity_is_the_share_of_fingerprint_bits_in_common():
    ethane, propane = map(Chem.MolFromSmiles, ("CC", "CCC"))
    # They share the methyl atom; ethane has one more environment and propane three.
    assert LIBRARY["similarity"].function(ethane, to=propane) == pytest.approx(1 / 5)
    assert LIBRARY["similarity"].function(ethane, to=propane, metric="dice") == pytest.approx(2 / 6)


@pytest.mark.parametrize(
    ("fingerprint", "older"),
    [
        ("ecfp6", lambda mol: rdMolDescriptors.GetMorganFingerprintAsBitVect(mol, 3)),
        ("fcfp4", lambda mol: rdMolDescriptors.GetMorganFingerprintAsBitVect(mol, 2, useFeatures=True)),
        ("MACCS", MACCSkeys.GenMACCSKeys),
        ("rdkit", Chem.RDKFingerprint),
        ("atom_pair", rdMolDescriptors.GetHashedAtomPairFingerprintAsBitVect),
        ("torsion", rdMolDescriptors.GetHashedTopologicalTorsionFingerprintAsBitVect),
    ],
)
def test_other_fingerprints_agree_with_rdkits_older_calls(fingerprint, older):
    mols = [Chem.MolFromSmiles(smiles) for smiles in (ASPIRIN, IBUPROFEN)]
    one, other = (set(older(mol).GetOnBits()) for mol in mols)
    found = LIBRARY["similarity"].function(mols[0], to=mols[1], fingerprint=fingerprint)
    assert found == pytest.approx(len(one & other) / len(one | other))


def test_an_unknown_fingerprint_is_named():
    with pytest.raises(InputError, match="did you mean 'maccs'"):
        execute(parse('values(similarity(to=smiles("CC"), fingerprint="macs"))'), read_molecules(["CCO"]), LIBRARY)


def test_atoms_that_two_matches_share_count_once():
    assert LIBRARY["substructure_atoms"].function(Chem.MolFromSmiles("Cc1ccc2ccccc2c1"), pattern="c1ccccc1") == 10


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ("qed_filter(above=0.7)", ["ibuprofen"]),
        ("tpsa_lipinski_filter(below=50, score=4)", ["ibuprofen"]),
        ("rank_by(property=mol_weight, top=2)", ["wax", "ibuprofen"]),
        ('similarity_search(to="aspirin", top=1)', ["ibuprofen"]),
    ],
)
def test_the_studys_named_plans(plan, expected, tmp_path):
    file = tmp_path / "three.csv"
    file.write_text(f"name,smiles\naspirin,{ASPIRIN}\nibuprofen,{IBUPROFEN}\nwax,{WAX}\n")
    assert execute(parse(plan), read_molecules(file), load_library("study")).answer.value == expected


def test_the_efficiencies(tmp_path):
    file = tmp_path / "assay.csv"
    file.write_text(f"name,smiles,IC50 (nM)\naspirin,{ASPIRIN},100\n")
    parts = execute(parse("max(lipe); max(ligand_efficiency)"), read_molecules(file), LIBRARY).answer.value
    assert [part.value for part in parts] == pytest.approx([7 - 1.3101, 1.37 * 7 / 13])
