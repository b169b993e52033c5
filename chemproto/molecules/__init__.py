"""Files to a molecule set, and results back to files."""

from chemproto.molecules.contents import Cell
from chemproto.molecules.export import write_csv, write_sdf
from chemproto.molecules.files import read_text
from chemproto.molecules.measures import Measure
from chemproto.molecules.molecule_set import MoleculeSet
from chemproto.molecules.reader import read_molecules
from chemproto.molecules.sheets import read_sheet
from chemproto.molecules.structures import parse_structure
from chemproto.molecules.units import is_unit

__all__ = [
    "Cell",
    "Measure",
    "MoleculeSet",
    "is_unit",
    "parse_structure",
    "read_molecules",
    "read_sheet",
    "read_text",
    "write_csv",
    "write_sdf",
]
