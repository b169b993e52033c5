"""The type check. Its messages say what to write instead, so that a person or a model can repair the plan."""

from dataclasses import replace
from itertools import islice

from chemproto.answers import Shape
from chemproto.errors import InputError, unknown
from chemproto.molecules import MoleculeSet, parse_structure
from chemproto.operations.operation import Operation
from chemproto.plans.calls import caller
from chemproto.plans.limits import PlanError
from chemproto.plans.named import Operations, expand
from chemproto.plans.nodes import Call, Literal, Node, Plan, call
from chemproto.plans.parser import BINDING, COMPARISONS
from chemproto.plans.printer import excerpt
from chemproto.plans.signatures import SIGNATURES, VERBS, arguments_of, slots_of
from chemproto.plans.terms import Term, condition, literal

SUGGEST_AMONG = 5_000  # names; looking for the nearest among more would take seconds
ROW_WISE = ("abs", "defined", "contains")
SHAPES: dict[str, Shape] = {
    "set": "molecules", "ranking": "ranking", "values": "values", "number": "number", "count": "number",
    "boolean": "boolean", "text": "text", "abstain": "abstain",
}  # fmt: skip
NOUNS = {
    "set": "a set of molecules", "ranking": "a ranking", "values": "a table of values", "number": "a number",
    "count": "a whole number", "boolean": "a test", "text": "text", "molecule": "a molecule", "abstain": "no answer",
    "value": "a number, a test or text", "order": "desc or asc", "whole": "a whole number from 0 up",
    "percentage": "a number from 0 to 100", "quoted": "text in quotes",
}  # fmt: skip
REPAIRS = {
    ("set", "boolean"): "write filter({})",
    ("set", "count"): "to count molecules that have it, write count(filter({} > 0)); to add it up, use sum",
    ("set", "text"): "write pick({})",
    ("set", "molecule"): "write pick({})",
    ("boolean", "number"): "compare it, as in {} > 1",
    ("boolean", "text"): "compare it with ==, or use contains",
    ("boolean", "set"): "join tests inside one filter, as in filter(a and b), or narrow a set with of=",
    ("number", "set"): "for its size, write count({})",
    ("number", "text"): "write numbers and operations without quotes",
    ("molecule", "ranking"): "give it top=1",
}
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


class _Checker:
    def __init__(self, library: Operations, molecules: MoleculeSet | None) -> None:
        self.library, self.molecules = library, molecules

    def ask(self, node: Node) -> Term:
        term, text = self.term(node), excerpt(node)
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
        wanted = "text" if node.name in ("==", "!=") and any(term.type == "text" for term in terms) else "number"
        args = tuple(self.fitted(term, wanted, node) for term in terms)
        if node.name in COMPARISONS:
            return condition(node.name, *args)
        whole = node.name != "/" and all(term.type != "number" for term in args)
        return Term(node.name, "count" if whole else "number", args, varies=any(term.varies for term in args))

    def verb(self, node: Call) -> Term:
        slots, returns = SIGNATURES[node.name]
        given = zip(slots, arguments_of(node, slots), strict=True)
        args = tuple(self.argument(argument, slot.type, node, slot.name) for slot, argument in given)
        if node.name == "column":
            return self.column(args[0].value)
        if node.name == "smiles":
            try:
                parse_structure(args[0].value)
            except ValueError as error:
                raise PlanError(f"{excerpt(node)} is not a valid structure: {error}") from None
            return Term("smiles", "molecule", value=args[0].value)
        if node.name == "is" and args[0].verb == "smiles":
            canonical = Call("smiles_string")
            return self.term(Call("==", (canonical, call("at", canonical, args[0].source or node))))
        if node.name in ("filter", "rank") and args[0].verb == "literal" and args[0].type != "boolean":
            raise PlanError(f"{excerpt(node)}: the first argument must be about the molecules, such as tpsa > 90")
        if returns == "same":
            returns = "count" if args[0].type == "boolean" and node.name != "at" else args[0].type
        varies = node.name == "is" or (node.name in ROW_WISE and any(term.varies for term in args))
        return Term(node.name, returns, args, varies=varies)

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
        return Term(verb, operation.returns, args, node.name, varies or operation.per_molecule)

    def column(self, name: str) -> Term:
        """A column is all numbers or all text. Without the file, it passes for whatever its place needs."""
        if self.molecules is None:
            return Term("column", "number", value=name, varies=True)
        columns = self.molecules.columns
        if name not in columns:
            alike = [known for known in columns if known.casefold() == name.casefold()]
            if len(alike) != 1:
                raise PlanError(f"{unknown('column', name, columns)}{'' if columns else '; the file has no others'}")
            name = alike[0]
        cells = [cell for cell in columns[name] if cell is not None]
        if any(isinstance(cell, str) for cell in cells[:1]):
            kind = "text"
        else:
            kind = "count" if all(float(cell).is_integer() for cell in cells) else "number"
        return Term("column", kind, value=name, varies=True)

    def argument(self, node: Node, wanted: str, parent: Call, role: str = "") -> Term:
        match wanted, node:
            case "order", Call("asc" | "desc" as order, (), ()) | Literal("asc" | "desc" as order):
                return literal(order, "text")
            case "order", _:
                raise PlanError(f"{excerpt(parent)}: the order must be desc or asc, not {excerpt(node)}")
        return self.fitted(self.term(node), wanted, parent, role)

    def fitted(self, term: Term, wanted: str, parent: Call, role: str = "") -> Term:
        if fitted := self.converted(term, wanted):
            return fitted
        text = excerpt(term.source or parent)
        repair = REPAIRS.get((wanted, term.type))
        problem = f"{role or parent.name} needs {NOUNS[wanted]}, but {text} is {NOUNS[term.type]}"
        raise PlanError(f"{excerpt(parent)}: {problem}{f'; {repair.format(text)}' if repair else ''}")

    def converted(self, term: Term, wanted: str) -> Term | None:
        match wanted, term:
            case "value", Term(type="number" | "count" | "boolean" | "text"):
                return term
            case ("number", Term(type="count" | "boolean")) | ("set", Term(type="ranking")):
                return term
            case ("boolean", Term(type="count")) if term.verb != "literal":
                return replace(condition(">", term, literal(0)), source=term.source)
            case "quoted", Term("literal", "text"):
                return term
            case ("whole" | "count", Term("literal", "count" | "number")) if term.value % 1 == 0:
                return literal(int(term.value), "count") if wanted == "count" or term.value >= 0 else None
            case ("percentage", Term("literal", "count" | "number")) if 0 <= term.value <= 100:
                return term
            case "molecule", Term("literal", "text"):
                return Term("record", "molecule", value=self.index(term.value), source=term.source)
            case ("molecule", Term("rank")) if term.args[2].value == 1:
                return term
            case "molecule", Term("pick", args=(only,)):
                return only
            case _ if term.type == wanted:
                return term
            case "text", Term("column"):
                return replace(term, type=wanted)
            case ("boolean" | "count", Term("column")) if self.molecules is None:
                return replace(term, type=wanted)
            case ("text" | "boolean" | "count", Term("at", args=(Term("column") as column, molecule))):
                inner = self.converted(column, wanted)
                return inner and replace(term, type=wanted, args=(inner, molecule))
        return None

    def index(self, name: str) -> int | None:
        if self.molecules is None:
            return None
        if (index := self.molecules.find(name)) is None:
            error = unknown("molecule", name[:200], islice(self.molecules.names, SUGGEST_AMONG))
            raise PlanError(f'{error} (a structure is written smiles("…"))')
        return index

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
