"""The verbs that look at whole sets. What concerns one row at a time is in `logic`."""

from dataclasses import replace

import numpy as np

from chemproto.molecules import intervals
from chemproto.molecules.units import Unit
from chemproto.plans import notes
from chemproto.plans.diversity import diverse
from chemproto.plans.groups import Groups, by_label, by_value
from chemproto.plans.rankings import Ranking, ranked
from chemproto.plans.results import Raw, plain, raw
from chemproto.plans.sheet import OF_THE_FILE, PLACE, Rows, Values, fields_of, is_defined
from chemproto.plans.store import Store
from chemproto.plans.summaries import SUMMARIES, correlation, summary
from chemproto.plans.terms import ANY_UNIT, Term, condition, label_of, literal

SCALARS = ("count", "at", "mode", "correlation", *SUMMARIES)
OVER_A_SET = ("filter", "values", "rank", "mode", *SUMMARIES)  # the first argument is evaluated over the last


class NoValue(Exception):
    """The ask rests on something undefined, so it abstains."""


class Evaluation:
    """`universe` is what `all` means: a group's rows, or else the file's."""

    def __init__(self, store: Store, universe: Rows | None = None) -> None:
        self.store, self.sheet, self.universe = store, store.sheet, universe
        self.notes: list[str] = []
        self.bounds = 0  # left out of statistics
        self.unit: Unit | None = None  # of the rows that were read from a column of several units
        self.shown: dict[Term, None] = {}  # the table's columns
        self.rows: Rows = np.arange(0)  # and its rows

    def bind(self, term: Term) -> Term:
        """The term with each constant part replaced by its value, and the cheapest tests first."""
        if term.verb in ("literal", *OF_THE_FILE):
            return term
        if term.verb in SCALARS:
            return replace(term, verb="literal", args=(), value=self.scalar(term))
        if term.verb == "is":
            return condition("==", PLACE, literal(self.place(term.args[0])))
        if term.type in ("molecule", "ranking"):
            return literal(self.sheet.structure(int(self.named([term])[0])), "molecule")
        args = [self.bind(argument) for argument in term.args]
        for part in args if term.varies else ():
            is_bound = term.verb == "property" and isinstance(part.value, tuple)
            if part.verb == "literal" and (part.value is None or is_bound):
                raise NoValue(f"{label_of(part)} is {'a bound' if is_bound else 'undefined'}")
        if term.verb in ("and", "or"):
            args.sort(key=self.store.cost)
        bound = replace(term, args=tuple(args))
        return bound if term.varies else replace(term, verb="literal", args=(), value=self.store.constant(bound))

    def scalar(self, term: Term) -> Raw:
        value: object
        outside, bounds = self.rows, 0
        if term.verb != "at":
            term = replace(term, args=(*term.args[:-1], self.with_namesakes(term.args[-1])))
        if term.verb == "count":
            value = len(rows := self.members(term.args[0]))
        elif term.verb == "at":
            rows, value = self.looked_up(*term.args)
        elif term.verb == "correlation":
            rows, first = self.measured(term)
            value, bounds = correlation(first, self.over(term.args[1], rows, whole=True)[1], term.args[2].value)
        elif term.verb == "mode" or (term.verb == "distinct" and term.args[0].type == "text"):
            groups = self.groups(term.args[0], self.candidates(term.args[-1]))
            rows = np.unique(groups.rows)
            value = len(groups.labels) if term.verb == "distinct" else self.commonest(groups, term.type)
        else:
            rows, values = self.measured(term)
            value, bounds = summary(term, values)
            if isinstance(value, float) and term.unit and term.is_measured:
                value = intervals.tidy(np.array([value]))[0]
        self.bounds += bounds
        self.rows = np.concatenate([outside, rows[~np.isin(rows, outside)]]) if len(outside) else rows
        return raw(value, term.type)

    def looked_up(self, term: Term, molecule: Term) -> tuple[Rows, object]:
        """In a long-form file, a name's measurement may be in any of its records. The first that has it is taken."""
        rows = self.named([molecule])
        if molecule.verb == "record" and term.is_measured:
            rows = np.append(rows, self.store.molecules.namesakes(molecule.value)).astype(np.intp)
        rows, values = self.read(self.displayed(term, whole=True), rows, "")
        first = int(is_defined(values).argmax())
        return rows[first : first + 1], values[first]

    def commonest(self, groups: Groups, type: str) -> Raw:
        """Of values that are equally common, the first in the file."""
        if not groups.labels:
            return None
        most = groups.sizes == groups.sizes.max()
        tied: list[Raw] = [groups.labels[code] for code in dict.fromkeys(groups.codes[most[groups.codes]].tolist())]
        if len(tied) > 1:
            self.notes.append(notes.equally_common([plain(label, type) for label in tied]))
        return tied[0]

    def place(self, molecule: Term) -> int:
        if molecule.verb == "record":
            if others := self.store.molecules.namesakes(molecule.value):
                self.notes.append(notes.repeated(self.sheet.name(molecule.value), len(others) + 1))
            return int(molecule.value)
        if molecule.verb == "smiles":
            return len(self.store.molecules) + self.sheet.extras.index(molecule.value)
        if not len(rows := self.ranking(molecule)[0]):
            raise NoValue(f"{label_of(molecule)} finds no molecule")
        return int(rows[0])

    def named(self, molecules: list[Term]) -> Rows:
        rows = np.array(sorted(set(map(self.place, molecules))))
        for row in np.setdiff1d(rows, self.store.fill([], rows), assume_unique=True).tolist():
            raise NoValue(f"{self.sheet.name(row)} is an invalid record ({self.sheet.cause(row)})")
        return rows

    def with_namesakes(self, of: Term) -> Term:
        """A statistic of a name covers all the records that have it."""
        if of.verb == "filter":
            return replace(of, args=(of.args[0], self.with_namesakes(of.args[1])))
        return replace(of, value="namesakes") if of.verb == "pick" else of

    def members(self, of: Term) -> Rows:
        return self.store.fill([], self.candidates(of))

    def candidates(self, of: Term) -> Rows:
        """The set in file order. `all` still holds invalid records, so that finding them takes no pass of its own."""
        match of.verb:
            case "all":
                return self.store.everything if self.universe is None else self.universe
            case "pick":
                records = [each.value for each in of.args if each.verb == "record" and of.value]
                others = [row for place in records for row in self.store.molecules.namesakes(place)]
                said = len(self.notes)
                rows = np.union1d(self.named(list(of.args)), others).astype(np.intp)
                self.notes[said:] = [] if others else self.notes[said:]
                return rows
            case "rank":
                return np.sort(self.ranking(of)[0])
            case "unique":
                _, rows, codes = self.store.structures(self.candidates(of.args[0]))
                return np.sort(rows[np.unique(codes, return_index=True)[1]])
            case "diverse":
                rows = self.members(of.args[1])
                return rows[diverse(self.sheet.structures(rows), of.args[0].value, of.args[2].value)]
        rows, truth = self.measured(of)
        return rows.compress(truth == 1)

    def measured(self, verb: Term, prune: bool = True) -> tuple[Rows, Values]:
        """The verb's first argument over its set."""
        outside = self.rows
        bound = self.displayed(verb.args[0], whole=verb.verb not in ("filter", "percent"))
        rows = self.candidates(verb.args[-1])
        self.rows = outside  # a scalar within has its own rows, which are not this verb's
        if prune and verb.verb == "rank" and self.prunes(verb):
            rows = self.store.fill_best(bound, rows, verb.args[2].value + verb.args[3].value)
        return self.read(bound, rows, label_of(verb.args[0]))

    def over(self, term: Term, rows: Rows, whole: bool) -> tuple[Rows, Values]:
        return self.read(self.displayed(term, whole), rows, label_of(term))

    def displayed(self, term: Term, whole: bool) -> Term:
        bound = self.bind(term)
        self.shown |= dict.fromkeys([*fields_of([bound]), bound] if whole else fields_of([bound]))
        return bound

    def read(self, bound: Term, rows: Rows, label: str) -> tuple[Rows, Values]:
        """The valid rows and their values, with a note under `label` on where they are undefined."""
        rows = self.store.fill([bound], rows)
        values = self.store.read(bound, rows)
        for field in fields_of([bound]):
            if field.unit == ANY_UNIT and (units := self.store.units_met(bound, field, rows)):
                if len(units) > 1:
                    raise NoValue(notes.mixed(field.value, units))
                self.unit = units[0]
                self.notes.append(f"{field.value} is taken in {self.unit.text}.")
        if label and not (defined := is_defined(values)).all():
            self.notes += notes.gaps(self.sheet, bound, rows[~defined], label)
        return rows, values

    def groups(self, term: Term, rows: Rows) -> Groups:
        if term.verb != "column" or term.type != "text":
            return by_value(*self.over(term, rows, whole=True), term.type)
        self.shown[term] = None
        rows, content = self.store.fill([], rows), self.store.content(term)
        spellings = self.store.by_row(content.spellings.codes, -1, rows)
        if spellings.min(initial=0) < 0:
            self.notes.append(notes.undefined(label_of(term), self.sheet.lazy_names(rows[spellings < 0])))
        return by_label(content, rows, spellings)

    def prunes(self, rank: Term) -> bool:
        value, order = rank.args[:2]
        return (
            value.verb == "property" and order.value == "desc" and bool(self.sheet.operations[value.value].upper_bound)
        )

    def ranking(self, rank: Term) -> tuple[Rows, list[Rows]]:
        return self.noted(ranked(rank, *self.measured(rank)))

    def noted(self, ranking: Ranking) -> tuple[Rows, list[Rows]]:
        chosen, ties, unsure = ranking
        for tie in ties[:1] + ties[-1:]:
            if not np.isin(tie, chosen).all():
                self.notes.append(notes.tied(self.sheet.lazy_names(tie)))
        if len(unsure):
            self.notes.append(notes.unsure(self.sheet.lazy_names(unsure)))
        return chosen, ties
