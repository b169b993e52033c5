"""One ask's answer, and the table behind it."""

from dataclasses import replace

import numpy as np

from chemproto.answers import ABSTAIN, Answer
from chemproto.plans import notes
from chemproto.plans.checker import SHAPES
from chemproto.plans.evaluation import SCALARS, Evaluation, NoValue
from chemproto.plans.groups import Groups
from chemproto.plans.printer import show
from chemproto.plans.rankings import ranked
from chemproto.plans.results import Evidence, Plain, plain
from chemproto.plans.sheet import Rows, fields_of, is_defined
from chemproto.plans.summaries import SUMMARIES, parted, summaries
from chemproto.plans.terms import ANY_UNIT, Term, label_of


class Ask(Evaluation):
    reason = ""  # why it abstains

    def answer(self, ask: Term) -> Answer:
        try:
            answer = self._answer(ask)
        except NoValue as error:
            self.reason, self.rows, self.shown = str(error), self.rows[:0], {}
            return ABSTAIN
        unit = self.unit if ask.unit == ANY_UNIT else ask.unit if ask.is_measured else None
        caveat = notes.bounds_left_out(self.bounds) if self.bounds else ""
        self.notes[:0] = [caveat] if caveat else []
        return replace(answer, unit=unit.text if unit else "", caveat=caveat, by_group=ask.verb == "per")

    def table(self) -> Evidence:
        self.store.fill(list(self.shown), self.rows)
        self.store.save()
        shown = {show(term.source): term for term in self.shown if term.source}
        columns = {
            label: [plain(value, term.type) for value in self.store.read(term, self.rows).tolist()]
            for label, term in shown.items()
        }
        headings = {label: self.store.heading(term) for label, term in shown.items() if term.verb == "column"}
        return Evidence(self.sheet.names(self.rows), columns, headings)

    def _answer(self, ask: Term) -> Answer:
        match ask.type:
            case "abstain":
                raise NoValue(ask.value or "")
            case "set":
                self.rows = self.members(ask)
                return Answer("molecules", self.sheet.names(self.rows))
            case "ranking":
                self.rows, ties = self.ranking(ask)
                return Answer("ranking", self.sheet.names(self.rows), [self.sheet.names(tie) for tie in ties])
            case "values" if ask.verb == "per":
                return Answer("values", self._per(*ask.args))
            case "values":
                rows, values = self.measured(ask)
                self.rows = rows[defined := is_defined(values)]
                found = [plain(value, ask.args[0].type) for value in values[defined].tolist()]
                return Answer("values", dict(zip(self.sheet.names(self.rows), found, strict=True)))
        if (value := plain(self.bind(ask).value, ask.type)) is None:
            raise NoValue(f"{label_of(ask)} is undefined{', since every value is a bound' if self.bounds else ''}")
        return Answer("text" if isinstance(value, str) else SHAPES[ask.type], value)

    def _per(self, group: Term, ask: Term, of: Term) -> dict[str, Plain]:
        groups = self.groups(group, self.candidates(self.with_namesakes(of)))
        self.universe = np.unique(groups.rows) if self._has_lists(groups) else groups.rows
        labels = [notes.label_text(plain(label, group.type)) for label in groups.labels]
        found = self._at_once(ask, groups) if _is_row_wise(ask) else self._one_by_one(ask, groups, labels)
        if gaps := [label for label, value in zip(labels, found, strict=True) if value is None]:
            self.notes.append(notes.undefined(label_of(ask), gaps, "group"))
        self.rows = self.rows if ask.verb == "rank" else self.universe
        return {label: value for label, value in zip(labels, found, strict=True) if value is not None}

    def _has_lists(self, groups: Groups) -> bool:
        return bool((groups.rows[1:] == groups.rows[:-1]).any())

    def _at_once(self, ask: Term, groups: Groups) -> list[Plain]:
        """Each row's value is the same in any group, so one pass serves them all."""
        if ask.verb == "count":
            rows = values = self.members(ask.args[0])
        else:
            rows, values = self.measured(ask, prune=False)
        _, members, codes = groups
        if not len(members) == len(rows) == len(self.universe if self.universe is not None else ()):
            kept = np.isin(members, rows)
            members, codes = members[kept], codes[kept]
            values = values[np.searchsorted(rows, members)]
        size = len(groups.labels)
        if ask.verb == "count":
            return list(np.bincount(codes, minlength=size).tolist())
        if ask.verb == "rank":
            best = [self.noted(ranked(ask, members[places], values[places]))[0] for places in parted(codes, size)]
            self.rows = np.concatenate([members[:0], *best])
            return [self._name(rows) for rows in best]
        found, bounds = summaries(ask, values, codes, size)
        self.bounds += bounds
        return [plain(value, ask.type) for value in found]

    def _one_by_one(self, ask: Term, groups: Groups, labels: list[str]) -> list[Plain]:
        found: list[Plain] = []
        said, self.rows = [], self.rows[:0]
        for label, places in zip(labels, parted(groups.codes, len(labels)), strict=True):
            within = Evaluation(self.store, groups.rows[places])
            try:
                if ask.verb == "rank":
                    found.append(self._name(best := within.ranking(ask)[0]))
                    self.rows = np.concatenate([self.rows, best])
                else:
                    found.append(plain(within.bind(ask).value, ask.type))
            except NoValue as error:
                found.append(None)
                within.notes.append(f"{error}.")
            self.bounds += within.bounds
            self.shown |= dict.fromkeys(fields_of(within.shown))
            said += [f"{label}: {note}" for note in within.notes]
        hidden = len(said) - notes.LISTED
        self.notes += [*said[: notes.LISTED], *([f"{hidden:,} more notes on groups."] if hidden > 0 else [])]
        return found

    def _name(self, rows: Rows) -> str | None:
        return self.sheet.name(int(rows[0])) if len(rows) else None


def _is_row_wise(ask: Term) -> bool:
    """Whether the ask only gathers values and tests that owe nothing to the group."""
    if ask.verb not in (*SUMMARIES, "count", "rank") or ask.verb == "distinct":
        return False
    parts = [part for argument in ask.args for part in argument.walk()]
    of_groups = {*SCALARS, "rank", "unique", "diverse", "pick"} - {"at"}
    return not any(part.verb in of_groups or part.unit == ANY_UNIT for part in parts)
