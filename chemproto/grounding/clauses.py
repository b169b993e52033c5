"""Cut a question into its asks, and join to each the clauses that only add to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from chemproto.grounding.grammar import kinds_in, those
from chemproto.grounding.spans import FOREIGN, JOINTS, Span

STARTERS = {
    "ask",
    "howmany",
    "percent",
    "fraction",
    "same",
    "its",
    "their",
    "item",
    "done",
    "plan",
    "number",
    "difference",
}
HEADS = {
    "most", "limit", "statistic", "agg", "howmany", "percent", "fraction", "sort", "same", "done", "plan", "implied",
    "number", "difference", "ratio",
}  # fmt: skip
CONDITIONS = {"test", "prop"}
SUBSTANCE = HEADS | CONDITIONS | FOREIGN | {"mol", "bound", "num", "adj", "more"}
OUTPUTS = {"which", "what", "list", "whether"}


@dataclass
class Clause:
    spans: list[Span]  # the joints that open it included
    is_question: bool = False  # it ends with a question mark

    @property
    def kinds(self) -> set[str]:
        return kinds_in(self.spans)

    @property
    def ask(self) -> str:
        """How it asks: which, what, list, take, whether, or not at all. Of "tell me which", the second counts."""
        values = [span.value for span in those(self.spans, "ask")]
        return next((value for value in ("whether", "which", "what", "list", "take") if value in values), "")

    @property
    def lead(self) -> frozenset[str]:
        return frozenset().union(*(span.lead for span in self.spans))

    @property
    def has_head(self) -> bool:
        """Whether it says what it wants to know, beyond which molecules."""
        names = those(self.spans, "prop")
        return bool(self.kinds & HEADS) or any(not name.value.is_test or "mol" in self.kinds for name in names)

    @property
    def refers(self) -> bool:
        """Whether it leans on the ask before it."""
        if self.kinds & {"they", "their", "it", "its"} or "each" in self.lead:
            return True
        return not self.kinds & SUBSTANCE and "whole" not in self.lead

    @property
    def sets_scene(self) -> bool:
        """Whether it only picks molecules for what follows: "among the five heaviest,", "drop the amides."."""
        first = next((span for span in self.spans if span.kind not in JOINTS), self.spans[0])
        if first.after("of", "among") and not self.ask and not self.kinds & (HEADS - {"most"}):
            return True
        return not (self.has_head or self.ask in OUTPUTS or self.is_question or "item" in self.kinds)


def clauses_of(spans: Sequence[Span]) -> list[Clause]:
    joined: list[Clause] = []
    for clause in _cut(spans):
        if joined and _continues(joined[-1], clause):
            joined[-1] = Clause(joined[-1].spans + clause.spans, joined[-1].is_question or clause.is_question)
        else:
            joined.append(clause)
    return [clause for clause in joined if clause.kinds - JOINTS]


def _cut(spans: Sequence[Span]) -> list[Clause]:
    clauses = [Clause([])]
    for at, span in enumerate(spans):
        current = clauses[-1]
        opens = span.kind in JOINTS and not (current.spans and current.spans[-1].kind in JOINTS)
        is_attached = span.kind in ("its", "their") and span.after("with")
        if current.kinds - JOINTS and (is_attached or (opens and _starts_anew(current, spans[at:]))):
            current.is_question = span.text == "?"
            # The small words before a joint belong to the clause that it ends.
            current.spans.append(span.being("comma"))
            clauses.append(Clause([Span(span.kind, span.value, span.start, span.end, span.text)]))
        else:
            current.spans.append(span)
    return clauses


def _starts_anew(current: Clause, rest: Sequence[Span]) -> bool:
    count = next((at for at, span in enumerate(rest) if span.kind not in JOINTS), len(rest))
    joints, following = kinds_in(rest[:count]), rest[count : count + 3]
    if "stop" in joints or not following:
        return True
    first = following[0]
    if first.kind in STARTERS:
        is_relative = first.text == "which" and "that" in current.lead and "and" in joints and "comma" not in joints
        return not is_relative and not (first.after("or") or "or" in joints)
    picks = current.kinds & (CONDITIONS | {"mol", "top"}) or rest[0].after("noun")
    if first.kind in HEADS | {"top", "nth"}:
        has_own = "most" in current.kinds and first.kind == "sort"
        wants = current.has_head or current.ask in OUTPUTS
        return bool(picks and wants and not has_own and not (joints <= {"comma", "colon"} and not current.has_head))
    is_target = first.kind in FOREIGN or (first.kind == "prop" and (not first.value.is_test or first.after("number")))
    has_subject = len(following) > 1 and (
        following[1].kind == "mol" or (following[1].after("of") and first.kind == "prop")
    )
    if first.kind == "mol" and "mol" in current.kinds:
        return current.has_head or "test" in current.kinds
    return bool(
        (is_target or first.kind == "prop")
        and has_subject
        and current.has_head
        and picks
        and current.kinds & {"mol", "test"}
    )


def _continues(before: Clause, clause: Clause) -> bool:
    joints = kinds_in(clause.spans[:2]) & JOINTS
    if "item" in clause.kinds:
        return not before.kinds & SUBSTANCE
    if not before.kinds & SUBSTANCE:
        return (
            not before.refers
            or not clause.kinds & (HEADS | {"ask"})
            or before.ask != "which"
            or not before.kinds & {"they"}
        )
    if not clause.kinds & SUBSTANCE:
        wants_names = clause.ask in ("which", "list") and before.kinds & {
            "howmany",
            "percent",
            "fraction",
            "number",
            "limit",
        }
        wants_value = clause.kinds & {"value", "it"} and (
            clause.ask == "what" or clause.kinds & {"its", "their"} or "and" in joints
        )
        return not (wants_value or (wants_names and "value" not in clause.kinds) or before.sets_scene)
    if before.sets_scene:
        return not clause.has_head and not clause.ask and not before.kinds & HEADS
    if clause.kinds & HEADS == {"sort"} and not clause.kinds & {"mol"} and not before.kinds & (HEADS - {"most"}):
        return "whole" not in clause.lead
    if clause.ask == "which" and joints == {"comma"} and not before.has_head and not clause.has_head:
        return True
    asks_more = clause.kinds & {"its", "their"} or (clause.is_question and clause.kinds & FOREIGN)
    is_added = clause.ask == "take" and (
        clause.lead & {"only"} or "mol" in clause.kinds or not clause.is_question and "also" not in clause.lead
    )
    names_subject = clause.kinds & SUBSTANCE == {"mol"}
    return not asks_more and (names_subject or (not clause.has_head and (not clause.ask or bool(is_added))))
