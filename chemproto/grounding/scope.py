"""The molecules that a clause is about."""

from dataclasses import dataclass, replace

from chemproto.grounding.logic import all_of
from chemproto.grounding.spans import Quantity
from chemproto.plans.nodes import Call, Literal, Node, call, walk


@dataclass(frozen=True)
class Scope:
    subjects: tuple[Node, ...] = ()  # molecules named
    within: Node | None = None  # a ranking
    is_winner: bool = False  # the ranking has one place
    earlier: Node | None = None  # tests from the clauses before
    own: Node | None = None

    def narrowed(self, test: Node | None) -> "Scope":
        return replace(self, own=all_of(self.own, test))

    def inherited(self) -> "Scope":
        return replace(self, earlier=self.test, own=None)

    @property
    def test(self) -> Node | None:
        return all_of(self.earlier, self.own)

    @property
    def base(self) -> Node | None:
        """The set before any test. None is the whole file."""
        return self.within or (call("pick", *self.subjects) if self.subjects else None)

    @property
    def outer(self) -> Node | None:
        """The set that the clause was handed."""
        return call("filter", self.earlier, of=self.base) if self.earlier else self.base

    @property
    def node(self) -> Node | None:
        return call("filter", self.test, of=self.base) if self.test else self.base

    @property
    def is_one(self) -> bool:
        return self.is_winner or (len(self.subjects) == 1 and not self.within)

    @property
    def one(self) -> Node:
        return self.within or self.subjects[0]

    def without_references(self, node: Node | None) -> "Scope":
        """What is most like aspirin, or nearest to it in weight, is not aspirin."""
        calls = [each for each in walk(node) if isinstance(each, Call)] if node else []
        named = [each.args[-1] for each in calls if each.name in ("similarity", "at")]
        others = [
            call("not", call("is", name)) for name in named if isinstance(name, Literal) and name not in self.subjects
        ]
        return self.narrowed(all_of(*others))

    def values(self, quantity: Quantity) -> Node:
        if self.is_one and not self.own:
            return call("at", quantity.node, self.one)
        return call("values", quantity.node, of=self.node)
