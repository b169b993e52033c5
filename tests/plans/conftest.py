import textwrap

import pytest

from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import execute, parse

# Formulas by hand: the weights rise down the file, and the two C3H8O isomers tie.
SMALL = """name,smiles,ic50,vendor,year
methane,C,10,Acme Labs,2001
ethanol,CCO,,acme,2005
propanol,CCCO,30,Other,2009
broken,C1CC,99,Other,2010
isopropanol,CC(C)O,50,,2011
benzene,c1ccccc1,70,Other,2020
"""
OWN = '''
import os
import time
from pathlib import Path

from rdkit import Chem

from chemproto.operations import operation


@operation(cost=1)
def carbons_per_oxygen(mol: Chem.Mol) -> float | None:
    """Carbon atoms for each oxygen atom; undefined without oxygen."""
    symbols = [atom.GetSymbol() for atom in mol.GetAtoms()]
    return symbols.count("C") / symbols.count("O") if "O" in symbols else None


@operation(cost=20_000, cache=True)
def logged(mol: Chem.Mol, log: str) -> int:
    """Heavy atoms, noting each call and its process in a file."""
    with Path(log).open("a") as file:
        file.write(f"{os.getpid()}\\n")
    return mol.GetNumHeavyAtoms()


@operation(cost=20_000)
def fragile(mol: Chem.Mol) -> float:
    """Raises on an aromatic molecule."""
    return 1 / (not mol.GetAtomWithIdx(0).GetIsAromatic())


@operation(cost=20_000)
def fatal(mol: Chem.Mol) -> float:
    """Takes its process down."""
    os._exit(1)


@operation(cost=0)
def sluggish(mol: Chem.Mol) -> int:
    """The process that computed it, after a wait."""
    time.sleep(0.002)
    return os.getpid()


@operation(cost=0)
def vandal(mol: Chem.Mol) -> int:
    """Edits the molecule that it is given."""
    Chem.Kekulize(mol, clearAromaticFlags=True)
    return 1


@operation
def expiry(filed: int, term: int = 20) -> int:
    """The year in which a patent ends."""
    return filed + term
'''


@pytest.fixture(autouse=True)
def columns_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CHEMPROTO_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "columns"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(textwrap.dedent(text))
        return tmp_path / name

    return write


@pytest.fixture
def small(write):
    return read_molecules(write("small.csv", SMALL))


@pytest.fixture
def library(write):
    return load_library(files=[write("own.py", OWN)])


@pytest.fixture
def run(small, library):
    return lambda text, molecules=small, engine=None: execute(parse(text), molecules, library, engine)


@pytest.fixture
def log(tmp_path):
    """The text of a call of `logged`, and a function that gives the process of each call so far."""
    path = tmp_path / "calls.log"
    path.touch()
    return f'logged("{path}")', lambda: list(map(int, path.read_text().split()))


@pytest.fixture
def chains():
    """600 alcohols; the one in place i has 2 + i % 20 heavy atoms."""
    return read_molecules(["O" + "C" * (1 + place % 20) for place in range(600)])
