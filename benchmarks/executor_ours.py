"""chemproto as a contender, in a process of its own: FILE QUESTION [SECOND QUESTION]. Prints the answer and seconds."""

import json
import sys
import time

from rdkit import __version__

from chemproto import ask


def timed(question, file):
    start = time.perf_counter()
    [names] = ask(question, file).answer.values()
    return names, time.perf_counter() - start


file, first, *second = sys.argv[1:]
answer, seconds = timed(first, file)
again = timed(second[0], file)[1] if second else None
print(json.dumps({"answer": answer, "seconds": seconds, "again": again, "rdkit": __version__}))
