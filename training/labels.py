"""From a pair to what the parser learns: a tag for each word, and the choices that write the plan."""

from dataclasses import dataclass
from functools import cache

from chemproto.grounding.finder import find_spans
from chemproto.grounding.grammar import PLAN
from chemproto.grounding.network import Encoding, Tag, WordPieces
from chemproto.grounding.normal import is_call, normal
from chemproto.grounding.spans import TextSpan
from chemproto.grounding.vocabulary import vocabulary_of
from chemproto.plans import Call, Literal, Node, Plan, call, walk
from training.mentions import mentions_of
from training.pairs import Mark, Pair, library
from training.steps import Step, pointers_to, steps_of

UNTAGGED = -100  # torch leaves this tag out of the loss
word_pieces = cache(WordPieces)


@dataclass(frozen=True)
class Example:
    encoding: Encoding
    spans: list[TextSpan]
    tags: list[int]
    steps: list[Step]
    mentions: list[TextSpan]  # the marked words, each with what it stands for


def example_of(pair: Pair) -> Example:
    question = pair.question
    tokens, found = find_spans(question, pair.molecules, library())
    encoding = word_pieces().encoding(question, tokens, found)
    plan = plan_of(pair)
    mentions, loose = mentions_of(pair, plan, found)
    described = [each for each in mentions if each not in found]
    # As in reading, a description replaces the spans within it.
    spans = [span for span in found if not any(span.within(*each.extent) for each in described)] + described
    kin = vocabulary_of(library()).kin
    spans += [TextSpan(*each.extent, *sense) for each in described for sense in kin(each.node)]

    def place(node: Node) -> int:
        return min((spans[at].start for each in walk(node) for at in pointers_to(each, spans)), default=len(question))

    steps = list(steps_of(Call(PLAN, tuple(normal(ask, library(), place) for ask in plan)), "", spans))[1:]
    used = [spans[at] for step in steps for at in step.spans]
    return Example(encoding, spans, _tags(pair, encoding, mentions, loose, used, found), steps, mentions)


def plan_of(pair: Pair) -> Plan:
    """In normal form, with each column by its full name and each label as its cells spell it."""

    def spelled(node: Node) -> Node:
        if isinstance(node, Literal):
            return node
        node = Call(node.name, tuple(map(spelled, node.args)), tuple((key, spelled(v)) for key, v in node.options))
        match node:
            case Call("column", (Literal(str(name)),), options):
                return Call("column", (Literal(pair.molecules.measures.named(name).name),), options)
            case Call("==" | "!=" as sign, (Call("column", (Literal(str(name)),)) as column, Literal(label))):
                measure = pair.molecules.measures.named(name)
                if measure.kind == "boolean":
                    is_yes = str(label).lower() in ("yes", "y", "true", "1")
                    return column if is_yes == (sign == "==") else call("not", column)
                labels = {each.casefold(): each for each in measure.labels}
                return call(sign, column, labels.get(str(label).casefold(), label))
        return node

    return tuple(normal(spelled(ask), library()) for ask in pair.plan)


def _tags(
    pair: Pair,
    encoding: Encoding,
    mentions: list[TextSpan],
    loose: list[Mark],
    used: list[TextSpan],
    found: list[TextSpan],
) -> list[int]:
    declines = any(is_call(ask, "abstain") for ask in pair.plan)
    # A declined ask has no plan to say which of its words would have been used.
    unsure = [span.extent for span in found if declines and not span.is_property]
    unsure += [span.extent for span in used if span.node in (Literal(0), Literal(1))]
    unsure += [mark[:2] for mark in loose if declines]
    stretches = [each.extent for each in mentions] + [span.extent for span in used if span.is_property]
    stretches += [mark[:2] for mark in loose if declines and any(span.extent == mark[:2] for span in found)]
    tags = []
    for word in encoding.words:
        if any(mark.is_unknown and word.start < mark.end and mark.start < word.end for mark in pair.marks):
            tags.append(int(Tag.UNKNOWN))
        elif starts := [start for start, end in stretches if word.start < end and start < word.end]:
            tags.append(int(Tag.PROPERTY if word.start <= min(starts) else Tag.FURTHER))
        elif any(word.start < end and start < word.end for start, end in unsure):
            tags.append(UNTAGGED)
        elif any(span.overlaps(word.start, word.end) for span in used):
            tags.append(int(Tag.ARGUMENT))
        else:
            tags.append(UNTAGGED if declines and "{!" not in pair.marked else int(Tag.ASIDE))
    return tags
