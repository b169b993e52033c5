"""Plain typed functions: route a clause to one, and bind its numbers to the parameters."""

from collections.abc import Sequence
from itertools import permutations

from chemproto.grounding.grammar import kinds_in, those
from chemproto.grounding.linking import Linker
from chemproto.grounding.spans import BREAKS, JOINTS, Span, Unit, merge
from chemproto.operations.operation import Operation, Parameter
from chemproto.plans.nodes import Node, call

NEAR = 3  # spans on either side of a number that may name its parameter


def read_functions(spans: Sequence[Span], functions: Sequence[Operation], linker: Linker) -> list[Span]:
    """Replace each run of clauses that calls a plain function by the finished ask."""
    runs = _runs(spans)
    read: list[Span] = []
    first = 0
    while first < len(runs):
        # The longest run that is one call, so that its arguments may come in a clause of their own.
        for end in range(min(first + 4, len(runs)), first, -1):
            words = [span for run in runs[first:end] for span in run]
            if node := _call(words, functions, linker):
                content = [span for span in words if span.kind not in JOINTS]
                read += [
                    *words[: words.index(content[0])],
                    merge("done", node, *content),
                    content[-1].being("semicolon"),
                ]
                break
        else:
            read += [
                span.being("unknown", "is missing an argument") if span.kind == "function" else span
                for span in runs[first]
            ]
        first = end
    return read


def _runs(spans: Sequence[Span]) -> list[list[Span]]:
    runs: list[list[Span]] = [[]]
    for span in spans:
        if span.kind in JOINTS and kinds_in(runs[-1]) - JOINTS:
            runs.append([])
        runs[-1].append(span)
    return runs


def _call(spans: Sequence[Span], functions: Sequence[Operation], linker: Linker) -> Node | None:
    if (
        not those(spans, "num", "mol")
        or len(those(spans, "function")) > 1
        and len({span.value for span in those(spans, "function")}) > 1
    ):
        return None
    if not kinds_in(spans[-1:]) - BREAKS and len(spans) > 1 and spans[-2].kind in JOINTS:
        return None
    worded = [span for span in spans if span.kind not in ("num", "unit", "mol", "percent", "remark", "agg")]
    words = linker.gist(
        " ".join(span.text for span in worded if span.kind not in ("ask", "howmuch", "howmany", "filler", "then"))
    )
    named = [span.value for span in those(spans, "function")]
    covering = [each for each in named[:1] or functions if words and words <= linker.vocabulary(each)]
    calls = [node for each in covering if (node := _bound(each, spans, linker))]
    return calls[0] if len(calls) == 1 else None


def _bound(function: Operation, spans: Sequence[Span], linker: Linker) -> Node | None:
    """The call with the one best match of arguments to parameters. A tie is no match."""
    given = those(spans, "num", "mol")
    required = {each.name for each in function.parameters if each.default is None}
    scored = []
    for parameters in permutations(function.parameters, len(given)):
        fits = [_fit(span, parameter, spans, linker) for span, parameter in zip(given, parameters, strict=True)]
        if required <= {each.name for each in parameters} and None not in fits:
            scored.append(
                (
                    sum(fit[0] for fit in fits if fit),
                    {each.name: fit[1] for each, fit in zip(parameters, fits, strict=True) if fit},
                )
            )
    scored.sort(key=lambda pair: -pair[0])
    if not scored or (len(scored) > 1 and scored[0][0] == scored[1][0]):
        return None
    arguments = scored[0][1]
    return call(
        function.name, **{each.name: arguments[each.name] for each in function.parameters if each.name in arguments}
    )


def _fit(given: Span, parameter: Parameter, spans: Sequence[Span], linker: Linker) -> tuple[float, Node | float] | None:
    """How well the words around an argument name the parameter, and its value in the parameter's unit."""
    if (given.kind == "mol") != (parameter.type == "molecule") or parameter.type in ("text", "boolean"):
        return None
    at = spans.index(given)
    names = linker.gist(" ".join((parameter.name, parameter.unit, *parameter.aliases)))
    nearby = [(abs(place - at), spans[place]) for place in range(max(at - NEAR, 0), min(at + NEAR + 1, len(spans)))]
    score = max((1 / distance for distance, span in nearby if distance and linker.gist(span.text) & names), default=0.0)
    if given.kind == "mol":
        return score, given.value[0]
    value = given.value.value
    said, wanted = _unit_at(spans, at), _unit_parts(parameter.unit)
    if said and wanted:
        if [unit and unit.base for unit in said[1:]] != [unit and unit.base for unit in wanted[1:]] or (
            said[0] and wanted[0] and said[0].base != wanted[0].base
        ):
            return None
        for place, (given_unit, own) in enumerate(zip(said, wanted, strict=True)):
            value *= (given_unit.size / own.size) ** (-1 if place else 1) if given_unit and own else 1
        score += 2 + (said == wanted)
    elif said and not wanted:
        score += any(unit and unit.base in parameter.name for unit in said)
    if parameter.type == "count" and value != int(value):
        return None
    value = float(f"{value:.12g}")
    return score, int(value) if value == int(value) else value


def _unit_at(spans: Sequence[Span], at: int) -> list[Unit | None]:
    """The unit after a number: `[mg, kg]` for "5 mg per kg", `[None, g]` for "$12 a gram"."""
    rest = [span for span in spans[at + 1 : at + 5]]
    top = spans[at].value.unit
    if not top and rest and rest[0].kind == "unknown":
        rest = rest[1:]
    if len(rest) > 1 and (rest[0].kind == "per" or rest[0].text in ("a", "each")) and rest[1].kind == "unit":
        return [_plain(top), _plain(rest[1].value)]
    return [_plain(top)] if top else []


def _plain(unit: Unit | None) -> Unit | None:
    return Unit(unit.base, unit.size) if unit else None


def _unit_parts(text: str) -> list[Unit | None]:
    whole = Unit.named(text)
    if whole and (whole.base != text or "/" not in text.replace(" per ", "/")):
        return [whole]
    return [Unit.named(part.strip()) for part in text.replace(" per ", "/").split("/")] if text else []
