"""Compose each clause into an ask of the plan. A span that finds no place makes the clause unread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from chemproto.grounding.clauses import HEADS, Clause
from chemproto.grounding.comparisons import statistic
from chemproto.grounding.grammar import those
from chemproto.grounding.logic import LOGIC, NEGATIONS, all_of, combine, negation
from chemproto.grounding.rankings import Ranking, rankings_in
from chemproto.grounding.scope import Scope
from chemproto.grounding.spans import FOREIGN, JOINTS, Quantity, Span, Test, Unread, merge
from chemproto.plans.nodes import Node, call

QUIET = {"ask", "they", "their", "it", "its", "names", "value", "item"}
RANKING = {"most", "limit", "sort", "order", "top", "nth", "key", "more"}
COUNTING = {"howmany", "number", "percent", "fraction"}


@dataclass(frozen=True)
class Asked:
    """What a clause came to, and what a later "they" or "the same" can lean on."""

    asks: Sequence[Node | Unread]
    scope: Scope
    heads: Sequence[Span] = ()
    quantity: Quantity | None = None


def compose(clause: Clause, scope: Scope, before: Asked | None, is_scene: bool) -> Asked:
    spans = _with_roles(clause, scope, before)
    heads = [span for span in spans if span.kind in HEADS | RANKING | {"target"}]
    subjects = tuple(dict.fromkeys(molecule for span in those(spans, "mol") for molecule in span.value))
    if strays := [span for span in spans if span.kind not in LOGIC | QUIET | HEADS | RANKING | {"target", "mol"}]:
        raise Unread("could not be grounded", strays)
    inner, outer = _restrictions(spans)
    scope = (Scope(subjects=subjects) if subjects else scope).narrowed(inner)
    quantity = before.quantity if before and clause.refers else None
    rankings = rankings_in(spans, scope, quantity)
    others = [span for span in heads if span.kind not in RANKING]
    if rankings and (others or outer or clause.ask == "whether"):
        if len(rankings) > 1 and not those(others, "difference"):
            raise Unread("ranks in two ways at once", those(spans, "most", "limit"))
        if not _is_choice(clause, scope, rankings[0]):
            scope, rankings = rankings[0].scope, rankings if those(others, "difference") else []
    asks = [] if is_scene else list(_asks(clause, others, rankings, scope, outer, quantity))
    picked = rankings[-1].scope if rankings else scope.narrowed(outer)
    return Asked(asks, picked, heads, rankings[-1].quantity if rankings else None)


def _is_choice(clause: Clause, scope: Scope, ranking: Ranking) -> bool:
    return clause.ask == "whether" and len(scope.subjects) > 1 and not clause.kinds & {"test"}


def _asks(
    clause: Clause,
    heads: Sequence[Span],
    rankings: Sequence[Ranking],
    scope: Scope,
    test: Node | None,
    last: Quantity | None,
) -> Iterator[Node | Unread]:
    if those(heads, "difference", "ratio"):
        yield _difference(heads, rankings, scope.narrowed(test))
        return
    for ranking in rankings:
        yield ranking.value if ranking.wants_value(clause) else ranking.names
    for head in heads:
        yield _answer(head, scope, test)
    if heads or rankings:
        return
    scope = scope.narrowed(test)
    if last and clause.kinds & {"value", "it"} and clause.ask != "which":
        yield scope.values(last)
    elif scope.test and scope.is_one and (clause.ask != "which" or scope.subjects):
        yield scope.verdict()
    elif scope.test and clause.ask == "whether" and clause.lead & {"all", "each", "both"} and not _asks_any(clause):
        yield call("==", call("count", call("filter", negation(scope.test), of=scope.base)), 0)
    elif scope.test or scope.within or (clause.lead & {"all", "each", "whole"} and clause.ask == "list"):
        yield scope.node or call("all")
    else:
        raise Unread("asks for nothing that can be computed", clause.spans)


def _asks_any(clause: Clause) -> bool:
    return any("any" in span.text for span in those(clause.spans, "ask"))


def _answer(head: Span, scope: Scope, test: Node | None) -> Node | Unread:
    if head.kind in ("percent", "fraction"):
        base, test = (scope.node, test) if test else (scope.outer or scope.base, scope.own)
        if not test:
            raise Unread("does not say of what", [head])
        share = call("percent", test, of=base)
        return share if head.kind == "percent" or head.text == "proportion" else call("/", share, 100)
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
        case "target" if head.value:
            return scope.values(head.value)
        case "target":
            return Unread("could not be grounded", [head.being("unknown")])
        case "done":
            node: Node = head.value
            return node
        case "plan" if not scope.node:
            return call(head.value.name)
    raise Unread("does not say of what", [head])


def _difference(heads: Sequence[Span], rankings: Sequence[Ranking], scope: Scope) -> Node:
    """ "How much heavier is A than B?", "the gap between the highest and lowest logP"."""
    word = those(heads, "difference", "ratio")[0]
    quantities = {span.value for span in those(heads, "target")} | ({word.value.quantity} if word.value else set())
    quantities -= {None}
    if len(rankings) == 2 and not quantities:
        return call("abs", call("-", rankings[0].value, rankings[1].value))
    if len(scope.subjects) != 2 or len(quantities) != 1 or scope.test or rankings:
        raise Unread("needs one property and two molecules", [word])
    [quantity] = quantities
    ends = [call("at", quantity.node, molecule) for molecule in scope.subjects]
    ends = ends[::-1] if word.value and word.value.op == "<" else ends
    if word.kind == "ratio":
        return call("/", *ends)
    return call("-", *ends) if word.value else call("abs", call("-", *ends))


def _with_roles(clause: Clause, scope: Scope, before: Asked | None) -> list[Span]:
    """Settle what each bare property is: a condition, the thing asked for, or the key of a ranking."""
    spans = list(clause.spans)
    if "same" in clause.kinds and before:
        spans = [*before.heads, *(span for span in spans if span.kind != "same")]
    if those(spans, "prop", "target") and (hints := those(spans, "implied")):
        spans = [
            span for span in spans if span not in hints or all(name.value.is_class for name in those(spans, "prop"))
        ]
    is_lookup = bool("mol" in clause.kinds or (scope.is_one and "test" not in clause.kinds))
    ranks = bool(clause.kinds & RANKING)
    for at, span in enumerate(spans):
        previous, following = spans[max(at - 1, 0)], spans[min(at + 1, len(spans) - 1)]
        if span.kind == "implied":
            spans[at] = span.being("target", span.value)
        elif span.kind in FOREIGN and _is_listed(spans, at):
            spans[at] = span.being("target")
        elif span.kind == "prop":
            tallied = (
                previous.kind == "howmany"
                and span.adjoins
                and span.value.type == "count"
                and not following.after("noun")
                or (previous.kind == "howmany" and span.adjoins and following.after("do"))
            )
            role = _role(span, following, clause, tallied, is_lookup, ranks)
            spans[at] = span.being(role, span.value)
            if tallied and role != "prop":
                spans[at - 1] = previous.being("ask", "what")
            elif span.after("number") and role == "prop" and not clause.kinds & (COUNTING | RANKING):
                spans.append(span.being("howmany"))
    for kind in those(spans, "agg"):
        targets = [span for span in those(spans, "target") if span.value]
        if targets or (kind.value == "sum" and those(spans, *COUNTING)):
            spans = [
                span.being("statistic", (kind.value, span.value)) if span in targets else span
                for span in spans
                if span is not kind
            ]
    if len(those(spans, *COUNTING, "statistic", "target", "most", "limit")) > 1:
        spans = [span.being("value") if span.kind == "number" else span for span in spans]
    has_distinct = any(span.value[0] == "distinct" for span in those(spans, "statistic"))
    return [span for span in spans if not (span.kind == "howmany" and has_distinct)]


def _role(name: Span, following: Span, clause: Clause, tallied: bool, is_lookup: bool, ranks: bool) -> str:
    quantity = name.value
    if ranks and (name.after("by") or (not quantity.is_test and not _has_own_key(clause))):
        return "key"
    if not quantity.is_test:
        is_year = (
            quantity.heading and name.text.endswith("ed") and following.after("noun") and not following.after("of")
        )
        return "prop" if is_year or (name.after("with") and not is_lookup) else "target"
    if is_lookup and quantity.type == "count" and (tallied or name.after("number")):
        return "target"
    if (
        is_lookup
        and not ranks
        and clause.ask not in ("whether", "which")
        and not name.after(*NEGATIONS, "verb", "with")
    ):
        return (
            "target"
            if quantity.type == "count" and "howmany" not in clause.kinds or tallied
            else "prop"
            if "howmany" in clause.kinds
            else "target"
        )
    if is_lookup and clause.ask == "what" and not quantity.is_class and not name.after("with"):
        return "target"
    is_measure = not quantity.is_class and not name.text.endswith("ed") and not name.after("with")
    of_molecules = following.after("do", "each") or (
        following.after("of", "in") and following.kind in ("prop", "test", "most", "top", "they")
    )
    if tallied and ("agg" in clause.kinds and is_measure or following.after("do", "each")):
        return "target"
    is_asked = tallied or name.after("number") or clause.kinds & {"their", "its"} or clause.ask in ("what", "list")
    return "target" if is_measure and is_asked and (of_molecules or clause.kinds & {"their", "its", "agg"}) else "prop"


def _has_own_key(clause: Clause) -> bool:
    return any(
        span.value.quantity and (not span.value.loose or _asks_of(clause, span))
        for span in those(clause.spans, "most", "limit", "more")
    ) or any(span.after("by") for span in those(clause.spans, "prop"))


def _asks_of(clause: Clause, most: Span) -> bool:
    """ "The logP of the largest molecule" is not a ranking by logP."""
    return most.after("of") and any(name.start < most.start for name in those(clause.spans, "prop"))


def _is_listed(spans: Sequence[Span], at: int) -> bool:
    """Whether unknown words are one of several things asked for, as in "the MW and melting point of aspirin"."""

    def neighbour(step: int) -> Span | None:
        place = at + step
        while 0 <= place < len(spans) and spans[place].kind in ("and", "comma"):
            place += step
        return spans[place] if 0 <= place < len(spans) and abs(place - at) > 1 else None

    def is_asked(span: Span | None) -> bool:
        asked = span and (span.kind in ("target", "statistic") or (span.kind == "prop" and not span.value.is_class))
        return bool(asked and (those(spans, "mol") or not (span and span.kind == "prop" and span.value.is_test)))

    closed = at + 1 == len(spans) or spans[at + 1].kind in JOINTS | {"mol"} or spans[at + 1].after("of")
    opened = spans[at - 1].kind in JOINTS | {"ask"}
    return (
        opened
        and closed
        and not spans[at].after("verb", "with")
        and (is_asked(neighbour(-1)) or is_asked(neighbour(1)))
    )


def _restrictions(spans: Sequence[Span]) -> tuple[Node | None, Node | None]:
    """The tests that pick the subject, and those said of it: "what share of the amides | are chiral"."""
    logic = [span for span in spans if span.kind in LOGIC]
    share = next(iter(those(spans, "percent", "fraction")), None)
    is_picked = any(
        span.after("of", "among") or those(spans, "ask") and spans[1].value == "whether"
        for span in those(spans, "top", "most")[:1]
    )
    pivot = share or (those(spans, "most")[0] if is_picked and those(spans, "most") else None)
    if not pivot:
        return combine(logic), None
    later = [span for span in logic if span.start > pivot.start]
    starts = [
        span
        for previous, span in zip([None, *later], later, strict=False)
        if span.kind in {"test", "prop", "neither", "either", *NEGATIONS}
        and (not previous or previous.kind in ("test", "prop", "close", "free"))
    ]
    verbs = [span for span in starts if span.after("verb", "do", "pass") and not span.after("that")]
    bare = [span for span in starts[1:] if not span.after("with", "that", "among", "of")]
    first = next(iter(verbs or bare[-1:] or (starts[:1] if share else [])), None)
    trailing = next((span for span in later if first and span.start > first.start and span.after("among")), None)
    said = [
        span
        for span in later
        if first and first.start <= span.start and not (trailing and span.start >= trailing.start)
    ]
    return combine([span for span in logic if span not in said]), combine(said)
