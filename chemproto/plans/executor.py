"""Running a plan: its asks share one store of columns."""

from functools import partial

import numpy as np

from chemproto.answers import Answer
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.plans import notes
from chemproto.plans.asks import Ask
from chemproto.plans.checker import typed
from chemproto.plans.chunks import CHUNK_ROWS
from chemproto.plans.engine import Engine
from chemproto.plans.evaluation import OVER_A_SET, SCALARS, Evaluation, NoValue
from chemproto.plans.nodes import Plan
from chemproto.plans.results import Invalid, Result
from chemproto.plans.store import Store
from chemproto.plans.terms import Term, condition

WHOLE_FILE = ("all", "duplicate", "cluster")


def execute(plan: Plan, molecules: MoleculeSet, library: Library, engine: Engine | None = None) -> Result:
    """Check the plan and answer it. Without an engine, nothing is kept from one call to the next."""
    engine, asks = engine or Engine(), typed(plan, library, molecules)
    terms = [term for ask in asks for term in ask.walk()]
    read = molecules
    if len(molecules) > CHUNK_ROWS and not any(term.verb in WHOLE_FILE for term in terms):
        named = {term.value for term in terms if term.verb == "record"}
        read = molecules.subset(sorted(named.union(*map(molecules.namesakes, named))))
        asks = typed(plan, library, read)
    store = Store(read, list(dict.fromkeys(term.value for term in terms if term.verb == "smiles")), library, engine)
    runs = [Ask(store) for _ in asks]
    try:
        if len(read) > CHUNK_ROWS:
            _prefetch(store, asks)
        answers = [run.answer(ask) for run, ask in zip(runs, asks, strict=True)]
        rejected = store.rejected()
    finally:
        store.save()  # also after Ctrl-C, so that asking again goes on from there
    said = [
        *(note for run in runs for note in run.notes),
        *notes.invalid(store.invalid(rejected[: notes.LISTED]), len(rejected)),
        *notes.conventions(asks, library, molecules),
    ]
    return Result(
        Answer.of(answers),
        list(dict.fromkeys(said)),
        [run.reason for run, answer in zip(runs, answers, strict=True) if answer.shape == "abstain"],
        len(molecules),
        lambda: [run.table() for run in runs],
        partial(store.invalid, rejected) if read is molecules else partial(_invalid, molecules, library, engine),
    )


def _invalid(molecules: MoleculeSet, library: Library, engine: Engine) -> list[Invalid]:
    store = Store(molecules, [], library, engine)
    rejected = store.rejected()
    store.save()
    return store.invalid(rejected)


def _prefetch(store: Store, asks: list[Term]) -> None:
    """Parsing costs more than most operations, so compute for all verbs in one pass where the plan allows it."""
    demands, evaluation = [], Evaluation(store)
    for term in (part for ask in asks for part in ask.walk()):
        if term.verb == "per" and term.args[-1].verb != "all":
            return  # within it, `all` is less than the file
        if term.verb not in (*OVER_A_SET, "per") or (term.verb == "rank" and evaluation.prunes(term)):
            continue
        steps, of = [term.args[0]], term.args[-1]
        while of.verb == "filter":
            steps, of = [of.args[0], *steps], of.args[-1]
        parts = {part.verb for step in steps for part in step.walk()} - {"at"}
        if of.verb == "all" and parts.isdisjoint((*SCALARS, *WHOLE_FILE, "rank")):
            try:
                *guards, value = map(evaluation.bind, steps)
            except NoValue:
                continue
            demands.append(condition("and", *guards, condition("defined", value)))
    if len(demands) > 1:
        store.fill(demands, np.arange(len(store.molecules)))
