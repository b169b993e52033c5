"""chemproto as a contender, in a process of its own: FILE PLAN [SECOND PLAN]. Prints the answer and the seconds."""

import json
import sys
import time

from rdkit import __version__

from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import Engine, execute, parse


def timed(file, plan):
    """From the path, as a user asks: the file is read and the library is loaded each time."""
    start = time.perf_counter()
    result = execute(parse(plan), read_molecules(file), load_library(), Engine(cache=True))
    return result.answer.value, time.perf_counter() - start


file, first, *second = sys.argv[1:]
answer, seconds = timed(file, first)
again = timed(file, second[0])[1] if second else None
print(json.dumps({"answer": answer, "seconds": seconds, "again": again, "rdkit": __version__}))
