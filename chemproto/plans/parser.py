"""From a plan's text to its tree. Nothing is evaluated."""

import math
import re
from itertools import pairwise
from typing import NamedTuple

from chemproto.plans.limits import MAX_DEPTH, MAX_LENGTH, PlanError, too_deep, within_limits
from chemproto.plans.nodes import Call, Literal, Node, Plan

OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN = range(1, 8)
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
BINDING = {
    "or": OR,
    "and": AND,
    **dict.fromkeys(COMPARISONS, COMPARISON),
    "+": SUM,
    "-": SUM,
    "*": PRODUCT,
    "/": PRODUCT,
}
KEYWORDS = ("and", "or", "not", "true", "false")

_TOKEN = re.compile(
    r"""(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
      | (?P<word>[^\W\d]\w*)
      | (?P<text>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')
      | (?P<sign>[<>=!]=|&&|\|\||\S)""",
    re.VERBOSE | re.DOTALL,
)
# Any other backslash stays, because SMILES write double-bond geometry with it.
_ESCAPE = re.compile(r"""\\([\\"'])""")
_TYPOGRAPHIC = {"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "×": "*"}
_HINTS = {
    "=": "compare with ==",
    "[": 'list molecules as pick("a", "b")',
    **dict.fromkeys(("&", "&&"), "write and"),
    **dict.fromkeys(("|", "||"), "write or"),
    **dict.fromkeys(("!", "~"), "write not"),
    **dict.fromkeys("\"'", "close the quotation"),
    **dict.fromkeys("“”‘’", "use straight quotes"),
}


class Lexeme(NamedTuple):
    kind: str
    text: str
    start: int


def parse(text: str) -> Plan:
    """The asks of a plan, which its text separates by semicolons."""
    if len(text) > MAX_LENGTH:
        raise PlanError(f"the plan is longer than {MAX_LENGTH:,} characters; split it into several plans")
    plan = _Parser(text).plan()
    within_limits(plan)
    return plan


def _token(match: re.Match[str]) -> Lexeme:
    kind, text = str(match.lastgroup), match.group()
    if text.lower() in KEYWORDS:
        kind, text = "sign", text.lower()
    return Lexeme(kind, _TYPOGRAPHIC.get(text, text), match.start())


def _joined(name: str, operands: list[Node]) -> Node:
    """`a and b and c` is one call, so that a long list of conditions is not a deep tree."""
    flat: list[Node] = []
    for operand in operands:
        flat += operand.args if isinstance(operand, Call) and operand.name == name else [operand]
    return Call(name, tuple(flat)) if len(flat) > 1 else flat[0]


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens = [*map(_token, _TOKEN.finditer(text)), Lexeme("end", "", len(text))]
        self.position = 0

    @property
    def token(self) -> Lexeme:
        return self.tokens[self.position]

    def advance(self) -> str:
        self.position += 1
        return self.tokens[self.position - 1].text

    def take(self, sign: str) -> bool:
        return self.token.text == sign and bool(self.advance())

    def unexpected(self, wanted: str) -> PlanError:
        kind, text, start = self.token
        found = "the end" if kind == "end" else repr(text[:40])
        hint = f"; {_HINTS[text]}" if text in _HINTS else ""
        return PlanError(f"expected {wanted} at character {start + 1} of the plan, found {found}{hint}")

    def plan(self) -> Plan:
        asks = [self.expression(0)]
        while self.take(";") and self.token.kind != "end":
            asks.append(self.expression(0))
        if self.token.kind != "end":
            raise self.unexpected("an operator, ';' or the end")
        return tuple(asks)

    def expression(self, depth: int, tighter_than: int = 0) -> Node:
        if depth > 2 * MAX_DEPTH:  # a level of the tree may take two here: an operand, and brackets around it
            raise too_deep()
        left = self.operand(depth + 1)
        while (binding := BINDING.get(self.token.text, 0)) > tighter_than:
            signs, operands = [], [left]
            while BINDING.get(self.token.text) == binding:
                signs.append(self.advance())
                operands.append(self.expression(depth + 1, binding))
            if binding == COMPARISON:
                left = _joined("and", [Call(sign, pair) for sign, pair in zip(signs, pairwise(operands), strict=True)])
            elif binding in (AND, OR):
                left = _joined(signs[0], operands)
            else:
                for sign, right in zip(signs, operands[1:], strict=True):
                    left = Call(sign, (left, right))
        return left

    def operand(self, depth: int) -> Node:
        match self.token:
            case ("number", text, _):
                if not math.isfinite(float(text)):
                    raise self.unexpected("a smaller number")
                self.advance()
                return Literal(int(float(text)) if text.isdigit() else float(text))
            case ("text", _, _):
                return Literal(_ESCAPE.sub(r"\1", self.advance()[1:-1]))
            case ("word", _, _):
                name = self.advance()
                return self.arguments(name, depth) if self.take("(") else Call(name)
            case (_, "true" | "false", _):
                return Literal(self.advance() == "true")
        if self.take("not"):
            return Call("not", (self.expression(depth, NOT),))
        if self.take("-"):
            inner = self.expression(depth, SIGN)
            if isinstance(inner, Literal) and not isinstance(inner.value, str | bool):
                return Literal(-inner.value)
            return Call("-", (inner,))
        if not self.take("("):
            raise self.unexpected("a name, a number or a quoted text")
        inner = self.expression(depth)
        if not self.take(")"):
            raise self.unexpected("')'")
        return inner

    def arguments(self, name: str, depth: int) -> Call:
        args: list[Node] = []
        options: list[tuple[str, Node]] = []
        while not self.take(")"):
            if self.token.kind == "word" and self.tokens[self.position + 1].text == "=":
                key = self.advance()
                self.advance()
                options.append((key, self.expression(depth)))
            else:
                args.append(self.expression(depth))
            if not self.take(",") and self.token.text != ")":
                raise self.unexpected(f"',' or the ')' that closes {name}(")
        return Call(name, tuple(args), tuple(options))
