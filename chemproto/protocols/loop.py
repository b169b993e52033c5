"""`loop`: a planner and a reviewer, for a bounded number of rounds. The last plan runs as in `code_ir`."""

from chemproto.errors import InputError
from chemproto.harness.registry import protocol
from chemproto.harness.roles import role
from chemproto.harness.settings import Setting
from chemproto.harness.state import Note, State
from chemproto.harness.trial import Trial, room_for
from chemproto.plans import check
from chemproto.protocols.shared.planning import PLAN_TOKENS, plan_in, request
from chemproto.protocols.shared.safeguards import REPAIR
from chemproto.protocols.shared.typed import SPECIALISTS, plan_notes, reporter_setting

REVIEW = """Question: {question}
Plan: {plan}

Does the plan compute what the question asks, with the same properties, comparisons and numbers? \
Reply with the one word "Yes", or with "No" and the mistake in a few words."""
REVIEW_TOKENS = 96
APPROVED = "approved"


@role(sees=["decision", "evidence"], calls=lambda arm: arm.settings["rounds"])
def planner(trial: Trial, view: State) -> str:
    """Drafts a plan, or mends its last draft."""
    messages = request(trial, trial.question, trial.retriever.operations(trial.question))
    drafts = [note.text for note in view.notes if note.kind == "evidence"]
    objections = [note.text for note in view.notes if note.kind == "decision"]
    for draft, objection in zip(drafts, objections, strict=False):
        repair = REPAIR.format(problem=objection, question=trial.question)
        messages += [{"role": "assistant", "content": draft}, {"role": "user", "content": repair}]
    return trial.chat(messages, room_for(trial.question, PLAN_TOKENS)).text


@role(
    sees=["evidence"],
    calls=lambda arm: arm.settings["rounds"],
    on_fault="retry",
    stand_in=lambda trial, view: [*plan_notes(plan_in(view.text("evidence"))), Note("decision", APPROVED)],
)
def reviewer(trial: Trial, view: State) -> list[Note]:
    """Passes on a draft that is well typed, with its verdict. The type check's objection costs no model call."""
    try:
        plan = plan_in(view.text("evidence"))
        trial.retriever.require_usable(plan)
        check(plan, trial.library, trial.molecules)
    except InputError as problem:
        return [Note("decision", str(problem))]
    verdict = trial.chat(REVIEW.format(question=trial.question, plan=view.text("evidence")), REVIEW_TOKENS).text
    return [*plan_notes(plan), Note("decision", APPROVED if verdict.lstrip("*\"' ")[:3].lower() == "yes" else verdict)]


@protocol(roles=[planner, reviewer, *SPECIALISTS], reporter=reporter_setting("model"), rounds=Setting(2, at_least=1))
def loop(trial: Trial) -> None:
    for round_ in range(trial.arm.settings["rounds"]):
        trial.handoff(planner)
        trial.handoff(reviewer)
        trial.details |= {"rounds": round_ + 1, "approved": trial.state.text("decision") == APPROVED}
        if trial.details["approved"]:
            break
    for specialist in SPECIALISTS:
        trial.handoff(specialist)
