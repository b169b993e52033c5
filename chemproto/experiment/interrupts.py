"""Remembering Ctrl-C during a run, since a user's protocol may swallow a `KeyboardInterrupt`."""

import signal
import threading
from contextlib import ExitStack
from typing import ClassVar, NoReturn

from chemproto.interrupts import relayed


class Interrupts:
    """A block in which Ctrl-C raises `KeyboardInterrupt`: at once, or else at the next `check` or the block's end."""

    seen: ClassVar[bool] = False

    def __init__(self) -> None:
        self._stack = ExitStack()

    @staticmethod
    def check() -> None:
        if Interrupts.seen and _is_main_thread():
            raise KeyboardInterrupt

    def __enter__(self) -> None:
        if _is_main_thread() and callable(signal.getsignal(signal.SIGINT)):
            self._stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, _interrupt))
            self._stack.enter_context(relayed())

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if not _is_main_thread():
            return
        try:
            self._stack.close()
            if kind is not KeyboardInterrupt:
                Interrupts.check()
        finally:
            Interrupts.seen = False


def _interrupt(*_: object) -> NoReturn:
    Interrupts.seen = True
    raise KeyboardInterrupt


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
