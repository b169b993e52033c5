"""Answer one question, outside any experiment."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chemproto.asking.response import Response, source_file
from chemproto.errors import ChemprotoError, InputError
from chemproto.grounding import ground
from chemproto.harness.on_demand import ModelsOnDemand
from chemproto.meter import Meter
from chemproto.models import ModelSpec
from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import Engine, execute, parse, show
from chemproto.protocols import Arm, Team, load_protocols, model_roles, resolve, word
from chemproto.questions.text import checked_question

READERS = ("grounded", "cascade")  # the protocols that read the question's own words


def ask(
    question: str = "",
    molecules: Any = None,
    *,
    plan: str | None = None,
    protocol: str = "grounded",
    operations: str | Path | Sequence[str | Path] = (),
    library: str = "all",
    smiles_column: str | None = None,
    name_column: str | None = None,
    model: str | ModelSpec = "local",
    cache: bool = True,
    scheduler: str | None = None,
) -> Response:
    """Answer a question about `molecules` (a path, a DataFrame or SMILES), or run a `plan` as written."""
    started = time.perf_counter()
    question = checked_question(question) if plan is None else question
    known = load_library(library, [operations] if isinstance(operations, str | Path) else operations)
    records = read_molecules(molecules, smiles_column, name_column)
    source = source_file(molecules)
    engine = Engine(cache=cache, scheduler=scheduler, progress=True)
    if plan is not None:
        written = parse(plan)
        result = execute(written, records, known, engine)
        reply = word(result.answer, [result.reason or ""] * len(written))
        seconds = time.perf_counter() - started
        return Response(records, result, reply, show(written), result.reason, seconds, source=source)

    if protocol.endswith(".py"):
        protocol = _only_protocol(protocol)
    arm = Arm(protocol, protocol)
    if resolve(arm).arguments_from == "metadata":
        arm = Arm(protocol, protocol, arguments_from="prose")  # a lone question has no metadata
    specs = dict.fromkeys(model_roles(arm), ModelSpec(model) if isinstance(model, str) else model)
    with ModelsOnDemand(specs.values(), deferred=True) as models:
        meter, clients = Meter(), {role: models.client(spec) for role, spec in specs.items()}
        outcome = Team(arm, known, clients, engine).answer(question, records, meter)
    if outcome.error:
        raise (ChemprotoError if clients else InputError)(outcome.error)
    totals = meter.totals()
    return Response(
        records,
        outcome.result,
        outcome.reply,
        outcome.plan and show(parse(outcome.plan)),
        outcome.reason,
        time.perf_counter() - started,
        totals["model_calls"],
        totals["wire_bytes"],
        ground(question, records, known) if protocol in READERS else None,
        source,
    )


def _only_protocol(file: str) -> str:
    name, *others = load_protocols([file])
    if others:
        raise InputError(f"{file}: defines {len(others) + 1} protocols; `ask` takes a file with one")
    return name
