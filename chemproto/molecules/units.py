"""Units of measured values. The table is our own because a units library takes half a second to start."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

Dimensions = tuple[tuple[str, int], ...]

_PREFIXES = {"k": 3, "d": -1, "c": -2, "m": -3, "u": -6, "n": -9, "p": -12, "f": -15}
_PREFIX_WORDS = {"kilo": "k", "milli": "m", "micro": "u", "nano": "n", "pico": "p", "femto": "f"}
_MOLAR, _VOLUME, _MASS_PER_MOLE = {"mol": 1, "m": -3}, {"m": 3}, {"g": 1, "mol": -1}
# Each symbol's prefixes, its size in base units and its dimensions.
_SYMBOLS: dict[str, tuple[str, float, dict[str, int]]] = {
    "M": ("munpf", 1e3, _MOLAR), "mol": ("munpf", 1, {"mol": 1}), "g": ("kmunp", 1, {"g": 1}),
    "L": ("dmun", 1e-3, _VOLUME), "Da": ("k", 1, _MASS_PER_MOLE),
    "s": ("m", 1, {"s": 1}), "min": ("", 60, {"s": 1}), "h": ("", 3600, {"s": 1}), "day": ("", 86400, {"s": 1}),
    "cm": ("", 1e-2, {"m": 1}), "Å": ("", 1e-10, {"m": 1}), "J": ("k", 1, {"J": 1}), "cal": ("k", 4.184, {"J": 1}),
    "%": ("", 1, {"%": 1}), "°C": ("", 1, {"°C": 1}),
    **{currency: ("", 1, {currency: 1}) for currency in ("USD", "EUR", "GBP")},
}  # fmt: skip
_WORDS = {
    "molar": "M", "mole": "mol", "gram": "g", "litre": "L", "liter": "L", "l": "L", "dalton": "Da", "da": "Da",
    "amu": "Da", "second": "s", "sec": "s", "minute": "min", "hour": "h", "hr": "h", "angstrom": "Å", "percent": "%",
    "dollar": "USD", "usd": "USD", "euro": "EUR", "eur": "EUR", "gbp": "GBP",
    "celsius": "°C", "degc": "°C", "°c": "°C", **{symbol: symbol for symbol in ("mol", "g", "min", "day", "cal")},
}  # fmt: skip
_UNITS = {
    prefix + symbol: (size * 10.0 ** _PREFIXES.get(prefix, 0), dimensions)
    for symbol, (prefixes, size, dimensions) in _SYMBOLS.items()
    for prefix in ("", *prefixes)
}
# Headings are often all in one case, and in an assay sheet these are concentrations.
_MISCASED = {"nm": "nM", "um": "uM", "pm": "pM", "kda": "kDa", "mcg": "ug"}
_TYPOGRAPHY = str.maketrans("µμΜ²³¹⁻−\u212b", "uuu231--Å", "^")
_FACTOR = re.compile(r"(/?)[ .·*]*([^\W\d]+|%|°[Cc])(-?[1-3])?[ .·*]*")
_SIGNED = ("%", "°C", "J")
_LONGEST = 40  # characters


@dataclass(frozen=True)
class Unit:
    """Two units convert if their dimensions are the same."""

    text: str
    dimensions: Dimensions
    size: float = 1.0

    @staticmethod
    def named(text: str) -> "Unit":
        """The known unit, or else one that converts only to itself."""
        return unit_of(text) or Unit(text, ((text.casefold(), 1),))

    @property
    def is_positive(self) -> bool:
        """Whether nothing measured in it is below zero."""
        return is_unit(self.text) and not any(base in _SIGNED for base, _ in self.dimensions)

    def converts_to(self, other: "Unit") -> bool:
        return self.dimensions == other.dimensions

    def times(self, other: "Unit", power: int = 1) -> "Unit":
        """The product or, with a power of -1, the quotient."""
        dimensions = Counter(dict(self.dimensions))
        dimensions.update({base: exponent * power for base, exponent in other.dimensions})
        right = f"({other.text})" if "/" in other.text else other.text
        return Unit(
            f"{self.text}{'·' if power > 0 else '/'}{right}", _sorted(dimensions), self.size * other.size**power
        )


def is_unit(text: str) -> bool:
    """Whether `quantity` knows it: `nM`, `µM`, `micromolar`, `ug/mL`, `mL/min/kg`, `kDa`, `Å²`, `h`, `%`."""
    return unit_of(text) is not None


@lru_cache(maxsize=1024)
def unit_of(text: str) -> Unit | None:
    """The unit that the text spells, if it is made of known ones."""
    text = text.strip()
    rest = re.sub(r" per ", "/", text.translate(_TYPOGRAPHY), flags=re.I)
    if not 0 < len(rest) <= _LONGEST or _FACTOR.sub("", rest):
        return None
    size, dimensions = 1.0, Counter[str]()
    for slash, word, exponent in _FACTOR.findall(rest):
        if (known := _UNITS.get(_symbol(word))) is None and (word, exponent) != ("A", "2"):
            return None
        known, power = known or _UNITS["Å"], int(exponent or 1) * (-1 if slash else 1)
        size *= known[0] ** power
        dimensions.update({base: times * power for base, times in known[1].items()})
    return Unit(_symbol(text) if text.isalpha() and len(text) > 3 else text, _sorted(dimensions), size)


def _symbol(word: str) -> str:
    if word in _UNITS:
        return word
    word = word.casefold()
    for start, prefix in (("", ""), *_PREFIX_WORDS.items(), *zip(_PREFIXES, _PREFIXES, strict=True)):
        stem = word[len(start) :]
        if word.startswith(start) and (symbol := _WORDS.get(stem) or (len(stem) > 2 and _WORDS.get(stem.rstrip("s")))):
            return prefix + symbol
    return _MISCASED.get(word, "")


def _sorted(dimensions: Counter[str]) -> Dimensions:
    return tuple(sorted((base, power) for base, power in dimensions.items() if power))


MOLAR, NANOMOLAR, PERCENT = map(Unit.named, ("M", "nM", "%"))
ONE = Unit("1", ())
