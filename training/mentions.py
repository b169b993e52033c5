"""Which operation or column each marked stretch of a pair stands for."""

from collections.abc import Sequence

from chemproto.grounding.columns import columns_of
from chemproto.grounding.normal import is_call
from chemproto.grounding.spans import TextSpan
from chemproto.grounding.vocabulary import vocabulary_of
from chemproto.plans import Call, Literal, Node, Plan, call, show, walk
from chemproto.words import stems
from training.pairs import Mark, Pair, library, synonyms


def mentions_of(pair: Pair, plan: Plan, found: Sequence[TextSpan]) -> tuple[list[TextSpan], list[Mark]]:
    """A span for each mark that the plan uses, and the marks that it does not."""
    wanted = dict.fromkeys(each for ask in plan for node in walk(ask) if (each := _property(node)))
    named = [span for span in found if span.is_property and span.node in wanted]
    amounts = [span for span in found if span.kind == "quantity"]  # "300 Da" implies a weight, but names none
    marks = [mark for mark in pair.marks if not mark.is_unknown and not any(_holds(each, mark) for each in amounts)]
    if any(is_call(node, "activity") for ask in plan for node in walk(ask)):  # found as it is, never linked
        marks = [m for m in marks if not any(s.kind == "activity" and s.overlaps(*m[:2]) for s in found)]
    mentions, loose = [], []
    for mark in marks:
        inside = [span for span in named if span.overlaps(mark.start, mark.end)]
        if len({span.extent for span in inside}) == 1:
            start, end = min(mark.start, inside[0].start), max(mark.end, inside[0].end)
            exact = (start, end) == inside[0].extent
            mentions.append(inside[0] if exact else TextSpan(start, end, *_sense(inside[0].node, pair)))
        elif len({span.node for span in inside}) > 1:
            mentions += inside
        else:
            loose.append(mark)
    labelled = {span.node.args[0] for span in found if span.kind == "label" and isinstance(span.node, Call)}
    covered = {span.node for span in found for each in mentions if span.extent == each.extent} | {
        m.node for m in mentions
    }
    left = [node for node in wanted if node not in covered and node not in labelled]
    matches = [(mark, node) for mark in loose if (node := _most_alike(pair, mark, left or list(wanted)))]
    marks = [mark for mark in loose if mark not in dict(matches)]
    nodes = [node for node in left if node not in dict(matches).values()]
    if len(marks) == len(nodes) == 1 and not any(is_call(n, "abstain", "activity") for ask in plan for n in walk(ask)):
        matches.append((marks[0], nodes[0]))
    for mark, node in matches:
        mentions.append(TextSpan(mark.start, mark.end, *_sense(node, pair)))
        loose.remove(mark)
    return mentions, loose


def _holds(span: TextSpan, mark: Mark) -> bool:
    return span.start <= mark.start and mark.end <= span.end


def _most_alike(pair: Pair, mark: Mark, nodes: Sequence[Node]) -> Node | None:
    def shared(node: Node) -> int:
        operation = library().get(getattr(node, "name", ""))
        if operation:
            known = [operation.name, operation.description, *operation.aliases]
            known += synonyms("wordings").get(operation.name, [])
        else:
            heading = show(node).removeprefix("column")
            known = [
                heading,
                *(" ".join(v) for key, v in synonyms("headings").items() if key.lower() in heading.lower()),
            ]
        return len({word[:4] for word in stems(" ".join(known)) if len(word) > 2} & said - {"the", "and"})

    said = {word[:4] for word in stems(pair.question[mark.start : mark.end])}
    ranked = sorted(nodes, key=shared, reverse=True)
    return ranked[0] if ranked and shared(ranked[0]) > max(map(shared, ranked[1:]), default=0) else None


def _property(node: Node) -> Node | None:
    if is_call(node, "column"):
        return Call("column", node.args)
    if isinstance(node, Call) and node.name in library() and library()[node.name].group != "search":
        return call(node.name)
    return None


def _sense(node: Node, pair: Pair) -> tuple[str, Node]:
    match node:
        case Call("column", (Literal(str(name)),)):
            return columns_of(pair.molecules).sense(pair.molecules.measures.named(name))
    return vocabulary_of(library()).sense(library()[getattr(node, "name", "")])
