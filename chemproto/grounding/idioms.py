"""Small words whose job depends on their neighbours."""

from collections.abc import Sequence
from dataclasses import replace

from chemproto.grounding.grammar import Made, Rules
from chemproto.grounding.spans import FOREIGN, JOINTS, Direction, Number, Span, merge

SMALL = {
    "the", "these", "threshold", "farewell", "eg", "noun", "of", "among", "in", "by", "that", "do", "verb", "with",
    "contain", "each", "all", "other", "whole", "only", "also", "person", "filler",
}  # fmt: skip
OTHER_USES = {
    "any", "list", "name", "check", "state", "present", "mark", "search", "filter", "flag", "run", "taking", "keeping",
    "get", "keep", "take", "pull",
}  # fmt: skip
WORDS = Rules()  # before the small words are folded away
PHRASES = Rules()  # just after
rule = WORDS


@rule("any verb|do any")
def yes_or_no(before: Span, verb: Span, after: Span) -> Made:
    opens = before.kind in ("stop", "colon") or (
        before.kind in JOINTS and after.kind in ("mol", "structure", "it", "they")
    )
    is_auxiliary = verb.kind == "do" or verb.text in ("is", "are", "was", "were", "has", "have")
    is_supposing = verb.text == "were" and after.kind == "person"  # "were I to drop ..."
    return [before, verb.being("ask", "whether"), after] if opens and is_auxiliary and not is_supposing else None


@rule("ask that")
def tell_me_whether(ask: Span, word: Span) -> Made:
    return word.being("ask", "whether") if word.text in ("if", "whether") and ask.value == "list" else None


@rule("any filler mol|structure")
def would_it(before: Span, modal: Span, subject: Span) -> Made:
    is_modal = modal.text in ("would", "will", "can", "could") and before.kind in JOINTS
    return [before, modal.being("ask", "whether"), subject] if is_modal else None


@rule("noun|prop|the|these|num|unit ask")
def relative(before: Span, word: Span) -> Made:
    if word.text in ("which", "who"):
        return [before, word.being("that")]
    return None


@rule("any ask")
def inner_ask(before: Span, word: Span) -> Made:
    """Most asking words ask only at the start of a clause, and in the imperative: "a list of", "but gets"."""
    opens = before.kind in JOINTS | {"ask", "filler", "person", "also", "open", "close", "item", "that"}
    is_inflected = " " not in word.text and word.text.endswith("s") and word.value in ("list", "take")
    return [before, word.being("filler")] if is_inflected or (word.text in OTHER_USES and not opens) else None


@rule("plus any")
def plus_also(word: Span, after: Span) -> Made:
    if word.text != "plus" or after.kind in ("prop", "num", "numeral"):
        return None
    return [word.being("and"), after.being("noun") if after.text == "any" else after]


@rule("and|or|nor|but|that ask|these any")
def and_those(joint: Span, word: Span, after: Span) -> Made:
    """The phrase "and any with ..." adds molecules; "nor any ring" does not."""
    if word.text not in ("any", "those"):
        return None
    is_noun = word.text == "those" or after.kind in ("with", "that", "cmp", "noun")
    return [joint, word.being("noun" if is_noun else "filler"), after]


@rule("cmp any")
def over_all(word: Span, after: Span) -> Made:
    """As in "the mean over all molecules"."""
    is_set = after.kind in ("all", "whole", "these", "noun", "column", "each", "they", "person")
    return [word.being("among"), after] if word.text == "over" and is_set else None


@rule("cmp the any")
def over_the_file(word: Span, article: Span, after: Span) -> Made:
    is_set = after.kind in ("whole", "noun") or (after.kind == "prop" and after.value.is_test)
    return [word.being("among"), article, after] if word.text == "over" and is_set else None


@rule("orcmp any")
def or_above_three(tail: Span, after: Span) -> Made:
    """The "or above" of "below 2 or above 8" starts a comparison of its own."""
    joint, _, word = tail.text.partition(" ")
    if joint not in ("or", "and") or after.kind not in ("num", "than", "mol", "agg", "to", "prop"):
        return None
    if after.kind == "prop" and after.value.is_test:
        return None
    direction = replace(tail.value, op="<=" if word == "up" else tail.value.op[0])
    return [tail.being(joint), tail.being("more" if after.kind == "than" else "cmp", direction), after]


@rule("these|the unknown unknown? any")
def these_creatures(pointer: Span, first: Span, second: Span | None, after: Span) -> Made:
    """Whatever "these" are called, they are the file."""
    is_all = (
        pointer.text in ("these", "this") and first.text.isalpha() and after.kind not in ("noun", "prop", "unknown")
    )
    return [pointer, merge("noun", None, first, second), after] if is_all else None


@rule("prop of fact|unknown fact|unknown?")
def rule_for(name: Span, word: Span, first: Span, second: Span | None) -> Made:
    """The phrase "Veber's rules for oral absorption" says what the rules are for."""
    return (
        name
        if name.value.type == "boolean"
        and word.text == "for"
        and name.text.endswith(("rules", "rule", "criteria", "five", "5"))
        else None
    )


@rule("by filler number")
def by_that_count(by: Span, source: Span, count: Span) -> Made:
    return [by, source, count.being("filler")] if count.text == "count" else None


@rule("number open times close")
def count_star(count: Span, *_: Span) -> Made:
    return count


@rule("except not")
def except_not(word: Span, _: Span) -> Made:
    return word


@rule("order comma? filler num stop")
def limit_four(order: Span, _: Span | None, word: Span, number: Span, end: Span) -> Made:
    return [order, word.being("most", order.value), number, end] if word.text == "limit" else None


@rule("cmp stop")
def equals_what(sign: Span, end: Span) -> Made:
    return end if sign.text == "=" else None


