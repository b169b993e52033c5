"""Plain typed functions: route a clause to the one whose words it uses, and bind its numbers to the parameters."""

import re
from collections.abc import Sequence
from itertools import permutations

from chemproto.grounding.english import unit_named
from chemproto.grounding.grammar import kinds_in, those
from chemproto.grounding.linking import Linker, affirmed
from chemproto.grounding.numbers import tidy
from chemproto.grounding.spans import JOINTS, Span, merge
from chemproto.operations.operation import Operation, Parameter
from chemproto.plans.nodes import Node, call

NEAR = 3  # spans on either side of a number that may name its parameter
MOST_CLAUSES = 4  # in one call: "A patient weighs 62 kg and gets 15 mg/kg. What is the dose?"
MOST_ARGUMENTS = 6
NAMING = {"function", "prop", "unknown", "fact", "occasion", "detail"}
# A call has no place for these, so a clause with one asks for something else.
UNBINDABLE = {"not", "no", "except", "cmp", "orcmp", "more", "most", "between", "or", "factor", "plusminus", "sort"}
Units = tuple[tuple[str, float] | None, ...]  # (mg, kg) is mg per kg; (None, g) is something per gram


def read_functions(spans: Sequence[Span], functions: Sequence[Operation], linker: Linker) -> list[Span]:
    """Replace each run of clauses that calls a plain function by the finished ask."""
    clauses: list[list[Span]] = [[]]
    for span in spans:
        if span.kind in JOINTS and kinds_in(clauses[-1]) - JOINTS:
            clauses.append([])
        clauses[-1].append(span)
    read: list[Span] = []
    first = 0
    while first < len(clauses):
        runs = (
            [span for clause in clauses[first:end] for span in clause]
            for end in range(first + 1, first + MOST_CLAUSES + 1)
        )
        calls = [(count, run, node) for count, run in enumerate(runs, 1) if (node := _call(run, functions, linker))]
        if not calls:
            read += [
                span.being("unknown", "is missing an argument") if span.kind == "function" else span
                for span in clauses[first]
            ]
            first += 1
            continue
        count, run, node = max(calls, key=lambda found: len(those(found[1], "num", "function", "ask")))
        words = [span for span in run if span.kind not in JOINTS]
        topics = [span.being("topic", span) for span in those(run, "mol")]
        read += [*run[: run.index(words[0])], *topics, merge("done", node, *words), *run[run.index(words[-1]) + 1 :]]
        first += count
    return read


def _call(spans: Sequence[Span], functions: Sequence[Operation], linker: Linker) -> Node | None:
    """The call of the one function that explains the most words, leaving at most one that is nothing else known."""
    asks = [span for span in those(spans, "ask", "howmany", "howmuch") if span.text.startswith(("wh", "how"))]
    if kinds_in(spans) & UNBINDABLE or len(asks) > 1 or not 0 < len(those(spans, "num", "mol")) <= MOST_ARGUMENTS:
        return None
    said = [(span, _roots(linker, span.text)) for span in spans if span.kind not in ("num", "mol")]
    calls = []
    for function in functions:
        known = _roots(linker, affirmed(function))
        strange = [span for span, roots in said if span.kind in NAMING and not roots <= known]
        called = _roots(linker, " ".join((function.name, *function.aliases, *function.examples)))
        evidence = len(called & frozenset().union(*(roots for span, roots in said if span.kind in NAMING)))
        is_covered = len(strange) < 2 and kinds_in(strange) <= {"unknown", "occasion"} and evidence > len(strange)
        if is_covered and (node := _bound(function, spans, linker)):
            calls.append((evidence, node))
    return _best(calls)


def _best(scored: Sequence[tuple[float, Node]]) -> Node | None:
    """A tie is no choice."""
    ranked = sorted(scored, key=lambda pair: -pair[0])
    return ranked[0][1] if ranked and not (len(ranked) > 1 and ranked[0][0] == ranked[1][0]) else None


def _roots(linker: Linker, text: str) -> frozenset[str]:
    """Cut so short that "filed" meets "filing", and "expire" "expiry"."""
    return frozenset(re.sub(r"(ed|ing|e|y)$", "", word)[:5] for word in linker.gist(text))


def _bound(function: Operation, spans: Sequence[Span], linker: Linker) -> Node | None:
    takes_molecule = any(each.type == "molecule" for each in function.parameters)
    given = those(spans, "num", *["mol"] * takes_molecule)
    required = {each.name for each in function.parameters if each.default is None}
    scored = []
    for parameters in permutations(function.parameters, len(given)):
        fits = {
            each.name: fit
            for span, each in zip(given, parameters, strict=True)
            if (fit := _fit(span, each, spans, linker))
        }
        if len(fits) == len(given) and required <= fits.keys():
            arguments = {each.name: fits[each.name][1] for each in function.parameters if each.name in fits}
            scored.append((sum(score for score, _ in fits.values()), call(function.name, **arguments)))
    return _best(scored)


def _fit(given: Span, parameter: Parameter, spans: Sequence[Span], linker: Linker) -> tuple[float, Node | float] | None:
    """How well an argument's unit and neighbours name the parameter, and its value in the parameter's unit."""
    if parameter.type not in (("molecule",) if given.kind == "mol" else ("number", "count")):
        return None
    at = spans.index(given)
    names = _roots(linker, " ".join((parameter.name, *parameter.aliases)))
    naming = (abs(place - at) for place, span in enumerate(spans) if place != at and _roots(linker, span.text) & names)
    score = max((1 / distance for distance in naming if distance <= NEAR), default=0.0)
    if given.kind == "mol":
        return score, given.value[0]
    value = given.value.value
    said, wanted = _units_after(spans[at:]), _units_of(parameter)
    if any(said) and any(wanted):
        if len(said) != len(wanted) or any(
            one and other and one[0] != other[0] for one, other in zip(said, wanted, strict=True)
        ):
            return None
        for place, (one, other) in enumerate(zip(said, wanted, strict=True)):
            value *= (one[1] / other[1]) ** (-1 if place else 1) if one and other else 1
        score += 2 + (said == wanted)
    return (score, tidy(value)) if parameter.type == "number" or isinstance(tidy(value), int) else None


def _units_after(spans: Sequence[Span]) -> Units:
    """The unit of the number that the spans start with: "5 mg per kg", "$12 a gram"."""
    own = spans[0].value.unit
    top = (own.base, own.size) if own else None
    is_rate = len(spans) > 2 and (spans[1].kind == "per" or spans[1].text in ("a", "each")) and spans[2].kind == "unit"
    return (top, (spans[2].value.base, spans[2].value.size)) if is_rate else (top,)


def _units_of(parameter: Parameter) -> Units:
    """The unit that a parameter declares, or that its name holds: `weight_kg`, `price_per_gram`."""
    if whole := unit_named(parameter.unit):
        return (whole,)
    sides = re.split(r"/|\bper\b", parameter.unit or parameter.name.replace("_", " "))
    return tuple(next(filter(None, map(unit_named, side.split())), None) for side in sides)
