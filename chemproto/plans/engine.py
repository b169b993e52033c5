"""Where chunks run: here, in a pool on this machine, or on a dask cluster."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from chemproto.operations import Library
from chemproto.plans.chunks import Chunk, work
from chemproto.plans.sheet import Column, Rows
from chemproto.plans.terms import Term

# Starting a pool takes about half a second, so two cores repay it only beyond this much work.
POOL_SECONDS = 1.2
POOL_ROWS = 100
PROGRESS_SECONDS = 4.0

Done = tuple[Rows, dict[Term, Column]]


@dataclass(frozen=True)
class Engine:
    """`cache` keeps columns on disk; `scheduler` is a dask address; `progress` draws a bar for long work."""

    cache: bool = False
    scheduler: str | None = None
    progress: bool = False

    def stays_here(self, rows: int, seconds: float) -> bool:
        return not self.scheduler and (rows < POOL_ROWS or seconds < POOL_SECONDS)

    def run(self, chunks: Iterable[tuple[Rows, Chunk]], library: Library, rows: int, seconds: float) -> Iterator[Done]:
        """Each chunk's columns, as it ends. Chunks are drawn only as workers come free, which bounds memory."""
        done: Iterator[Done]
        if self.stays_here(rows, seconds):
            done = ((places, work(chunk, library)) for places, chunk in chunks)
        else:
            from chemproto.plans.workers import spread

            done = spread(chunks, library, self.scheduler)
        with _bar(rows, self.progress and seconds > PROGRESS_SECONDS) as advance:
            for places, columns in done:
                advance(len(places))
                yield places, columns


@contextmanager
def _bar(total: int, wanted: bool) -> Iterator[Callable[[int], object]]:
    if not wanted:
        yield int
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    hidden = not (console.is_terminal or console.is_jupyter)
    with Progress(*columns, console=console, transient=True, refresh_per_second=4, disable=hidden) as progress:
        task = progress.add_task("Computing", total=total)
        yield lambda rows: progress.advance(task, rows)
