"""The roles that follow the planner in every typed protocol. Only the reporter may call a model."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from chemproto.answers import ABSTAIN, Answer
from chemproto.harness.artifacts import reference_to
from chemproto.harness.faults import Fault
from chemproto.harness.roles import role
from chemproto.harness.settings import Setting
from chemproto.harness.state import Note, State, TrialFailed
from chemproto.harness.template import word
from chemproto.harness.trial import Trial
from chemproto.models import CallFailed
from chemproto.molecules import MoleculeSet
from chemproto.plans import Plan, Result, check, execute, parse, show
from chemproto.protocols.shared.replying import report

Reporter = Literal["model", "template"]
# The spaces that `show` puts around signs and after commas, and the quoted text in which they must stay.
PADDING = re.compile(r'("(?:[^"\\]|\\.)*")| ?([<>=!]=|[<>+*/,;]) ')


def reporter_setting(default: Reporter) -> Setting:
    return Setting(default, Reporter)


def plan_notes(plan: Plan, reasons: Sequence[str] = ()) -> list[Note]:
    """A plan for the wire, with the reason for each ask that it declines."""
    return [Note("plan", compact(plan)), *(Note("open_question", reason) for reason in reasons)]


def compact(plan: Plan) -> str:
    return PADDING.sub(lambda match: match[1] or match[2], show(plan))


def received_plan(view: State) -> Plan:
    if not view.latest("plan"):
        raise TrialFailed("no role wrote a plan")
    return parse(view.text("plan"))


def name_molecules(trial: Trial, view: State) -> list[Note]:
    return [trial.artifacts.put(trial.molecules)]


@role(sees=["plan"], calls=0, on_fault="retry", stand_in=name_molecules)
def structure(trial: Trial, view: State) -> list[Note]:
    """Checks the plan against the library and the molecules, and names the set that it holds for."""
    check(received_plan(view), trial.library, trial.molecules)
    return name_molecules(trial, view)


@role("property", sees=["plan", "artifact"], calls=0, on_fault="retry")
def property_(trial: Trial, view: State) -> list[Note]:
    """Runs the plan."""
    result, *others = run_plan(trial, received_plan(view), view.text("artifact"))
    if any(other.answer != result.answer for other in others):
        raise Fault("contradiction", "the executor gave two different answers")
    return [trial.artifacts.put(result)]


def run_plan(trial: Trial, plan: Plan, checked_on: str | None = None) -> list[Result]:
    """The executor as a metered tool. `checked_on` is the reference of the molecules that the plan is meant for."""

    def compute(molecules: MoleculeSet) -> Result:
        if checked_on not in (None, reference_to(molecules)):
            raise Fault("stale", "the molecules at hand are not those that the plan was checked against")
        return execute(plan, molecules, trial.library, trial.engine)

    return trial.tool("execute", show(plan), compute, lambda result: result.answer.to_json(), _contradict)


def by_template(trial: Trial, view: State) -> str:
    result = trial.artifacts.result(view)
    if result is None:
        raise TrialFailed("no role ran the plan")
    reasons = [note.text for note in view.latest("open_question")] or [result.reason or ""]
    declined = result.answer.parts.count(ABSTAIN)
    # Unless each declined ask has one reason of its own, there is no telling which is whose.
    return word(result.answer, reasons if len(reasons) == declined else ["; ".join(reasons)] * declined)


@role(
    sees=["artifact", "open_question"],
    calls=lambda arm: int(arm.settings["reporter"] == "model"),
    on_fault="fall_back",
    stand_in=by_template,
    long=True,
)
def reporter(trial: Trial, view: State) -> str:
    """Words the answer."""
    result = by_template(trial, view)
    if trial.arm.settings["reporter"] == "template":
        return result
    try:
        return report(trial, f"{view.prose()}\n\n" * (trial.arm.history == "full") + result)
    except CallFailed as failure:  # the typed answer stands; it is the reply that scores nothing
        trial.details["reporter_error"] = str(failure)
        return ""


def _contradict(result: Result) -> Result:
    return replace(result, answer=Answer("molecules", []) if result.answer == ABSTAIN else ABSTAIN)


SPECIALISTS = (structure, property_, reporter)
