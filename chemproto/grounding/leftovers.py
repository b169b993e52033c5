"""Rules for the spans that are left once tests are made."""

from collections.abc import Sequence
from itertools import pairwise

from chemproto.grounding.grammar import Made, Rules, those
from chemproto.grounding.spans import Span, Test, merge
from chemproto.plans.nodes import call, walk

# These mean something to a rule or to nothing.
IDLE = {
    "as", "to", "both", "pass", "criterion", "combined", "within", "spent", "topic", "separate", "distinct", "meaning",
    "strictly", "filler", "unit", "column",
}  # fmt: skip
rule = LEFTOVERS = Rules()


@rule("included")
def is_fine(word: Span) -> Made:
    return word.being("filler") if word.text.startswith(("is ", "are ")) else None


@rule("between mol")
def between_two(word: Span, names: Span) -> Made:
    return names.led("among") if len(names.value) > 1 else None


@rule("test agg")
def in_total(test: Span, total: Span) -> Made:
    return test if total.text in ("total", "in total") and not total.lead else None


@rule("order value")
def lowest_value_first(order: Span, word: Span) -> Made:
    return order if not word.lead else None


@rule("including")
def even_when(word: Span) -> Made:
    return word.being("filler") if word.text.startswith("even") else None


@rule("test comma mol included")
def itself_included(test: Span, _: Span, name: Span, __: Span) -> Made:
    """The molecule compared with stays anyway, if the comparison allows a tie."""
    is_reference = name.value[0] in walk(test.value.node) and test.value.term and test.value.term.op.endswith("=")
    return test if is_reference else None


@rule("plus")
def plus_as_and(plus: Span) -> Made:
    return plus.being("and")


@rule("except|not mol")
def apart_from(word: Span, named: Span) -> Made:
    tests = [call("is", molecule) for molecule in named.value]
    return [word, named.being("test", Test(call("or", *tests) if len(tests) > 1 else tests[0]))]


@rule("mol excluded")
def named_aside(named: Span, word: Span) -> Made:
    return [word.being("except"), named]


@rule("unknown|fact|occasion|detail unknown|fact|occasion|detail")
def unknown_words(first: Span, second: Span) -> Made:
    return merge("unknown", first.value or second.value, first, second)


def without_labels(spans: Sequence[Span]) -> list[Span]:
    """An adjective is not vague beside a test or a ranking that says what it means: "flat ones, Fsp3 < 0.1"."""
    said = [span.value.quantity for span in those(spans, "test", "most", "order")]

    def is_defined(word: Span) -> bool:
        sizes = word.value.loose and any(
            each and each.operation and each.operation.name == "heavy_atoms" for each in said
        )
        return word.value.quantity is not None and (word.value.quantity in said or sizes)

    keys = [
        span for span in those(spans, "prop") if span.after("by") and span.value in said and not those(spans, "sort")
    ]
    labels = keys + [
        word for word, after in pairwise(spans) if word.kind == "adj" and (is_defined(word) or _agrees(word, after))
    ]
    return [span.being("filler") if span in labels else span for span in spans]


def _agrees(word: Span, test: Span) -> bool:
    """As in "low TPSA under 40"."""
    return (
        test.kind == "test"
        and test.lead <= {"postfix", "filler"}
        and not word.value.quantity
        and bool(test.value.term)
        and test.value.term.op[:1] == word.value.op
    )
