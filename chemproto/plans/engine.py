"""Where chunks run: here, in a pool on this machine, or on a dask cluster."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass

from chemproto.operations import Library
from chemproto.plans.chunks import Chunk, work
from chemproto.plans.sheet import Column, Rows
from chemproto.plans.terms import Term

# Starting a pool takes about half a second, so two cores repay it only beyond this much work.
POOL_SECONDS = 1.2
POOL_ROWS = 100
PROGRESS_SECONDS = 1.5

Done = tuple[Rows, dict[Term, Column]]


@dataclass(frozen=True)
class Engine:
    """`cache` keeps columns on disk; `scheduler` is a dask address; `progress` draws a bar for long work."""

    cache: bool = False
    scheduler: str | None = None
    progress: bool = False

    def stays_here(self, rows: int, seconds: float) -> bool:
        return not self.scheduler and (rows < POOL_ROWS or seconds < POOL_SECONDS)

    def run(self, chunks: Iterator[tuple[Rows, Chunk]], library: Library, rows: int, seconds: float) -> Iterator[Done]:
        """Each chunk's columns, as it ends. `seconds` is a guess at the whole work, from the operations' costs."""
        start, finished = time.monotonic(), 0
        with ExitStack() as stack:
            report = None
            for done in self._done(chunks, library, rows, seconds):
                finished += len(done[0])
                if self.progress and time.monotonic() - start >= PROGRESS_SECONDS:
                    report = report or _bar(stack, rows)
                    report(finished)
                yield done

    def _done(
        self, chunks: Iterator[tuple[Rows, Chunk]], library: Library, rows: int, seconds: float
    ) -> Iterator[Done]:
        start, left = time.monotonic(), rows
        while left and self.stays_here(left, seconds):
            places, chunk = next(chunks)
            yield places, work(chunk, library)
            left -= len(places)
            # A user's operation seldom declares its cost, so the clock overrules the guess.
            if (spent := time.monotonic() - start) > POOL_SECONDS / 2:
                seconds = spent * left / (rows - left)
        if left:
            from chemproto.plans.workers import spread

            yield from spread(chunks, library, self.scheduler)


def _bar(stack: ExitStack, total: int) -> Callable[[int], None]:
    """Draws a bar until the stack closes; the result moves it."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    hidden = not (console.is_terminal or console.is_jupyter)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=hidden)
    task = stack.enter_context(progress).add_task("Computing", total=total)
    return lambda finished: progress.update(task, completed=finished)
