"""Make a decoded plan's numbers fit what they meet: a unit, a column of dates, a function's parameters."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from chemproto.grounding.columns import YEARS, root, roots
from chemproto.grounding.grammar import APPLY
from chemproto.grounding.normal import MIRRORED, is_call
from chemproto.grounding.spans import TextSpan
from chemproto.grounding.tokens import Token, tidy
from chemproto.molecules import Measure, MoleculeSet
from chemproto.molecules.units import MOLAR, PERCENT, Unit, unit_of
from chemproto.operations import Library
from chemproto.operations.operation import Parameter
from chemproto.plans import Call, Literal, Node, PlanError, call, walk

NEAR = 4  # words on either side of a number that may name its parameter
MARGIN = 0.3  # by which one way to bind the arguments must lead
MOST_ARGUMENTS = 6


@dataclass(frozen=True)
class Binder:
    words: Sequence[Token]
    spans: Sequence[TextSpan]
    molecules: MoleculeSet
    library: Library

    def bound(self, node: Node) -> Node:
        match node:
            case Literal():
                return node
            case Call("quantity", (number, Literal("%"))):
                return number
            case Call(name, (Call(function), *arguments)) if name == APPLY:
                return self._applied(function, arguments)
            case Call("-" | "/" | "correlation", (left, right)) if left == right:
                raise PlanError("it compares a thing with itself")
            case Call(sign, (left, right)) if sign in MIRRORED:
                if left == right or is_call(left, *MIRRORED):
                    raise PlanError("it compares a thing with itself, or a comparison")
                return Call(sign, self._compared(self.bound(left), right))
        args = _sharing_units(node.args) if node.name in ("and", "or") else node.args
        return Call(node.name, tuple(map(self.bound, args)), tuple((key, self.bound(v)) for key, v in node.options))

    def _compared(self, left: Node, right: Node) -> tuple[Node, Node]:
        measure, (number, unit) = self._measure(left), _amount(right)
        if measure and measure.kind == "date" and number in YEARS and not unit:
            return left, call("date", str(number))
        if number is None or unit is None:
            return left, self.bound(right)
        if measure and measure.caption.scale != "linear" and is_call(left, "column") and unit.converts_to(MOLAR):
            return call("column", measure.caption.stem), right  # "hERG above 10 µM", where the file has its pIC50
        if measure and measure.unit and not is_call(left, "percent", "/"):
            return left, right
        operations = (
            self.library[each.name] for each in walk(left) if isinstance(each, Call) and each.name in self.library
        )
        if not measure and (operation := next(operations, None)) and not is_call(left, "percent"):
            own = unit_of(operation.unit)
            if own and own.converts_to(unit):
                return left, Literal(tidy(number * unit.size / own.size))
            if unit == PERCENT and is_call(left, operation.name):  # a share from 0 to 1
                return left, Literal(tidy(number / 100)) if operation.returns == "number" else right
        return left, self.bound(right)

    def _measure(self, node: Node) -> Measure | None:
        names = (each.args[0] for each in walk(node) if isinstance(each, Call) and each.name == "column")
        return next(
            (self.molecules.measures.named(str(name.value)) for name in names if isinstance(name, Literal)), None
        )

    def _applied(self, function: str, arguments: Sequence[Node]) -> Node:
        """Each argument goes to the parameter that its unit and its neighbours name. A near tie is no choice."""
        parameters, ways = self.library[function].parameters, {}
        required = {each.name for each in parameters if each.default is None}
        for chosen in permutations(parameters, len(arguments)) if len(arguments) <= MOST_ARGUMENTS else ():
            fits = {
                each.name: fit for each, node in zip(chosen, arguments, strict=True) if (fit := self._fit(node, each))
            }
            if len(fits) == len(arguments) and required <= fits.keys():
                named = call(function, **{each.name: fits[each.name][1] for each in parameters if each.name in fits})
                ways[named] = sum(score for score, _ in fits.values())
        best = [way for way, score in ways.items() if score > max(ways.values()) - MARGIN]
        if len(best) != 1:
            raise PlanError(f"the question does not give plainly each argument of {self.library[function].signature}")
        return best[0]

    def _fit(self, node: Node, parameter: Parameter) -> tuple[float, Node] | None:
        (number, unit), wanted = _amount(node), _unit_of(parameter)
        if (number is not None) != (parameter.type in ("number", "count")):
            return None
        names = set(roots(" ".join((parameter.name, parameter.unit, *parameter.aliases))))
        spans = [span for span in self.spans if span.node == node]
        own = [at for at, word in enumerate(self.words) if any(span.overlaps(word.start, word.end) for span in spans)]
        naming = [at for at, word in enumerate(self.words) if root(word) in names and at not in own]
        score = sum(
            1 / gap for at in naming if (gap := min((abs(at - each) for each in own), default=NEAR + 1)) <= NEAR
        )
        if number is None or unit is None:
            return score, node
        if wanted and wanted.converts_to(unit):
            return score + 2, Literal(tidy(number * unit.size / wanted.size))
        return None if wanted else (score, Literal(number))


def _amount(node: Node) -> tuple[float | None, Unit | None]:
    match node:
        case Call("quantity", (Literal(int(number) | float(number)), Literal(str(unit)))):
            return number, Unit.named(unit)
        case Literal(int(number) | float(number)):
            return number, None
    return None, None


def _unit_of(parameter: Parameter) -> Unit | None:
    """The unit that a parameter declares, or that ends its name: `weight_kg`."""
    return Unit.named(parameter.unit) if parameter.unit else unit_of(parameter.name.partition("_")[2].replace("_", " "))


def _sharing_units(tests: Sequence[Node]) -> tuple[Node, ...]:
    """In "between 1 and 10 µM", both ends have the unit."""
    bounds = [test.args for test in tests if isinstance(test, Call) and test.name in MIRRORED]
    units = {left: right.args[1] for left, right in bounds if isinstance(right, Call) and right.name == "quantity"}

    def shared(test: Node) -> Node:
        match test:
            case Call(sign, (left, Literal(int() | float()) as number)) if sign in MIRRORED and left in units:
                return call(sign, left, call("quantity", number, units[left]))
        return test

    return tuple(map(shared, tests))
