"""The verbs of the language, and the matching of a call's arguments to parameters."""

from collections.abc import Sequence
from typing import NamedTuple

from chemproto.operations.operation import Operation
from chemproto.plans.limits import PlanError
from chemproto.plans.nodes import Call, Literal, Node
from chemproto.plans.parser import KEYWORDS
from chemproto.plans.printer import excerpt, show


class Slot(NamedTuple):
    name: str
    type: str
    default: Node | None = None


EVERY = Literal(2**53)  # the `top` of a ranking that is not cut
_OF = Slot("of", "set", Call("all"))
_NUMBER, _VALUE, _TEST = Slot("value", "number"), Slot("value", "value"), Slot("test", "boolean")
STATISTICS = ("mean", "median", "min", "max", "sum", "sd")
DESCRIPTORS = (
    "mol_weight", "logp", "tpsa", "hbd", "hba", "rotatable_bonds", "rings", "aromatic_rings", "heavy_atoms", "fsp3",
    "qed",
)  # fmt: skip

# A verb's parameters and the type of its result. "same" is the type of its first argument.
SIGNATURES: dict[str, tuple[tuple[Slot, ...], str]] = {
    "abstain": ((), "abstain"),
    "all": ((), "set"),
    "filter": ((_TEST, _OF), "set"),
    "values": ((_VALUE, _OF), "values"),
    "rank": (
        (_NUMBER, Slot("order", "order"), Slot("top", "whole", EVERY), Slot("skip", "whole", Literal(0)), _OF),
        "ranking",
    ),
    "count": ((_OF,), "count"),
    "percent": ((_TEST, _OF), "number"),
    "at": ((_VALUE, Slot("molecule", "molecule")), "same"),
    **{name: ((_NUMBER, _OF), "same" if name in ("min", "max", "sum") else "number") for name in STATISTICS},
    "percentile": ((_NUMBER, Slot("p", "percentage"), _OF), "number"),
    "distinct": ((_VALUE, _OF), "count"),
    "mode": ((_VALUE, _OF), "same"),
    "correlation": (
        (Slot("x", "number"), Slot("y", "number"), Slot("method", "method", Literal("pearson")), _OF),
        "number",
    ),
    "per": ((Slot("group", "value"), Slot("ask", "summary"), _OF), "values"),
    "descriptors": ((_OF,), "values"),
    "unique": ((_OF,), "set"),
    "diverse": ((Slot("count", "whole"), _OF, Slot("seed", "whole", Literal(0))), "set"),
    "duplicate": ((), "boolean"),
    "cluster": ((Slot("distance", "share", Literal(0.35)),), "count"),
    "column": ((Slot("name", "quoted"), Slot("unit", "quoted", Literal(""))), "number"),
    "activity": ((), "number"),
    "quantity": ((_NUMBER, Slot("unit", "quoted")), "number"),
    "p_scale": ((_NUMBER,), "number"),
    "log10": ((_NUMBER,), "number"),
    "date": ((Slot("text", "period"),), "period"),
    "smiles": ((Slot("text", "quoted"),), "molecule"),
    "is": ((Slot("molecule", "molecule"),), "boolean"),
    "abs": ((_NUMBER,), "same"),
    "defined": ((_VALUE,), "boolean"),
    "contains": ((Slot("value", "text"), Slot("text", "text")), "boolean"),
}
VERBS = frozenset({*SIGNATURES, *KEYWORDS, "pick", "asc", "desc"})


def slots_of(operation: Operation) -> list[Slot]:
    return [
        Slot(parameter.name, parameter.type, None if parameter.default is None else Literal(parameter.default))
        for parameter in operation.parameters
    ]


def usage(name: str, slots: Sequence[Slot]) -> str:
    """How to write the call, such as `filter(test, of=all)`."""
    return f"{name}({', '.join(map(_described, slots))})" if slots else name


def _described(slot: Slot) -> str:
    if slot.type == "order":
        return "desc|asc"
    if slot.default is None:
        return slot.name
    return f"{slot.name}={'k' if slot.default == EVERY else show(slot.default)}"


def arguments_of(node: Call, slots: Sequence[Slot]) -> list[Node]:
    """An argument for each slot, given by position, by name or by default."""

    def misuse(problem: str) -> PlanError:
        return PlanError(f"{excerpt(node)}: {problem}; write {usage(node.name, slots)}")

    names = [slot.name for slot in slots]
    if len(node.args) > len(slots):
        hint = f', or at({node.name}, "name") for one molecule' if not slots and node.name not in VERBS else ""
        raise PlanError(f"{misuse('too many arguments')}{hint}")
    given = dict(zip(names, node.args, strict=False))
    for key, value in node.options:
        if key not in names:
            raise misuse(f"{node.name} has no parameter {key!r} (to compare, use ==)")
        if key in given:
            raise misuse(f"{key} is given twice")
        given[key] = value
    arguments = []
    for slot in slots:
        if (argument := given.get(slot.name, slot.default)) is None:
            raise misuse(f"{slot.name} is missing")
        arguments.append(argument)
    return arguments
