"""From a plan's tree to its text, with no bracket that is not needed."""

from chemproto.plans.nodes import Call, Literal, Node, Plan
from chemproto.plans.parser import AND, BINDING, COMPARISON, NOT, OR, SIGN

EXCERPT = 80


def show(plan: Plan | Node) -> str:
    """The text form of a plan or of one node."""
    return "; ".join(map(_text, plan)) if isinstance(plan, tuple) else _text(plan)


def excerpt(node: Node) -> str:
    """Enough of a node, on one line, to find it in the plan."""
    text = " ".join(show(node).splitlines())
    return text if len(text) <= EXCERPT else f"{text[:EXCERPT]}…"


def _text(node: Node, at_least: int = 0) -> str:
    """`at_least` is how tightly the node must bind to stand without brackets."""
    match node:
        case Literal(bool(value)):
            return str(value).lower()
        case Literal(str(value)):
            return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
        case Literal(value):
            return str(value)
        case Call("not", (operand,)):
            binding, text = NOT, f"not {_text(operand, NOT)}"
        case Call("-", (operand,)):
            binding, text = SIGN, f"-{_text(operand, SIGN)}"
        case Call(sign, (first, *rest)) if sign in BINDING:
            binding = BINDING[sign]
            left = _text(first, binding + (binding == COMPARISON))
            text = f" {sign} ".join([left, *(_text(right, binding + (binding not in (AND, OR))) for right in rest)])
        case _:
            arguments = [*map(_text, node.args), *(f"{key}={_text(value)}" for key, value in node.options)]
            return f"{node.name}({', '.join(arguments)})" if arguments else node.name
    return text if binding >= at_least else f"({text})"
