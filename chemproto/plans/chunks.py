"""The unit of work: the same chunk runs in this process, in a local pool or on a cluster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from chemproto.operations.operation import Operation
from chemproto.plans.logic import Evaluator
from chemproto.plans.sheet import COMPUTED, VALID, Column, Rows, Sheet
from chemproto.plans.terms import Term

CHUNK_ROWS = 250
BLOCK_ROWS = 50  # molecules alive at once; more would not fit in the processor's cache


@dataclass(frozen=True)
class Chunk:
    terms: Sequence[Term]
    names: list[str]
    structures: list[str]
    columns: dict[Term, Column]

    @property
    def operations(self) -> list[str]:
        parts = (part for term in self.terms for part in term.walk())
        return sorted({part.value for part in parts if part.verb in (*COMPUTED, "function")})


def settle(sheet: Sheet, terms: Sequence[Term], rows: Rows) -> None:
    """Compute just what these terms need in these rows."""
    sheet.compute(VALID, rows)
    evaluator = Evaluator(sheet, computing=True)
    for term in terms:
        evaluator.values(term, sheet.valid(rows))


def work(chunk: Chunk, operations: Mapping[str, Operation]) -> dict[Term, Column]:
    stereo = any(operations[name].needs_stereo for name in chunk.operations)
    sheet = Sheet(chunk.names, chunk.structures, chunk.columns, operations, stereo=stereo)
    for start in range(0, sheet.size, BLOCK_ROWS):
        settle(sheet, chunk.terms, np.arange(start, min(start + BLOCK_ROWS, sheet.size)))
        sheet.parsed.clear()
    return {field: column for field, column in sheet.columns.items() if field.verb in COMPUTED or field == VALID}
