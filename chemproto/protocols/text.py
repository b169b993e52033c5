"""The study's `text`: four model calls, and prose at every handoff."""

from chemproto.harness.registry import protocol
from chemproto.harness.roles import role
from chemproto.harness.state import Note, State
from chemproto.harness.trial import Trial, room_for
from chemproto.protocols.shared.columns import columns_named, described_columns
from chemproto.protocols.shared.replying import report, work_out
from chemproto.protocols.shared.table import read_table

PLAN = """Properties that can be looked up:
{properties}

Question: {question}

In one sentence, tell a colleague which of these properties the question needs. Do not answer it."""

RETELL = """{notes}

{table}

A colleague cannot see this table. Retell all {rows} rows in order, one short line each, with the exact values, \
in the form "{form}". Write nothing else."""


@role(on_fault="retry")
def planner(trial: Trial, view: State) -> list[Note]:
    """Says which properties the question needs."""
    prompt = PLAN.format(properties=described_columns(trial), question=trial.question)
    return [Note("decision", trial.chat(prompt).text)]


def _bare_table(trial: Trial, view: State) -> str:
    return read_table(trial, columns_named(view.text("decision"), trial))


@role(sees=["decision"], on_fault="retry", stand_in=_bare_table, long=True)
def structure(trial: Trial, view: State) -> str:
    """Gets the table of computed values and retells it."""
    text = _bare_table(trial, view)
    form = "name: " + ", ".join(f"{heading} value" for heading in trial.details["columns"])
    rows = text.count("\n")
    prompt = RETELL.format(notes=view.prose(), table=text, rows=rows, form=form).lstrip()
    return trial.chat(prompt, room_for(text + form * rows)).text


@role("property", sees=["evidence"], on_fault="retry", long=True)
def property_(trial: Trial, view: State) -> str:
    """Works out the answer from the retold values."""
    return work_out(trial, view.prose())


@role(sees=["evidence"], on_fault="retry", long=True)
def reporter(trial: Trial, view: State) -> str:
    """Words the final answer."""
    return report(trial, view.prose())


@protocol(roles=[planner, structure, property_, reporter])
def text(trial: Trial) -> None:
    trial.relay()
