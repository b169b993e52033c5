"""New pairs from written ones, so that the parser learns sentences and not the names in them."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from chemproto.grounding.normal import is_call
from chemproto.grounding.spans import TextSpan
from chemproto.grounding.vocabulary import vocabulary_of
from chemproto.plans import Call, Literal, Node, call, walk
from training.labels import Example
from training.pairs import MARK, Pair, library, phrases, synonyms

DECLINED = (call("abstain"),)
SWAPPED = ("real", "count", "class", "text")
SET_NOUN = re.compile(r"\b(?:compounds|molecules|structures|drugs)\b(?![^{]*\})")
JOINTS = (" ", " Also: ", " And ", " Then ", " Separately, ", " Next, ")
CAVEATS = (
    "We only care about #.", "Leave out the #.", "Only # matter here.", "Stick to the #.",
    "I work on #, so look at those.", "The # are no use to us.", "Ignore any #.", "My focus is #.",
)  # fmt: skip
# A remark on the asker's subject may or may not restrict the set, so it declines even if the library knows the class.
TOPICS = ("This project is on #.", "I work on #.", "Our group studies #.", "My thesis is about #.", "We make #.")
_OPPOSITES = (
    "above/below over/under >/< >=/<= ≥/≤ highest/lowest higher/lower largest/smallest larger/smaller greater/less"
    " maximum/minimum max/min most/least more/fewer heaviest/lightest heavier/lighter ascending/descending"
    " increasing/decreasing after/before later/earlier newest/oldest strongest/weakest"
)
OPPOSITE = {a: b for each in _OPPOSITES.split() for a, b in (each.split("/"), each.split("/")[::-1])}
OPPOSITE |= {"asc": "desc", "desc": "asc", "fewest": "most", "biggest": "smallest", "greatest": "smallest"}
DIRECTED = re.compile(r"[<>]=?|[≤≥]|[a-z]+", re.IGNORECASE)


class Variation:
    def __init__(self, written: Sequence[tuple[Pair, Example]], chance: random.Random) -> None:
        self.chance = chance
        self.plain = [pair for pair, _ in written if pair.sheet == "thirty" and len(pair.marked) < 70]
        self.plain = [pair for pair in self.plain if len(pair.plan) == 1 and pair.marked.endswith("?")]
        vocabulary = vocabulary_of(library())
        self.wordings: dict[str, list[tuple[str, Node]]] = defaultdict(list)
        for operation in vocabulary.operations:
            (kind, node), others = vocabulary.sense(operation), synonyms("wordings").get(operation.name, [])
            self.wordings[kind] += [(words, node) for words in (operation.name, *operation.aliases[:4], *others[:3])]
        for pair, example in written:  # with the commonest properties as often as people use them
            for each in example.mentions:
                if not _is_adjective(words := pair.question[each.start : each.end]):
                    self.wordings[each.kind].append((words, each.node))

    def varied(self, pair: Pair, mentions: Sequence[TextSpan]) -> Pair:
        """`mentions` are those of the pair's example."""
        roll = self.chance.random
        if roll() < 0.6:
            pair = self._swapped(pair, mentions)
        if roll() < 0.3:
            pair = _mirrored(pair)
        if len(pair.plan) == 1 and pair.plan != DECLINED and roll() < 0.06:
            pair = self._spoiled(pair)
        elif pair.marked[-1] in ".?" and len(pair.marked) < 90 and roll() < 0.04:
            pair = self._joined(pair, self.chance.choice(self.plain))
        opening, closing = phrases("remarks")
        if roll() < 0.05:
            pair = replace(pair, marked=f"{self.chance.choice(opening)} {pair.marked}")
        elif roll() < 0.05:
            stop = "" if pair.marked[-1] in ".?!" else "."
            pair = replace(pair, marked=f"{pair.marked}{stop} {self.chance.choice(closing)}")
        return replace(pair, marked=pair.marked.rstrip("?.")) if roll() < 0.1 else pair

    def _swapped(self, pair: Pair, mentions: Sequence[TextSpan]) -> Pair:
        """Other properties of the same kinds."""
        text, plan = pair.marked, pair.plan
        wordings = {each: pair.question[each.start : each.end] for each in mentions}
        for node, kind in {each.node: each.kind for each in mentions if each.kind in SWAPPED}.items():
            said = {words for each, words in wordings.items() if each.node == node}
            new_words, new = self.chance.choice(self.wordings[kind])
            is_taken = any(new == each for ask in plan for each in walk(ask))
            if len(said) == 1 and not is_taken and not _is_adjective(words := said.pop()) and f"{{{words}}}" in text:
                plural = "s" * (words.endswith("s") and kind == "class" and new_words.endswith(("e", "l", "n", "d")))
                text = text.replace(f"{{{words}}}", f"{{{new_words}{plural}}}")
                plan = tuple(_renamed(ask, node, new) for ask in plan)
        return replace(pair, marked=text, plan=plan)

    def _spoiled(self, pair: Pair) -> Pair:
        """With one thing that cannot be computed, which declines the ask."""
        pick, text = self.chance.choice, pair.marked
        kind, before, after = (pick(each) for each in (*phrases("classes"), *phrases("qualifiers")))
        spoiled = []
        if marks := list(MARK.finditer(text)):
            mark = pick(marks)
            unknown = kind if mark[2].endswith("s") and self.chance.random() < 0.5 else pick(*phrases("properties"))
            spoiled += [f"{text[: mark.start()]}{{!{unknown}}}{text[mark.end() :]}"] * (not _is_adjective(mark[2]))
        if noun := SET_NOUN.search(text):
            for words in (f"{{!{kind}}}", f"{{!{before}}} {noun[0]}", f"{noun[0]} {{!{after}}}"):
                spoiled.append(text[: noun.start()] + words + text[noun.end() :])
        if not any(is_call(node, "at", "pick") for node in walk(pair.plan[0])) and self.chance.random() < 0.4:
            caveat = pick(CAVEATS + TOPICS)
            kind = pick((kind, pick(self.wordings["class"])[0].removesuffix("s") + "s")) if caveat in TOPICS else kind
            caveat = caveat.replace("#", f"{{!{kind}}}")
            spoiled.append(
                f"{caveat} {text}" if text[-1] not in ".?" or self.chance.random() < 0.7 else f"{text} {caveat}"
            )
        return replace(pair, marked=pick(spoiled), plan=DECLINED) if spoiled else pair

    def _joined(self, pair: Pair, other: Pair) -> Pair:
        if DECLINED in (pair.plan, other.plan) and "{!" not in other.marked and self.chance.random() < 0.7:
            return pair
        if pair.sheet != "thirty" and (
            other.plan == DECLINED or any(is_call(n, "at", "is", "pick") for n in walk(other.plan[0]))
        ):
            return pair
        return replace(
            pair, marked=pair.marked + self.chance.choice(JOINTS) + other.marked, plan=pair.plan + other.plan
        )


