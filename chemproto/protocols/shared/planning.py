"""How a model is asked for a plan."""

import json
import re
from collections.abc import Sequence

from chemproto.harness.retrieval import listing, usage
from chemproto.harness.trial import Trial
from chemproto.models import Message
from chemproto.operations import Operation
from chemproto.plans import Plan, call, operations_in, parse, show
from chemproto.protocols.shared.columns import file_columns

PLAN_TOKENS = 64  # beyond what it may copy from the question, such as a SMILES
LANGUAGE = """Translate each question about a set of molecules into a one-line plan. Reply with the plan only.
Verbs: filter(test), count(set), percent(test), rank(value, desc|asc, top=k), at(value, "name"), values(value), \
mean|median|min|max|sum|sd|mode|distinct(value), per(group, ask), correlation(x, y), unique(set), diverse(k), \
descriptors. Narrow one with of=set. Join tests with and, or, not; join asks with ;
Tests and values also include: duplicate, defined(value), cluster(distance=d), log10(value).{measured}
Use only the listed operations and the question's own numbers. If they cannot answer it, reply abstain."""
MEASURED = """
For the file's columns: column("name"), column("name", unit="uM"), column("name") == "label", quantity(5, "nM"), \
date("2020-03"), activity (the main assay, low is potent), p_scale(value)."""

# The operations listed, the question and its plan. They lead every request, so a prefix cache can hold them.
EXAMPLES = (
    ("hba, hbd", "Which ones have fewer than 7 acceptors?", "filter(hba < 7)"),
    ("logp, tpsa", "Give the two least lipophilic compounds.", "rank(logp, asc, top=2)"),
    ("mol_weight, exact_mass", "How many weigh at least 415 Da?", "count(filter(mol_weight >= 415))"),
    ("tpsa, logp", "What is the TPSA of quinine?", 'at(tpsa, "quinine")'),
    ("rotatable_bonds, rings", "Which six have the most rotatable bonds?", "rank(rotatable_bonds, desc, top=6)"),
    ("rings, fsp3", "What is the average number of rings?", "mean(rings)"),
    ("nitrile, rings, nitro", "Which contain a nitrile and at most 3 rings?", "filter(nitrile > 0 and rings <= 3)"),
)
FENCED = re.compile(r"```(?:\w*\n)?(.*?)(?:```|\Z)", re.DOTALL)


def request(trial: Trial, question: str, operations: Sequence[Operation], as_json: bool = False) -> list[Message]:
    """A small model copies from whatever stands next to the question.

    So a few retrieved operations stand there, by name only, and a whole library is described before the examples.
    """
    operations = sorted(operations, key=lambda operation: bool(operation.plan))
    columns = [show(call("column", name)) for name in file_columns(question, trial.molecules)]
    whole = {each.name for each in operations} >= {each.name for each in trial.library.offered}

    def turn(listed: str, asked: str) -> Message:
        return {"role": "user", "content": asked if whole else f"Operations: {listed}\n{asked}"}

    def written(plan: str) -> str:
        return json.dumps({"operations": operations_in(parse(plan), trial.library), "plan": plan}) if as_json else plan

    system = [LANGUAGE.format(measured=MEASURED if columns else "")]
    system += ["Write the plan as JSON, after the operations that it uses."] if as_json else []
    system += ["Operations (the examples use others too):", listing(operations), *columns] if whole else []
    messages: list[Message] = [{"role": "system", "content": "\n".join(system)}]
    for listed, asked, plan in EXAMPLES:
        messages += [turn(listed, asked), {"role": "assistant", "content": written(plan)}]
    return [*messages, turn(", ".join([*map(usage, operations), *columns]), question)]


def unwrapped(reply: str) -> str:
    """A reply without the code fence or the label that models like to add."""
    fenced = FENCED.search(reply)
    return (fenced[1] if fenced else reply).strip().strip("`").removeprefix("Plan:").strip()


def plan_in(reply: str) -> Plan:
    """A model may write an ask a line, and may explain itself after a blank one."""
    lines = unwrapped(reply).partition("\n\n")[0].splitlines()
    return parse("; ".join(line.strip().removesuffix(";") for line in lines).removesuffix("."))
