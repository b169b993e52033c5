"""Other processes, near or far, behind one `concurrent.futures.Executor`."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import contextmanager
from itertools import chain, islice

from chemproto import interrupts
from chemproto.errors import ChemprotoError, InputError
from chemproto.operations import Library
from chemproto.plans.chunks import Chunk
from chemproto.plans.definitions import pack, work_from
from chemproto.plans.sheet import Column, Rows
from chemproto.plans.terms import Term

CHUNKS_A_WORKER = 3  # in flight, so that no worker waits for its next
CONNECT_SECONDS = 5
IDLE_SECONDS = 60


def spread(
    chunks: Iterator[tuple[Rows, Chunk]], library: Library, scheduler: str | None
) -> Iterator[tuple[Rows, dict[Term, Column]]]:
    """Chunks are drawn only as workers come free, which bounds memory."""
    first = next(chunks)
    waiting, names = chain([first], chunks), first[1].operations
    definitions = pack(library, names)
    running: dict[Future[dict[Term, Column]], Rows] = {}
    with _cluster(scheduler) if scheduler else _pool() as (executor, workers, deaths):
        try:
            while True:
                for rows, chunk in islice(waiting, CHUNKS_A_WORKER * workers - len(running)):
                    running[executor.submit(work_from, chunk, definitions)] = rows
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
        except deaths as error:
            during = ", ".join(names) or "structures"
            raise ChemprotoError(
                f"a worker was lost while computing {during} ({type(error).__name__}); "
                "it crashed, ran out of memory or was cut off"
            ) from error
        finally:
            for future in running:
                future.cancel()


_Workers = tuple[Executor, int, tuple[type[BaseException], ...]]


@contextmanager
def _pool() -> Iterator[_Workers]:
    """loky starts fresh processes, where torch cannot hang, and does not run the user's script again in them."""
    import loky

    workers = loky.cpu_count()
    # A worker has one core, so thread pools of its own would only slow its start.
    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    pool = loky.get_reusable_executor(
        workers, timeout=IDLE_SECONDS, env=threads, initializer=_follow, initargs=(os.getpid(),)
    )
    try:
        yield pool, workers, (BrokenExecutor,)
    except KeyboardInterrupt:
        pool.shutdown(kill_workers=True)
        raise


def _follow(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    interrupts.block()  # RDKit would heed it even so
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[_Workers]:
    """The scheduler itself gives a lost worker's chunks to the others."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("--scheduler needs dask: pip install 'chemproto[cluster]'") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no dask scheduler answers at {address} ({error}); check --scheduler") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=IDLE_SECONDS)
        except TimeoutError:
            raise InputError(f"the scheduler at {address} has no workers; run `dask worker {address}`") from None
        yield client.get_executor(pure=False), sum(client.nthreads().values()), (KilledWorker, CancelledError, OSError)