def _mirrored(pair: Pair) -> Pair:
    """With every word of direction turned round, if the plan has just as many directions to turn."""
    words = [word for word in DIRECTED.findall(pair.marked.lower()) if word in OPPOSITE]
    turned = {node for ask in pair.plan for node in walk(ask) if is_call(node, *OPPOSITE)}
    is_described = any(
        len(mark[2].split()) > 1 and set(mark[2].lower().split()) & {*words} for mark in MARK.finditer(pair.marked)
    )
    if (
        not words
        or len(words) != len(turned)
        or is_described
        or re.search(r"\b(top|bottom|best|worst|zero)\b|->|=>", pair.marked.lower())
    ):
        return pair

    def opposite(node: Node) -> Node:
        if isinstance(node, Literal):
            return node
        options = tuple((key, opposite(each)) for key, each in node.options)
        return Call(OPPOSITE.get(node.name, node.name), tuple(map(opposite, node.args)), options)

    text = DIRECTED.sub(lambda word: OPPOSITE.get(word[0].lower(), word[0]), pair.marked)
    return replace(pair, marked=text, plan=tuple(map(opposite, pair.plan)))


def _is_adjective(words: str) -> bool:
    """A noun cannot stand in for it."""
    return bool(
        re.search(r"(?i)^weigh|(ed|est|ier|ic|ral|ous|ble|[^r]ing|polar|heavy|light|like|lighter|ger|ller)$", words)
    )


def _renamed(node: Node, old: Node, new: Node) -> Node:
    if node == old or isinstance(node, Literal):
        return new if node == old else node
    args = tuple(_renamed(each, old, new) for each in node.args)
    return Call(node.name, args, tuple((key, _renamed(each, old, new)) for key, each in node.options))
