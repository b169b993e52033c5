"""Evaluating a term on rows of a sheet, a column at a time, with three truth values."""

from collections.abc import Callable

import numpy as np

from chemproto.molecules import intervals
from chemproto.molecules.contents import labels_in
from chemproto.plans.calls import caller
from chemproto.plans.sheet import COMPUTED, FIELDS, Mask, Rows, Sheet, Values, array_of, is_defined
from chemproto.plans.terms import Term

# RDKit sums atom contributions in atom order, so equal values can differ in their last bits.
ROUNDING = 1e-12

_ARITHMETIC: dict[str, Callable[..., Values]] = {
    "+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "abs": np.abs,
}  # fmt: skip
_ON_BOUNDS: dict[str, Callable[..., Values]] = {
    "+": intervals.add, "-": intervals.subtract, "*": intervals.multiply, "/": intervals.divide,
    "abs": intervals.absolute, "<": intervals.less, "==": intervals.same,
    ">": lambda left, right: intervals.less(right, left), ">=": lambda left, right: 1 - intervals.less(left, right),
    "<=": lambda left, right: 1 - intervals.less(right, left), "!=": lambda *sides: 1 - intervals.same(*sides),
}  # fmt: skip


def equal(left: Values, right: Values) -> Mask:
    same: Mask = left == right if left.dtype == object else np.abs(left - right) <= ROUNDING * np.abs(right)
    return same


def _contains(texts: Values, parts: Values) -> Mask:
    pairs = zip(texts.tolist(), parts.tolist(), strict=True)
    return np.array([(part or "").casefold() in (text or "").casefold() for text, part in pairs], bool)


def _has(cells: Values, label: str | None, list_mark: str) -> Values:
    texts = cells.tolist()
    truths = {text: text == label or label in labels_in(text, list_mark) for text in set(texts) if text and label}
    return np.array(list(map(truths.get, texts)), float)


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
            if term.verb in COMPUTED:
                self.misses[rows[~column.known[rows]]] += 1
            return column.values[rows]
        match term.verb:
            case "literal" if isinstance(term.value, tuple):
                return np.tile(term.value, (len(rows), 1))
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
                return intervals.negative(number)
            case "scaled" | "quantity", [number]:
                return intervals.scaled(number, term.value)
            case "log10", [number]:
                return intervals.logarithm(number)
            case "has", [cells, labels]:
                return _has(cells, labels[0] if len(rows) else None, term.value)
            case "function", _:
                return self._applied(term, list(map(intervals.measured, operands)), len(rows))
        with np.errstate(all="ignore"):
            if any(operand.ndim == 2 for operand in operands):
                result = _ON_BOUNDS[term.verb](*map(intervals.widened, operands))
            elif term.verb in _RELATIONS:
                left, right = operands
                return np.where(is_defined(left) & is_defined(right), _RELATIONS[term.verb](left, right), np.nan)
            else:
                result = _ARITHMETIC[term.verb](*operands)
                result = np.where(np.isfinite(result), result, np.nan)
        # Measured values are decimals, so 1.1 / 0.011 is 100.
        return intervals.tidy(result) if term.verb in _ARITHMETIC and term.is_measured else result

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
