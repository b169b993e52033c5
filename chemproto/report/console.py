"""A console for standard output, and text that it never takes for markup."""

from rich.console import Console
from rich.text import Text

from chemproto.terminal import printable

UNWRAPPED = 10_000  # a file or a pipe gets whole lines


def standard_output() -> Console:
    console = Console(highlight=False, force_jupyter=False)
    if not console.is_terminal:
        console.width = UNWRAPPED
    return console


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
