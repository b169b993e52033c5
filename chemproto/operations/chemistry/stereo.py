"""Stereocentres and double-bond geometry. A centre in an AND or OR stereo group has no absolute configuration."""

from rdkit import Chem
from rdkit.Chem import rdCIPLabeler
from rdkit.Chem import rdMolDescriptors as descriptors

CIP_STEPS = 1_250_000  # RDKit's advice for about a second; symmetric cages would otherwise never finish


def racemic_or_relative(mol: Chem.Mol) -> set[int]:
    groups = (group for group in mol.GetStereoGroups() if group.GetGroupType() != Chem.StereoGroupType.STEREO_ABSOLUTE)
    return {atom.GetIdx() for group in groups for atom in group.GetAtoms()}


def absolute(mol: Chem.Mol) -> Chem.Mol:
    """The molecule with only its absolute configurations, where RDKit would take one enantiomer as it is drawn."""
    if not (unsettled := racemic_or_relative(mol)):
        return mol
    copy = Chem.RWMol(mol)
    copy.SetStereoGroups([])
    for index in unsettled:
        copy.GetAtomWithIdx(index).SetChiralTag(Chem.ChiralType.CHI_UNSPECIFIED)
    return copy.GetMol()


def unspecified_centres(mol: Chem.Mol) -> int:
    return int(descriptors.CalcNumUnspecifiedAtomStereoCenters(absolute(mol)))


def specified_centres(mol: Chem.Mol) -> int:
    return int(descriptors.CalcNumAtomStereoCenters(mol)) - unspecified_centres(mol)


def cip_labels(mol: Chem.Mol, label: str) -> int | None:
    """How many centres are R or S, or how many double bonds E or Z."""
    copy = Chem.Mol(mol)
    try:
        rdCIPLabeler.AssignCIPLabels(copy, maxRecursiveIterations=CIP_STEPS)
    except RuntimeError:
        return None
    unsettled = racemic_or_relative(mol)
    atoms = (atom for atom in copy.GetAtoms() if atom.GetIdx() not in unsettled)
    labelled = atoms if label in "RS" else copy.GetBonds()
    return sum(item.HasProp("_CIPCode") and item.GetProp("_CIPCode") == label for item in labelled)


def double_bonds(mol: Chem.Mol) -> int:
    return sum(found.type == Chem.StereoType.Bond_Double for found in Chem.FindPotentialStereo(Chem.Mol(mol)))
