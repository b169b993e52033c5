"""Check that a plan from elsewhere, such as a model's, accounts for the question's words."""

from collections.abc import Iterator, Sequence, Set

from chemproto.grounding.explaining import words_of
from chemproto.grounding.grammar import kinds_in, those
from chemproto.grounding.lexicon import lexicon_of
from chemproto.grounding.linking import linker_of
from chemproto.grounding.logic import NEGATIONS
from chemproto.grounding.reading import merged, parts_of, words_in
from chemproto.grounding.spans import FOREIGN, MIRRORED, NEGATED, Span
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import Call, Literal, Node, Plan, call, expand, show, walk

STATISTICS = ("mean", "median", "sum", "sd")
# The kinds of span that can ask for each verb, where the grammar could not read the question as a whole.
ASKED_BY = {
    "count": {"howmany", "number"},
    "percent": {"percent", "fraction"},
    "rank": {"most", "sort", "order", "more"},
    "max": {"most", "limit"},
    "min": {"most", "limit"},
    "or": {"or", "nor", "neither", "anyof"},
}
# Three ways to write that a count is zero, or is not.
PRESENCE = {("==", 0): ("<=", 0), ("<", 1): ("<=", 0), (">=", 1): (">", 0), ("!=", 0): (">", 0)}


def unaccounted(question: str, plan: Plan, molecules: MoleculeSet, library: Library) -> list[str]:
    """What the plan drops from the question or adds to it. Empty if every word and every argument is explained."""
    plan = expand(plan, library)
    spans = merged(words_in(question, molecules, library).spans, library)
    read = [part.ask for part in parts_of(spans, question, molecules, library) if part.ask]
    said = read or list(_mentions(spans))
    gaps = [
        *_word_gaps(spans, _names(plan) & set(library), _names(said) & set(library), question, library),
        *_literal_gaps(plan, said, spans),
        *_test_gaps(plan, said, library, may_negate=not read and bool(those(spans, *NEGATIONS, "free", "excluded"))),
        *(_verb_gaps(_names(plan), _names(read)) if read else _unasked_verbs(_names(plan), _names(said), spans)),
    ]
    return list(dict.fromkeys(gaps))


def _mentions(spans: Sequence[Span]) -> Iterator[Node]:
    for span in spans:
        if span.kind in ("prop", "test", "implied"):
            yield span.value.node
        elif span.kind == "statistic":
            yield call(str(span.value[0]), span.value[1].node)
        elif span.kind == "mol":
            yield from span.value
        elif span.kind in ("most", "limit", "order", "more") and span.value.quantity:
            yield span.value.quantity.node
        elif span.kind in ("num", "top"):
            yield Literal(span.value if span.kind == "top" else span.value.value)


def _names(asks: Sequence[Node]) -> set[str]:
    return {node.name for ask in asks for node in walk(ask) if isinstance(node, Call)}


def _word_gaps(
    spans: Sequence[Span], used: Set[str], named: Set[str], question: str, library: Library
) -> Iterator[str]:
    """An unknown word is explained only by the vocabulary of an operation that the plan uses."""
    linker = linker_of(lexicon_of(library))
    explained = frozenset().union(*(linker.vocabulary(library[name]) for name in used))
    strange = those(spans, *FOREIGN)
    for span in strange:
        if span.kind == "fact" or not set() < linker.gist(span.text) <= explained:
            yield f"{words_of([span], question)!r} is not in the plan"
    is_vague = any(ask.value == "which" for ask in those(spans, "ask")) and not those(spans, *ASKED_BY["rank"], "bound")
    unbounded = [span for span in those(spans, "prop") if is_vague and not span.value.is_test]
    yield from (f"{words_of([span], question)!r} has no threshold" for span in those(spans, "adj", "cmp") + unbounded)
    worded = linker.gist(" ".join(span.text for span in strange))
    yield from (f"the plan leaves out {name}" for name in sorted(named - used))
    for name in sorted(used - named):
        if not worded & linker.gist(" ".join((name, *library[name].aliases))):
            yield f"the question does not mention {name}"


