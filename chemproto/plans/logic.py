"""Evaluating a term on rows of a sheet, a column at a time, with three truth values."""

from collections.abc import Callable

import numpy as np

from chemproto.plans.calls import caller
from chemproto.plans.sheet import FIELDS, Mask, Rows, Sheet, Values, array_of, is_defined
from chemproto.plans.terms import Term

# RDKit sums atom contributions in atom order, so equal values can differ in their last bits.
ROUNDING = 1e-12

_ARITHMETIC: dict[str, Callable[..., Values]] = {
    "+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "abs": np.abs,
}  # fmt: skip


def equal(left: Values, right: Values) -> Mask:
    same: Mask = left == right if left.dtype == object else np.abs(left - right) <= ROUNDING * np.abs(right)
    return same


def _contains(texts: Values, parts: Values) -> Mask:
    pairs = zip(texts.tolist(), parts.tolist(), strict=True)
    return np.array([(part or "").casefold() in (text or "").casefold() for text, part in pairs], bool)


_RELATIONS: dict[str, Callable[[Values, Values], Mask]] = {
    "<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal,
    "==": equal, "!=": lambda left, right: ~equal(left, right), "contains": _contains,
}  # fmt: skip


class Evaluator:
    """With `computing` off, a value that is not known yet reads as undefined, and `misses` counts it.

    More knowledge never changes a defined result, so only rows that end undefined after a miss need a worker.
    """

    def __init__(self, sheet: Sheet, computing: bool = False) -> None:
        self.sheet, self.computing = sheet, computing
        self.misses = np.zeros(sheet.size, np.int32)

    def unsettled(self, term: Term, rows: Rows) -> Mask:
        return np.isnan(self._defined(term, rows))

    def values(self, term: Term, rows: Rows) -> Values:
        if term.verb in FIELDS:
            if self.computing:
                self.sheet.compute(term, rows)
            column = self.sheet.columns[term]
            self.misses[rows[~column.known[rows]]] += 1
            return column.values[rows]
        match term.verb:
            case "literal":
                return array_of([term.value], "text" if term.type == "molecule" else term.type).repeat(len(rows))
            case "and" | "or":
                return self._joined(term, rows)
            case "defined":
                return self._defined(term.args[0], rows)
        operands = [self.values(argument, rows) for argument in term.args]
        match term.verb, operands:
            case "not", [test]:
                return 1 - test
            case "-", [number]:
                return -number
            case "function", _:
                return self._applied(term, operands, len(rows))
            case verb, [left, right] if verb in _RELATIONS:
                return np.where(is_defined(left) & is_defined(right), _RELATIONS[verb](left, right), np.nan)
        with np.errstate(all="ignore"):
            result = _ARITHMETIC[term.verb](*operands)
        return np.where(np.isfinite(result), result, np.nan)

    def _joined(self, term: Term, rows: Rows) -> Values:
        """Each test runs only on the rows that the tests before it left open."""
        decisive = float(term.verb == "or")
        result, open_ = np.full(len(rows), 1 - decisive), np.arange(len(rows))
        for test in term.args:
            truth = self.values(test, rows[open_])
            result[open_[np.isnan(truth)]] = np.nan
            result[open_[truth == decisive]] = decisive
            open_ = open_[truth != decisive]
        return result

    def _defined(self, term: Term, rows: Rows) -> Values:
        before = self.misses[rows]
        defined = is_defined(self.values(term, rows))
        return np.where(~defined & (self.misses[rows] > before), np.nan, defined)

    def _applied(self, term: Term, operands: list[Values], size: int) -> Values:
        ready = np.ones(size, bool)
        for operand in operands:
            ready &= is_defined(operand)
        operation, columns = self.sheet.operations[term.value], [operand.tolist() for operand in operands]
        results = [caller(operation, [column[i] for column in columns])() if ready[i] else None for i in range(size)]
        return array_of(results, term.type)
