"""What a run shows while it goes, on standard error."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from chemproto.experiment.folder import Record
from chemproto.experiment.study import PlannedTrial, Study
from chemproto.experiment.sweep import SweepPoint
from chemproto.terminal import notice


def skipped_lines(study: Study) -> Iterator[str]:
    for arm, reasons in study.skipped.items():
        for reason in dict.fromkeys(reasons.values()):
            yield f"{arm} cannot take {', '.join(name for name, why in reasons.items() if why == reason)}: {reason}"


class TimeLeft:
    """The time that the remaining trials will take, each at the pace so far of its arm at its point of the sweep."""

    def __init__(self, pending: Sequence[PlannedTrial], concurrency: int) -> None:
        self._left = Counter((slot.arm.name, slot.point) for slot in pending)
        self._seconds: dict[tuple[str, SweepPoint], list[float]] = {arm: [0, 0] for arm in self._left}
        self._concurrency = concurrency

    def after(self, slot: PlannedTrial, seconds: float) -> timedelta | None:
        """The time left once this trial has ended. None until every pace is known."""
        arm = slot.arm.name, slot.point
        self._left[arm] -= 1
        total, count = self._seconds[arm]
        self._seconds[arm] = [total + seconds, count + 1]
        if not all(count for _, count in self._seconds.values()):
            return None
        left = sum(self._left[name] * total / count for name, (total, count) in self._seconds.items())
        return timedelta(seconds=round(left / self._concurrency))


@contextmanager
def watching(study: Study, pending: Sequence[PlannedTrial]) -> Iterator[Callable[[Record], None]]:
    """Gives the function to call with each trial's row."""
    total, time_left = len(study.slots), TimeLeft(pending, study.experiment.concurrency)
    widths = max(len(arm.name) for arm in study.arms), max(len(question.id) for question in study.questions)
    slots = {slot.id: slot for slot in pending}
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}")
    # Drawing takes time from the trial that is running, so it is done once a second.
    with Progress(
        *columns, console=console, transient=True, refresh_per_second=1, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=total, completed=total - len(pending))

        def show(row: Record) -> None:
            slot = slots[row["trial_id"]]
            left = time_left.after(slot, row["seconds"])
            remaining = f"about {left} left" if left else ""
            bar.update(task, advance=1, description=remaining)
            place = f"[{bar.tasks[0].completed:>{len(str(total))}}/{total}]"
            trial = f"{row['arm']:<{widths[0]}}  {row['question_id']:<{widths[1]}}  #{row['trial']}"
            words = [place, trial, str(slot.point), _result(row), "" if console.is_terminal else remaining]
            notice("  ".join(filter(None, words)))

        yield show


def _result(row: Record) -> str:
    tokens = "?" if None in (row["input_tokens"], row["output_tokens"]) else row["input_tokens"] + row["output_tokens"]
    score = "" if row["score"] is None else f"{row['score']:.3f}"
    figures = f"{row['outcome'] or row['status']:<9} {score:<5} {row['seconds']:8.3f} s {tokens:>6} tokens"
    return f"{figures}  ({row['error']:.300})" if row["error"] else figures
