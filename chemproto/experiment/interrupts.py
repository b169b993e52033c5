"""Making sure that Ctrl-C stops a run.

RDKit takes SIGINT for itself while it searches, and a `KeyboardInterrupt` is lost in a finaliser or a bare `except`.
So the signal is blocked, a thread waits for it and passes it on under another number, and it is remembered.
"""

import signal
import threading
from contextlib import ExitStack
from typing import ClassVar, NoReturn


class Interrupts:
    """A block in which Ctrl-C raises `KeyboardInterrupt`: at once, or else at the next `check` or the block's end."""

    seen: ClassVar[bool] = False

    def __init__(self) -> None:
        self._stack = ExitStack()
        self._is_over = False

    @staticmethod
    def check() -> None:
        if Interrupts.seen and _is_main_thread():
            raise KeyboardInterrupt

    def __enter__(self) -> None:
        if not _is_main_thread() or not callable(signal.getsignal(signal.SIGINT)):
            return
        stack = self._stack
        stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, _interrupt))
        if hasattr(signal, "sigwait"):  # not on Windows
            stack.callback(signal.signal, signal.SIGURG, signal.signal(signal.SIGURG, _interrupt) or signal.SIG_DFL)
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # new threads inherit it
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            watcher = threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True)
            watcher.start()
            stack.callback(self._dismiss, watcher)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if not _is_main_thread():
            return
        try:
            self._stack.close()
            if kind is not KeyboardInterrupt:
                Interrupts.check()
        finally:
            Interrupts.seen = False

    def _watch(self, main: int) -> None:
        while signal.sigwait([signal.SIGINT]) and not self._is_over:
            signal.pthread_kill(main, signal.SIGURG)

    def _dismiss(self, watcher: threading.Thread) -> None:
        self._is_over = True
        signal.pthread_kill(watcher.ident or 0, signal.SIGINT)
        watcher.join()


def _interrupt(*_: object) -> NoReturn:
    Interrupts.seen = True
    raise KeyboardInterrupt


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
