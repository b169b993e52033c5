"""Counts of atoms, charges and stereo elements."""

from rdkit import Chem
from rdkit.Chem import rdCIPLabeler
from rdkit.Chem import rdMolDescriptors as descriptors

from chemproto.operations.chemistry.patterns import count_matches


def hydrogens(mol: Chem.Mol) -> int:
    """Implicit ones and those kept as atoms, such as deuterium."""
    return int(descriptors.CalcNumAtoms(mol)) - count_matches(mol, "[!#1]")


def elements(mol: Chem.Mol) -> int:
    present = {atom.GetAtomicNum() for atom in mol.GetAtoms()} | ({1} if hydrogens(mol) else set())
    return len(present - {0})


def aromatic_proportion(mol: Chem.Mol) -> float | None:
    return count_matches(mol, "a") / heavy if (heavy := mol.GetNumHeavyAtoms()) else None


def hybridised_carbons(mol: Chem.Mol, hybridisation: str) -> int:
    wanted = Chem.HybridizationType.names[hybridisation]
    return sum(atom.GetAtomicNum() == 6 and atom.GetHybridization() == wanted for atom in mol.GetAtoms())


def unsaturation(mol: Chem.Mol) -> int:
    """Rings plus π bonds, counted on the structure, so that it also holds for ions, salts and any valence."""
    pi_bonds = sum(bond.GetBondTypeAsDouble() - 1 for bond in _kekulised(mol).GetBonds())
    return int(pi_bonds) + int(mol.GetNumBonds()) - int(mol.GetNumAtoms()) + fragments(mol)


def _kekulised(mol: Chem.Mol) -> Chem.Mol:
    copy = Chem.Mol(mol)
    Chem.Kekulize(copy, clearAromaticFlags=True)
    return copy


def fragments(mol: Chem.Mol) -> int:
    return len(Chem.GetMolFrags(mol))


def multicomponent(mol: Chem.Mol) -> bool:
    return fragments(mol) > 1


def charge_sign(mol: Chem.Mol, sign: int) -> bool:
    charge: int = Chem.GetFormalCharge(mol)
    return (charge > 0) - (charge < 0) == sign


def zwitterion(mol: Chem.Mol) -> bool:
    """Charges on neighbouring atoms, as in a nitro group, are only a way of drawing a bond."""
    cations = {index for (index,) in mol.GetSubstructMatches(_FREE_CATION)}
    anions = {index for (index,) in mol.GetSubstructMatches(_FREE_ANION)}
    return any(not cations.isdisjoint(part) and not anions.isdisjoint(part) for part in Chem.GetMolFrags(mol))


_FREE_CATION = Chem.MolFromSmarts("[+{1-};!$(*~[-{1-}])]")
_FREE_ANION = Chem.MolFromSmarts("[-{1-};!$(*~[+{1-}])]")
CIP_STEPS = 1_250_000  # RDKit's advice for about a second; symmetric cages would otherwise never finish


def specified_stereocentres(mol: Chem.Mol) -> int:
    return int(descriptors.CalcNumAtomStereoCenters(mol) - descriptors.CalcNumUnspecifiedAtomStereoCenters(mol))


def cip_labels(mol: Chem.Mol, label: str) -> int | None:
    """How many centres are R or S, or how many double bonds E or Z."""
    copy = Chem.Mol(mol)
    try:
        rdCIPLabeler.AssignCIPLabels(copy, maxRecursiveIterations=CIP_STEPS)
    except RuntimeError:
        return None
    labelled = copy.GetAtoms() if label in "RS" else copy.GetBonds()
    return sum(item.HasProp("_CIPCode") and item.GetProp("_CIPCode") == label for item in labelled)


def stereo_double_bonds(mol: Chem.Mol) -> int:
    return sum(found.type == Chem.StereoType.Bond_Double for found in Chem.FindPotentialStereo(Chem.Mol(mol)))


def total_bonds(mol: Chem.Mol) -> int:
    return int(mol.GetNumBonds(onlyHeavy=False))


def conjugated_bonds(mol: Chem.Mol) -> int:
    return sum(bond.GetIsConjugated() for bond in mol.GetBonds())
