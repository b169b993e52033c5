"""Skip everyday words that cannot be a condition, such as the "swiftly" of "swiftly list the amides"."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from chemproto.grounding.grammar import kinds_in, split
from chemproto.grounding.spans import JOINTS, Span
from chemproto.grounding.words import singular

CONTENT = {"prop", "test", "mol", "most", "more", "implied", "done", "similar", "nearest"}
WANTING = {"not", "no", "except", "neither", "than", "cmp", "similar", "nearest"}  # what follows these is never idle


@cache
def everyday_words() -> frozenset[str]:
    lines = Path(__file__).with_name("everyday.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def skip_everyday(spans: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """The spans with such words made filler, and the words. Its place must show too that a word is no condition."""
    skipped = []
    for phrase in split(spans, JOINTS | {"open", "close"}):
        strange = [at for at, span in enumerate(phrase) if span.kind in ("unknown", "occasion")]
        is_understood = any(span.kind in CONTENT and span.text != "it" for span in phrase) and "fact" not in kinds_in(
            phrase
        )
        if is_understood and 0 < len(strange) <= 2 and all(_is_idle(phrase, at) for at in strange):
            skipped += [phrase[at] for at in strange]
    return [span.being("filler") if span in skipped else span for span in spans], skipped


def _is_idle(phrase: Sequence[Span], at: int) -> bool:
    word, before = phrase[at], phrase[max(at - 1, 0)]
    if before.kind in WANTING or (before.kind in ("most", "more", "limit", "agg") and not word.lead):
        return False
    if (word.after("in") and word.kind == "occasion" and "only" not in word.lead) or before.kind in ("pass", "fail"):
        return False  # "in our freezer", "passed the screen"
    is_predicate = (
        word.after("verb", "that", "with", "among") and not _is_askers(word) and not kinds_in(phrase[at:]) & CONTENT
    )  # "that are in the kitchen"
    is_known = word.text.isalpha() and (
        word.kind == "occasion" or bool({word.text, singular(word.text)} & everyday_words())
    )
    return is_known and not is_predicate


def _is_askers(word: Span) -> bool:
    """The verb of "how many are we holding?"."""
    return word.after("person") and not word.after("that", "in", "of", "with") and word.text.endswith("ing")
