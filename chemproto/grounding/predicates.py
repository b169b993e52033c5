"""Tell the tests that pick a clause's subject from those said of it: "what share of the amides | are chiral"."""

from collections.abc import Sequence

from chemproto.grounding.grammar import those
from chemproto.grounding.logic import LOGIC, NEGATIONS, combine
from chemproto.grounding.spans import Span
from chemproto.plans.nodes import Node


def subject_and_predicate(spans: Sequence[Span], asks_whether: bool) -> tuple[Node | None, Node | None]:
    """The difference matters to a share's base, and to a ranking that is itself the subject."""
    logic = [span for span in spans if span.kind in LOGIC]
    shares = those(spans, "percent", "fraction")
    is_ranked = any(span.after("of", "among") or asks_whether for span in those(spans, "top", "most")[:1])
    pivots = shares or (those(spans, "most") if is_ranked else [])
    if not pivots:
        return combine(logic), None
    later = [span for span in logic if span.start > pivots[0].start and span.kind != "they"]
    # A predicate starts where a test follows another with no joint between them.
    starts = [
        span
        for previous, span in zip([None, *later], later, strict=False)
        if span.kind in {"test", "prop", "either", *NEGATIONS}
        and (not previous or previous.kind in ("test", "prop", "close", "free") or _is_main_verb(span, previous, later))
    ]
    verbs = [span for span in starts if span.after("verb", "do", "pass") and not span.after("that")]
    bare = [span for span in starts[1:] if not span.after("with", "that", "among", "of")]
    first = next(iter(verbs or bare[-1:] or (starts[:1] if shares else [])), None)
    said = later[later.index(first) :] if first else []
    end = next((at for at, span in enumerate(said) if at and span.after("among")), len(said))
    return combine([span for span in logic if span not in said[:end]]), combine(said[:end])


def _is_main_verb(span: Span, previous: Span, later: Sequence[Span]) -> bool:
    return previous.kind == "comma" and all(other.kind == "comma" for other in later[: later.index(span)])
