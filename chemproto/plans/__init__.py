"""The typed plan: its text form, its type check and its executor."""

from chemproto.plans.checker import check, check_named
from chemproto.plans.engine import Engine
from chemproto.plans.executor import execute
from chemproto.plans.limits import PlanError
from chemproto.plans.named import expand, operations_in
from chemproto.plans.nodes import Call, Literal, Node, Plan, call, walk
from chemproto.plans.parser import parse
from chemproto.plans.printer import show
from chemproto.plans.results import Evidence, Invalid, Result
from chemproto.plans.signatures import VERBS

__all__ = [
    "VERBS",
    "Call",
    "Engine",
    "Evidence",
    "Invalid",
    "Literal",
    "Node",
    "Plan",
    "PlanError",
    "Result",
    "call",
    "check",
    "check_named",
    "execute",
    "expand",
    "operations_in",
    "parse",
    "show",
    "walk",
]  # fmt: skip
