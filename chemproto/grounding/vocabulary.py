"""The library's own words for its operations: names, aliases and adjectives."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from chemproto.grounding.spans import TextSpan
from chemproto.grounding.tokens import Token, key_of, keys_of, respelled
from chemproto.operations import Library, Operation
from chemproto.plans import Call, Node, call, expand
from chemproto.plans.signatures import STATISTICS
from chemproto.words import Aliases

Sense = tuple[str, Node]  # a span's kind and node
WRITTEN_OUT = ("search", "study")  # groups whose operations the decoder writes as plans, from their arguments
PREFIXES = ("non", "un", "sub", "calcnum", "calc", "num")  # "nonaromatic", "submicromolar", "CalcNumRings"
NUMERIC = ("+", "-", "*", "/", "abs", "column", "log10", "p_scale", *STATISTICS)
TESTS = ("and", "or", "not", "<", "<=", ">", ">=", "==", "!=")


class Vocabulary:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.operations = [each for each in library.values() if each.group not in WRITTEN_OUT]
        phrases = [(keys_of(phrase), sense) for each in self.operations for phrase, sense in self._phrases(each)]
        self.words = {word for phrase, _ in phrases if phrase.count(" ") < 4 for word in phrase.split()}
        joined = [(re.sub(r"(?<=\D) (?=\D)", "", phrase), sense) for phrase, sense in phrases if phrase.count(" ") < 3]
        self._aliases = Aliases([*phrases, *joined])

    def spans(self, question: str, tokens: Sequence[Token]) -> Iterator[TextSpan]:
        for place, senses in self._aliases.find(list(map(key_of, tokens))):
            start, end = tokens[place][0].start, tokens[place][-1].end
            if end - start > 1 or question[start].isupper():  # "N" may be nitrogen, but "n" is not
                yield from (TextSpan(start, end, *each) for sense in senses for each in (sense, *self.kin(sense[1])))

    def mended(self, token: Token) -> list[Token]:
        """A word that the library does not know, with a prefix taken off or a slip put right."""
        if token.word in self.words or not token.word.isalpha() or self._aliases.owners(token.word):
            return [token]
        for prefix in PREFIXES:
            rest, middle = token.word.removeprefix(prefix), token.start + len(prefix)
            if rest != token.word and (len(rest) > 2 and (self._aliases.owners(rest) or rest.endswith("omolar"))):
                return [Token(prefix, token.start, middle), Token(rest, middle, token.end)]
        stem = token.word.removesuffix("s")
        return [token._replace(word=(stem not in self.words and respelled(stem, self.words)) or token.word)]

    def sense(self, operation: Operation) -> Sense:
        """A named plan that filters or computes stands where a test or a value does."""
        node = call(operation.name)
        needs_arguments = any(each.default is None for each in operation.parameters)
        if needs_arguments or not (operation.per_molecule or operation.returns == "plan"):
            return "function", node
        if operation.returns == "plan":
            match expand((node,), self.library):
                case (Call("filter", (test,), ()),):
                    return "boolean", test
                case (Call(name),) if name in TESTS or name in NUMERIC:
                    return "boolean" if name in TESTS else "real", node
            return "function", node
        if operation.name.endswith(("_violations", "_score")) and operation.group == "rules":
            return operation.name.rpartition("_")[2], node
        if operation.returns == "count":
            return "class" if operation.smarts or operation.group in ("elements", "alerts") else "count", node
        return "real" if operation.returns == "number" else operation.returns, node

    def kin(self, node: Node) -> list[Sense]:
        """A rule's score and its violations, since words elsewhere may ask for them: "Ro5, with one allowed"."""
        names = [node.name + ending for ending in ("_violations", "_score")] if isinstance(node, Call) else []
        return [self.sense(self.library[name]) for name in names if name in self.library]

    def _phrases(self, operation: Operation) -> Iterator[tuple[str, Sense]]:
        sense = self.sense(operation)
        for phrase in (operation.name, *operation.aliases, operation.description.rstrip(".")):
            if len(phrase) < 80:
                yield phrase, sense
                if operation.parameters and sense[0] != "function":
                    yield phrase, ("function", call(operation.name))
        for kind, adjectives in (("high", operation.high), ("low", operation.low)):
            for adjective in adjectives:
                if adjective != "good":  # said of too many to name one
                    yield from ((form, (kind, sense[1])) for form in degrees(adjective))


def degrees(adjective: str) -> tuple[str, ...]:
    """The adjective with its comparative and superlative, as a short one forms them."""
    first, to, rest = adjective.partition(" to ")
    root = re.sub(r"^([^aeiou]+[aeiou]([gtmn]))$", r"\1\2", re.sub("y$", "i", first)).removesuffix("e")
    return adjective, f"{root}er{to}{rest}", f"{root}est{to}{rest}"


vocabulary_of = cache(Vocabulary)
