"""Put a clause's superlative, length, place, key and order together."""

from collections.abc import Sequence
from dataclasses import dataclass

from chemproto.grounding.clauses import Clause
from chemproto.grounding.grammar import those
from chemproto.grounding.scope import Scope
from chemproto.grounding.spans import Direction, Quantity, Span, Unread
from chemproto.plans.nodes import Call, Node, call


@dataclass(frozen=True)
class Ranking:
    word: Span
    quantity: Quantity
    op: str
    of: Node | None
    top: int | None
    skip: int | None = None

    @property
    def names(self) -> Node:
        return call(
            "rank",
            self.quantity.node,
            call("desc" if self.op == ">" else "asc"),
            top=self.top,
            skip=self.skip,
            of=self.of,
        )

    @property
    def scope(self) -> Scope:
        return Scope(within=self.names, is_winner=self.top == 1)

    @property
    def value(self) -> Node:
        if self.top == 1 and not self.skip:
            return call("max" if self.op == ">" else "min", self.quantity.node, of=self.of)
        return self.scope.values(self.quantity)

    def wants_value(self, clause: Clause) -> bool:
        """The question "what is the highest logP?" wants a number, and "which has the highest logP?" a name."""
        if "names" in clause.kinds:
            return False
        about_molecule = clause.ask == "which" or any(
            span.after("noun", "with", "that") for span in those(clause.spans, "top", "nth", "most", "limit")[:1]
        )
        if cues := those(clause.spans, "value"):
            return not about_molecule or any(cue.text not in ("value", "values") or cue.after("the") for cue in cues)
        is_similarity = isinstance(self.quantity.node, Call) and self.quantity.node.name == "similarity"
        is_named = (
            self.word.after("named") and self.top == 1 and not (is_similarity and "similarity" not in self.word.text)
        )
        is_followed = clause.spans[clause.spans.index(self.word) + 1].after("described")
        if about_molecule or is_followed:
            return False
        return self.word.kind == "limit" or (is_named and clause.ask in ("what", "list"))


def rankings_in(spans: Sequence[Span], scope: Scope, last: Quantity | None) -> list[Ranking]:
    superlatives = those(spans, "most", "limit") or (those(spans, "more") if len(scope.subjects) > 1 else [])
    orders, lengths, places, keys = (those(spans, kind) for kind in ("order", "top", "nth", "key"))
    words = superlatives or orders[:1] or those(spans, "sort")[:1]
    loose_ends = those(spans, "more") if not superlatives or superlatives[0].kind != "more" else []
    if loose_ends or (not words and (lengths or places or keys)):
        raise Unread("does not say compared with what", loose_ends or [*lengths, *places, *keys])
    if len(lengths) > 1 or len(places) > 1 or len({key.value for key in keys}) > 1 or (lengths and places):
        raise Unread("ranks in two ways at once", [*lengths, *places, *keys])
    rankings = []
    for word in words:
        quantity = _quantity(word, [*orders, *superlatives], keys, last)
        is_cut = word.kind in ("most", "limit", "more") and not (
            those(spans, "sort") and not lengths and not places and not orders
        )
        top = lengths[0].value if lengths else 1 if is_cut or places else None
        if not lengths and not places and is_cut and _is_plural(word, spans):
            raise Unread("does not say how many", [word])
        skip = places[0].value - 1 if places else None
        ranking = Ranking(
            word, quantity, _op(word, quantity), scope.without_references(quantity.node).node, top, skip or None
        )
        for order in orders if superlatives else ():
            by = _quantity(order, [word], keys, quantity)
            if (by, _op(order, by)) != (quantity, ranking.op):
                ranking = Ranking(word, by, _op(order, by), ranking.names, None)
        rankings.append(ranking)
    return rankings


def _quantity(word: Span, others: Sequence[Span], keys: Sequence[Span], last: Quantity | None) -> Quantity:
    direction: Direction = word.value
    own = direction.quantity
    if (
        keys
        and own
        and not direction.loose
        and own != keys[0].value
        and not (own.unit and own.unit == keys[0].value.unit)
    ):
        if word.kind != "order" and not (own.type == "count" and direction.op == ">"):
            raise Unread("names two different properties", [word, *keys])
        if word.kind == "order":
            return own
    firm = [other.value.quantity for other in others if other.value.quantity and not other.value.loose]
    loose = [other.value.quantity for other in others if other.value.quantity]
    choices = (
        [key.value for key in keys]
        + ([own] if own and not direction.loose else [])
        + ([own] if own and word.kind != "order" else [])
    )
    quantity: Quantity | None = next(iter([*choices, *firm, own or last, *loose]), None) or next(iter(loose), None)
    if not quantity or quantity.type in ("text", "boolean"):
        raise Unread("does not say by what", [word])
    return quantity


def _op(word: Span, quantity: Quantity) -> str:
    try:
        op: str = word.value.on(quantity)
    except Unread as unread:
        raise Unread(unread.why, [word]) from None
    return op


def _is_plural(word: Span, spans: Sequence[Span]) -> bool:
    following = spans[spans.index(word) + 1]
    return (
        word.kind == "most"
        and following.after("plural")
        and not following.after("of", "among", "in")
        and not word.after("named")
    )
