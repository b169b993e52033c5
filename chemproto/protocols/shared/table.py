"""The table of computed values that prose protocols read."""

import re
from collections.abc import Sequence
from math import isclose
from statistics import fmean, median
from typing import Any

from chemproto.harness.retrieval import gist
from chemproto.harness.trial import Trial
from chemproto.molecules import MoleculeSet
from chemproto.plans import Node, call, execute, show
from chemproto.wording import value_text

NUMBER = re.compile(r"\d*\.?\d+")
LEAST_DECIMALS, MOST_DECIMALS = 3, 9  # sums of floats differ by noise beyond the ninth
ROUNDING_ERROR = 0.005  # relative; it only binds below 0.1, where three decimals say too little

Rows = list[list[str]]


def columns_on_offer(trial: Trial) -> dict[str, Node]:
    """By heading: the arm's columns or the retrieved ones, and those of the file's own that the question names."""
    computed: dict[str, Node] = {each.name: call(each.name) for each in trial.retriever.properties(trial.question)}
    own = columns_in(trial.question, trial.molecules)
    return computed | {f"{name} in the file" if name in computed else name: call("column", name) for name in own}


def columns_named(text: str, trial: Trial) -> dict[str, Node]:
    """The columns that a planner's words ask for: all of them if it names none, or if the arm declares its columns."""
    offer = columns_on_offer(trial)

    def named(heading: str) -> bool:
        return heading not in trial.library or any(
            mentions(text, words) for words in (heading, gist(trial.library[heading]), *trial.library[heading].aliases)
        )

    asked = {heading: node for heading, node in offer.items() if named(heading)}
    return asked if asked and not trial.arm.columns else offer


def columns_in(question: str, molecules: MoleculeSet) -> list[str]:
    """The file's own columns that the question names."""
    return [heading for heading in molecules.columns if mentions(question, heading)]


def mentions(text: str, words: str) -> bool:
    pattern = r"[\s_-]+".join(map(re.escape, words.replace("_", " ").split()))
    return bool(re.search(rf"(?<![^\W_]){pattern}s?(?![^\W_])", text, re.IGNORECASE))


def read_table(trial: Trial, columns: dict[str, Node] | None = None) -> str:
    """A heading and a line for each valid molecule, from a metered tool call."""
    columns = columns_on_offer(trial) if columns is None else columns
    trial.details["columns"] = list(columns)
    plan = (call("all"), *(call("values", node) for node in columns.values()))

    def compute(molecules: MoleculeSet) -> Rows:
        names, *values = execute(plan, molecules, trial.library, trial.engine).answer.parts
        cells = [written(part.value, trial.question) if part.shape == "values" else {} for part in values]
        return [[name, *(column.get(name, "undefined") for column in cells)] for name in names.value]

    def text(rows: Rows) -> str:
        return "\n".join(",".join(map(_cell, row)) for row in [["name", *columns], *rows])

    def contradict(rows: Rows) -> Rows:
        """A second reading, in which a few molecules have the values of others."""
        return [[row[0], *other[1:]] for row, other in zip(rows[::4], reversed(rows), strict=False)]

    outputs = trial.tool("table", show(plan[1:]), compute, text, contradict)
    return text([row for rows in outputs for row in rows])


def written(column: dict[str, Any], question: str) -> dict[str, str]:
    """Values in the fewest decimals that change no answer.

    They stay within the scorer's tolerance, apart from each other, and on their own side of the mean, the median and
    every number in the question.
    """
    exact = [value for value in column.values() if isinstance(value, float)]
    marks = [sign * float(number) for number in NUMBER.findall(question) for sign in (1, -1)]
    decimals = next((n for n in range(LEAST_DECIMALS, MOST_DECIMALS) if _faithful(exact, n, marks)), MOST_DECIMALS)
    return {name: value_text(value, decimals, figures=0) for name, value in column.items()}


def _faithful(exact: Sequence[float], decimals: int, marks: Sequence[float]) -> bool:
    rounded = [round(value, decimals) for value in exact]
    close = all(
        isclose(*pair, rel_tol=ROUNDING_ERROR, abs_tol=10**-MOST_DECIMALS) for pair in zip(exact, rounded, strict=True)
    )
    return not exact or (close and _order(exact, marks) == _order(rounded, marks))


def _order(values: Sequence[float], marks: Sequence[float]) -> list[int]:
    """The place of each value and landmark among them all."""
    points = [round(point, MOST_DECIMALS) for point in (*values, *marks, fmean(values), median(values))]
    places = {point: place for place, point in enumerate(sorted(set(points)))}
    return [places[point] for point in points]


def _cell(text: str) -> str:
    return '"' + " ".join(text.replace('"', '""').splitlines()) + '"' if re.search(r'[,"\r\n]', text) else text
