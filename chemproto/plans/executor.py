"""Running a plan: the verbs that look at whole sets. What concerns one row at a time is in `logic`."""

from dataclasses import replace

import numpy as np

from chemproto.answers import ABSTAIN, Answer
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import notes
from chemproto.plans.checker import SHAPES, typed
from chemproto.plans.chunks import CHUNK_ROWS
from chemproto.plans.engine import Engine
from chemproto.plans.nodes import Plan
from chemproto.plans.printer import excerpt, show
from chemproto.plans.results import Invalid, Plain, Result, Table, plain
from chemproto.plans.sheet import CAUSE, PLACE, Rows, Values, fields_of, is_defined
from chemproto.plans.store import Store
from chemproto.plans.summaries import SUMMARIES, ranked, summary
from chemproto.plans.terms import Term, condition, literal

SCALARS = ("count", "at", *SUMMARIES)
OVER_A_SET = ("filter", "values", "rank", *SUMMARIES)  # verbs whose first argument is evaluated over their last


class NoValue(Exception):
    """The ask rests on something undefined, so it abstains."""


def execute(plan: Plan, molecules: MoleculeSet, library: Library, engine: Engine | None = None) -> Result:
    """Check the plan and answer it. Without an engine, nothing is kept from one call to the next."""
    asks = typed(plan, library, molecules)
    extras = list(dict.fromkeys(term.value for ask in asks for term in ask.walk() if term.verb == "smiles"))
    store = Store(molecules, extras, library, engine or Engine())
    runs = [_Ask(store) for _ in asks]
    everything = np.arange(len(molecules))
    try:
        if len(molecules) > CHUNK_ROWS:
            _Ask(store).prefetch(asks)
        answers = [run.answer(ask) for run, ask in zip(runs, asks, strict=True)]
        valid = len(store.fill([], everything))
    finally:
        store.save()  # also after Ctrl-C, so that asking again goes on from there
    causes = store.sheet.columns[CAUSE].values
    rejected = np.flatnonzero(is_defined(causes)).tolist() if valid < len(molecules) else []
    invalid = [Invalid(molecules.names[row], molecules.rows[row], causes[row]) for row in rejected]
    said = [*(note for run in runs for note in run.notes), *notes.invalid(invalid), *notes.conventions(asks, library)]
    reason = "; ".join(run.reason for run in runs if run.reason) or None
    return Result(
        Answer.of(answers), list(dict.fromkeys(said)), valid, invalid, reason, lambda: [run.table() for run in runs]
    )


