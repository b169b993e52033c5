"""Molecules drawn small enough to keep dozens in one page."""

import re
from xml.etree import ElementTree

from markupsafe import Markup
from rdkit.Chem.Draw import rdMolDraw2D

from chemproto.molecules.structures import parse_structure

WIDTH, HEIGHT = 450, 330  # three times the size on the page, so that whole numbers are precise enough
MOST_ATOMS = 150
COLOURS = {-1: (0, 0, 0), 7: (0.2, 0.5, 0.9), 8: (0.9, 0.3, 0.27), 16: (0.78, 0.62, 0.07)}
COLOURS |= dict.fromkeys((9, 17, 35, 53), (0.12, 0.63, 0.53))


def picture(structure: str) -> Markup:
    """A whole SVG, at its size on a page."""
    frame = Markup('<svg viewBox="0 0 {} {}" width="{}">{}</svg>')
    return frame.format(WIDTH, HEIGHT, WIDTH // 3, drawing(structure) or "")


def drawing(structure: str) -> Markup | None:
    """The inside of an SVG: RDKit's many paths, joined into one for each colour. None if it cannot be drawn."""
    try:
        mol = parse_structure(structure)
    except ValueError:
        return None
    if mol.GetNumAtoms() > MOST_ATOMS:
        return None
    mol.RemoveAllConformers()  # a file's 3D coordinates make a poor picture
    drawer = rdMolDraw2D.MolDraw2DSVG(WIDTH, HEIGHT, -1, -1, True)
    options = drawer.drawOptions()
    options.setAtomPalette(COLOURS)
    options.singleColourBonds, options.minFontSize, options.fixedBondLength = True, 24, 60
    rdMolDraw2D.PrepareAndDrawMolecule(drawer, mol)
    drawer.FinishDrawing()

    lines: list[str] = []
    wedges: list[str] = []
    labels = []
    for element in ElementTree.fromstring(drawer.GetDrawingText()):
        style = dict(re.findall(r"([\w-]+):([^;]*)", element.get("style", "")))
        if element.tag.endswith("path"):
            path = re.sub(r"\.\d+|(?<=[A-Z]) | (?=[A-Z]|$)", "", element.attrib["d"])
            (lines if style.get("fill") == "none" else wedges).append(path)
        elif element.tag.endswith("text"):
            x, y = (round(float(element.attrib[axis])) for axis in "xy")
            colour = style["fill"].replace("#000000", "currentColor")
            text = Markup('<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>')
            labels.append(text.format(x, y, style["font-size"], colour, element.text))
    paths = Markup(
        '<path fill="none" stroke="currentColor" stroke-width="3.2" d="{}"/><path fill="currentColor" d="{}"/>'
    )
    return paths.format("".join(lines), "".join(wedges)) + Markup().join(labels)
