"""How operations reach a worker, which may share no disk with us and may run other versions."""

import tempfile
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import rdkit

from chemproto.errors import ChemprotoError
from chemproto.operations import Library, load_library
from chemproto.plans.chunks import Chunk, work
from chemproto.plans.sheet import Column
from chemproto.plans.terms import Term


class Definitions(NamedTuple):
    rdkit_version: str
    files: tuple[tuple[Path, bytes], ...]  # users' operations
    sources: tuple[tuple[str, str], ...]  # each operation that the chunks need, and the digest of its definition
    loading: str  # differs each time if an operation may read files, so that a worker loads them again


def pack(library: Library, names: Sequence[str]) -> Definitions:
    files = tuple((path, path.read_bytes()) for path in library.files if path.is_file())
    loading = "" if all(library[name].cacheable for name in names) else uuid4().hex
    return Definitions(rdkit.__version__, files, tuple((name, library[name].source) for name in names), loading)


def work_from(chunk: Chunk, definitions: Definitions) -> dict[Term, Column]:
    return work(chunk, unpack(definitions)[0])


@lru_cache(maxsize=8)
def unpack(definitions: Definitions) -> tuple[Library, tempfile.TemporaryDirectory[str]]:
    """The library, and the folder of its files' copies, which lasts as long as the library is kept."""
    if rdkit.__version__ != definitions.rdkit_version:
        raise ChemprotoError(
            f"a worker has RDKit {rdkit.__version__}, not {definitions.rdkit_version}; install the same"
        )
    folder, paths = tempfile.TemporaryDirectory(prefix="chemproto-"), []
    for place, (path, content) in enumerate(definitions.files):
        # The original is better where it can be seen, since it may import its neighbours.
        if not (path.is_file() and path.read_bytes() == content):
            path = Path(folder.name, f"{place}-{path.name}")
            path.write_bytes(content)
        paths.append(path)
    library = load_library(files=paths)
    for name, source in definitions.sources:
        if name not in library or library[name].source != source:
            raise ChemprotoError(
                f"a worker defines operation {name!r} differently; load the library again if its file was edited, "
                "and install the same packages on every worker"
            )
    return library, folder
