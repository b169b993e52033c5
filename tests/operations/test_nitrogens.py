"""A pattern's nitrogen is of the kind that its name says, in either protonation state."""

import pytest
from rdkit import Chem

from chemproto.operations import load_library
from chemproto.operations.builtin import PACKAGE, read_table

LIBRARY = load_library()
ENTRIES = [each for table in (PACKAGE / "catalogue").glob("*.yaml") for each in read_table(table) if "smarts" in each]
PATTERNS = [LIBRARY[entry["name"]] for entry in ENTRIES]
MOLECULES = sorted({entry[key] for entry in ENTRIES for key in ("match", "near_miss")})

BASIC = "[N;+0;X3&!$(N[#6,#15,#16]=,#[O,S,N]),$([NX2]=[CX3])&!$(N~[#7,#8]),$([NX2](=[CX3])[NX3,OX2;+0]);!$(NN=O)]"
ACIDIC = "[NX3;!H0;+0;$(NS(=O)=O),$(NC=[O,S])]"
# These count a charge or a hydrogen itself.
OF_THE_STATE = {"charged_atoms", "positive_atoms", "negative_atoms", "pyridinium", "aromatic_nh"}
# These are about a nitro group, or about any nitrogen, atom or bond.
OF_ANY_NITROGEN = {
    "nitro", "nitroarene", "nitrate_ester", "nitroimidazole", "nitrofuran", "nitrogen", "acyclic_nitrogens", "n_methyl",
    "nitrogen_nitrogen_bond", "nitrogen_oxygen_bond", "michael_acceptor",
}  # fmt: skip


def counts(mol):
    return {each.name: each.function(mol) for each in PATTERNS if each.name not in OF_THE_STATE}


@pytest.mark.parametrize(("site", "charge"), [(BASIC, 1), ("[nX2;+0]", 1), (ACIDIC, -1)])
def test_no_count_changes_with_a_proton(site, charge):
    changed, tried = {}, 0
    for smiles in MOLECULES:
        mol = Chem.MolFromSmiles(smiles)
        sites = mol.GetSubstructMatches(Chem.MolFromSmarts(site))
        before = counts(mol) if sites else {}
        for (index,) in sites:
            ion = Chem.Mol(mol)
            atom = ion.GetAtomWithIdx(index)
            atom.SetNumExplicitHs(atom.GetTotalNumHs() + charge)
            atom.SetFormalCharge(charge)
            atom.SetNoImplicit(True)
            Chem.SanitizeMol(ion)
            changed |= {name: Chem.MolToSmiles(ion) for name, count in counts(ion).items() if count != before[name]}
            tried += 1
    assert tried > 30
    assert changed == {}


def test_only_patterns_about_it_match_a_nitro_group():
    amino, nitro = Chem.MolFromSmarts("[NH2;$(N[#6,#7]);!$(NC=[O,S,N]);!$(NC#N)]"), Chem.MolFromSmiles("[N+](=O)[O-]")
    found = {}
    for mol in map(Chem.MolFromSmiles, MOLECULES):
        if mol.HasSubstructMatch(amino):
            [mol] = Chem.ReplaceSubstructs(mol, amino, nitro, replaceAll=True)
            Chem.SanitizeMol(mol)
            nitrogens = {match[0] for match in mol.GetSubstructMatches(Chem.MolFromSmarts("[N+](=O)[O-]"))}
            for each in PATTERNS:
                matches = mol.GetSubstructMatches(Chem.MolFromSmarts(each.smarts))
                if each.group not in ("atoms", "bonds", "electronic") and any(nitrogens & set(m) for m in matches):
                    found[each.name] = Chem.MolToSmiles(mol)
    assert "nitroarene" in found
    assert {name: smiles for name, smiles in found.items() if name not in OF_ANY_NITROGEN} == {}


@pytest.mark.parametrize(
    ("name", "miss", "match"),
    [
        ("phenethylamine", "O=[N+]([O-])CCc1ccccc1", "CC([NH3+])Cc1ccccc1"),
        ("benzylamine", "O=[N+]([O-])Cc1ccccc1", "[NH3+]Cc1ccccc1"),
        ("benzylamine", "ONCc1ccccc1", "CN(C)Cc1ccccc1"),
        ("amino_alcohol", "OCC(Br)(CO)[N+](=O)[O-]", "C[NH2+]CC(O)COc1ccccc1"),
        ("amino_acid", "O=C(O)C[N+](=O)[O-]", "[NH3+]CC(=O)[O-]"),
        ("amino_acid", "CS(=O)(=O)NCC(=O)O", "OC(=O)C1CCCN1"),
        ("aniline", "C[N+](C)(C)c1ccccc1", "[NH3+]c1ccccc1"),
        ("aromatic_amine", "O=[N+]([O-])c1ccccc1", "[NH3+]c1ccccc1"),
        ("aminothiazole", "O=[N+]([O-])c1nccs1", "Nc1nccs1"),
        ("aminal", "CC([N+](=O)[O-])[N+](=O)[O-]", "CN(C)C[NH+](C)C"),
        ("hydrazone", "O=[N+]([O-])N=C1NCCN1", "CC=NN"),
        ("imine", "CC=[N+]=[N-]", "CC=[NH+]C"),
        ("oxime", "CC=[N+](C)[O-]", "CC=N[O-]"),
        ("sulfonylurea", "CS(=O)(=O)NC(C)=O", "CS(=O)(=O)[N-]C(=O)NC.[Na+]"),
    ],
)
def test_named_cases(name, miss, match):
    assert [LIBRARY[name].function(Chem.MolFromSmiles(smiles)) for smiles in (miss, match)] == [0, 1]
