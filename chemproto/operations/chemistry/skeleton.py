"""The carbon skeleton, and the pieces that a molecule can be cut into."""

from rdkit import Chem
from rdkit.Chem import BRICS
from rdkit.Chem.Scaffolds import MurckoScaffold

from chemproto.operations.chemistry.atoms import coordinated

MAX_STEPS = 500_000  # the longest path is found by trying them all, which a fullerene would never finish


def longest_chain(mol: Chem.Mol) -> int | None:
    """None if the carbons are so densely fused that the search gives up."""
    carbons = {atom.GetIdx(): atom for atom in mol.GetAtoms() if atom.GetAtomicNum() == 6}
    bonded = {
        index: [other.GetIdx() for other in atom.GetNeighbors() if other.GetAtomicNum() == 6]
        for index, atom in carbons.items()
    }
    # Each entry is a path: its last atom, and its atoms as bits.
    paths = [(index, 1 << index) for index in carbons]
    longest = 0
    for _ in range(MAX_STEPS):
        if not paths or longest == len(carbons):
            return longest
        end, visited = paths.pop()
        longest = max(longest, visited.bit_count())
        paths += [(other, visited | 1 << other) for other in bonded[end] if not visited >> other & 1]
    return None


def brics_fragments(mol: Chem.Mol) -> int | None:
    return None if coordinated(mol) else len(BRICS.BRICSDecompose(mol))


def scaffold_atoms(mol: Chem.Mol) -> int | None:
    return None if coordinated(mol) else int(MurckoScaffold.GetScaffoldForMol(mol).GetNumHeavyAtoms())
