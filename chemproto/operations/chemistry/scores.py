"""Scores from fitted models."""

import contextlib
import io
from functools import cache
from importlib import import_module
from typing import Any

from rdkit import Chem
from rdkit.Chem import rdMolDescriptors as descriptors

from chemproto.operations.chemistry.atoms import aromatic_proportion
from chemproto.operations.chemistry.rules import logp, weight


def synthetic_accessibility(mol: Chem.Mol) -> float:
    return float(import_module("rdkit.Contrib.SA_Score.sascorer").calculateScore(mol))


def natural_product_likeness(mol: Chem.Mol) -> float:
    scorer, model = _natural_product_model()
    return float(scorer.scoreMol(mol, model))


@cache
def _natural_product_model() -> tuple[Any, Any]:
    scorer = import_module("rdkit.Contrib.NP_Score.npscorer")
    with contextlib.redirect_stderr(io.StringIO()):  # it announces its loading
        return scorer, scorer.readNPModel()


def esol(mol: Chem.Mol) -> float:
    """Delaney, J. Chem. Inf. Comput. Sci. 44 (2004) 1000."""
    rotors, aromatic = descriptors.CalcNumRotatableBonds(mol), aromatic_proportion(mol) or 0.0
    return float(0.16 - 0.63 * logp(mol) - 0.0062 * weight(mol) + 0.066 * rotors - 0.74 * aromatic)
