"""An answer's molecules, with their file's columns and the values that decided it, as a new file."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from rdkit import Chem

from chemproto.errors import InputError
from chemproto.molecules.dates import iso
from chemproto.molecules.export import write_csv, write_sdf, write_xlsx
from chemproto.molecules.measures import Measure
from chemproto.molecules.molecule_set import MoleculeSet
from chemproto.molecules.names import TITLE_LINE
from chemproto.molecules.sdf import MOLBLOCK
from chemproto.molecules.structures import is_molblock, parse_structure
from chemproto.writing import writing

FORMATS = (".csv", ".xlsx", ".sdf", ".svg", ".png")
MOST_DRAWN = 200
_ACROSS, _PANEL, _LINE = 4, (320, 240), 22  # panels in a row, at least; and pixels
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?([eE][+-]?\d\d?)?", re.ASCII)  # not 007
_THOUSANDS = {".": re.compile(r"(?<=\d),(?=\d{3})"), ",": re.compile(r"(?<=\d)\.(?=\d{3})")}

Columns = Mapping[str, Sequence[object]]


def format_of(path: str | Path) -> str:
    if (suffix := Path(path).suffix.lower()) not in FORMATS:
        raise InputError(f"{path}: cannot write that kind of file; end its name in one of {', '.join(FORMATS)}")
    return suffix


def save(path: str | Path, molecules: MoleculeSet, names: Sequence[str], deciding: Columns) -> None:
    """A table keeps all of the file's columns, so that it can be the next question's input."""
    if (suffix := format_of(path)) in (".svg", ".png"):
        return _write_grid(path, molecules, names, deciding)
    measures, found = molecules.measures, map(molecules.find, names)
    places = [place if place is None or molecules.places is None else molecules.places[place] for place in found]
    columns: dict[str, Sequence[object]] = {}
    for heading in measures.headings:
        unit = measures.source.units.get(heading)
        columns[f"{heading} ({unit})" if unit else heading] = _cells(molecules, measures.named(heading), places, suffix)
    for label, values in deciding.items():
        if label not in measures.headings:
            columns[label] = values
    if suffix == ".sdf":
        return write_sdf(path, molecules, names, columns)
    if (written := measures.name_heading) not in (None, TITLE_LINE):  # a repeated name stays one name
        cells = list(measures.source.columns[written])
        labels = [
            (place is not None and cells[place].strip()) or name for name, place in zip(names, places, strict=True)
        ]
    else:
        written, labels = "name", list(names)
    structures = [molecules.structure_of(name) for name in names]
    structure = "smiles" if measures.structure_heading == MOLBLOCK else measures.structure_heading
    if structure == "smiles":
        structures = [Chem.MolToSmiles(parse_structure(text)) if is_molblock(text) else text for text in structures]
    write = write_xlsx if suffix == ".xlsx" else write_csv
    return write(path, [written, structure, *columns], zip(labels, structures, *columns.values(), strict=True))


def _cells(molecules: MoleculeSet, measure: Measure, places: Sequence[int | None], suffix: str) -> list[object]:
    """As written, but with decimal points and ISO dates: a few rows may not show how the file wrote them."""
    content, written = measure.content, list(molecules.measures.source.columns[measure.heading])

    def cell(place: int) -> object:
        text = written[place]
        if content.numbers is None or content.doubt:
            return text
        if content.kind == "date":
            return iso(day) if (day := content.numbers[place]) == day else text
        if content.kind != "number":
            return text
        text = _THOUSANDS[content.mark].sub("", text.strip())
        text = re.sub(r",(?=\d)", ".", text) if content.mark == "," else text
        return float(text) if suffix == ".xlsx" and _PLAIN_NUMBER.fullmatch(text) else text

    return [None if place is None else cell(place) for place in places]


def _write_grid(path: str | Path, molecules: MoleculeSet, names: Sequence[str], deciding: Columns) -> None:
    from rdkit.Chem.Draw import rdMolDraw2D

    if len(names) > MOST_DRAWN:
        raise InputError(f"{path}: a picture holds {MOST_DRAWN} molecules, not {len(names):,}; ask for fewer")
    mols = [parse_structure(molecules.structure_of(name)) for name in names]
    for mol in mols:
        mol.RemoveAllConformers()  # a file's 3D coordinates make a poor picture
    legends = [
        "\n".join([name[:60], *(f"{label[:40]}: {_short(values[at])}" for label, values in deciding.items())])
        for at, name in enumerate(names)
    ]
    across, legend = max(min(_ACROSS, len(mols)), math.isqrt(len(mols) // 2), 1), _LINE * (len(deciding) + 1)
    width, height = _PANEL[0], _PANEL[1] + legend
    is_svg = format_of(path) == ".svg"
    canvas = rdMolDraw2D.MolDraw2DSVG if is_svg else rdMolDraw2D.MolDraw2DCairo
    drawer = canvas(across * width, max(-(-len(mols) // across), 1) * height, width, height)
    drawer.drawOptions().legendFraction, drawer.drawOptions().drawMolsSameScale = legend / height, False
    drawer.DrawMolecules(mols, legends=legends)
    drawer.FinishDrawing()
    picture = drawer.GetDrawingText()
    with writing(Path(path).expanduser()) as draft:
        draft.write_bytes(picture.encode() if isinstance(picture, str) else picture)


def _short(value: object) -> str:
    return f"{value:.5g}" if isinstance(value, float) else "undefined" if value is None else str(value)[:40]
