"""What a heading says of its values: their name, unit and scale."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from chemproto.molecules.units import MOLAR, PERCENT, Unit, unit_of

_ENDPOINT = r"(?:[IEAXC]C|GI)_?(?:50|90)|K_?[id]"
POTENCY = re.compile(rf"(?<![a-z])(?:{_ENDPOINT})(?![a-z\d])", re.I)
_P_MARK = re.compile(rf"(?<![a-z])p[ _]?(?=(?:{_ENDPOINT}|chembl|activity)(?![a-z\d]))", re.I)
_LOG_MARK = re.compile(rf"(-\s*|neg[ _]?)?(?<![a-z])log(?:10)?(?:[ _(]+|(?={_ENDPOINT}))(1/)?", re.I)
# An error, a ratio or a count of an assay is not the assay.
DERIVED = re.compile(r"(?<![a-z])(sd|sem?|std(ev)?|err(or)?|ci|n|count|ratio|fold|shift|delta)(?![a-z])", re.I)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]+)[)\]]")
_WIDE_BRACKETS = str.maketrans("（）［］", "()[]")
_BEFORE_UNIT = re.compile(r"\s+in\s+|[\s_,/]+")
_PLAINLY_UNITS = ("mg", "ug", "kg", "mL", "ml", "uL", "USD", "EUR", "GBP")
_PERCENT = re.compile(r"%|(?<![a-z])(?:percent|pct)(?![a-z])", re.I)


class Caption(NamedTuple):
    """`hERG pIC50` has the stem `hERG IC50` and the scale `p`. The unit is that of the linear value."""

    name: str  # the heading without its unit
    stem: str  # and without its log mark
    unit: Unit | None
    scale: Literal["linear", "log", "p"] = "linear"


@lru_cache(maxsize=4096)
def caption_of(heading: str) -> Caption:
    name, unit = _without_unit(heading.translate(_WIDE_BRACKETS))
    if _P_MARK.search(name):
        return Caption(name, _P_MARK.sub("", name, 1), MOLAR, "p")
    if mark := _LOG_MARK.search(name):
        rest = name[mark.end() :]
        stem = _trimmed(name[: mark.start()] + (rest.replace(")", "", 1) if "(" in mark[0] else rest))
        is_potency = bool(POTENCY.search(stem))
        if is_potency or re.match("[a-z]{3,}", rest, re.I):  # log P and log D are properties in their own right
            if mark[1] or mark[2]:
                return Caption(name, stem, unit or (MOLAR if is_potency else None), "p")
            return Caption(name, stem, unit, "log")
    if re.match(r"log(10)?[ _]?[a-z]{1,2}\b", name, re.I):
        return Caption(name, name, None)
    return Caption(name, name, unit)


def p_name(stem: str) -> str:
    """`hERG pIC50` for `hERG IC50`."""
    return POTENCY.sub(r"p\g<0>", stem, 1)


def _without_unit(heading: str) -> tuple[str, Unit | None]:
    found = [
        (len(piece), match, piece, unit)
        for match in _BRACKETS.finditer(heading)
        for piece in match[1].split(",")
        if (unit := unit_of(piece.strip().removeprefix("in ")))
    ]
    if found:
        _, match, piece, unit = max(found, key=lambda each: each[0])
        rest = match[1].replace(piece, "", 1).strip(", ")
        return _trimmed(heading.replace(match[0], f"({rest})" if rest else "", 1)) or heading, unit
    for gap in _BEFORE_UNIT.finditer(heading, 0, 200):
        name, tail = heading[: gap.start()], heading[gap.end() :].replace("_per_", "/").replace("_", "/")
        if re.search(r"(?<![a-z\d])[\d.]+$", name, re.I):  # "at 10 uM" is a condition of the assay
            break
        # Without brackets, "min" and "h" more often mean something else.
        unit = unit_of(tail)
        if name and unit and (len(unit.dimensions) > 1 or " in " in gap[0] or tail in _PLAINLY_UNITS) and len(tail) > 1:
            return name, unit
    if _PERCENT.search(heading):
        return _trimmed(_PERCENT.sub("", heading, 1)) or heading, PERCENT
    if unknown := re.fullmatch(r"(.+?) *[(\[]((?!1/)[^()\[\]/]+/[^()\[\]]+)[)\]]", heading[:200]):
        return unknown[1], Unit.named(unknown[2])  # one that we do not know, such as 10^-6 cm/s
    return heading, None


def _trimmed(text: str) -> str:
    return " ".join(text.split()).strip("_, ")
