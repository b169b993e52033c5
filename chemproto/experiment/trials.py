"""The loop that runs a study's trials into its folder."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice

from chemproto.errors import ChemprotoError
from chemproto.experiment.attempt import TrialRecord, attempt
from chemproto.experiment.folder import RunFolder
from chemproto.experiment.interrupts import Interrupts
from chemproto.experiment.ledger import Ledger
from chemproto.experiment.progress import skipped_lines, watching
from chemproto.experiment.study import PlannedTrial, Study
from chemproto.experiment.teams import ready_teams
from chemproto.meter import ERROR, Budget, LimitReached, Limits
from chemproto.models.failures import PromptCut
from chemproto.protocols import Team
from chemproto.scoring.prose import Names
from chemproto.terminal import notice

MOST_LOST_IN_A_ROW = 10


def run_study(study: Study, folder: RunFolder) -> Counter[str]:
    """Run the trials that the folder lacks. Counts those that are still unscored, by their status."""
    with folder.locked():
        ledger = Ledger(study, folder)
        pending = ledger.pending
        for line in skipped_lines(study):
            notice(line)
        notice(f"{study.name}: {len(pending)} of {len(study.slots)} trials to run, in {folder.path}")
        if not pending:
            return Counter()
        with ready_teams(study, pending, ledger.note_models) as teams:
            Interrupts.check()
            ledger.open()
            try:
                statuses = _run_pending(study, ledger, teams)
            finally:
                ledger.close()
    unscored = +Counter({**statuses, "done": 0, "not started": len(pending) - statuses.total()})
    if unscored:
        counts = ", ".join(f"{count} {status}" for status, count in unscored.items())
        notice(f"Not scored: {counts}. Resuming runs them again.")
    return unscored


def _run_pending(study: Study, ledger: Ledger, teams: dict[str, Team]) -> Counter[str]:
    experiment = study.experiment
    budget = Budget("run", experiment.limits.run, ledger.spent)
    names = {set_name: Names(molecules.names) for set_name, molecules in study.molecule_sets.items()}
    statuses: Counter[str] = Counter()
    stop: BaseException | None = None
    lost_in_a_row = 0

    def work(slot: PlannedTrial) -> TrialRecord:
        ended = attempt(slot, teams[slot.id], names[slot.question.set_name], experiment, budget)
        ended.row.update(slot.point._asdict(), sample=slot.question.sample, raised=_raised(ended))
        return ended

    def halt(cause: BaseException) -> None:
        """Stop the run, and refuse any further call from the trials under way."""
        nonlocal stop
        stop, budget.limits = stop or cause, Limits(calls=0)

    slots = (slot for slot in ledger.pending if not stop)
    attempts = map(work, slots) if experiment.concurrency == 1 else _overlap(work, slots, experiment.concurrency, halt)
    with watching(study, ledger.pending) as show:
        for ended in attempts:
            row = ended.row
            if not ended.stop or row["model_calls"]:
                ledger.add(ended)
                statuses[row["status"]] += 1
            if ended.stop:
                halt(ended.stop)
                continue
            show(row)
            if row["status"] == "lost" and row["raised"] != PromptCut.__name__:
                lost_in_a_row += 1
            elif row["model_calls"]:  # the endpoint answers
                lost_in_a_row = 0
            if lost_in_a_row == MOST_LOST_IN_A_ROW:
                halt(ChemprotoError(f"{lost_in_a_row} trials in a row were lost to the endpoint: {row['error']}"))
    if isinstance(stop, LimitReached):
        notice(f"Stopped: {stop}. Raise it to go on.")
    elif stop:
        raise stop
    return statuses


def _raised(ended: TrialRecord) -> str | None:
    """The type of the exception that ended the trial, if one did."""
    return ended.spans[0]["attributes"].get(ERROR) if ended.spans else None


def _overlap(
    work: Callable[[PlannedTrial], TrialRecord],
    slots: Iterator[PlannedTrial],
    width: int,
    halt: Callable[[BaseException], None],
) -> Iterator[TrialRecord]:
    """Run `width` trials at once, and give each as it ends. Ctrl-C waits for the calls under way, which are paid."""
    running: set[Future[TrialRecord]] = set()
    with ThreadPoolExecutor(width) as pool:
        while running := running | {pool.submit(work, slot) for slot in islice(slots, width - len(running))}:
            try:
                ended, running = wait(running, return_when=FIRST_COMPLETED)
            except KeyboardInterrupt as interrupt:
                halt(interrupt)
                notice("Waiting for the calls under way.")
            else:
                yield from (future.result() for future in ended)