def _literal_gaps(plan: Plan, said: Sequence[Node], spans: Sequence[Span]) -> Iterator[str]:
    def literals(asks: Sequence[Node]) -> set[object]:
        values = (node.value for ask in asks for node in walk(ask) if isinstance(node, Literal))
        return {value.lower() if isinstance(value, str) else value for value in values}

    given, written = literals(said), literals(plan)
    # "Has an amide", "the heaviest" and "the third" need numbers that the question does not write.
    implied = {0, 1, *(span.value - 1 for span in those(spans, "nth"))}
    loose = {
        float(word) for span in those(spans, "bound") for word in span.text.split() if word.replace(".", "").isdigit()
    }
    yield from (f"{value!r} is not in the question" for value in sorted(written - given - implied - loose, key=str))
    yield from (f"the plan leaves out {value!r}" for value in sorted((given | loose) - written - {0, 1}, key=str))


def _test_gaps(plan: Plan, said: Sequence[Node], library: Library, may_negate: bool) -> Iterator[str]:
    """Each test of the question must be in the plan, with its comparator and under as many negations."""
    written = {test for ask in plan for test in _tests(ask, library, False)}
    stated = [test for ask in said for test in _tests(ask, library, False)]
    flipped = {test for ask in said for test in _tests(ask, library, True)}
    if may_negate and not written & flipped:
        yield "the plan leaves out a negation"
    for test in stated:
        if test not in written and not (
            may_negate and any(other.args[0] == test.args[0] for other in written & flipped)
        ):
            yield f"the question says {show((test,))}"


def _tests(node: Node, library: Library, negated: bool, is_condition: bool = False) -> Iterator[Call]:
    """Each comparison with a literal, in one form: the literal last, and any `not` above it worked in."""
    if not isinstance(node, Call):
        return
    if is_condition and node.name in library:
        yield call("<=" if negated else ">", node, 0)
    elif node.name in MIRRORED:
        op, (value, limit) = (
            (MIRRORED[node.name], node.args[::-1]) if isinstance(node.args[0], Literal) else (node.name, node.args)
        )
        op = NEGATED[op] if negated else op
        is_count = isinstance(value, Call) and value.name in library and library[value.name].returns == "count"
        if is_count and isinstance(limit, Literal) and (op, limit.value) in PRESENCE:
            op, limit = PRESENCE[op, int(limit.value)][0], Literal(0)
        yield call(op, value, limit)
    for child in (*node.args, *(value for _, value in node.options)):
        holds_test = node.name in ("and", "or", "not", "filter", "percent")
        yield from _tests(child, library, negated != (node.name == "not"), holds_test)


def _verb_gaps(written: Set[str], read: Set[str]) -> Iterator[str]:
    for verb in (*ASKED_BY, *STATISTICS, "asc", "desc", "values"):
        if (verb in read) != (verb in written):
            yield f"the question {'asks' if verb in read else 'does not ask'} for {verb!r}"


def _unasked_verbs(written: Set[str], mentioned: Set[str], spans: Sequence[Span]) -> Iterator[str]:
    asked = {verb for verb, kinds in ASKED_BY.items() if kinds & kinds_in(spans)} | mentioned
    asked |= {span.value for span in those(spans, "agg")}
    yield from (
        f"the question does not ask for {verb!r}" for verb in (*ASKED_BY, *STATISTICS) if verb in written - asked
    )
    needed = asked & {"count", "percent", "or", *STATISTICS}
    yield from (f"the question asks for {verb!r}" for verb in sorted(needed - written))
    ways = {span.value.op for span in those(spans, "most")}
    if len(ways) == 1 and not written & ({"desc", "max"} if ways == {">"} else {"asc", "min"}):
        yield "the plan ranks the other way, or not at all"
