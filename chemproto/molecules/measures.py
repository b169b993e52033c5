"""Every column that a plan can ask for: the file's own, the types of a long-form file, and their other scales."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal

import numpy as np

from chemproto.errors import InputError, unknown
from chemproto.molecules import intervals
from chemproto.molecules.captions import DERIVED, POTENCY, Caption, caption_of, p_name
from chemproto.molecules.companions import Companions
from chemproto.molecules.contents import Content, Kind, Source, Spellings
from chemproto.molecules.headings import key_of
from chemproto.molecules.kinds import Origin, content_of
from chemproto.molecules.units import MOLAR, NANOMOLAR, Unit

_LIABILITY = re.compile(r"herg|cyp|cc_?50|tox|counter|off.?target", re.I)
_ACTIVITY = re.compile(r"potency|activity|chembl ?value", re.I)
_MOST_TYPES = 1_000


@dataclass(frozen=True, eq=False)
class Measure:
    """One askable column. Its cells are read when `kind`, `unit` or `labels` is first used."""

    name: str  # what `column(...)` takes: a heading, a type such as "Ki", or another scale such as "pIC50"
    heading: str  # of the file's column that holds the values
    origin: Literal["heading", "type", "scale"]
    caption: Caption = field(repr=False)
    read: Callable[[], Content] = field(repr=False)

    @cached_property
    def content(self) -> Content:
        return self.read()

    @property
    def short_name(self) -> str:
        """The name without its unit: `IC50` for `IC50 (nM)`."""
        return self.caption.name

    @property
    def kind(self) -> Kind:
        """number, date, boolean (yes or no), label (few different texts, or codes such as 1, 4 and 2b) or text."""
        return self.content.kind

    @property
    def unit(self) -> str:
        """That of a bare number. Empty if there is none, or if the rows have several that do not convert."""
        return self.content.unit.text if self.content.unit else ""

    @cached_property
    def labels(self) -> list[str]:
        """The different labels in file order, with lists in a cell taken apart. None for numbers and dates."""
        lists = [] if self.kind in ("number", "date") else self.content.lists
        return list(dict.fromkeys(label for labels in lists for label in labels))


class Measures:
    """Iterate over it for every `Measure`: headings first, then long-form types, then other scales."""

    def __init__(self, source: Source, headings: Sequence[str], structures: str, names: str | None) -> None:
        self.source, self.headings = source, headings  # without those of the structures and names
        self.structure_heading, self.name_heading = structures, names

    def __iter__(self) -> Iterator[Measure]:
        return iter(self._all.values())

    def __reduce__(self) -> tuple[Any, ...]:
        return Measures, (self.source, self.headings, self.structure_heading, self.name_heading)

    def named(self, name: str) -> Measure:
        """By its name, or else by that name in any case or without its unit, if only one fits."""
        if name in self._all:
            return self._all[name]
        for loosely in (str.casefold, key_of):
            for spelling in ("name", "short_name"):
                alike = [each for each in self if loosely(getattr(each, spelling)) == loosely(name)]
                if len(alike) == 1:
                    return alike[0]
                if alike:
                    raise InputError(f"column {name!r} could be {' or '.join(repr(each.name) for each in alike)}")
        raise InputError(f"{unknown('column', name, self._all)}{'' if self._all else '; the file has no others'}")

    @cached_property
    def assays(self) -> list[Measure]:
        """The potencies as concentrations; only the main one, if one plainly is."""
        assays = [each for each in self if each.caption.scale == "linear" and not DERIVED.search(each.short_name)]
        found = [each for each in assays if POTENCY.search(each.name) and _has_numbers(each)]
        found = found or [each for each in assays if _ACTIVITY.search(each.name) and _is_molar(each)]
        found = [each for each in found if not _LIABILITY.search(each.name)] or found
        bare = [each for each in found if POTENCY.fullmatch(each.short_name)]
        return bare if len(bare) == 1 else found

    def on_p_scale(self, assay: Measure) -> Measure | None:
        """The file's own column of the assay's p-scale, if it has one with the same rows."""
        for each in self:
            if each.origin == "heading" and each.caption.scale == "p" and each.caption.unit == MOLAR:
                is_twin = key_of(each.caption.stem) == key_of(assay.caption.stem) and _has_numbers(each)
                if is_twin and not ((each.content.spellings.codes < 0) & (assay.content.spellings.codes >= 0)).any():
                    return each
        return None

    @cached_property
    def _all(self) -> dict[str, Measure]:
        beside = Companions(self.source, self.headings)
        origins = {each: Origin(each, beside.relations.get(each), beside.units.get(each)) for each in self.headings}
        measures = {heading: self._measure(heading, origin) for heading, origin in origins.items()}
        taken = {key_of(each.short_name) for each in measures.values()}
        for values, heading in beside.types.items():
            types = Spellings.of(self.source.columns[heading])
            keys = np.array([*map(str.casefold, types.texts), ""], object)
            for name in types.texts[:_MOST_TYPES]:
                if key_of(name) not in taken and not any(name.casefold() == each.casefold() for each in measures):
                    rows = (keys == name.casefold())[types.codes]
                    measures[name] = self._measure(name, origins[values]._replace(rows=rows))
        by_name = {key_of(each.short_name): each for each in measures.values()}
        for measure in list(measures.values()):
            if other := _other_scale(measure):
                twin = by_name.setdefault(key_of(other.name), other)
                if twin is other:
                    measures[other.name] = other
                elif twin.origin == "type" and twin.caption.scale == "p":  # a few rows give it as such
                    measures[twin.name] = replace(twin, read=partial(_joined, twin, other))
        return measures

    def _measure(self, name: str, origin: Origin) -> Measure:
        caption = caption_of(name)
        if caption.unit is None and origin.rows is not None:
            caption = caption._replace(unit=caption_of(origin.heading).unit)
        if caption.scale == "log" and (stated := self.source.units.get(origin.heading)):
            caption = caption._replace(unit=Unit.named(stated))
        read = partial(content_of, self.source, origin, caption)
        return Measure(name, origin.heading, "heading" if origin.rows is None else "type", caption, read)


def _other_scale(measure: Measure) -> Measure | None:
    _, stem, unit, scale = measure.caption
    if scale != "linear":
        return Measure(stem, measure.heading, "scale", Caption(stem, stem, unit), partial(_linear, measure))
    if POTENCY.search(stem) and not DERIVED.search(stem) and _has_numbers(measure):
        name = p_name(stem)
        return Measure(name, measure.heading, "scale", Caption(name, stem, MOLAR, "p"), partial(_p_scale, measure))
    return None


def _linear(measure: Measure) -> Content:
    content, (_, stem, unit, scale) = measure.content, measure.caption
    if content.numbers is None:
        return content
    numbers = intervals.power_of_ten(intervals.negative(content.numbers) if scale == "p" else content.numbers)
    if unit == MOLAR and scale == "p":
        numbers, unit = intervals.scaled(numbers, 1e9), NANOMOLAR
    notes = [f"{stem} is worked out from {measure.name}."]
    return replace(content, kind="number", numbers=numbers, units=[unit] if unit else [], notes=notes)


def _p_scale(measure: Measure) -> Content:
    content = measure.content
    if not _is_molar(measure):
        doubt = f"the file gives no molar unit for {measure.name}; add one to its heading, as in IC50 (nM)"
        return replace(content, units=[], unit_codes=None, doubt=doubt)
    numbers = intervals.negative(intervals.logarithm(content.numbers_in(MOLAR)))
    notes = [f"{p_name(measure.caption.stem)} is −log10 of {measure.name} in mol/L."]
    return replace(content, numbers=numbers, units=[], notes=notes)


def _joined(own: Measure, derived: Measure) -> Content:
    first, second = own.content, derived.content
    if first.numbers is None or second.numbers is None or second.doubt:
        return first
    has_own = (first.spellings.codes >= 0)[:, None]
    return replace(second, numbers=np.where(has_own, *map(intervals.widened, (first.numbers, second.numbers))))


def _has_numbers(measure: Measure) -> bool:
    return measure.kind == "number" and bool(measure.content.spellings.texts)


def _is_molar(measure: Measure) -> bool:
    unit = measure.content.unit
    return _has_numbers(measure) and unit is not None and unit.converts_to(MOLAR)
