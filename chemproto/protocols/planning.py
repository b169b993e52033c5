"""How a model is asked for a plan."""

import json
import re
from collections.abc import Sequence

from chemproto.models import Message
from chemproto.operations import Operation
from chemproto.plans import Plan, operations_in, parse
from chemproto.protocols.menu import listing
from chemproto.protocols.table import columns_in
from chemproto.protocols.trial import Trial

PLAN_TOKENS = 128
LANGUAGE = """Translate the question into a one-line plan. Reply with the plan only.
Verbs: filter(test), count(set), percent(test), rank(value, desc|asc, top=k), at(value, "name"), values(value), \
mean|median|min|max|sum|sd(value). To narrow one, add of=set. Join tests with and, or, not, and asks with ";".
Use only the listed operations and the question's own numbers. If they cannot answer it, reply abstain."""

# The lead is the same for every question, so that a prefix cache can hold it.
EXAMPLES = (
    ("Which ones have fewer than 7 rings?", "filter(rings < 7)"),
    ("List the 6 with the most heavy atoms.", "rank(heavy_atoms, desc, top=6)"),
    ("How many have at least 9 rotatable bonds?", "count(filter(rotatable_bonds >= 9))"),
    ("What is the exact mass of quinine?", 'at(exact_mass, "quinine")'),
    ("Find those with Fsp3 over 0.35 and exactly 8 rings.", "filter(fsp3 > 0.35 and rings == 8)"),
    ("What is the average number of rings?", "mean(rings)"),
    ("Which has the lowest Fsp3?", "rank(fsp3, asc, top=1)"),
    ("Which have at most 11 heavy atoms?", "filter(heavy_atoms <= 11)"),
)
EXAMPLE_OPERATIONS = "Operations: rings, heavy_atoms, rotatable_bonds, exact_mass, fsp3"
FENCED = re.compile(r"```(?:\w*\n)?(.*?)(?:```|\Z)", re.DOTALL)


def request(trial: Trial, question: str, operations: Sequence[Operation], as_json: bool = False) -> list[Message]:
    def written(plan: str) -> str:
        return json.dumps({"operations": operations_in(parse(plan), trial.library), "plan": plan}) if as_json else plan

    form = "\nWrite it as JSON, after the operations that it uses." if as_json else ""
    messages: list[Message] = [{"role": "system", "content": LANGUAGE + form}]
    for place, (asked, plan) in enumerate(EXAMPLES):
        lead = "" if place else f"{EXAMPLE_OPERATIONS}\n"
        messages += [{"role": "user", "content": lead + asked}, {"role": "assistant", "content": written(plan)}]
    shown = [
        "Operations:",
        listing(operations),
        *(f'column("{name}")' for name in columns_in(question, trial.molecules)),
    ]
    return [*messages, {"role": "user", "content": "\n".join([*shown, "", question])}]


def unwrapped(reply: str) -> str:
    """A reply without the code fence or the label that models like to add."""
    fenced = FENCED.search(reply)
    return (fenced[1] if fenced else reply).strip().strip("`").removeprefix("Plan:").strip()


def plan_in(reply: str) -> Plan:
    """A model may write an ask a line, and may explain itself after a blank one."""
    lines = unwrapped(reply).partition("\n\n")[0].splitlines()
    return parse("; ".join(line.strip().removesuffix(";") for line in lines).removesuffix("."))
