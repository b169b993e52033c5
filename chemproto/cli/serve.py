"""`chemproto serve`."""

import sys
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from chemproto import options
from chemproto.errors import ChemprotoError


def serve(
    *,
    molecules: Annotated[tuple[Path, ...], Parameter(negative=())] = (),
    smiles_column: options.SmilesColumn = None,
    name_column: options.NameColumn = None,
    operations: options.Operations = (),
    library: options.Library = None,
    scheduler: options.Scheduler = None,
    no_cache: options.NoCache = False,
) -> None:
    """Serve the library to other agents over MCP, on standard input and output.

    Args:
        molecules: A file that agents may ask about; by default the thirty. Repeatable. No other is read.
    """
    if not find_spec("mcp"):
        raise ChemprotoError("serve needs the MCP SDK; run: pip install 'chemproto[mcp]'")
    from chemproto.asking.server import make_server
    from chemproto.molecules import read_molecules
    from chemproto.operations import load_library
    from chemproto.paths import shipped

    files = list(dict.fromkeys(molecules)) or [shipped("datasets") / "thirty.csv"]
    are_distinct = len({file.name for file in files}) == len(files)
    sets = {
        file.name if are_distinct else str(file): read_molecules(file, smiles_column, name_column) for file in files
    }
    with redirect_stdout(sys.stderr):  # a user's file may print, and standard output is the protocol's
        known = load_library(library or "all", operations)
    make_server(sets, known, cache=not no_cache, scheduler=scheduler).run()
