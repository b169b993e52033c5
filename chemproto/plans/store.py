"""One execution's columns: taken from the cache where it has them, and computed where it does not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from chemproto.molecules import Cell, MoleculeSet
from chemproto.operations import Library
from chemproto.plans import cache
from chemproto.plans.chunks import CHUNK_ROWS, Chunk, settle
from chemproto.plans.engine import Engine
from chemproto.plans.logic import ROUNDING, Evaluator
from chemproto.plans.results import Plain, plain
from chemproto.plans.sheet import CAUSE, PLACE, Column, Rows, Sheet, Values, array_of, fields_of
from chemproto.plans.terms import Term, condition, literal

PARSE_COST = 150.0  # microseconds, like an operation's cost
PRUNE_FROM = 20  # candidates for each place in a ranking; with fewer, bounds cost more than they save


class Store:
    def __init__(self, molecules: MoleculeSet, extras: list[str], library: Library, engine: Engine) -> None:
        self.molecules, self.library, self.engine = molecules, library, engine
        self.sheet = Sheet(molecules.names, molecules.structures, {}, library, extras)
        self._saved: dict[Term, tuple[str, int]] = {}  # a cached column's key, and how many rows its file knows
        self._open([CAUSE])

    def cost(self, term: Term) -> float:
        return sum(self.library[field.value].cost for field in fields_of([term]) if field.verb == "property")

    def read(self, term: Term, rows: Rows) -> Values:
        """The values as far as they are known."""
        self._open(fields_of([term]))
        return Evaluator(self.sheet).values(term, rows)

    def constant(self, term: Term) -> Plain:
        blank = Sheet([""], [""], {}, self.library)  # one row, even if the file has none
        return plain(Evaluator(blank).values(term, np.arange(1))[0], term.type)

    def fill(self, terms: Sequence[Term], rows: Rows) -> Rows:
        """Settle the terms in these rows, and give those of them that are valid."""
        pending = self._pending(terms, rows)
        seconds = self._seconds(terms, pending)
        if len(pending) > CHUNK_ROWS or not self.engine.stays_here(len(pending), seconds):
            for _ in self._stream(lambda: terms, pending):
                pass
        elif len(pending):
            settle(self.sheet, terms, pending)  # on the sheet itself, which keeps the parsed molecules
        return self.sheet.valid(rows)

    def fill_best(self, field: Term, rows: Rows, places: int) -> Rows:
        """Like `fill`, but leaves out rows whose upper bound shows that they miss the highest `places`."""
        if not 0 < PRUNE_FROM * places < len(rows) - CHUNK_ROWS:
            return self.fill([field], rows)
        bound = replace(field, verb="bound", type="number")
        self._open([field, bound])
        column = self.sheet.columns[field]
        best = _highest(column.values[rows], places)

        def contenders() -> list[Term]:
            floor = float(best[0] - 2 * ROUNDING * abs(best[0])) if len(best) == places else -np.inf
            return [condition("and", condition(">=", bound, literal(floor)), condition("defined", field))]

        for done in self._stream(contenders, self._pending(contenders(), rows[~column.known[rows]])):
            best = _highest(np.concatenate([best, column.values[done]]), places)
        return self.sheet.valid(rows[column.known[rows]])

    def save(self) -> None:
        size, grown = len(self.molecules), False
        for field, (key, stored) in self._saved.items():
            if (known := self._known(field)) > stored:
                cache.save(key, self.sheet.columns[field], size)
                self._saved[field], grown = (key, known), True
        if grown:
            cache.trim()

    def _known(self, field: Term) -> int:
        return int(np.count_nonzero(self.sheet.columns[field].known[: len(self.molecules)]))

    def _pending(self, terms: Sequence[Term], rows: Rows) -> Rows:
        self._open(fields_of(terms))
        rows = self.sheet.valid(rows)
        evaluator, pending = Evaluator(self.sheet), ~self.sheet.columns[CAUSE].known[rows]
        for term in terms:
            if not pending.all():
                pending |= evaluator.unsettled(term, rows)
        return rows[pending]

    def _seconds(self, terms: Sequence[Term], rows: Rows) -> float:
        return len(rows) * (PARSE_COST + sum(map(self.cost, terms))) / 1e6

    def _stream(self, terms: Callable[[], Sequence[Term]], rows: Rows) -> Iterator[Rows]:
        """`terms` is asked anew for each chunk, so that a later one can use what earlier ones found."""
        if not len(rows):
            return
        fields = [CAUSE, *fields_of(terms())]
        parts = np.array_split(rows, max(len(rows) // CHUNK_ROWS, min(len(rows), 8)))
        chunks = ((part, Chunk(terms(), *self.sheet.part(part, fields))) for part in parts)
        for done, columns in self.engine.run(chunks, self.library, len(rows), self._seconds(terms(), rows)):
            self.sheet.merge(done, columns)
            yield done

    def _open(self, fields: Sequence[Term]) -> None:
        columns = self.sheet.columns
        for field in fields:
            if field in columns:
                continue
            if field == PLACE:
                columns[field] = Column.full(np.arange(self.sheet.size, dtype=float))
            elif field.verb == "column":
                cells = [*self.molecules.columns[field.value], *[None] * len(self.sheet.extras)]
                columns[field] = Column.full(
                    array_of(list(map(_text, cells)) if field.type == "text" else cells, field.type)
                )
            else:
                columns[field] = Column.empty(self.sheet.size, field.type)
                source = "parse" if field == CAUSE else self.library[field.value].source
                if self.engine.cache:
                    key = cache.key_of(self.molecules.digest, field, source)
                    cache.load(key, columns[field], len(self.molecules))
                    self._saved[field] = key, self._known(field)


def _highest(values: Values, places: int) -> Values:
    return np.sort(values[~np.isnan(values)])[-places:]


def _text(cell: Cell) -> str | None:
    return cell if cell is None or isinstance(cell, str) else f"{cell:.15g}"
