"""Ctrl-C, kept from RDKit.

RDKit puts in its own handler of SIGINT for the length of each substructure search. A signal that comes then never
reaches Python, and the search returns the matches found so far as if they were all.
"""

import _thread
import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

_CUT_SHORT = "interrupted"  # in RDKit's warning
_CAN_BLOCK = hasattr(signal, "pthread_sigmask")

_received = threading.Event()
_computing = threading.local()


def block() -> None:
    """Hold SIGINT back from this thread, and from the threads and processes that it starts."""
    if _CAN_BLOCK:
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


@contextmanager
def relayed() -> Iterator[None]:
    """For a command, before it starts any thread: one thread takes each SIGINT and hands it straight to Python."""
    is_main = threading.current_thread() is threading.main_thread()
    if not (_CAN_BLOCK and is_main) or signal.SIGINT in signal.pthread_sigmask(signal.SIG_BLOCK, ()):
        yield
        return
    main, report = threading.get_ident(), sys.unraisablehook
    is_heeded = signal.getsignal(signal.SIGINT) != signal.SIG_IGN  # a shell's background job ignores it

    def relay() -> None:
        while signal.sigwait({signal.SIGINT, signal.SIGURG}) == signal.SIGINT:
            if is_heeded:
                _received.set()
                _thread.interrupt_main()
                signal.pthread_kill(main, signal.SIGURG)  # ends a system call that is waiting

    def unraisable(event: Any) -> None:
        if event.exc_type is KeyboardInterrupt:  # Python drops what a finaliser raises, so send it again afterwards
            threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        else:
            report(event)

    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGURG})
    waker, sys.unraisablehook = signal.signal(signal.SIGURG, lambda *_: None), unraisable
    thread = threading.Thread(target=relay, daemon=True)
    thread.start()
    try:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGURG})
        yield
    finally:
        signal.pthread_kill(thread.ident or 0, signal.SIGURG)
        thread.join()
        sys.unraisablehook = report
        signal.signal(signal.SIGURG, waker)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
        if _received.is_set():  # also if a library turned it into another error, or into none
            _received.clear()
            raise KeyboardInterrupt


@contextmanager
def whole_searches() -> Iterator[None]:
    """Silence RDKit, and raise KeyboardInterrupt at the end if a search within was cut short.

    A notebook or another program has threads of its own, so the signal cannot be kept from RDKit there. Its warning is
    then the only sign.
    """
    from rdkit import rdBase

    with rdBase.BlockLogs():
        _listen()
        rdBase.EnableLog("rdApp.warning")
        _computing.cut_short = False
        try:
            yield
        finally:
            cut_short, _computing.cut_short = _computing.cut_short, None
            rdBase.DisableLog("rdApp.warning")
    if cut_short or _received.is_set():
        raise KeyboardInterrupt


@cache
def _listen() -> None:
    from rdkit import rdBase

    def passes(record: logging.LogRecord) -> bool:
        if getattr(_computing, "cut_short", None) is None:
            return True
        _computing.cut_short |= _CUT_SHORT in record.getMessage()
        return False

    logging.getLogger("rdkit").addFilter(passes)
    rdBase.LogToPythonLogger()
    rdBase.DisableLog("rdApp.*")  # the new loggers start enabled
