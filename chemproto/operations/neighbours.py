"""Lets an operations file import the modules beside it, as they are now."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Each folder that an operations file lies in, with the modules that had been imported by then.
_folders: dict[Path, frozenset[str]] = {}
_added: list[Path] = []  # those that were not on it already, the latest first


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """The folder stays on the path, for a function that imports when it is called.

    It goes after the installed packages, so that a stray `random.py` cannot replace one of theirs.
    """
    for known in _folders:  # a helper may have been edited, or another folder's may have the same name
        for name in modules_of(known):
            del sys.modules[name]
    _folders.setdefault(folder, frozenset(sys.modules))
    if str(folder) not in sys.path or folder in _added:
        _added[:] = [folder, *(other for other in _added if other != folder)]
        sys.path[:] = [*(entry for entry in sys.path if Path(entry) not in _added), *map(str, _added)]
    importlib.invalidate_caches()
    # Python's bytecode cache misses an edit made within the same second.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = before


def modules_of(folder: Path) -> dict[str, Path]:
    """The modules that have been imported from the folder since an operations file opened it, with their files."""
    found, earlier = {}, _folders[folder]
    for name in sorted(sys.modules.keys() - earlier):
        top, file = name.partition(".")[0], getattr(sys.modules.get(name), "__file__", None)
        if file and top not in earlier and (Path(file) == folder / f"{top}.py" or folder / top in Path(file).parents):
            found[name] = Path(file)
    return found
