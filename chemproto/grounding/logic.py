"""And, or and not. English has no brackets, so each joint gets a looseness, and the loosest splits first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise, zip_longest

from chemproto.grounding.grammar import those
from chemproto.grounding.spans import BREAKS, Quantity, Span, Test, Unread, merge
from chemproto.plans.nodes import Call, Node, call

NEGATIONS = {"not", "no", "except", "neither"}
LOGIC = {
    "they", "test", "prop", "free", "excluded", "either", "anyof", "open", "close", "and", "or", "nor", "but", "comma",
    "then",
}  # fmt: skip
LOGIC |= NEGATIONS | BREAKS


class Gap(IntEnum):
    ALIKE = 1  # "fluorine or chlorine", "below 1 or above 5"
    EITHER = 2  # the "or" that an "either" announced
    PLAIN = 3
    VERB = 4  # "... and have ..."
    NONE = 5  # "amides with ...": no word between
    NOUN = 6  # "but", "or anything with ..."
    COMMA = 7
    SENTENCE = 8


@dataclass(frozen=True)
class Item:
    """A test, with what stands between it and the one before."""

    node: Node
    span: Span
    quantity: Quantity | None
    words: tuple[Span, ...] = ()
    op: str = "and"
    gap: Gap = Gap.NONE

    @property
    def kinds(self) -> set[str]:
        return {word.kind for word in self.words}

    @property
    def lead(self) -> frozenset[str]:
        return self.span.lead.union(*(word.lead for word in self.words if word.kind in NEGATIONS | {"either"}))

    @property
    def is_bare(self) -> bool:
        return self.span.kind == "prop"


def combine(spans: Sequence[Span]) -> Node | None:
    """The one test that these tests and joints make."""
    items = _items(_bracketed(list(spans)))
    if not items:
        return None
    return _split(_negated(_joined(items)))


def all_of(*tests: Node | None, op: str = "and") -> Node | None:
    flat = [
        part for test in tests if test for part in (test.args if isinstance(test, Call) and test.name == op else [test])
    ]
    distinct = list(dict.fromkeys(flat))
    return call(op, *distinct) if len(distinct) > 1 else next(iter(distinct), None)


def negation(test: Node) -> Node:
    return test.args[0] if isinstance(test, Call) and test.name == "not" else call("not", test)


def _bracketed(spans: list[Span]) -> list[Span]:
    while opens := [at for at, span in enumerate(spans) if span.kind == "open"]:
        first = opens[-1]
        last = next((at for at in range(first, len(spans)) if spans[at].kind == "close"), len(spans))
        inside = spans[first + 1 : last]
        if len(inside) > 2 and {span.kind for span in inside} == {"prop", "comma"}:
            inside = [span.being("or") if span.kind == "comma" else span for span in inside]  # "a halogen (F, Cl, Br)"
        node = combine(inside)
        spans[first : last + 1] = [merge("test", Test(node), *spans[first : last + 1])] if node else []
    return [span for span in spans if span.kind != "close"]


def _items(spans: Sequence[Span]) -> list[Item]:
    items: list[Item] = []
    words: list[Span] = []
    for span, after in zip_longest(spans, spans[1:]):
        if span.kind == "prop" and not span.value.is_test:
            raise Unread("has no threshold", [span])
        if span.kind in ("prop", "test"):
            if items and not words and _is_part_of(span, items[-1]):
                raise Unread("describes a structure that no operation defines", [items[-1].span, span])
            if those(words, "excluded") or any(
                word.kind in ("not", "no", "except") and after.kind in ("comma", "stop")
                for word, after in pairwise(each for each in words if each.kind != "they")
            ):
                raise Unread("is followed by nothing that can be computed", those(words, "excluded", *NEGATIONS)[:1])
            quantity = span.value if span.kind == "prop" else span.value.quantity
            items.append(Item(span.value.node, span, quantity, tuple(words)))
            words = []
        elif (
            items
            and not words
            and (span.kind == "excluded" or (span.kind == "free" and not span.lead and not items[-1].lead & {"both"}))
        ):
            items = _negated_from_behind(items, span)
        elif (
            span.kind == "but" and not items and span.after("noun", "all") and after and after.kind in ("prop", "test")
        ):
            words.append(span.being("except"))  # "everything but the amides"
        elif span.kind != "free":
            words.append(span)
    if dangling := [word for word in words if word.kind in NEGATIONS | {"excluded", "or", "nor"}]:
        raise Unread("is followed by nothing that can be computed", dangling)
    if items and "anyof" in {word.kind for word in words} and not any("or" in item.kinds for item in items):
        items[0] = replace(items[0], words=(*words, *items[0].words))  # "F, Cl, or both"
    for item, following in zip_longest(items, items[1:]):
        is_paired = following and following.kinds & {"and"}
        if item.is_bare and item.kinds == {"comma"} and item.lead & {"both", "all"} and not is_paired:
            raise Unread("describes a structure that no operation defines", [item.span])  # "two rings, both aromatic"
    return items


def _is_part_of(span: Span, before: Item) -> bool:
    """The phrases "a ring of 12 atoms" and "a ring with two nitrogens" are not two conditions on the whole molecule."""
    quantity = span.value if span.kind == "prop" else span.value.quantity
    is_ring = before.span.text.endswith(("ring", "rings", "chain", "bond", "bonds", "carbon", "nitrogen"))
    is_atoms = quantity and quantity.group in ("atoms", "elements")
    is_attached = (
        (span.after("of", "with", "that") or not span.lead)
        and not span.after("noun", "among")
        and not before.span.after("of", "among")
    )
    return bool(((is_ring and is_atoms) or before.span.text in ("atom", "bond")) and is_attached and before.is_bare)


def _negated_from_behind(items: list[Item], word: Span) -> list[Item]:
    """As in "halogen- and sulfur-free", "amides excluded"."""
    first = len(items) - 1
    while first and items[first].kinds & {"and", "or"} and not items[first].lead and items[first - 1].is_bare:
        if word.kind == "free" and items[first - 1].span.text.endswith("ed"):
            break
        first -= 1
    node = all_of(*(item.node for item in items[first:]), op="or")
    assert node
    return [*items[:first], replace(items[first], node=negation(node), span=items[first].span.being("test"))]


def _are_alike(left: Item, right: Item) -> bool:
    if right.lead & {"verb", "with", "noun"} or (right.kinds & NEGATIONS and not left.kinds & NEGATIONS):
        return left.quantity is not None and left.quantity == right.quantity and not right.lead & {"noun"}
    return (left.is_bare and right.is_bare) or (left.quantity is not None and left.quantity == right.quantity)


def _joined(items: list[Item]) -> list[Item]:
    joined = items[:1]
    for at, item in enumerate(items[1:], 1):
        kinds, left = item.kinds, items[at - 1]
        op = "or" if kinds & {"or", "nor"} else "and"
        is_union = (
            (item.lead & {"noun", "all"} or _are_plural_classes(left, item)) and "and" in kinds and "they" not in kinds
        )
        has_joint = kinds & {"and", "or", "nor"}
        follows = items[at + 1] if at + 1 < len(items) else None
        is_parallel = item.is_bare and follows and not follows.words and not left.is_bare and at > 1 and not left.words
        if is_union and not kinds & NEGATIONS:
            op = "or"
        if kinds & BREAKS:
            gap = Gap.SENTENCE
        elif has_joint and _are_alike(left, item) and not ("comma" in kinds and item.lead & {"verb", "with"}):
            gap = Gap.ALIKE
        elif "comma" in kinds:
            gap = Gap.COMMA
        elif "but" in kinds or (has_joint and (item.lead & {"noun", "all"} or (op == "or" and is_parallel))):
            gap = Gap.NOUN
        elif has_joint:
            gap = Gap.VERB if item.lead & {"verb", "with", "do"} else Gap.PLAIN
        else:
            gap = Gap.NONE
        joined.append(replace(item, op=op, gap=gap))
    return _with_either(_with_lists(joined))


def _are_plural_classes(left: Item, right: Item) -> bool:
    """The "and" of "the acids and the phenols" adds molecules; that of "have acids and phenols" does not."""
    plural = all(
        item.is_bare and item.span.text.endswith("s") and item.quantity and item.quantity.is_class
        for item in (left, right)
    )
    return plural and not (left.lead | right.lead) & {"verb", "with", "contain", "both"}


def _with_lists(items: list[Item]) -> list[Item]:
    """A list's commas mean what its last joint means: "F, Cl or Br"."""
    for last in range(len(items) - 1, 1, -1):
        first = last
        while first > 1 and items[first - 1].kinds - {"they"} == {"comma"} and items[last].kinds & {"and", "or", "nor"}:
            if items[last].gap == Gap.ALIKE and not _are_alike(items[first - 2], items[first - 1]):
                break
            first -= 1
        gap = min(items[last].gap, Gap.PLAIN)
        for at in range(first, last + 1) if first < last else ():
            items[at] = replace(items[at], op=items[last].op, gap=gap)
    for first, item in enumerate(items):
        if "anyof" in item.kinds or ("neither" in item.kinds and not any("nor" in other.kinds for other in items)):
            for at in range(first + 1, len(items)):
                if item.is_bare and "neither" in item.kinds and not items[at].is_bare:
                    break
                items[at] = replace(items[at], op="or", gap=Gap.EITHER)
    return items


