"""The type check. Its messages say what to write instead, so that a person or a model can repair the plan."""

from dataclasses import replace

from chemproto.answers import Shape
from chemproto.errors import InputError, unknown
from chemproto.molecules import MoleculeSet, parse_structure
from chemproto.molecules.units import PERCENT, Unit
from chemproto.operations.operation import Operation
from chemproto.plans import measured
from chemproto.plans.calls import caller
from chemproto.plans.fitting import Fitter
from chemproto.plans.limits import PlanError
from chemproto.plans.named import Operations, expand
from chemproto.plans.nodes import Call, Literal, Node, Plan, call
from chemproto.plans.parser import BINDING, COMPARISONS
from chemproto.plans.printer import excerpt
from chemproto.plans.signatures import SIGNATURES, STATISTICS, VERBS, arguments_of, slots_of
from chemproto.plans.terms import Term, condition, literal

ROW_WISE = ("abs", "defined", "contains", "log10")
BY_MOLECULE = ("is", "duplicate")
KEEP_UNIT = (*STATISTICS, "percentile", "mode", "at", "abs", "values")
ON_DATES = ("rank", "min", "max")
SHAPES: dict[str, Shape] = {
    "set": "molecules", "ranking": "ranking", "values": "values", "number": "number", "count": "number",
    "boolean": "boolean", "text": "text", "date": "text", "abstain": "abstain",
}  # fmt: skip
# An argument of each type. A count serves for a property, since it can be both a number and a test.
STAND_INS: dict[str, Node] = {
    "number": Literal(1), "count": Literal(1), "boolean": Literal(True), "text": Literal("C"),
    "molecule": Literal("C"), "value": call("rings"),
}  # fmt: skip


def check(plan: Plan, library: Operations, molecules: MoleculeSet | None = None) -> list[Shape]:
    """The shape of each ask's answer. Names of molecules and columns are checked only if `molecules` is given."""
    return [SHAPES[ask.type] for ask in typed(plan, library, molecules)]


def check_named(operation: Operation, library: Operations) -> None:
    """Check a named plan's definition, which may also be a value or a test for other plans to use."""
    required = tuple((each.name, STAND_INS[each.type]) for each in operation.parameters if each.default is None)
    for node in expand((Call(operation.name, (), required),), library):
        _Checker(library, None).term(node)


def typed(plan: Plan, library: Operations, molecules: MoleculeSet | None) -> list[Term]:
    checker = _Checker(library, molecules)
    return [checker.ask(node) for node in expand(plan, library)]


