"""Compose a clause into asks of the plan. A span that finds no place makes the clause unread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from chemproto.grounding.amounts import statistic
from chemproto.grounding.clauses import HEADS, RANKING, Clause
from chemproto.grounding.grammar import those
from chemproto.grounding.logic import LOGIC, negation
from chemproto.grounding.predicates import subject_and_predicate
from chemproto.grounding.rankings import Ranking, rankings_in
from chemproto.grounding.roles import with_roles
from chemproto.grounding.scope import Scope
from chemproto.grounding.spans import Quantity, Span, Unread
from chemproto.plans.nodes import Node, call

PLACED = (
    LOGIC
    | HEADS
    | RANKING
    | {"target", "unasked", "mol", "ask", "they", "their", "it", "its", "names", "value", "item"}
)


@dataclass(frozen=True)
class Asked:
    """What a clause came to, and what a later "they", "that value" or "the same" can lean on."""

    asks: Sequence[Node | Unread] = ()
    scope: Scope = Scope()  # noqa: RUF009
    heads: Sequence[Span] = ()
    ranking: Ranking | None = None


def compose(clause: Clause, scope: Scope, before: Asked, is_scene: bool) -> Asked:
    spans = with_roles(clause, scope.is_one, before.heads)
    if strays := [span for span in spans if span.kind not in PLACED]:
        raise Unread("could not be grounded", strays)
    subjects = clause.subjects
    subject, predicate = subject_and_predicate(spans, clause.ask == "whether")
    scope = (Scope(subjects=subjects) if subjects else scope).narrowed(subject)
    if "other" in clause.lead:
        scope = scope.without_references(scope.own)
    last = before.ranking if clause.refers else None
    rankings = rankings_in(spans, scope, before.ranking.quantity if before.ranking else None)
    if rankings and len(subjects) == 1:
        raise Unread("ranks a single molecule", those(spans, *RANKING))
    heads = [span for span in spans if span.kind in (HEADS | {"target", "unasked"}) - RANKING]
    is_choice = len(subjects) > 1 and "test" not in clause.kinds  # "is A or B heavier?"
    if (
        rankings
        and not those(heads, "difference")
        and (heads or predicate or (clause.ask == "whether" and not is_choice))
    ):
        if len(rankings) > 1:
            raise Unread("ranks in two ways at once", those(spans, "most", "limit"))
        if not any(span.after("of", "among", "do", "in") or clause.ask == "whether" for span in those(spans, *RANKING)):
            raise Unread("is both ranked and asked about", those(spans, *RANKING))
        scope, rankings = rankings[0].scope, []
    asks = [] if is_scene else list(_asks(replace(clause, spans=spans), heads, rankings, scope, predicate, last))
    picked = rankings[-1].scope if rankings else scope.narrowed(predicate)
    return Asked(
        asks,
        picked,
        [span for span in spans if span.kind in HEADS | RANKING | {"target"}],
        rankings[-1] if rankings else last,
    )


def _asks(
    clause: Clause,
    heads: Sequence[Span],
    rankings: Sequence[Ranking],
    scope: Scope,
    test: Node | None,
    last: Ranking | None,
) -> Iterator[Node | Unread]:
    if those(heads, "difference", "ratio"):
        yield _difference(heads, rankings, scope.narrowed(test))
    elif heads or rankings:
        yield from (ranking.value if ranking.wants_value(clause) else ranking.names for ranking in rankings)
        yield from (_answer(head, clause, scope, test) for head in heads)
    elif last and not scope.own and clause.kinds & {"value", "it"} and clause.ask != "which":
        yield last.value
    else:
        yield _molecules(clause, scope.narrowed(test))


def _molecules(clause: Clause, scope: Scope) -> Node:
    """A clause with no head asks which molecules pass or, of one molecule, whether it does."""
    if not scope.test:
        if scope.within or (clause.lead & {"all", "each", "whole"} and clause.ask == "list" and not scope.subjects):
            return scope.node or call("all")
        raise Unread("asks for nothing that can be computed", clause.spans)
    if scope.is_one and (clause.ask != "which" or scope.subjects):
        is_count = any(
            name.value.node == scope.test and name.value.type == "count" for name in those(clause.spans, "prop")
        )
        return call("at", call(">", scope.test, 0) if is_count else scope.test, scope.one)
    if clause.ask == "whether" and clause.lead & {"all", "each", "both"}:
        return call("==", call("count", call("filter", negation(scope.own or scope.test), of=scope.outer)), 0)
    return call("filter", scope.test, of=scope.base)


def _answer(head: Span, clause: Clause, scope: Scope, test: Node | None) -> Node | Unread:
    if head.kind in ("percent", "fraction"):
        base, test = (scope.node, test) if test else (scope.outer, scope.own) if scope.own else (scope.base, scope.test)
        if not test:
            raise Unread("does not say of what", [head])
        share = call("percent", test, of=base)
        return call("/", share, 100) if head.text == "fraction" else share
    scope = scope.narrowed(test)
    match head.kind:
        case "howmany" | "number":
            return call("count", scope.node or call("all"))
        case "statistic" if head.value[0] == "spread":
            return call("-", *(statistic(end, head.value[1].node, scope.node) for end in ("max", "min")))
        case "statistic" if scope.is_one and head.value[0] in ("sum", "mean"):
            return scope.values(head.value[1])
        case "statistic":
            return statistic(head.value[0], head.value[1].node, scope.node)
        case "unasked":
            return Unread("could not be grounded", [head.value])
        case "target" if len(scope.subjects) == 1 and scope.own:
            raise Unread("is asked of one molecule, with a condition that has no place", [head])
        case "target" if (
            scope.node or clause.lead & {"each", "all", "whole", "plural"} or clause.kinds & {"they", "their"}
        ):
            return scope.values(head.value)
        case "target":
            raise Unread("is asked of no molecule", [head])
        case "done":
            node: Node = head.value
            return node
        case "plan" if not scope.node:
            return call(head.value.name)
    raise Unread("does not say of what", [head])


def _difference(heads: Sequence[Span], rankings: Sequence[Ranking], scope: Scope) -> Node:
    """As in "how much heavier is A than B?", "the gap between the highest and lowest logP"."""
    word = those(heads, "difference", "ratio")[0]
    named: set[Quantity | None] = {span.value for span in those(heads, "target")}
    quantities = [each for each in named | {word.value and word.value.quantity} if each]
    if len(rankings) == 2 and set(quantities) <= {rankings[0].quantity}:
        return call("abs", call("-", rankings[0].value, rankings[1].value))
    if len(scope.subjects) != 2 or len(quantities) != 1 or scope.test or rankings:
        raise Unread("needs one property and two molecules", [word])
    ends = [call("at", quantities[0].node, molecule) for molecule in scope.subjects]
    ends = ends[::-1] if word.value and word.value.op == "<" else ends
    if word.kind == "ratio":
        return call("/", *ends)
    return call("-", *ends) if word.value else call("abs", call("-", *ends))