@rule("verb|contain no stop|comma")
def have_none(verb: Span, none: Span, end: Span) -> Made:
    return [verb, none, none.being("it"), end] if none.text == "none" else None


@rule("similar any")
def like_as_filler(word: Span, after: Span) -> Made:
    is_filler = word.text == "like" and after.kind in ("num", "cmp", "more", "no", "between", "comma", "most")
    return [word.being("filler"), after] if is_filler else None


@rule("occasion noun|whole")
def screening_compounds(word: Span, noun: Span) -> Made:
    return [word.being("filler"), noun] if word.text.isalpha() else None


@rule("nearest ordinal")
def nearest_first(word: Span, place: Span) -> Made:
    return merge("filler", None, word, place) if place.value == 1 else None


@rule("mol plus")
def aspirin_plus(name: Span, plus: Span) -> Made:
    return [name, plus.being("and")]


@rule("more prop|adj? then")
def more_then(more: Span, name: Span | None, slip: Span) -> Made:
    return [more, *filter(None, [name]), slip.being("than")] if slip.text == "then" else None


@rule("nth any")
def next_alone(word: Span, after: Span) -> Made:
    return [word.being("filler"), after] if word.text == "next" and after.kind not in ("most", "nearest") else None


@rule("its|their criterion")
def its_criteria(pronoun: Span, word: Span) -> Made:
    return [pronoun.being("the"), word]


@rule("cmp cmp")
def reaches_at_least(verb: Span, compare: Span) -> Made:
    return compare if verb.text.startswith(("reach", "top")) else None


@rule("any person only|filler? to? unknown any")
def the_askers_doing(before: Span, asker: Span, *words: Span | None) -> Made:
    """What "I have to refine" is the asker's business, unless it picks molecules: "those that we own"."""
    *between, verb, after = filter(None, words)
    is_own = (
        asker.text in ("i", "we")
        and before.kind not in ("that", "noun", "these", "prop", "ask")
        and verb.text.isalpha()
    )
    has_object = after.kind in ("the", "all", "these", "prop", "noun", "each", "they")
    return [before, asker, *between, verb.being("occasion"), after] if is_own and not has_object else None


@rule("pass filler? prop threshold? of? num")
def clears_a_bar(verb: Span, _: Span | None, name: Span, __: Span | None, ___: Span | None, number: Span) -> Made:
    return (
        [name, verb.being("cmp", Direction(">")), number]
        if verb.text.startswith("clear") and not name.value.is_test
        else None
    )


@rule("unknown prop")
def n_rings(prefix: Span, name: Span) -> Made:
    return name if prefix.text == "n" and name.value.type == "count" else None


@rule("prop of prop")
def atoms_of(atoms: Span, _: Span, element: Span) -> Made:
    is_element = element.value.group == "elements"
    return merge("prop", element.value, atoms, element) if atoms.text in ("atom", "atoms") and is_element else None


@rule("or no filler? stop|comma")
def or_none(joint: Span, none: Span, _: Span | None, end: Span) -> Made:
    zero = [none.being("cmp", Direction("==")), none.being("num", Number(0))]
    return [joint, *zero, end] if none.text == "none" else None


@rule("noun prop")
def the_one_ring(one: Span, name: Span) -> Made:
    return [one.being("num", Number(1)), name] if one.text == "the one" and name.value.type == "count" else None


@rule("spread num")
def range_of_numbers(word: Span, number: Span) -> Made:
    return [word.being("filler"), number]


@rule("verb|contain num stop|comma")
def have_one(verb: Span, one: Span, end: Span) -> Made:
    return [verb, one.being("it"), end] if one.text == "one" else None


@rule("any same")
def just_the_same(before: Span, word: Span) -> Made:
    return [before, word.being("filler")] if word.text == "how about" and before.start == before.end else None


def without_size(spans: Sequence[Span], size: int) -> list[Span]:
    """The 30 of "these 30 compounds" only points at the file."""
    return [
        span.being("filler")
        if span.kind == "num"
        and span.value.value == size
        and not span.value.unit
        and _points(spans[at - 1], span, spans[at + 1])
        else span
        for at, span in enumerate(spans)
    ]


def _points(before: Span, number: Span, after: Span) -> bool:
    is_pointed = number.after("the", "these", "all", "person", "whole") and before.kind not in ("most", "cmp")
    return (
        is_pointed
        and not (after.adjoins and after.kind in ("most", "prop", "to", "nearest"))
        and not after.after("with")
    )


rule = PHRASES


@rule("any relation any")
def on_as_by(before: Span, word: Span, after: Span) -> Made:
    """The phrase "beats it on QED" names a key; "a chlorine on a ring" describes a structure."""
    if word.text != "on":
        return None
    if before.kind == "num" and before.after("of") and after.kind != "prop":
        return [before, word.being("orcmp", Direction(">=")), after]
    is_part = after.kind in {"both", *FOREIGN} or (after.kind == "prop" and after.value.type == "count")
    is_host = before.kind in {"comma", "close", *FOREIGN} or (before.kind == "prop" and before.value.type == "count")
    if is_part and is_host and not after.after("whole", "number"):
        return None
    return [before, after.led(*word.lead, "by" if after.kind == "prop" else "in")]


@rule("ask colon")
def any_of_these(word: Span, colon: Span) -> Made:
    return (
        [word.being("anyof"), colon] if word.text == "any" and colon.after("of") and not colon.after("noun") else None
    )


@rule("value prop|cmp|num|no|not")
def just_the_number_with(word: Span, after: Span) -> Made:
    return (
        [word.being("number"), after.led("noun")]
        if "number" in word.text and after.after("with", "that", "noun")
        else None
    )