class _Checker(Fitter):
    def __init__(self, library: Operations, molecules: MoleculeSet | None) -> None:
        self.library, self.molecules = library, molecules

    def ask(self, node: Node) -> Term:
        try:
            term, text = self.term(node), excerpt(node)
        except measured.Declined as reason:
            return Term("abstain", "abstain", value=str(reason))
        if term.type == "period":
            raise PlanError(f"{text} is a date, not a question; compare a column with it")
        if term.type == "molecule":
            raise PlanError(f"{text} is a molecule, not a question about one; write at(operation, {text})")
        if term.varies:
            verb = "filter" if term.type == "boolean" else "values"
            raise PlanError(f'{text} differs from molecule to molecule; write {verb}({text}) or at({text}, "name")')
        return term

    def term(self, node: Node) -> Term:
        if isinstance(node, Literal):
            kind = {bool: "boolean", int: "count", str: "text"}.get(type(node.value), "number")
            return Term("literal", kind, value=node.value, source=node)
        if node.name in BINDING or node.name == "not":
            term = self.operator(node)
        elif node.name == "pick":
            if node.options or not node.args:
                raise PlanError(f'{excerpt(node)}: write pick("name", "name", …)')
            term = Term("pick", "set", tuple(self.argument(name, "molecule", node) for name in node.args))
        elif node.name in SIGNATURES:
            term = self.verb(node)
        elif node.name in self.library:
            term = self.operation(node, self.library[node.name])
        else:
            raise self.unknown_word(node.name)
        return replace(term, source=node)

    def operator(self, node: Call) -> Term:
        if node.name in ("and", "or", "not"):
            return condition(node.name, *(self.argument(operand, "boolean", node) for operand in node.args))
        terms = [self.term(operand) for operand in node.args]
        if node.name in COMPARISONS:
            return self.comparison(node, *terms)
        varies = any(term.varies for term in terms)
        if node.name == "-" and [term.type for term in terms] == ["date", "date"]:
            return Term("-", "number", tuple(terms), varies=varies, unit=Unit.named("day"))
        args = [self.fitted(term, "number", node) for term in terms]
        if node.name in "*/":
            args[0], args[1], unit = measured.product_unit(args[0], args[1], node)
        else:
            args = list(measured.aligned(args[0], args[1], node)) if len(args) == 2 else args
            unit = args[0].unit or args[-1].unit
        whole = node.name != "/" and all(term.type != "number" for term in args)
        return Term(node.name, "count" if whole else "number", tuple(args), varies=varies, unit=unit)

    def comparison(self, node: Call, left: Term, right: Term) -> Term:
        if test := measured.dated(node.name, left, right, node, self.molecules):
            return test
        if left.type == right.type == "date":
            return condition(node.name, left, right)
        if node.name in ("==", "!="):
            left, right = measured.as_label(left, right), measured.as_label(right, left)
            if "text" in (left.type, right.type):
                return self.same_text(node, self.fitted(left, "text", node), self.fitted(right, "text", node))
        numbers = self.fitted(left, "number", node), self.fitted(right, "number", node)
        return condition(node.name, *measured.aligned(*numbers, node))

    def same_text(self, node: Call, left: Term, right: Term) -> Term:
        """A cell of the file equals each label in its list."""
        for cell, label in ((left, right), (right, left)):
            if (column := measured.column_in(cell)) and self.molecules is not None and not label.varies:
                mark = self.molecules.measures.named(column.value).content.list_mark
                test = replace(condition("has", cell, label), value=mark)
                return test if node.name == "==" else condition("not", test)
        return condition(node.name, left, right)

    def verb(self, node: Call) -> Term:
        slots, returns = SIGNATURES[node.name]
        given = zip(slots, arguments_of(node, slots), strict=True)
        args = tuple(self.argument(argument, slot.type, node, slot.name) for slot, argument in given)
        if term := self.special(node, args):
            return term
        if node.name in ("filter", "rank") and args[0].verb == "literal" and args[0].type != "boolean":
            raise PlanError(f"{excerpt(node)}: the first argument must be about the molecules, such as tpsa > 90")
        if returns == "same":
            returns = "count" if args[0].type == "boolean" and node.name not in ("at", "mode") else args[0].type
        varies = node.name in BY_MOLECULE or (node.name in ROW_WISE and any(term.varies for term in args))
        unit = args[0].unit if node.name in KEEP_UNIT else args[1].unit if node.name == "per" else None
        return Term(node.name, returns, args, varies=varies, unit=PERCENT if node.name == "percent" else unit)

    def special(self, node: Call, args: tuple[Term, ...]) -> Term | None:
        """The verbs that stand for another term."""
        match node.name, args:
            case "column", (name, unit):
                term = replace(measured.column(name.value, self.molecules), source=Call("column", node.args[:1]))
                if not unit.value:
                    return term
                return measured.in_unit(self.fitted(term, "number", node), measured.known_unit(unit.value, node), node)
            case "activity", _:
                return measured.activity(self.molecules)
            case "quantity", (value, unit):
                stated = measured.known_unit(unit.value, node)
                if value.unit:
                    return measured.in_unit(value, stated, node)
                return Term("quantity", "number", (value,), 1.0, value.varies, unit=stated)
            case "p_scale", (value,):
                own = measured.activity(self.molecules, on_p_scale=True) if value.source == Call("activity") else None
                return own or measured.p_scale(value, node)
            case "date", (period,):
                return period
            case "cluster", (distance,):
                return Term("cluster", "count", value=distance.value, varies=True)
            case "smiles", (text,):
                try:
                    parse_structure(text.value)
                except ValueError as error:
                    raise PlanError(f"{excerpt(node)} is not a valid structure: {error}") from None
                return Term("smiles", "molecule", value=text.value)
            case "is", (Term("smiles") as molecule,):
                canonical = Call("smiles_string")
                return self.term(Call("==", (canonical, call("at", canonical, molecule.source or node))))
        return None

    def operation(self, node: Call, operation: Operation) -> Term:
        slots = slots_of(operation)
        given = zip(slots, arguments_of(node, slots), strict=True)
        args = tuple(self.argument(argument, slot.type, node, slot.name) for slot, argument in given)
        varies = any(term.varies for term in args)
        if operation.per_molecule and varies:
            raise PlanError(f'{excerpt(node)}: its arguments must be the same for every molecule; use at(…, "name")')
        if node.name == "substructure" and all(term.verb == "literal" for term in args):
            try:  # a bad pattern is a fault of the plan, to be found before any molecule is read
                caller(operation, [term.value for term in args])(parse_structure("C"))
            except InputError as error:
                raise PlanError(f"{excerpt(node)}: {error}") from None
        verb = "property" if operation.per_molecule else "function"
        unit = Unit.named(operation.unit) if operation.unit else None
        return Term(verb, operation.returns, args, node.name, varies or operation.per_molecule, unit=unit)

    def argument(self, node: Node, wanted: str, parent: Call, role: str = "") -> Term:
        match wanted, node:
            case "order", Call("asc" | "desc" as order, (), ()) | Literal("asc" | "desc" as order):
                return literal(order, "text")
            case "order", _:
                raise PlanError(f"{excerpt(parent)}: the order must be desc or asc, not {excerpt(node)}")
            case "method", Call("pearson" | "spearman" as method, (), ()) | Literal("pearson" | "spearman" as method):
                return literal(method, "text")
            case "period", Literal(text):
                return measured.period(str(text), parent)
        term = self.term(node)
        if term.type == "date" and wanted == "number" and parent.name in ON_DATES:
            return term
        return self.fitted(term, wanted, parent, role)

    def unknown_word(self, word: str) -> PlanError:
        if word in VERBS:
            return PlanError(f"{word} is only the order of a ranking, as in rank(mol_weight, {word})")
        if self.molecules is not None and word in self.molecules.columns:
            return PlanError(f'{word} is a column of the file; write column("{word}")')
        if self.molecules is not None and self.molecules.find(word) is not None:
            return PlanError(f'{word} is a molecule; write its name in quotes, "{word}"')
        spoken = word.replace("_", " ").casefold()
        for name, operation in self.library.items():
            if spoken in map(str.casefold, operation.aliases):
                return PlanError(f"unknown operation {word!r}; write {name}")
        return PlanError(str(unknown("operation", word, [*self.library, *VERBS])))
