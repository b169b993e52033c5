"""The BOILED-Egg: two ellipses in the plane of TPSA and logP (Daina and Zoete, ChemMedChem 11 (2016) 1117)."""

import math

from rdkit import Chem
from rdkit.Chem import rdMolDescriptors as descriptors

from chemproto.operations.chemistry.rules import logp

# The centre's TPSA and logP, the lengths of the two axes, and the tilt in degrees.
WHITE = (71.051, 2.292, 142.081, 8.740, -1.031325)
YOLK = (38.117, 3.177, 82.061, 5.557, -0.171887)


def gi_absorption(mol: Chem.Mol) -> str:
    return "High" if _inside(mol, *WHITE) else "Low"


def bbb_permeant(mol: Chem.Mol) -> bool:
    return _inside(mol, *YOLK)


def _inside(mol: Chem.Mol, x: float, y: float, width: float, height: float, tilt: float) -> bool:
    right, up = descriptors.CalcTPSA(mol) - x, logp(mol) - y
    cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    return math.hypot((right * cos + up * sin) / width, (up * cos - right * sin) / height) <= 0.5
