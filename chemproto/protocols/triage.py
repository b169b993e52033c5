"""`triage`: the cheap model picks which model answers, as `single` would."""

from chemproto.harness.registry import protocol
from chemproto.harness.roles import role
from chemproto.harness.state import Note, State
from chemproto.harness.trial import Trial
from chemproto.protocols.single import single

SORT = """A question about a table of molecules is EASY if it looks up one value, and HARD if it compares, counts, \
ranks or averages many.

Question: {question}

Is it EASY or HARD? Reply with one word."""
WORD_TOKENS = 8


@role("triage", on_fault="retry")
def sorter(trial: Trial, view: State) -> list[Note]:
    """Picks the cheap model only on a clear word."""
    verdict = trial.chat(SORT.format(question=trial.question), WORD_TOKENS).text.lower()
    return [Note("decision", "cheap" if "easy" in verdict and "hard" not in verdict else "strong")]


cheap, strong = (
    role(tier, sees=["decision"], on_fault="retry", long=True)(lambda trial, view: single(trial))
    for tier in ("cheap", "strong")
)


@protocol(roles=[sorter, cheap, strong])
def triage(trial: Trial) -> None:
    trial.handoff(sorter)
    chosen = cheap if trial.state.text("decision") == "cheap" else strong
    trial.details["answered_by"] = chosen.name
    trial.handoff(chosen)
