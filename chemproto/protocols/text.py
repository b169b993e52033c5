"""The study's `text`: four model calls, and prose at every handoff."""

from chemproto.harness.registry import protocol
from chemproto.harness.retrieval import listing
from chemproto.harness.roles import role
from chemproto.harness.state import Note, State
from chemproto.harness.trial import Trial, room_for
from chemproto.protocols.shared.table import columns_named, read_table

PLAN = """Properties that can be computed:
{properties}

Question: {question}

In one sentence, tell a colleague which of these properties the question needs. Do not answer it."""

RETELL = """{notes}

{table}

A colleague cannot see this table. Retell all {rows} rows in order, one short line each, with the exact values, \
in the form "{form}". Write nothing else."""

WORK_OUT = """{notes}

Question: {question}

Answer from the values above. Check every molecule against each condition, and name all that belong in the answer \
and no others. If these values cannot answer the question, say so."""

REPORT = """Question: {question}

A colleague's findings:
{notes}

Give the final answer in one sentence, with every molecule or number that belongs in it and no others."""


@role(on_fault="retry")
def planner(trial: Trial, view: State) -> list[Note]:
    """Says which properties the question needs."""
    properties = listing(trial.retriever.properties(trial.question))
    return [Note("decision", trial.chat(PLAN.format(properties=properties, question=trial.question)).text)]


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
    prompt = WORK_OUT.format(notes=view.prose(), question=trial.question)
    return trial.chat(prompt, room_for(view.text("evidence"))).text


@role(sees=["evidence"], on_fault="retry", long=True)
def reporter(trial: Trial, view: State) -> str:
    """Words the final answer."""
    prompt = REPORT.format(notes=view.prose(), question=trial.question)
    return trial.chat(prompt, room_for(view.text("evidence"))).text


@protocol(roles=[planner, structure, property_, reporter])
def text(trial: Trial) -> None:
    trial.relay()
