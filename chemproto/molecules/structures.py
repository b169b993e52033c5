"""The text of one structure to an RDKit molecule, refusing what RDKit would silently misread."""

import re

from rdkit import Chem, rdBase

from chemproto.molecules.repairs import usual_tautomer, without_aliases

# Twice PubChem's own limit; distance-matrix descriptors take cubic time.
MAX_ATOMS = 2_000

_WHOLE_TEXT = Chem.SmilesParserParams()
_WHOLE_TEXT.parseName = False  # else "NO DATA" is hydroxylamine, named DATA

_AS_WRITTEN = Chem.SmilesParserParams()
_AS_WRITTEN.parseName = _AS_WRITTEN.sanitize = _AS_WRITTEN.removeHs = False

_DRAWN_HYDROGENS = Chem.RemoveHsParameters()
_DRAWN_HYDROGENS.removeDefiningBondStereo = True  # RDKit keeps an imine's hydrogen, which then alters counts

_SMILES_ATOM = re.compile(r"\[[^][]*]|Cl|Br|[A-Za-z*]")
_V3000_ATOMS = re.compile(r"M  V30 COUNTS +(\d{1,9})")
COUNTS_LINE = re.compile(r"^.{30,36}V[23]000 *$", re.M)
_LOG_PREFIX = re.compile(r"^\[[\d:]+] (SMILES Parse Error: |ERROR: )?")


def parse_structure(text: str, stereo: bool = True) -> Chem.Mol:
    """The molecule of a SMILES, CXSMILES, InChI or molblock, without drawn hydrogens. A ValueError gives the cause.

    With `stereo` false, stereochemistry may be left unperceived, which saves a quarter of the time.
    """
    if not stereo and (mol := _without_stereo(text)) is not None:
        return mol
    if is_molblock(text):
        notation, parse = "molblock", _from_molblock
    else:
        text = text.strip()
        notation, parse = ("InChI", _from_inchi) if text.startswith("InChI=") else ("SMILES", _from_smiles)
    with rdBase.BlockLogs():
        mol = parse(text)
        if mol is None:
            with rdBase.CaptureErrorLog() as log:
                parse(text)
            cause = _LOG_PREFIX.sub("", log.messages.partition("\n")[0])
            raise ValueError(" ".join(cause.split())[:200] or f"not a valid {notation}")
        heavy_atoms = mol.GetNumHeavyAtoms()
        if heavy_atoms == 0 and not any(atom.GetAtomicNum() for atom in mol.GetAtoms()):
            raise ValueError("the structure has no atoms")
        return mol if mol.GetNumAtoms() == heavy_atoms else Chem.RemoveHs(mol, _DRAWN_HYDROGENS)


def is_molblock(text: str) -> bool:
    return "\n" in text and ("M  END" in text or "V2000" in text or "V3000" in text)


def with_header(molblock: str) -> str:
    """With three lines above its counts. Editors and scripts add or trim the blank lines that it begins with."""
    if (counts := COUNTS_LINE.search(molblock, 0, 1_000)) and len(above := molblock[: counts.start()].split("\n")) != 4:
        return "\n".join(["", "", "", *above][-4:]) + molblock[counts.start() :]
    return molblock


def _without_stereo(text: str) -> Chem.Mol | None:
    """Only for a plain, valid SMILES. All else takes the full route, so that validity and causes cannot differ."""
    if not (0 < len(text) <= MAX_ATOMS and text.isascii() and text.isprintable()) or " " in text:
        return None
    with rdBase.BlockLogs():
        mol = Chem.MolFromSmiles(text, _AS_WRITTEN)
        if mol is None or mol.GetNumAtoms() != mol.GetNumHeavyAtoms() or Chem.SanitizeMol(mol, catchErrors=True):
            return None
    return mol


def _from_smiles(text: str) -> Chem.Mol | None:
    smiles, _, extension = text.partition(" ")
    if not smiles:
        raise ValueError("the structure is empty")
    # RDKit drops such characters from the end without a word: CCCl₂ would be chloroethane.
    if not (smiles.isascii() and text.isprintable()):
        stray = next(char for char in text if not (char.isascii() and char.isprintable()))
        raise ValueError(f"{stray!r} is not a SMILES character")
    if extension and not (extension.lstrip().startswith("|") and extension.endswith("|")):
        raise ValueError(f"text after a space is not part of a SMILES: {text[:80]!r}")
    if len(smiles) > MAX_ATOMS:
        _check_size(len(_SMILES_ATOM.findall(smiles)))
    return Chem.MolFromSmiles(text, _WHOLE_TEXT)


def _from_molblock(text: str) -> Chem.Mol | None:
    # V2000 has room for only 999 atoms.
    if counts := _V3000_ATOMS.search(text, 0, 1_000):
        _check_size(int(counts[1]))
    mol = Chem.MolFromMolBlock(with_header(text))
    return without_aliases(mol) if mol is not None and "\nA  " in text else mol


def _from_inchi(text: str) -> Chem.Mol | None:
    # The InChI library has a lower limit on atoms than ours, and stops reading at a space.
    if not (text.isascii() and text.isprintable()) or " " in text:
        raise ValueError(f"an InChI has no spaces or special characters: {text[:80]!r}")
    mol = Chem.MolFromInchi(text)
    return mol and usual_tautomer(mol, text)


def _check_size(atoms: int) -> None:
    if atoms > MAX_ATOMS:
        raise ValueError(f"{atoms:,} atoms are over the limit of {MAX_ATOMS:,}")
