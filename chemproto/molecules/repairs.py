"""The molecule that an InChI or a molfile means, where RDKit reads another."""

import re

from rdkit import Chem

# A hydrogen moves from the first atom to the last, and the bond of the first or last to its carbon changes order.
_SHIFTS = [
    (Chem.MolFromSmarts(pattern), bonds)
    for pattern, bonds in (
        ("[O,S;H1;X2]-[#6]=[#7X2+0]", {(0, 1): Chem.BondType.DOUBLE, (1, 2): Chem.BondType.SINGLE}),
        ("[O,S;H1;X2]-c:[nX2+0]", {(0, 1): Chem.BondType.DOUBLE}),
        ("[O;H1]-c:c:c:[nX2+0]", {(0, 1): Chem.BondType.DOUBLE}),
        ("[nH+0]:c=[NX2+0]", {(1, 2): Chem.BondType.SINGLE}),
        ("[nH+0]:a:a:c=[NX2+0]", {(3, 4): Chem.BondType.SINGLE}),
    )
]
_GROUPS = {
    label: smiles
    for labels, smiles in {
        "Me CH3 H3C": "C", "Et": "CC", "nPr Pr": "CCC", "iPr": "C(C)C", "nBu Bu": "CCCC", "iBu": "CC(C)C",
        "tBu": "C(C)(C)C", "Ph": "c1ccccc1", "Bn": "Cc1ccccc1", "CF3 F3C": "C(F)(F)F", "CCl3": "C(Cl)(Cl)Cl",
        "CN": "C#N", "CHO OHC": "C=O", "Ac": "C(C)=O", "CO2H COOH HO2C HOOC": "C(=O)O", "CONH2": "C(N)=O",
        "CO2Me COOMe MeO2C MeOOC": "C(=O)OC", "CO2Et COOEt EtO2C EtOOC": "C(=O)OCC", "Boc": "C(=O)OC(C)(C)C",
        "OH HO": "O", "OMe MeO OCH3 H3CO": "OC", "OEt EtO": "OCC", "OAc AcO": "OC(C)=O", "OCF3 F3CO": "OC(F)(F)F",
        "NH2 H2N": "N", "NMe2 Me2N": "N(C)C", "NHAc AcHN": "NC(C)=O", "NHBoc BocHN": "NC(=O)OC(C)(C)C",
        "NO2 O2N": "[N+](=O)[O-]", "SMe MeS": "SC", "SO3H HO3S": "S(=O)(=O)O", "SO2Me MeO2S Ms": "S(C)(=O)=O",
    }.items()
    for label in labels.split()
}  # fmt: skip


def usual_tautomer(mol: Chem.Mol, inchi: str) -> Chem.Mol:
    """Amides and amines in place of RDKit's imidic acids and imines, where the InChI leaves the hydrogen mobile."""
    if "(H" not in inchi or "/f" in inchi:
        return mol
    for pattern, bonds in _SHIFTS:
        for atoms in mol.GetSubstructMatches(pattern, uniquify=False):
            donor, acceptor = (mol.GetAtomWithIdx(atoms[end]) for end in (0, -1))
            if not donor.GetTotalNumHs() or acceptor.GetTotalDegree() != 2:  # an earlier shift took it
                continue
            shifted = Chem.RWMol(mol)
            for atom, change in ((donor, -1), (acceptor, 1)):
                shifted.GetAtomWithIdx(atom.GetIdx()).SetNumExplicitHs(atom.GetTotalNumHs() + change)
            for (start, end), order in bonds.items():
                bond = shifted.GetBondBetweenAtoms(atoms[start], atoms[end])
                bond.SetBondType(order)
                bond.SetStereo(Chem.BondStereo.STEREONONE)
            if not Chem.SanitizeMol(shifted, catchErrors=True):
                mol = shifted.GetMol()
    return mol


def without_aliases(mol: Chem.Mol) -> Chem.Mol:
    """Each label such as CO2H as its group. RDKit would take the atom beneath it, usually a carbon."""
    whole = Chem.RWMol(mol)
    for atom in mol.GetAtomsMatchingQuery(_has_alias()):
        label, place = atom.GetProp("molFileAlias").strip(), atom.GetIdx()
        if re.fullmatch(rf"{re.escape(atom.GetSymbol())}(H\d?)?[+-]?|\d*", label):
            continue
        smiles = _GROUPS.get(re.sub(r"^([nit])-", r"\1", label))
        if smiles is None or [bond.GetBondType() for bond in atom.GetBonds()] != [Chem.BondType.SINGLE]:
            if atom.GetAtomicNum() == 0:  # a wildcard under any name
                continue
            raise ValueError(f"an atom has the alias {label[:40]!r}; draw the group in full")
        group = Chem.MolFromSmiles(smiles)
        first, *rest = group.GetAtoms()
        whole.ReplaceAtom(place, first)
        places = [place, *map(whole.AddAtom, rest)]
        for bond in group.GetBonds():
            whole.AddBond(places[bond.GetBeginAtomIdx()], places[bond.GetEndAtomIdx()], bond.GetBondType())
        whole.RemoveAllConformers()
    Chem.SanitizeMol(whole)
    return whole.GetMol()


def _has_alias() -> Chem.QueryAtom:
    from rdkit.Chem.rdqueries import HasPropQueryAtom

    return HasPropQueryAtom("molFileAlias")
