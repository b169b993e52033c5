"""Distinct drug-sized molecules, generated from a seed in seconds."""

import random
from itertools import product

from rdkit import Chem

# No half holds a carbonyl on N or O, or a sulfonyl on N. So a molecule has one link, cutting it gives back the two
# halves, and different choices give different molecules with no need to canonicalise a million of them.
LINKS = ("C({0})(=O)N{1}", "C({0})(=O)N(C){1}", "S({0})(=O)(=O)N{1}", "C(O{0})(=O)N{1}", "C({0})(=O)O{1}")
SPACERS = ("", "", "C", "CC", "[C@H](C)", "CCO", "C[C@@H](O)", "CCCS")
RINGS = (
    "c1ccc({})cc1", "c1cccc({})c1", "c1ccccc1{}", "c1ccc({})nc1", "c1cnc({})nc1", "c1ccc({})s1", "c1ccc({})o1",
    "c1cc({})n(C)n1", "c1nc({})cs1", "c1cc({})on1", "c1ccc2cc({})ccc2c1", "c1cc2cc({})ccc2[nH]1", "c1nc2ccc({})cc2s1",
    "c1ccc2nc({})ccc2c1", "c1cc(Cl)c({})c(Cl)c1", "c1cc(OC)c({})cc1F", "C1CCC({})CC1", "C1(CC1){}", "C1CCOC({})C1",
)  # fmt: skip
ENDS = (
    "C", "F", "Cl", "Br", "O", "N", "OC", "C#N", "C(F)(F)F", "C(C)C", "C(C)(C)C", "CO", "N(C)C", "C(C)=O", "OCCC",
    "S(C)(=O)=O", "[N+](=O)[O-]", "N3CCOCC3", "N3CCN(C)CC3", "c3ccccc3", "c3cccnc3", "Oc3ccccc3", "C3CC3", "n3ccnc3",
)  # fmt: skip


def generate(size: int, seed: int = 0) -> list[str]:
    written = (spacer + ring.format(end) for spacer, ring, end in product(SPACERS, RINGS, ENDS))
    halves = list({Chem.CanonSmiles(f"*{half}"): half for half in written}.values())
    molecules = []
    for choice in random.Random(seed).sample(range(len(LINKS) * len(halves) ** 2), size):
        rest, left = divmod(choice, len(halves))
        link, right = divmod(rest, len(halves))
        molecules.append(LINKS[link].format(halves[left], halves[right]))
    return molecules
