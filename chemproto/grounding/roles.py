"""Settle what each bare property of a clause is: a condition, the thing asked for, or the key of a ranking."""

from collections.abc import Sequence
from itertools import pairwise

from chemproto.grounding.clauses import COUNTING, RANKING, Clause
from chemproto.grounding.grammar import those
from chemproto.grounding.lexicon import SIZE_WORDS
from chemproto.grounding.spans import FOREIGN, JOINTS, Span, Unread


def with_roles(clause: Clause, about_one: bool, earlier_heads: Sequence[Span]) -> list[Span]:
    """The clause's spans, with properties asked for as `target`, and those ranked by as `key`."""
    spans = list(clause.spans)
    if "same" in clause.kinds and earlier_heads:
        spans = [*earlier_heads, *(span for span in spans if span.kind != "same")]
    if any(not name.value.is_class for name in those(spans, "prop")):
        spans = [span for span in spans if span.kind != "implied"]  # "how flexible, by Kier's index?"
    is_lookup = "mol" in clause.kinds or (about_one and "test" not in clause.kinds)
    for at, span in enumerate(spans):
        previous, following = spans[max(at - 1, 0)], spans[min(at + 1, len(spans) - 1)]
        if span.kind == "implied":
            is_generic = span.text in SIZE_WORDS and "it" in clause.kinds and those(earlier_heads, "most")
            spans[at] = span.being("value") if is_generic else span.being("target", span.value)
        elif span.kind == "limit" and "it" in clause.kinds and those(earlier_heads, "most") and not span.value.quantity:
            spans[at] = span.being("value")  # "and how high is it?"
        elif span.kind in FOREIGN and _is_listed(spans, at):
            spans[at] = span.being("unasked", span)
        elif span.kind == "prop":
            tallied = _is_tallied(span, previous, following)
            role = _role(span.led("number") if tallied else span, following, clause, is_lookup)
            spans[at] = span.being(role, span.value)
            if role == "target" and tallied and previous.kind == "howmany":
                spans[at - 1] = previous.being("ask", "what")
            elif role == "prop" and span.after("number") and not clause.kinds & (COUNTING | RANKING):
                spans.append(span.being("howmany"))  # "the number of amides"
    for first, second in pairwise(span for span in spans if span.kind not in ("mol", "open", "close", "value")):
        if (
            first.kind == second.kind == "target"
            and first.value != second.value
            and (second.lead or " " in second.text)
        ):
            raise Unread("names no one property", [first, second])
    return _one_head_each(spans)


def _is_tallied(name: Span, previous: Span, following: Span) -> bool:
    """As in "how many rings", but not "how many chiral compounds"."""
    if name.value.type != "count" or not name.adjoins:
        return False
    describes = following.after("noun") and not following.after("do", "in", "of")
    return (previous.kind == "howmany" and not describes) or (previous.kind == "and" and following.after("do"))


def _role(name: Span, following: Span, clause: Clause, is_lookup: bool) -> str:
    quantity = name.value
    ranks = bool(clause.kinds & RANKING)
    if ranks and (
        (name.after("by") and (not quantity.is_class or name.after("number") or not _has_direction(clause)))
        or not (quantity.is_test or _has_key(clause))
    ):
        return "key"
    if not quantity.is_test:
        if (clause.ask == "which" and not ranks and not clause.kinds & {"their", "its"}) or (
            name.after("noun") and name.text == "similar"
        ):
            return "prop"
        return "prop" if name.after("with") and not is_lookup and "each" not in following.lead else "target"
    if len(clause.subjects) == 1 and "howmany" in clause.kinds and quantity.type == "count":
        return "target"
    if is_lookup and not ranks and clause.ask != "whether":
        is_said_of = name.after("verb", "with", "pass") or clause.ask == "which" or "howmany" in clause.kinds
        return "prop" if (is_said_of and not name.after("number")) and not _is_what(name, clause) else "target"
    if name.after("number") and following.after("do", "each"):
        return "target"
    if quantity.is_class or name.text.endswith("ed") or name.after("with", "do"):
        return "prop"
    is_asked = name.after("number") or clause.ask in ("what", "list")
    of_molecules = following.after("of", "in") and following.kind in ("prop", "test", "most", "top", "they")
    return (
        "target"
        if clause.kinds & {"their", "its", "agg"} or (is_asked and (of_molecules or following.after("each")))
        else "prop"
    )


def _is_what(name: Span, clause: Clause) -> bool:
    """The "is" of "what is the HBD of aspirin" says nothing of aspirin."""
    return (
        clause.ask in ("what", "list")
        and name.start < min(span.start for span in those(clause.spans, "mol") or [name]) + 1
    )


def _has_direction(clause: Clause) -> bool:
    return any(span.value.quantity and not span.value.loose for span in those(clause.spans, "most", "limit"))


def _has_key(clause: Clause) -> bool:
    """Whether the ranking knows its key already, so that another property is what is asked for."""
    names = those(clause.spans, "prop")
    for most in those(clause.spans, "most", "limit", "more"):
        is_object = most.after("of") and any(name.start < most.start for name in names)  # "the logP of the largest"
        if most.value.quantity and (not most.value.loose or is_object):
            return True
    return any(name.after("by") for name in names)


def _is_listed(spans: Sequence[Span], at: int) -> bool:
    """Whether unknown words are one of several things asked for, as in "the MW and melting point of aspirin"."""

    def is_asked(step: int) -> bool:
        place = at + step
        while 0 <= place < len(spans) and spans[place].kind in ("and", "comma"):
            place += step
        if place == at + step or not 0 <= place < len(spans):
            return False
        other = spans[place]
        is_value = other.kind == "prop" and (not other.value.is_test or bool(those(spans, "mol")))
        return other.kind in ("target", "statistic") or is_value

    closed = at + 1 == len(spans) or spans[at + 1].kind in JOINTS | {"mol"} or spans[at + 1].after("of")
    opened = spans[at - 1].kind in JOINTS | {"ask"} and not spans[at].after("with")
    return opened and closed and (is_asked(-1) or is_asked(1))


def _one_head_each(spans: list[Span]) -> list[Span]:
    """Fold heads that are said in two places: "on average, how many rings", "what share, in percent"."""
    for kind in those(spans, "agg"):
        targets = those(spans, "target")
        if targets or (kind.value == "sum" and those(spans, *COUNTING, "statistic")):
            spans = [each.being("statistic", (kind.value, each.value)) if each in targets else each for each in spans]
            spans.remove(kind)
    repeats = (
        those(spans, "number") if those(spans, "statistic", "target", "most", "limit", "howmany", "percent") else []
    )
    repeats += those(spans, "number")[1:] + those(spans, "percent")[1:]
    repeats += [
        word
        for word, after in pairwise(spans)
        if after.kind == "value" and word in those(spans, "limit", "most")[1:] and not word.value.quantity
    ]
    if those(spans, "percent"):
        repeats += those(spans, "fraction", "howmany")
    if those(spans, "target") or any(span.value[0] in ("distinct", "sum") for span in those(spans, "statistic")):
        repeats += those(spans, "howmany")
    return [span.being("value") if span in repeats else span for span in spans]
