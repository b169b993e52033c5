"""What a generated question can be about: the library's properties and the file's columns, with their values."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Literal

from chemproto import plans
from chemproto.answers import Answer
from chemproto.errors import InputError
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library, Operation
from chemproto.plans import Engine, call, execute, parse, show

EVERYDAY = {
    "mol_weight": "molecular weight",
    "logp": "logP",
    "tpsa": "TPSA",
    "qed": "QED",
    "fsp3": "Fsp3",
    "hbd": "number of hydrogen-bond donors",
    "hba": "number of hydrogen-bond acceptors",
    "rotatable_bonds": "number of rotatable bonds",
    "rings": "number of rings",
    "heavy_atoms": "number of heavy atoms",
    "lipinski_score": "Lipinski score",
    "formula": "molecular formula",
}
MOST_OTHERS = 85  # operations drawn from the rest of the library
OTHERS_MICROSECONDS = 0.6e6  # the most that those may cost, over the whole file
MOST_COLUMNS = 60
ASKS_A_PLAN = 50

Type = Literal["number", "boolean", "text", "label", "date"]


@dataclass(frozen=True, eq=False)
class Subject:
    """A value that molecules have: its text in a plan, its English name, and the defined values by molecule."""

    plan: str
    words: str
    type: Type
    values: dict[str, Any]
    unit: str = ""
    column: str = ""  # the name of the file's column, if it is one
    is_featured: bool = True  # everyday, the user's own, or from the file

    @cached_property
    def numbers(self) -> dict[str, float]:
        """The measured values. A bound such as `>100` is text."""
        return {name: value for name, value in self.values.items() if not isinstance(value, str)}

    @cached_property
    def levels(self) -> list[Any]:
        """The different values in order, without bounds."""
        return sorted(set((self.numbers if self.type == "number" else self.values).values()))

    @cached_property
    def is_whole(self) -> bool:
        return all(value % 1 == 0 for value in self.levels)

    @property
    def has_bounds(self) -> bool:
        return len(self.numbers) < len(self.values)


@dataclass(frozen=True)
class Material:
    """The molecules and the library that questions are generated for."""

    molecules: MoleculeSet
    library: Library
    engine: Engine

    def answer(self, plan: str) -> Answer:
        return execute(parse(plan), self.molecules, self.library, self.engine).answer

    @cached_property
    def valid(self) -> list[str]:
        return list(self.answer("all").value)

    @cached_property
    def names(self) -> list[str]:
        """The names that each stand for one valid record."""
        molecules = self.molecules
        repeats = {place: others for place in range(len(molecules)) if (others := molecules.namesakes(place))}
        shared = {molecules.names[each] for place, others in repeats.items() for each in (place, *others)}
        return [name for name in self.valid if name not in shared]

    @cached_property
    def offered(self) -> dict[str, Operation]:
        return {operation.name: operation for operation in self.library.offered}

    @cached_property
    def own(self) -> list[Operation]:
        """The offered operations that the user brought."""
        built_in = {operation.source for operation in Library("all", ()).values()} if self.library.files else None
        return [each for each in self.library.offered if built_in and each.source not in built_in]

    def subjects(self, random: Random) -> list[Subject]:
        """Every subject whose values differ between molecules, of a seeded part of the library if it is large."""
        return [each for each in (*self._properties(random), *self._columns()) if len(each.levels) > 1]

    def _properties(self, random: Random) -> Iterator[Subject]:
        usable = [each for each in self.library.offered if each.per_molecule and not each.plan]
        featured = [each for each in usable if each.name in EVERYDAY or each in self.own]
        others: list[Operation] = []
        budget = OTHERS_MICROSECONDS / max(1, len(self.molecules))
        for operation in random.sample(usable, len(usable)):
            is_plain = not operation.parameters and operation not in featured
            if is_plain and len(others) < MOST_OTHERS and (operation.cost <= budget / 10 or len(featured + others) < 5):
                others.append(operation)
                budget -= operation.cost
        calls = [(each, given) for each in featured + others if (given := self._arguments(each, random)) is not None]
        for start in range(0, len(calls), ASKS_A_PLAN):
            batch = calls[start : start + ASKS_A_PLAN]
            texts = [show(call(operation.name, **given)) for operation, given in batch]
            answers = self.answer("; ".join(f"values({text})" for text in texts)).parts
            for (operation, given), text, answer in zip(batch, texts, answers, strict=False):
                if answer.shape == "values":
                    kind: Any = operation.returns if operation.returns in ("boolean", "text") else "number"
                    words = words_for(operation) + (f" (with {listed(given)})" if given else "")
                    yield Subject(text, words, kind, answer.value, is_featured=operation in featured)

    def _arguments(self, operation: Operation, random: Random) -> dict[str, Any] | None:
        """A value for each required parameter. None if one is text, which cannot be guessed."""
        choices: dict[str, Sequence[Any]] = {"molecule": self.names, "count": (1, 2, 3), "number": (1, 2, 3)}
        choices["boolean"] = True, False
        required = [parameter for parameter in operation.parameters if parameter.default is None]
        if not all(choices.get(parameter.type) for parameter in required):
            return None
        return {parameter.name: random.choice(choices[parameter.type]) for parameter in required}

    def _columns(self) -> Iterator[Subject]:
        """The file's columns, and the named plans that give a value, such as `lipe`."""
        for measure in list(self.molecules.measures)[:MOST_COLUMNS]:
            plan = f"column({quoted(measure.name)})"
            if measure.kind != "text" and len(measure.content.units) < 2 and (values := self.values(plan)):
                words = f"{measure.name} (from the file)"
                yield Subject(plan, words, measure.kind, values, measure.unit, measure.name)
        derived = {"p_scale(activity)": "potency on the p-scale (−log10 of mol/L)"}
        derived |= {each.name: words_for(each) for each in self.library.offered if each.plan and not each.parameters}
        for plan, words in derived.items():
            if (values := self.values(plan)) and not any(isinstance(value, bool) for value in values.values()):
                yield Subject(plan, words, "number", values)

    def values(self, plan: str) -> dict[str, Any]:
        """A value by molecule. Empty if the plan is no such value, or if this file leaves it open."""
        with suppress(InputError):
            if (answer := self.answer(f"values({plan})")).shape == "values":
                return dict(answer.value)
        return {}


def words_for(operation: Operation) -> str:
    name = operation.name.replace("_", " ")
    if operation.name in EVERYDAY:
        return EVERYDAY[operation.name]
    if re.search(r"^(fr|mqn)_|\d|vsa|esol", operation.name):  # a code, not words
        return next(
            (alias for alias in operation.aliases if " " in alias and operation.returns == "number"), operation.name
        )
    if operation.returns == "count":
        return f"number of {name}" if name.endswith("s") and not name.endswith("us") else f"{name} count"
    return name


def quoted(value: str | float) -> str:
    """A name or a number as a plan writes it."""
    return show(plans.Literal(value))


def listed(arguments: dict[str, Any]) -> str:
    return " and ".join(f"{name.replace('_', ' ')} = {value}" for name, value in arguments.items())
