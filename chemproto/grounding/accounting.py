"""Check that a plan from elsewhere, such as a model's, accounts for the question's words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chemproto.grounding.explaining import words_of
from chemproto.grounding.grammar import those
from chemproto.grounding.lexicon import lexicon_of
from chemproto.grounding.linking import linker_of
from chemproto.grounding.logic import NEGATIONS
from chemproto.grounding.reading import ground, merged, words_in
from chemproto.grounding.spans import FOREIGN, MIRRORED, NEGATED, Span
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import Call, Literal, Node, Plan, expand, show, walk

ASKED_BY = {
    "count": {"howmany", "number"},
    "percent": {"percent", "fraction"},
    "rank": {"most", "sort", "order", "more"},
}


def unaccounted(question: str, plan: Plan, molecules: MoleculeSet, library: Library) -> list[str]:
    """What the plan drops from the question or adds to it. Empty if every word and every argument is explained."""
    plan = expand(plan, library)
    words = words_in(question, molecules, library).spans
    spans = merged(words, library)
    nodes = [node for ask in plan for node in walk(ask)]
    known = [part.ask for part in ground(question, molecules, library).parts if part.ask]
    grounded = [node for ask in [*known, *_mentions(words), *_mentions(spans)] for node in walk(ask)]
    used = {node.name for node in nodes if isinstance(node, Call) and node.name in library}
    linker = linker_of(lexicon_of(library))
    explained = frozenset().union(*(linker.vocabulary(library[name]) for name in used))
    strange = those(words, *FOREIGN, "function")
    worded = linker.gist(" ".join(span.text for span in strange))
    gaps = [
        f"{words_of([span], question)!r} is not in the plan"
        for span in strange
        if span.kind == "fact" or not linker.gist(span.text) <= explained
    ]
    gaps += [f"{words_of([span], question)!r} has no threshold" for span in those(spans, "adj", "cmp")]
    named = {node.name for node in grounded if isinstance(node, Call) and node.name in library}
    needed = {node.name for ask in known or _mentions(spans) for node in walk(ask) if isinstance(node, Call)} & named
    gaps += [f"the plan leaves out {name}" for name in sorted(needed) if not _stands_for(name, used)]
    gaps += [
        f"the question does not mention {name}"
        for name in sorted(used)
        if not _stands_for(name, named) and not worded & linker.gist(" ".join((name, *library[name].aliases)))
    ]
    return gaps + list(_literal_gaps(nodes, grounded, spans, question)) + list(_logic_gaps(plan, known, spans))


def _mentions(spans: Sequence[Span]) -> Iterator[Node]:
    for span in spans:
        if span.kind in ("prop", "test", "implied"):
            yield span.value.node
        elif span.kind == "statistic":
            yield span.value[1].node
        elif span.kind == "mol":
            yield from span.value
        elif span.kind in ("most", "limit", "order", "more") and span.value.quantity:
            yield span.value.quantity.node
        elif span.kind in ("num", "top"):
            yield Literal(span.value if span.kind == "top" else span.value.value)


def _stands_for(name: str, others: set[str]) -> bool:
    """A rule set may be written through its score or its violations."""
    return any(
        name.startswith(other + "_")
        and name.endswith(("_score", "_violations"))
        or other in (name, name + "_score", name + "_violations")
        for other in others
    )


def _literal_gaps(
    nodes: Sequence[Node], grounded: Sequence[Node], spans: Sequence[Span], question: str
) -> Iterator[str]:
    def folded(literals: Sequence[Node]) -> set[object]:
        return {
            str(each.value).lower() if isinstance(each.value, str) else each.value
            for each in literals
            if isinstance(each, Literal)
        }

    given, written = folded(grounded), folded(nodes)
    implied = {0, 1, *(span.value - 1 for span in those(spans, "nth"))}  # "has an amide", "the heaviest", "the third"
    if any(isinstance(node, Call) and node.name.endswith("_score") for node in nodes):
        implied.add(4)
    yield from (f"{value!r} is not in the question" for value in sorted(written - given - implied, key=str))
    needed = folded([node for mention in _mentions(spans) for node in walk(mention)])
    yield from (f"the plan leaves out {value!r}" for value in sorted(needed - written - {0}, key=str))
    yield from (f"{words_of([span], question)!r} names no property" for span in those(spans, "bound"))


def _logic_gaps(plan: Plan, known: Sequence[Node], spans: Sequence[Span]) -> Iterator[str]:
    """Comparators, negations, "or" and the kind of ask must be the question's."""
    written = Counter(comparison for ask in plan for comparison in _comparisons(ask))
    negates = bool(those(spans, *NEGATIONS, "free", "excluded"))
    for comparison in (
        each for ask in known or [span.value.node for span in those(spans, "test")] for each in _comparisons(ask)
    ):
        flipped = Call(NEGATED[comparison.name], comparison.args)
        if comparison not in written and (known or not negates or flipped not in written):
            yield f"the question says {show((comparison,))}"
    verbs = {node.name for ask in plan for node in walk(ask) if isinstance(node, Call)}
    read = {node.name for ask in known for node in walk(ask) if isinstance(node, Call)}
    if negates and not known and not verbs & {"not", "==", "!="} and not those(spans, "test"):
        yield "the plan leaves out a negation"
    if "not" in verbs - read and not negates:
        yield "the question has no negation"
    if ("or" in verbs) != ("or" in read if known else bool(those(spans, "or", "nor"))) and not negates:
        yield "the plan and the question differ on 'and' and 'or'"
    for verb in ("count", "percent", "rank", "asc", "desc", "mean", "median", "sum", "sd", "min", "max"):
        asked = verb in read if known else bool(those(spans, *ASKED_BY[verb])) if verb in ASKED_BY else verb in verbs
        if asked != (verb in verbs):
            yield f"the question {'asks' if asked else 'does not ask'} for {verb}"


def _comparisons(node: Node, negated: bool = False) -> Iterator[Call]:
    """Each comparison with a number, with the number last and any `not` above it worked in."""
    if not isinstance(node, Call):
        return
    if node.name in MIRRORED and any(isinstance(side, Literal) for side in node.args):
        op, sides = (
            (MIRRORED[node.name], node.args[::-1]) if isinstance(node.args[0], Literal) else (node.name, node.args)
        )
        yield Call(NEGATED[op] if negated else op, sides)
    for child in (*node.args, *(value for _, value in node.options)):
        yield from _comparisons(child, negated != (node.name == "not"))
