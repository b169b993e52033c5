"""The command line. A command's file is imported only when it runs."""

import io
import os
import sys

from cyclopts import App, CycloptsError

from chemproto import interrupts
from chemproto.errors import ChemprotoError, InputError
from chemproto.terminal import notice

INTERRUPTED = 130
COMMANDS = {
    "run": "Run an experiment and print the comparison.",
    "ask": "Answer one question about a set of molecules.",
    "check": "Validate a question, experiment or operations file.",
    "generate": "Write seeded questions with plans for any molecules.",
    "operations": "List or search the operation library.",
    "route": "Route a query to operations, or score a router on a labelled set.",
    "report": "Rebuild tables and report.html from stored runs.",
    "trace": "Show a trial's handoffs and spans.",
    "serve": "Serve the library to other agents over MCP.",
    "init": "Write a small working study to edit.",
}


def main(argv: list[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # an ASCII terminal has no Å
    app = App(name="chemproto", help="Measure how agents hand chemistry work to each other.")
    for name, summary in COMMANDS.items():
        app.command(f"chemproto.cli.{name}:{name}", name=name, help=summary)
    try:
        with interrupts.relayed():
            return app(argv, exit_on_error=False, print_error=False, result_action="return_value") or 0
    except (ChemprotoError, CycloptsError) as error:
        notice(f"chemproto: {error}")
        return error.exit_status if isinstance(error, ChemprotoError) else InputError.exit_status
    except BrokenPipeError:  # `| head`; Python would try the closed pipe again on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return ChemprotoError.exit_status
    except OSError as error:  # a full disk, say
        notice(f"chemproto: {error.filename}: {error.strerror}" if error.filename else f"chemproto: {error}")
        return ChemprotoError.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
