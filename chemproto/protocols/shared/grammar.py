"""The plan language as a GBNF grammar, for constrained decoding: only the operations shown, each with its arguments."""

import json
from collections.abc import Sequence

from chemproto.operations import Operation

CORE = r"""
root ::= ask ("; " ask)*
ask ::= "abstain" | set | ranking | scalar ((arithmetic | comparator) scalar)? | values | named | grouped | table
values ::= "values(" (value | text) of ")"
grouped ::= "per(" (value | text) ", " (scalar | ranking) of ")"
table ::= "descriptors" ("(of=" set ")")?
set ::= "all" | "pick(" quoted (", " quoted)* ")" | "filter(" test of ")" | "unique(" set ")" | diverse
diverse ::= "diverse(" whole of (", seed=" whole)? ")"
of ::= (", of=" (set | ranking))?
ranking ::= "rank(" value ", " ("desc" | "asc") (", top=" whole)? (", skip=" whole)? of ")"
scalar ::= "count(" set ")" | "percent(" test of ")" | "at(" (value | text | test) ", " molecule ")" | summary
summary ::= statistic | plain | ("mode" | "distinct") "(" (value | text) of ")" | correlation
correlation ::= "correlation(" value ", " value ", method=\"spearman\""? of ")"
statistic ::= ("mean" | "median" | "min" | "max" | "sum" | "sd") "(" value of ")"
test ::= clause ((" and " | " or ") clause)*
clause ::= "not "? (comparison | boolean | own | "duplicate" | "defined(" value ")" | "is(" molecule ")" | "(" test ")")
comparison ::= value comparator (number | value | stated) | (text | own) (" == " | " != ") quoted
stated ::= "quantity(" number ", " quoted ")" | "date(" quoted ")"
value ::= term (arithmetic (term | number))*
term ::= numeric | scalar | own | ("log10" | "p_scale") "(" value ")" | "cluster" ("(distance=" number ")")?
comparator ::= " < " | " <= " | " > " | " >= " | " == " | " != "
arithmetic ::= " + " | " - " | " * " | " / "
molecule ::= quoted | "smiles(" quoted ")"
number ::= "-"? whole ("." [0-9]{1,9})?
whole ::= [0-9]{1,9}
quoted ::= "\"" [^"\n]+ "\""
"""
ARGUMENTS = {
    "number": "number", "count": "whole", "boolean": '("true" | "false")', "text": "quoted", "molecule": "molecule",
    "value": "value",
}  # fmt: skip
KINDS = {"numeric": ("number", "count"), "boolean": ("boolean", "count"), "text": ("text",)}
NOTHING = r"[^\x00-\U0010FFFF]"  # a rule must have a body, even where no operation fits it


def grammar_of(operations: Sequence[Operation], columns: Sequence[str]) -> str:
    properties = [operation for operation in operations if operation.per_molecule and not operation.plan]
    rules = {kind: [_call(each) for each in properties if each.returns in types] for kind, types in KINDS.items()}
    rules["numeric"] += [_call(each) for each in operations if each.plan and each.per_molecule]
    opened = [_terminal(f"column({json.dumps(name, ensure_ascii=False)}") for name in columns]
    rules["own"] = [f'({" | ".join(opened)}) (", unit=" quoted)? ")"', '"activity"'] if columns else []
    rules["named"] = [_call(operation) for operation in operations if operation.plan]
    rules["plain"] = [_call(each) for each in operations if not each.per_molecule and not each.plan]
    return CORE + "".join(f"{kind} ::= {' | '.join(calls) or NOTHING}\n" for kind, calls in rules.items())


def _call(operation: Operation) -> str:
    """Optional parameters may follow the required ones."""
    written = {
        each: f'"{each.name}="{"?" * (each.default is None)} {ARGUMENTS[each.type]}' for each in operation.parameters
    }
    required = ' ", " '.join(rule for parameter, rule in written.items() if parameter.default is None)
    optional = "".join(f' (", " {rule})?' for parameter, rule in written.items() if parameter.default is not None)
    return f'{_terminal(f"{operation.name}(")} {required}{optional} ")"' if required else _terminal(operation.name)


def _terminal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
