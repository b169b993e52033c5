"""Cut a question into its asks, and join to each the clauses that only add to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from chemproto.grounding.grammar import kinds_in, those
from chemproto.grounding.spans import FOREIGN, JOINTS, Span
from chemproto.plans.nodes import Node

COUNTING = {"howmany", "number", "percent", "fraction"}
RANKING = {"most", "limit", "sort", "order", "top", "nth", "key", "more"}
SELF_STARTING = COUNTING | {"same", "done", "plan", "difference"}
HEADS = SELF_STARTING | {"most", "limit", "sort", "statistic", "agg", "implied", "ratio"}
STARTERS = SELF_STARTING | {"ask", "its", "their", "item"}
SUBSTANCE = HEADS | FOREIGN | {"test", "prop", "mol", "bound", "num", "adj", "more"}


@dataclass(frozen=True)
class Clause:
    spans: list[Span]  # the joints around it included
    is_question: bool = False  # it ends with a question mark

    @property
    def kinds(self) -> set[str]:
        return kinds_in(self.spans)

    @property
    def ask(self) -> str:
        """How it asks: which, what, list, take, whether, or not at all. Of "tell me which", the second counts."""
        values = [span.value for span in those(self.spans, "ask")]
        return next((value for value in ("which", "whether", "what", "list", "take") if value in values), "")

    @property
    def lead(self) -> frozenset[str]:
        return frozenset().union(*(span.lead for span in self.spans))

    @property
    def subjects(self) -> tuple[Node, ...]:
        return tuple(dict.fromkeys(molecule for span in those(self.spans, "mol") for molecule in span.value))

    @property
    def is_empty(self) -> bool:
        """As in "which qualify?", "names only"."""
        return not self.kinds & SUBSTANCE

    @property
    def has_head(self) -> bool:
        """Whether it says what it wants to know, beyond which molecules."""
        about_one = bool(self.kinds & {"mol", "its", "their"})
        names = [
            name for name in those(self.spans, "prop") if about_one or not name.value.is_test or name.after("number")
        ]
        return bool(names or self.kinds & HEADS)

    @property
    def has_subject(self) -> bool:
        return bool(self.kinds & {"mol", "test", "top"}) or any(
            name.value.is_test for name in those(self.spans, "prop")
        )

    @property
    def counts_all(self) -> bool:
        """As in "how many molecules are there?"."""
        return self.kinds & SUBSTANCE == {"howmany"} and "plural" in self.lead and not self.lead & {"that", "these"}

    @property
    def refers(self) -> bool:
        """Whether it leans on the ask before it."""
        if self.kinds & {"they", "their", "it", "its"}:
            return True
        if self.kinds & SUBSTANCE == {"percent"}:
            return True  # "and what share of the file is that?"
        is_alone = self.kinds & {"mol", "same"} or "whole" in self.lead or self.counts_all
        is_bare = not self.kinds & (HEADS - {"howmany", "number", "implied", "sort"}) and not self.has_subject
        return not is_alone and (is_bare or bool(self.lead & {"each", "these"}))

    @property
    def sets_scene(self) -> bool:
        """Whether it only picks molecules for what follows: "among the five heaviest,", "drop the amides."."""
        first = next((span for span in self.spans if span.kind not in JOINTS), self.spans[0])
        if (
            first.after("of", "among")
            and not self.ask
            and ("most" in self.kinds or not self.has_head)
            and not self.kinds & (HEADS - {"most"})
        ):
            return True
        if self.kinds & SUBSTANCE == {"mol"} and not self.is_question:
            return True
        if self.ask == "take" and not self.kinds & (HEADS - {"most"}) and "top" in self.kinds:
            return True
        return not (self.has_head or self.ask not in ("", "take") or self.is_question or "item" in self.kinds)


def clauses_of(spans: Sequence[Span]) -> list[Clause]:
    joined: list[Clause] = []
    for clause in _cut(spans):
        if joined and _continues(joined[-1], clause):
            joined[-1] = Clause(joined[-1].spans + clause.spans, joined[-1].is_question or clause.is_question)
        else:
            joined.append(clause)
    return [clause for clause in joined if clause.kinds - JOINTS]


def _cut(spans: Sequence[Span]) -> list[Clause]:
    clauses: list[Clause] = []
    run: list[Span] = []
    for at, span in enumerate(spans):
        if span.kind in ("its", "their") and span.after("with") and kinds_in(run) - JOINTS:
            clauses.append(Clause([*run, Span("comma", None, span.start, span.start)]))
            run = [Span("and", None, span.start, span.start)]
        elif span.kind in JOINTS and kinds_in(run[-1:]) - JOINTS and _starts_anew(Clause([*run, span]), spans[at:]):
            # The small words before a joint belong to the clause that it ends.
            clauses.append(Clause([*run, span.being("comma")], span.text == "?"))
            run, span = [], Span(span.kind, span.value, span.start, span.end, span.text)
        run.append(span)
    return [*clauses, Clause(run)]


def _starts_anew(current: Clause, rest: Sequence[Span]) -> bool:
    count = next((at for at, span in enumerate(rest) if span.kind not in JOINTS), len(rest))
    joints = kinds_in(rest[:count])
    if "stop" in joints or "done" in current.kinds:
        return True
    first, second = rest[count : count + 2]
    if first.after("by") and first.kind not in ("howmany", "difference"):
        return False
    if first.kind in STARTERS or first.text.startswith("how "):
        is_relative = first.text == "which" and "that" in current.lead and joints == {"and"}
        is_restated = first.kind in ("percent", "fraction") and first.after("in")
        return not (is_relative or is_restated or "or" in joints)
    is_whole = current.has_head and (current.has_subject or rest[0].after("noun"))
    if first.kind in HEADS | {"top", "nth"}:
        follows_list = current.ask in ("which", "list") and current.has_subject and not joints <= {"comma", "colon"}
        return (is_whole or follows_list) and not (first.kind == "sort" and "most" in current.kinds)
    if first.kind == "mol":
        return "mol" in current.kinds and (current.has_head or "test" in current.kinds)
    is_value = first.kind in FOREIGN or (first.kind == "prop" and not first.after("with", "verb"))
    if is_value and "mol" in current.kinds and current.has_head:
        return second.kind == "mol" or any(span.kind == "mol" and span.after("of") for span in rest[count : count + 3])
    wants_more = first.kind in FOREIGN and first.after("the") and bool(current.kinds & HEADS)
    return wants_more or (is_value and is_whole and second.after("of") and second.kind in ("prop", "test"))


def _continues(before: Clause, clause: Clause) -> bool:
    joints = kinds_in(clause.spans[:2]) & JOINTS
    if before.is_empty or "item" in clause.kinds:
        return before.is_empty and not (before.ask == "which" and "they" in before.kinds and clause.ask)
    if before.kinds & SUBSTANCE == {"agg"} or (before.kinds & SUBSTANCE == {"number"} and "colon" in joints):
        return True  # "on average, how many ..."
    if (
        clause.kinds & SUBSTANCE == {"percent"}
        and "as" in clause.lead
        and not joints & {"and"}
        and "also" not in clause.lead
    ):
        return True  # "give it as a percentage"
    if clause.is_empty:
        wants_names = (clause.ask in ("which", "list") and before.kinds & (COUNTING | {"limit"})) or (
            clause.ask == "which" and before.ask == "what"
        )
        is_added = clause.ask == "what" or clause.kinds & {"its", "their"} or "and" in joints
        wants_value = is_added and "most" in before.kinds and clause.kinds & {"value", "it"}
        return not (wants_value or (wants_names and "value" not in clause.kinds))
    if before.sets_scene:
        return not (clause.has_head or clause.ask or before.kinds & HEADS)
    if clause.kinds & HEADS == {"sort"} and "mol" not in clause.kinds and not before.kinds & (HEADS - {"most"}):
        return "whole" not in clause.lead  # "list the amides and sort them"
    if (
        clause.kinds & SUBSTANCE in ({"number"}, {"howmany"})
        and not clause.counts_all
        and clause.ask != "what"
        and "and" not in joints
        and before.has_head
    ):
        return True  # "give me a number"
    if clause.kinds & SUBSTANCE <= {"limit", "most", "agg"} and "value" in clause.kinds and "and" not in joints:
        return True  # "just the maximum value"
    if clause.kinds & SUBSTANCE == {"agg"} and "and" not in joints and "statistic" in before.kinds:
        return True  # "..., what is the total?"
    if clause.has_head:
        return False
    if clause.kinds & SUBSTANCE == {"mol"}:
        return True
    if clause.ask == "which":
        return joints == {"comma"} and not before.has_head
    if clause.kinds & {"its", "their"} or (clause.is_question and clause.kinds & FOREIGN):
        return False
    return (
        not clause.ask
        or (clause.ask == "take" and not clause.is_question and "also" not in clause.lead and "and" not in joints)
        or any(ask.after("only") for ask in those(clause.spans, "ask"))
    )