class _Ask:
    def __init__(self, store: Store) -> None:
        self.store, self.sheet = store, store.sheet
        self.notes: list[str] = []
        self.reason = ""
        self.shown: dict[Term, None] = {}  # the table's columns
        self.rows: Rows = np.arange(0)  # and its rows

    def answer(self, ask: Term) -> Answer:
        try:
            match ask.type:
                case "abstain":
                    return ABSTAIN
                case "set":
                    self.rows = self.members(ask)
                    return Answer("molecules", self.sheet.names(self.rows))
                case "ranking":
                    self.rows, ties = self.ranking(ask)
                    return Answer("ranking", self.sheet.names(self.rows), [self.sheet.names(tie) for tie in ties])
                case "values":
                    self.rows, values = _defined(*self.measured(ask))
                    found = [plain(value, ask.args[0].type) for value in values.tolist()]
                    return Answer("values", dict(zip(self.sheet.names(self.rows), found, strict=True)))
            if (value := self.bind(ask).value) is None:
                raise NoValue(f"{_label(ask)} is undefined")
            return Answer(SHAPES[ask.type], value)
        except NoValue as error:
            self.reason, self.rows, self.shown = str(error), self.rows[:0], {}
            return ABSTAIN

    def table(self) -> Table:
        self.store.fill(list(self.shown), self.rows)
        self.store.save()
        columns = {
            show(term.source): [plain(value, term.type) for value in self.store.read(term, self.rows).tolist()]
            for term in self.shown
            if term.source
        }
        return Table(self.sheet.names(self.rows), columns)

    def prefetch(self, asks: list[Term]) -> None:
        """Parsing costs more than most operations, so compute for all verbs in one pass where the plan allows it."""
        demands = []
        for term in (part for ask in asks for part in ask.walk() if part.verb in OVER_A_SET):
            steps, of = [term.args[0]], term.args[-1]
            while of.verb == "filter":
                steps, of = [of.args[0], *steps], of.args[-1]
            pruned = term.verb == "rank" and self.prunes(term)
            waits = any(part.verb in (*SUMMARIES, "count", "rank") for step in steps for part in step.walk())
            if of.verb == "all" and not pruned and not waits:
                try:
                    *guards, value = map(self.bind, steps)
                except NoValue:
                    continue
                demands.append(condition("and", *guards, condition("defined", value)))
        if len(demands) > 1:
            self.store.fill(demands, np.arange(len(self.store.molecules)))

    def bind(self, term: Term) -> Term:
        """The term with each constant part replaced by its value, and the cheapest tests first."""
        if term.verb == "literal":
            return term
        if term.verb in SCALARS:
            return replace(term, verb="literal", args=(), value=self.scalar(term))
        if term.verb == "is":
            return condition("==", PLACE, literal(self.place(term.args[0])))
        if term.type in ("molecule", "ranking"):
            return literal(self.sheet.structure(int(self.named([term])[0])), "molecule")
        args = [self.bind(argument) for argument in term.args]
        if term.varies and (gaps := [part for part in args if part.verb == "literal" and part.value is None]):
            raise NoValue(f"{_label(gaps[0])} is undefined")
        if term.verb in ("and", "or"):
            args.sort(key=self.store.cost)
        bound = replace(term, args=tuple(args))
        return bound if term.varies else replace(term, verb="literal", args=(), value=self.store.constant(bound))

    def scalar(self, term: Term) -> Plain:
        outside = self.rows
        if term.verb == "count":
            rows = self.members(term.args[0])
            value: float | str | None = len(rows)
        elif term.verb == "at":
            rows = self.named([term.args[1]])
            bound = self.displayed(term.args[0], whole=True)
            value = self.store.read(bound, self.store.fill([bound], rows))[0]
        else:
            rows, values = self.measured(term)
            value = summary(term, values)
        self.rows = np.concatenate([outside, rows[~np.isin(rows, outside)]]) if len(outside) else rows
        return plain(value, term.type)

    def place(self, molecule: Term) -> int:
        if molecule.verb == "record":
            return int(molecule.value)
        if molecule.verb == "smiles":
            return len(self.store.molecules) + self.sheet.extras.index(molecule.value)
        if not len(rows := self.ranking(molecule)[0]):
            raise NoValue(f"{_label(molecule)} finds no molecule")
        return int(rows[0])

    def named(self, molecules: list[Term]) -> Rows:
        rows = np.array(sorted(set(map(self.place, molecules))))
        self.store.fill([], rows)
        for row in rows.tolist():
            if cause := self.sheet.columns[CAUSE].values[row]:
                raise NoValue(f"{self.sheet.name(row)} is an invalid record ({cause})")
        return rows

    def members(self, of: Term) -> Rows:
        return self.store.fill([], self.candidates(of))

    def candidates(self, of: Term) -> Rows:
        """The set in file order. `all` still holds invalid records, so that finding them takes no pass of its own."""
        match of.verb:
            case "all":
                return np.arange(len(self.store.molecules))
            case "pick":
                return self.named(list(of.args))
            case "rank":
                return np.sort(self.ranking(of)[0])
        rows, truth = self.measured(of)
        return rows.compress(truth == 1)

    def displayed(self, term: Term, whole: bool) -> Term:
        bound = self.bind(term)
        self.shown |= dict.fromkeys([*fields_of([bound]), bound] if whole else fields_of([bound]))
        return bound

    def measured(self, verb: Term) -> tuple[Rows, Values]:
        """The verb's first argument over its set, with a note on where it is undefined."""
        outside = self.rows
        bound = self.displayed(verb.args[0], whole=verb.verb not in ("filter", "percent"))
        rows = self.candidates(verb.args[-1])
        self.rows = outside  # a scalar within has its own rows, which are not this verb's
        if verb.verb == "rank" and self.prunes(verb):
            rows = self.store.fill_best(bound, rows, verb.args[2].value + verb.args[3].value)
        else:
            rows = self.store.fill([bound], rows)
        values = self.store.read(bound, rows)
        if not (defined := is_defined(values)).all():
            self.report(bound, rows[~defined], _label(verb.args[0]))
        return rows, values

    def report(self, term: Term, rows: Rows, label: str) -> None:
        """Name the columns that left the term undefined in these rows or, failing that, the term itself."""
        unexplained = np.ones(len(rows), bool)
        for field in fields_of([term]):
            column = self.sheet.columns[field]
            if (gaps := column.known[rows] & ~is_defined(column.values[rows])).any():
                self.notes.append(notes.undefined(_label(field), self.sheet.names(rows[gaps])))
                unexplained &= ~gaps
        if unexplained.any():
            self.notes.append(notes.undefined(label, self.sheet.names(rows[unexplained])))

    def prunes(self, rank: Term) -> bool:
        value, order = rank.args[:2]
        return (
            value.verb == "property" and order.value == "desc" and bool(self.sheet.operations[value.value].upper_bound)
        )

    def ranking(self, rank: Term) -> tuple[Rows, list[Rows]]:
        order, top, skip = (argument.value for argument in rank.args[1:4])
        rows, values = _defined(*self.measured(rank))
        chosen, ties = ranked(rows, -values if order == "desc" else values, top, skip)
        for tie in ties[:1] + ties[-1:]:
            if not np.isin(tie, chosen).all():
                self.notes.append(notes.tied(self.sheet.names(tie)))
        return chosen, ties


def _defined(rows: Rows, values: Values) -> tuple[Rows, Values]:
    defined = is_defined(values)
    return rows[defined], values[defined]


def _label(term: Term) -> str:
    return excerpt(term.source) if term.source else term.verb
