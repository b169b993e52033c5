"""The machinery of the grammar: ordered rules that merge neighbouring spans."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from chemproto.grounding.spans import Span, Unread, merge

Made = Span | list[Span] | None


@dataclass(frozen=True)
class Slot:
    kinds: frozenset[str]
    optional: bool

    def takes(self, span: Span) -> bool:
        return span.kind in self.kinds or "any" in self.kinds


class Rules:
    """Rules in the order they were written. Each is applied wherever it fits before the next is tried."""

    def __init__(self) -> None:
        self._rules: list[tuple[list[Slot], Callable[..., Made]]] = []

    def __call__(self, pattern: str) -> Callable[[Callable[..., Made]], Callable[..., Made]]:
        """Add a rule for a pattern of kinds, such as `cmp? num|mol`.

        The rule gets a span (or None) for each slot, and returns what replaces them all, or None to pass.
        """
        slots = [Slot(frozenset(slot.rstrip("?").split("|")), slot.endswith("?")) for slot in pattern.split()]

        def add(rule: Callable[..., Made]) -> Callable[..., Made]:
            self._rules.append((slots, rule))
            return rule

        return add

    def apply(self, spans: Sequence[Span]) -> list[Span]:
        spans = list(spans)
        present = {"any", *(span.kind for span in spans)}
        for slots, rule in self._rules:
            at = 0 if all(slot.optional or slot.kinds & present for slot in slots) else len(spans)
            while at < len(spans):
                taken, end = _match(slots, spans, at)
                made = _run(rule, taken) if taken else None
                if made is None:
                    at += 1
                else:
                    spans[at:end] = [made] if isinstance(made, Span) else made
                    present.update(span.kind for span in spans)
                    at = max(at - len(slots), 0)
        return spans


def _match(slots: Sequence[Slot], spans: Sequence[Span], at: int) -> tuple[list[Any], int]:
    taken: list[Span | None] = []
    for slot in slots:
        if at < len(spans) and slot.takes(spans[at]):
            taken.append(spans[at])
            at += 1
        elif slot.optional:
            taken.append(None)
        else:
            return [], at
    return taken, at


def _run(rule: Callable[..., Made], taken: list[Span | None]) -> Made:
    try:
        return rule(*taken)
    except Unread as unread:
        return merge("unknown", unread.why, *taken)


def fold(spans: Sequence[Span], kinds: Collection[str]) -> list[Span]:
    """Drop the spans of these kinds, noting them in the `lead` of the next span."""
    kept, lead = [], set[str]()
    for span in spans:
        if span.kind in kinds:
            if span.kind == "noun" and not lead and not span.lead:
                lead.add("described")  # the span before is an adjective of this noun
            lead |= {span.kind, *span.lead}
            if span.kind == "noun" and span.text.endswith("s"):
                lead.add("plural")
        else:
            kept.append(replace(span, lead=span.lead | lead) if lead else span)
            lead = set()
    return kept


def split(spans: Sequence[Span], kinds: Collection[str]) -> Iterator[list[Span]]:
    """Runs of spans, each ending with one of these kinds."""
    run: list[Span] = []
    for span in spans:
        run.append(span)
        if span.kind in kinds:
            yield run
            run = []
    if run:
        yield run


def kinds_in(spans: Sequence[Span]) -> set[str]:
    return {span.kind for span in spans}


def those(spans: Sequence[Span], *kinds: str) -> list[Span]:
    return [span for span in spans if span.kind in kinds]
