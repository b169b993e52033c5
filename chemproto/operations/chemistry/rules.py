"""Drug-likeness rules. Each tests its cheapest terms first: logP costs more than all the rest."""

from rdkit import Chem
from rdkit.Chem import rdMolDescriptors as descriptors

# `Descriptors.MolWt` and `MolLogP` call these; importing that module would add to the start of every command.
weight = descriptors._CalcMolWt


def logp(mol: Chem.Mol) -> float:
    return float(descriptors.CalcCrippenDescriptors(mol)[0])


def lipinski_score(mol: Chem.Mol) -> int:
    return _score(mol, descriptors.CalcNumHBD(mol), descriptors.CalcNumHBA(mol))


def lipinski_violations(mol: Chem.Mol) -> int:
    return 4 - lipinski_score(mol)


def lipinski(mol: Chem.Mol) -> bool:
    return bool(weight(mol) <= 500 and lipinski_score(mol) == 4)


def lipinski_1997_score(mol: Chem.Mol) -> int:
    return _score(mol, descriptors.CalcNumLipinskiHBD(mol), descriptors.CalcNumLipinskiHBA(mol))


def lipinski_1997_violations(mol: Chem.Mol) -> int:
    return 4 - lipinski_1997_score(mol)


def lipinski_1997(mol: Chem.Mol) -> bool:
    return bool(weight(mol) <= 500 and lipinski_1997_score(mol) == 4)


def _score(mol: Chem.Mol, donors: int, acceptors: int) -> int:
    return sum((weight(mol) <= 500, logp(mol) <= 5, donors <= 5, acceptors <= 10))


def veber(mol: Chem.Mol) -> bool:
    return bool(descriptors.CalcTPSA(mol) <= 140 and descriptors.CalcNumRotatableBonds(mol) <= 10)


def ghose(mol: Chem.Mol) -> bool:
    if not (160 <= weight(mol) <= 480 and 20 <= descriptors.CalcNumAtoms(mol) <= 70):
        return False
    partition, refractivity = descriptors.CalcCrippenDescriptors(mol)
    return bool(-0.4 <= partition <= 5.6 and 40 <= refractivity <= 130)


def egan(mol: Chem.Mol) -> bool:
    return bool(descriptors.CalcTPSA(mol) <= 131.6 and logp(mol) <= 5.88)


def rule_of_three(mol: Chem.Mol) -> bool:
    return bool(
        weight(mol) < 300 and descriptors.CalcNumHBD(mol) <= 3 and descriptors.CalcNumHBA(mol) <= 3 and logp(mol) <= 3
    )


def lead_like(mol: Chem.Mol) -> bool:
    return bool(250 <= weight(mol) <= 350 and descriptors.CalcNumRotatableBonds(mol) <= 7 and logp(mol) <= 3.5)


def gsk_rule(mol: Chem.Mol) -> bool:
    return bool(weight(mol) <= 400 and logp(mol) <= 4)


def pfizer_rule(mol: Chem.Mol) -> bool:
    return bool(descriptors.CalcTPSA(mol) >= 75 or logp(mol) <= 3)
