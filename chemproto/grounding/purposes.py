"""The phrases inside a request that only say what it is for: "for my poster", "before lunch", "in Table 3"."""

from collections.abc import Iterator, Sequence

from chemproto.grounding.everyday import everyday_words
from chemproto.grounding.grammar import kinds_in
from chemproto.grounding.spans import BREAKS, FOREIGN, Span, merge
from chemproto.grounding.words import singular

ANCHORS = {"prop", "mol", "structure", "function", "plan", "similar", "pattern", "violation", "done"}
PAUSES = {"comma", "open", "close", *BREAKS}
REASONS = {"because", "since", "so", "as", "cos", "cause", "given", "otherwise"}
PURPOSES = REASONS | {
    "for",
    "to",
    "before",
    "when",
    "if",
    "while",
    "by",
    "ahead of",
    "until",
    "after",
    "on",
    "during",
    "as in",
}
NUMBERED = {
    "quote", "invoice", "run", "lot", "part", "case", "table", "sheet", "question", "q", "example", "entry", "aim",
    "comment", "point", "item",
}  # fmt: skip


def number_labels(spans: Sequence[Span]) -> list[Span]:
    """The 3 of "Table 3" is a name, and the 40 of "40 years" no date."""
    labelled = list(spans[:1])
    for span, following in zip(spans[1:], [*spans[2:], spans[-1]], strict=True):
        label = labelled[-1]
        is_numbered = (span.kind == "num" or (span.kind == "unknown" and span.text[0].isdigit())) and (
            label.kind == "occasion"
            or label.text in NUMBERED
            or (label.text == "report" and following.kind in ("unknown", "verb", "to", "comma"))
        )
        is_duration = span.text in ("year", "years") and label.kind == "num" and label.value.value < 1000
        is_inner = span.kind not in PAUSES or (span.text == "." and following.start == span.end < following.end)
        runs_on = label.kind == "occasion" and label.end == span.start < span.end and is_inner  # "3.2.S"
        if is_numbered or is_duration or runs_on:
            labelled[-1] = merge("occasion", None, label, span)
        else:
            labelled.append(span)
    return labelled


def purposes_in(piece: Sequence[Span]) -> Iterator[tuple[Sequence[Span], bool]]:
    """The piece in runs, and whether each only gives a purpose."""
    start = at = 0
    while at < len(piece):
        end = _purpose_end(piece, at)
        if end:
            yield piece[start:at], False
            yield piece[at:end], True
            start = end
        at = end or at + 1
    yield piece[start:], False


def _purpose_end(piece: Sequence[Span], at: int) -> int | None:
    def first(stops: set[str]) -> int:
        return next(
            (
                end
                for end in range(at + 1, len(piece))
                if piece[end].kind in stops or (stops > PAUSES and _is_content(piece[end]))
            ),
            len(piece),
        )

    if piece[at].text == "enough" and at and piece[at - 1].kind == "adj":
        return first(PAUSES)  # "small enough to be a fragment"
    before = piece[max(at - 1, 0)]
    if piece[at].text not in PURPOSES or (
        piece[at].text in ("on", "by") and before.kind in ("verb", "noun", "prop") and at
    ):
        return None
    end = first(PAUSES | ANCHORS | {"and", "or", "but", "with", "that", "howmany"})
    if end < len(piece) and piece[end].kind not in PAUSES:
        while end > at + 1 and piece[end - 1].kind not in FOREIGN | {"whole"}:
            end -= 1
    words = [span for span in piece[at:end] if span.kind not in ("filler", "person", "ask") or span.text in ("a", "an")]
    kinds = kinds_in(piece[at + 1 : end])
    if not kinds & FOREIGN:
        return None
    # "For the label" is a job; "for the antibiotics" is a subset.
    is_job = (
        len(words) > 2
        and words[0].text == "for"
        and words[1].text in ("a", "an", "the")
        and not words[-1].text.endswith("s")
    )
    is_topic = words[-1].kind == "unknown" and singular(words[-1].text) not in everyday_words()
    picks = words[-1].kind == "fact" or (
        is_topic and before.kind in ("noun", "prop") and not is_job
    )  # "drugs for my asthma"
    is_private = not picks and ("person" in kinds or is_job)
    return end if "occasion" in kinds or is_private else None


def _is_content(span: Span) -> bool:
    if span.kind == "noun":
        return not span.text.startswith("frag")
    if span.kind == "num":
        return bool(span.value.implies)
    return span.text in ("which", "what") or (span.kind in ("more", "most", "adj") and bool(span.value.quantity))
