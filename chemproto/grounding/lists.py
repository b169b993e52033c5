"""Numbered and lettered lists inside a question."""

from collections.abc import Sequence

from chemproto.grounding.grammar import split, those
from chemproto.grounding.spans import BREAKS, JOINTS, Span, merge

ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")


def with_items(spans: Sequence[Span]) -> list[Span]:
    """The items of a numbered list: asks if the question says that it has several, and otherwise bracketed tests."""
    marked, markers, at = list(spans), 0, 1
    while at < len(marked) - 1 and markers < len(ROMAN):
        opened = marked[at - 1].kind == "open"
        closes = marked[at + 1].kind == "close" or (marked[at + 1].text == "." and marked[at - 1].kind in BREAKS)
        is_next = marked[at].text in (str(markers + 1), chr(ord("a") + markers), ROMAN[markers])
        if is_next and closes and (opened or marked[at - 1].kind in JOINTS):
            marked[at - opened : at + 2] = [merge("item", None, *marked[at - opened : at + 2])]
            markers += 1
        at += 1
    if markers < 2:
        return list(spans)
    first = marked.index(those(marked, "item")[0])
    if those(spans, "separate") or those(marked[first:], "ask", "howmany", "agg", "most", "number", "percent"):
        return [
            part for span in marked for part in ([span.being("semicolon"), span] if span.kind == "item" else [span])
        ]
    bracketed = marked[:first]
    for item in _items(marked[first:]):
        end = max(place for place, span in enumerate(item) if span.kind not in JOINTS) + 1
        bracketed += [item[0].being("open"), *item[1:end], item[end - 1].being("close"), *item[end:]]
    return bracketed


def _items(spans: Sequence[Span]) -> list[list[Span]]:
    return [run[::-1] for run in split(spans[::-1], {"item"})][::-1]
