"""A plan as the decoder writes it: one symbol or span at a time, each into the first open slot of the tree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chemproto.plans import Call, Node, parse

PLAN, END, DEFAULT = "plan", "end", "default"
# A sign comes after its operands, since the words round them tell it: `a b <`, `a not`, or `a holds` for plain `a`.
INFIX = "infix"
APPLY, CONVERT = "apply", "convert"  # a function with its arguments; a column in another unit
LISTS = (PLAN, APPLY, "and", "or", "pick")  # take items until END


class Branch(NamedTuple):
    """A call whose slots are still being filled. None stands for a slot's default."""

    symbol: str
    children: tuple[Node | None, ...] = ()


Tree = tuple[Branch, ...]  # from the root to the open slot
ROOT: Tree = (Branch(PLAN),)


@dataclass(frozen=True)
class Grammar:
    slots: Mapping[str, Sequence[str]]  # of each symbol that is a call; one that ends in "=" is written by name

    def open_slot(self, tree: Tree) -> str:
        symbol, children = tree[-1]
        name = ("next" if children else "first") if symbol in LISTS else self.slots[symbol][len(children)]
        return f"{symbol} {name}"

    def fits(self, tree: Tree, item: str) -> bool:
        """A sign must have as many operands as were written."""
        is_sign = self.open_slot(tree) == f"{INFIX} sign"
        return not is_sign or (item in ("holds", "not")) == (tree[-1].children[1] is None)

    def grown(self, tree: Tree, item: str | Node) -> Tree | Node:
        """The tree with a symbol or a span's node in its open slot; once complete, the `plan` call of its asks."""
        if item == END:
            return self._closed(tree)
        if not isinstance(item, str):
            return self._filled(tree, item)
        if item in LISTS or item in self.slots:
            return (*tree, Branch(item))
        if self.open_slot(tree) == f"{INFIX} sign":
            return self._filled(tree, Call(item))
        return self._filled(tree, None if item == DEFAULT else parse(item)[0])

    def _filled(self, tree: Tree, child: Node | None) -> Tree | Node:
        symbol, children = tree[-1]
        tree = (*tree[:-1], Branch(symbol, (*children, child)))
        return self._closed(tree) if len(children) + 1 == len(self.slots.get(symbol, ())) else tree

    def _closed(self, tree: Tree) -> Tree | Node:
        symbol, children = tree[-1]
        given = tuple(child for child in children if child is not None)
        node: Node
        match symbol, given:
            case "infix", (test, Call("holds")):
                node = test
            case "infix", (*operands, Call(sign)):
                node = Call(sign, tuple(operands))
            case "convert", (Call(name, args), unit):
                node = Call(name, args, (("unit", unit),))
            case _ if symbol in LISTS:
                node = Call(symbol, given)
            case _:
                slots = [(slot, child) for slot, child in zip(self.slots[symbol], children, strict=True) if child]
                args = tuple(child for slot, child in slots if not slot.endswith("="))
                node = Call(symbol, args, tuple((slot[:-1], child) for slot, child in slots if slot.endswith("=")))
        return self._filled(tree[:-1], node) if tree[:-1] else node
