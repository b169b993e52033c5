"""Blame in a typed protocol: on the plan's author, the role that spoiled its result, or the reporter."""

from collections.abc import Iterator
from contextlib import suppress

from chemproto.analysis.blame.steps import Blame, Case, Step, losses
from chemproto.analysis.log import reply_answer
from chemproto.analysis.words import answer_text
from chemproto.answers import Answer
from chemproto.errors import InputError
from chemproto.harness.metadata import HOLE, renamed
from chemproto.plans import Call, Node, Plan, parse, show, walk
from chemproto.protocols.shared.planning import plan_in
from chemproto.scoring.scores import dropped_and_added, score


def blame_reply(case: Case) -> Blame:
    """The blame for a right typed answer with a wrong reply."""
    said = reply_answer(case.row)
    what = said and (losses(*dropped_and_added(said, case.expected)) or f"says {answer_text(said)}")
    return case.blame(len(case.steps) - 1, f"got the right answer, but its reply {what or 'could not be read'}")


def blame_plan(case: Case) -> list[Blame]:
    plans = [_plan_of(case, step) for step in case.steps]
    ran = next(filter(None, reversed(plans)), ())
    reference = parse(case.question["plan"]) if case.question["plan"] else ()
    computed = case.expected.to_json()
    if not ran or ran == reference or any(step.tool_result == computed for step in case.steps):
        return _blame_result(case)

    found: dict[int, list[str]] = {}
    for asks in _wrong_asks(case, ran):
        author = next(place for place, plan in enumerate(plans) if plan[asks] == ran[asks])
        wanted = reference[asks] if len(reference) == len(ran) else reference
        found.setdefault(author, []).append(_mistake(ran[asks], wanted))
    objectors = [
        case.blame(place, "turned down the right plan")._replace(passed_on=())
        for place, step in enumerate(case.steps[: min(found, default=0)])
        if reference and plans[place] == reference and step.said("decision")
    ]
    return objectors + [case.blame(place, "; ".join(mistakes)) for place, mistakes in sorted(found.items())]


def _blame_result(case: Case) -> list[Blame]:
    """The first role that handed on a wrong result of a right plan."""
    for place, step in enumerate(case.steps):
        if handed := step.attributes.get("chemproto.answer"):
            answer = Answer.from_json(handed)
            if score(answer, case.expected) < 1:
                what = losses(*dropped_and_added(answer, case.expected)) or f"gave {answer_text(answer)}"
                return [case.blame(place, what)]
    return []


def _plan_of(case: Case, step: Step) -> Plan:
    """The plan that a role handed on: typed, as a draft in words, or as an operation's vector with its arguments."""
    with suppress(InputError):
        if text := step.attributes.get("chemproto.plan"):
            return parse(text)
        if step.said("constraint") and (operation := case.row["details"].get("operation")):
            return renamed(parse(step.said("constraint")), HOLE, operation)
        later = case.steps[case.steps.index(step) + 1 :]
        if any("chemproto.plan" in other.attributes for other in later):
            return plan_in(step.said("evidence"))
    return ()


def _wrong_asks(case: Case, ran: Plan) -> list[slice]:
    """The place of each wrong ask, or of the whole plan if its asks do not line up with the question's."""
    given = Answer.from_json(case.row["answer"]).parts if case.row["answer"] else []
    if not len(given) == len(case.expected.parts) == len(ran):
        return [slice(None)]
    return [slice(place, place + 1) for place, part in enumerate(given) if score(part, case.expected.parts[place]) < 1]


def _mistake(plan: Plan, reference: Plan) -> str:
    if all(show(ask) == "abstain" for ask in plan):
        return f"declined what {show(reference)} answers" if reference else "declined"
    if not reference:
        return f"wrote {show(plan)}"
    pairs = [pair for asks in zip(plan, reference, strict=False) for pair in _differences(*asks)]
    wrote, wanted = pairs[0] if len(pairs) == 1 and len(plan) == len(reference) else (plan, reference)
    return f"wrote {show(wrote)} where the reference has {show(wanted)}"


def _differences(node: Node, reference: Node) -> Iterator[tuple[Node, Node]]:
    """The smallest calls that differ. A bare number that differs is given with its call."""
    if node == reference:
        return
    if isinstance(node, Call) and isinstance(reference, Call) and _outline(node) == _outline(reference):
        children = zip(_children(node), _children(reference), strict=True)
        differing = [(own, theirs) for own, theirs in children if own != theirs]
        if all(len(list(walk(own))) > 1 for own, _ in differing):
            for pair in differing:
                yield from _differences(*pair)
            return
    yield node, reference


def _outline(call: Call) -> object:
    return call.name, len(call.args), [key for key, _ in call.options]


def _children(call: Call) -> list[Node]:
    return [*call.args, *(value for _, value in call.options)]