def _with_either(items: list[Item]) -> list[Item]:
    for first, item in enumerate(items):
        if item.kinds & {"either", "neither"}:
            for at in range(first + 1, len(items)):
                if items[at].op == "or":
                    wraps_and = any(other.op == "and" for other in items[first + 1 : at])
                    items[at] = replace(items[at], gap=Gap.NOUN if wraps_and else min(items[at].gap, Gap.EITHER))
                elif items[at - 1].op == "or" and at > first + 1:
                    break
    return items


def _negated(items: list[Item]) -> list[Item]:
    """Fold each negation, last first, over the tests that it reaches."""
    for first in range(len(items) - 1, -1, -1):
        for word in reversed([word for word in items[first].words if word.kind in NEGATIONS]):
            end = first + 1
            while end < len(items) and _reaches(word, items[first], items[end]):
                end += 1
            reached = items[first:end]
            if "both" not in items[first].lead or word.text != "not":  # "without fluorine and chlorine" has neither
                reached = [
                    replace(item, op="or") if item.gap == Gap.ALIKE and item.is_bare else item for item in reached
                ]
            items[first:end] = [replace(items[first], node=negation(_split(reached)))]
    return items


def _reaches(word: Span, first: Item, item: Item) -> bool:
    if word.kind == "except":
        is_union = item.op == "or" and item.gap <= Gap.COMMA
        return (
            (item.gap <= Gap.NONE or is_union)
            and "except" not in item.kinds
            and not (item.gap == Gap.VERB and item.op == "and" and "verb" not in first.lead)
        )
    if item.kinds & NEGATIONS:
        return False
    if "nor" in item.kinds or (word.kind == "neither" and item.op == "or"):
        return True
    if "both" in first.lead:
        return item.gap <= Gap.PLAIN
    if word.kind == "no":
        return item.gap == Gap.ALIKE and item.is_bare and word.text != "non"
    return (item.gap == Gap.ALIKE and (item.is_bare or item.op == "or")) or (item.op == "or" and item.gap <= Gap.PLAIN)


def _split(items: Sequence[Item]) -> Node:
    if len(items) == 1:
        return items[0].node
    loosest = max(item.gap for item in items[1:])
    ops = [item.op for item in items[1:] if item.gap == loosest]
    op = ops[0]
    if len(set(ops)) > 1:
        if ops != ["and", "or", "and"] and not all(
            word.text.isupper() or not word.text.isalpha() for item in items for word in item.words
        ):
            raise Unread(
                "mixes 'and' with 'or'; brackets would settle it", [merge("test", None, *(item.span for item in items))]
            )
        op = "or"
    cuts = [0, *(at for at, item in enumerate(items) if at and item.gap == loosest and item.op == op), len(items)]
    node = all_of(*(_split(items[first:end]) for first, end in pairwise(cuts)), op=op)
    assert node
    return node
