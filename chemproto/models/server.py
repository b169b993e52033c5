"""llama.cpp's server, run as a script in a process of its own.

It reads its settings as one line of JSON, prints its address, and lives until its standard input closes. So it
ends with its parent even after kill -9, and its key never shows in a command line.
"""

import json
import os
import sys
from functools import reduce


def main() -> None:
    import xllamacpp

    params = xllamacpp.CommonParams()
    for path, value in json.loads(sys.stdin.readline()).items():
        *owners, name = path.split(".")
        setattr(reduce(getattr, owners, params), name, set(value) if name == "model_alias" else value)
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)  # an orderly stop would wait for the batch in hand


if __name__ == "__main__":
    main()
