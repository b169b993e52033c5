"""`chemproto generate`."""

import os
import shlex
from pathlib import Path

from chemproto import options
from chemproto.terminal import notice, say


def generate(
    *,
    count: int,
    out: Path,
    seed: int = 0,
    molecules: options.Molecules = None,
    smiles_column: options.SmilesColumn = None,
    name_column: options.NameColumn = None,
    operations: options.Operations = (),
    library: options.Library = None,
    scheduler: options.Scheduler = None,
    no_cache: options.NoCache = False,
) -> None:
    """Write seeded questions with plans, with thresholds drawn from the molecules.

    Args:
        count: How many different questions to write.
        out: A .yaml or .jsonl file. It replaces only a file of generated questions.
        seed: The same seed gives the same questions.
    """
    from chemproto.experiment.flags import Overrides
    from chemproto.molecules import read_molecules
    from chemproto.operations import load_library
    from chemproto.plans import Engine
    from chemproto.questions import generation
    from chemproto.questions.loading import DEFAULT_MOLECULES

    generation.check_target(out := out.expanduser())
    material = generation.Material(
        read_molecules(molecules, smiles_column, name_column),
        load_library(library or "all", operations),
        Engine(cache=not no_cache, scheduler=scheduler, progress=True),
    )
    file = os.path.relpath(molecules.expanduser().resolve(), out.parent.resolve()) if molecules else DEFAULT_MOLECULES
    entries = generation.generate(material, count, seed, Path(file).as_posix())
    generation.write_questions(out, entries)
    say(f"{out}: {len(entries):,} generated questions of {len({entry.kind for entry in entries})} kinds")
    needed = Overrides(smiles_column=smiles_column, name_column=name_column, operations=operations, library=library)
    notice(f"Next: {shlex.join(['chemproto', 'run', '--questions', str(out), *needed.words(), '--dry-run'])}")
