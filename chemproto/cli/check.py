"""`chemproto check`."""

from pathlib import Path

from chemproto import options
from chemproto.terminal import say


def check(
    file: str,
    /,
    *,
    pin: options.Switch = False,
    molecules: options.Molecules = None,
    smiles_column: options.SmilesColumn = None,
    name_column: options.NameColumn = None,
    operations: options.Operations = (),
    library: options.Library = None,
    scheduler: options.Scheduler = None,
    no_cache: options.NoCache = False,
) -> None:
    """Validate a question, experiment or operations file, and print the answer that each reference plan gives.

    Args:
        file: The file, or a shipped experiment by name.
        pin: Write the answers into the question file's `expected`.
    """
    from chemproto.experiment.checking import check_file
    from chemproto.experiment.flags import Overrides

    flags = Overrides(
        molecules=molecules,
        smiles_column=smiles_column,
        name_column=name_column,
        operations=operations,
        library=library,
        scheduler=scheduler,
        no_cache=no_cache,
    )
    say(*check_file(Path(file), flags, pin=pin))
