"""One execution's columns: taken from the cache where it has them, and computed where it does not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from chemproto.molecules import MoleculeSet
from chemproto.molecules.contents import Content, chosen
from chemproto.molecules.units import Unit
from chemproto.operations import Library
from chemproto.plans import cache
from chemproto.plans.chunks import CHUNK_ROWS, Chunk, settle
from chemproto.plans.diversity import clusters
from chemproto.plans.engine import Engine
from chemproto.plans.groups import Groups, by_value
from chemproto.plans.logic import ROUNDING, Evaluator
from chemproto.plans.results import Invalid, Raw, raw
from chemproto.plans.sheet import COMPUTED, PLACE, VALID, Column, Rows, Sheet, Values, fields_of, is_defined
from chemproto.plans.terms import ANY_UNIT, Term, condition, literal

PARSE_COST = 150.0  # microseconds, like an operation's cost
CANONICAL = Term("property", "text", value="smiles_string", varies=True)
PRUNE_FROM = 20  # candidates for each place in a ranking; with fewer, bounds cost more than they save


class Store:
    def __init__(self, molecules: MoleculeSet, extras: list[str], library: Library, engine: Engine) -> None:
        self.molecules, self.library, self.engine = molecules, library, engine
        self.sheet = Sheet(molecules.names, molecules.structures, {}, library, extras)
        self._saved: dict[Term, tuple[str, int]] = {}  # a cached column's key, and how many rows its file knows
        self.everything = np.arange(len(molecules))
        self._open([VALID])
        self._all_valid = bool((self.sheet.columns[VALID].values == 1).all())

    def cost(self, term: Term) -> float:
        return sum(self.library[field.value].cost for field in fields_of([term]) if field.verb == "property")

    def read(self, term: Term, rows: Rows) -> Values:
        """The values as far as they are known."""
        self._open(fields_of([term]))
        return Evaluator(self.sheet).values(term, rows)

    def constant(self, term: Term) -> Raw:
        blank = Sheet([""], [""], {}, self.library)  # one row, even if the file has none
        return raw(Evaluator(blank).values(term, np.arange(1))[0], term.type)

    def fill(self, terms: Sequence[Term], rows: Rows) -> Rows:
        """Settle the terms in these rows, and give those of them that are valid."""
        self._open(fields := fields_of(terms))
        if self._all_valid and not any(field.verb in COMPUTED for field in fields):
            return rows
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

    def rejected(self) -> Rows:
        """The file's invalid records."""
        valid = self.fill([], self.everything)
        return np.setdiff1d(self.everything, valid, True) if len(valid) < len(self.everything) else valid[:0]

    def invalid(self, rows: Rows) -> list[Invalid]:
        return [Invalid(self.sheet.name(row), self.molecules.rows[row], self.sheet.cause(row)) for row in rows.tolist()]

    def structures(self, rows: Rows) -> Groups:
        """The valid rows, by their structure."""
        rows = self.fill([CANONICAL], rows)
        return by_value(rows, self.read(CANONICAL, rows), "text")

    def content(self, column: Term) -> Content:
        return self.molecules.measures.named(column.value).content

    def heading(self, column: Term) -> str:
        measure = self.molecules.measures.named(column.value)
        as_written = measure.origin == "heading" and column.unit == measure.content.unit
        if as_written or column.unit is None or column.unit == ANY_UNIT:
            return measure.name
        return f"{measure.short_name} ({column.unit.text})"

    def by_row(self, values: Values, missing: object, rows: Rows | None = None) -> Values:
        """An array over the whole file, for the sheet's rows or some of them."""
        values = chosen(values, self.molecules.places)
        if self.sheet.extras:
            blanks = np.full((len(self.sheet.extras), *values.shape[1:]), missing, values.dtype)
            values = np.concatenate([values, blanks])
        return values if rows is None or len(rows) == len(values) else values[rows]

    def units_met(self, term: Term, field: Term, rows: Rows) -> list[Unit]:
        """The units of the rows in which the term depends on this column of several units."""
        content, column = self.content(field), self.sheet.columns[field]
        assert content.unit_codes is not None
        rows = rows[is_defined(column.values[rows])]
        self.sheet.columns[field] = Column.full(np.full(self.sheet.size, np.nan))
        rows = rows[~is_defined(self.read(term, rows))]
        self.sheet.columns[field] = column
        return [content.units[code] for code in np.unique(self.by_row(content.unit_codes, 0, rows))]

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
        evaluator, pending = Evaluator(self.sheet), ~self.sheet.columns[VALID].known[rows]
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
        fields = [VALID, *fields_of(terms())]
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
            elif field.verb == "column" and field.type == "text":
                columns[field] = Column.full(self.by_row(self.content(field).texts, None))
            elif field.verb == "column":
                numbers = self.content(field).numbers_in(None if field.unit == ANY_UNIT else field.unit)
                columns[field] = Column.full(self.by_row(numbers, np.nan))
            elif field.verb in ("duplicate", "cluster"):
                columns[field] = Column.full(self._among_all(field))
            else:
                columns[field] = Column.empty(self.sheet.size, field.type)
                operation = None if field == VALID else self.library[field.value]
                if self.engine.cache and (operation is None or operation.cacheable):
                    key = cache.key_of(self.molecules.digest, field, operation.source if operation else "parse")
                    cache.load(key, columns[field], len(self.molecules))
                    self._saved[field] = key, self._known(field)

    def _among_all(self, field: Term) -> Values:
        values = np.full(self.sheet.size, np.nan)
        if field.verb == "duplicate":
            groups = self.structures(self.everything)
            values[groups.rows] = groups.sizes[groups.codes] > 1
        else:
            rows = self.fill([], self.everything)
            values[rows] = clusters(self.sheet.structures(rows), field.value)
        return values


def _highest(values: Values, places: int) -> Values:
    return np.sort(values[~np.isnan(values)])[-places:]
