"""The table of computed values that prose protocols read."""

import re
from collections.abc import Sequence
from math import isclose
from statistics import fmean, median
from typing import Any

from chemproto.harness.trial import Trial
from chemproto.molecules import MoleculeSet
from chemproto.plans import Call, Literal, Node, call, execute, show
from chemproto.protocols.shared.columns import columns_on_offer
from chemproto.wording import value_text

NUMBER = re.compile(r"\d*\.?\d+")
LEAST_DECIMALS, MOST_DECIMALS = 3, 9  # sums of floats differ by noise beyond the ninth
ROUNDING_ERROR = 0.005  # relative; it only binds below 0.1, where three decimals say too little

Rows = list[list[str]]


def read_table(trial: Trial, columns: dict[str, Node] | None = None) -> str:
    """A heading and a line for each valid molecule, from a metered tool call."""
    columns = columns_on_offer(trial) if columns is None else columns
    trial.details["columns"] = list(columns)
    own = {heading: name for heading, node in columns.items() if (name := _file_column(node))}
    computed = {heading: node for heading, node in columns.items() if heading not in own}
    plan = (call("all"), *(call("values", node) for node in computed.values()))

    def compute(molecules: MoleculeSet) -> Rows:
        names, *values = execute(plan, molecules, trial.library, trial.engine).answer.parts
        cells = {
            heading: dict(zip(molecules.names, molecules.column_text(name), strict=True))
            for heading, name in own.items()
        }
        for heading, part in zip(computed, values, strict=True):
            cells[heading] = written(part.value, trial.question) if part.shape == "values" else {}
        return [[name, *(cells[heading].get(name) or "undefined" for heading in columns)] for name in names.value]

    def text(rows: Rows) -> str:
        return "\n".join(",".join(map(_cell, row)) for row in [["name", *columns], *rows])

    def contradict(rows: Rows) -> Rows:
        """A second reading, in which a few molecules have the values of others."""
        return [[row[0], *other[1:]] for row, other in zip(rows[::4], reversed(rows), strict=False)]

    outputs = trial.tool(
        "table", show(tuple(call("values", node) for node in columns.values())), compute, text, contradict
    )
    return text([row for rows in outputs for row in rows])


def _file_column(node: Node) -> str | None:
    """The name of the file's column that the node reads as it stands, with its bounds and units."""
    match node:
        case Call("column", (Literal(str(name)),)) if node == call("column", name):
            return name
    return None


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
