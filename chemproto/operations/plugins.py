"""Users' operations: from Python and YAML files, and from installed packages."""

import ast
import inspect
import sys
import traceback
from collections import Counter
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from chemproto.errors import InputError
from chemproto.operations.neighbours import importing_from, modules_of
from chemproto.operations.operation import Operation
from chemproto.operations.signatures import MARK, one_line
from chemproto.paths import digest_of

ENTRY_POINTS = "chemproto.operations"


def read_operations(path: Path) -> list[Operation]:
    """The operations that a Python or YAML file defines."""
    suffix = path.suffix.lower()
    if suffix not in (".py", ".yaml", ".yml"):
        raise InputError(f"{path}: an operations file ends in .py, .yaml or .yml")
    if not path.is_file():
        raise InputError(f"{path}: no such operations file")
    if suffix == ".py":
        with importing_from(path.parent):
            module = _run(path)
        return _marked(module, str(path), [path, *modules_of(path.parent).values()])
    from chemproto.operations.yaml_files import read_yaml_operations

    return read_yaml_operations(path)


@cache
def installed_operations() -> list[tuple[str, list[Operation]]]:
    """Each entry point's origin and operations. An entry point names a module or one function."""
    found = []
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.value):
        origin = f"entry point {entry.name} = {entry.value}"
        try:
            target = entry.load()
        except Exception as error:
            raise InputError(f"{origin}: {_cause(error)}; mend or uninstall its package") from error
        found.append((origin, _marked(target, origin)))
    return found


def _run(path: Path) -> ModuleType:
    """Run the file's present text: Python's bytecode cache misses an edit made within the same second."""
    module = ModuleType(f"chemproto_operations_{digest_of(path)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses and pickle look a class's module up here
    try:
        tree = ast.parse(path.read_bytes(), path)
        with redirect_stdout(sys.stderr):  # standard output is for results
            exec(compile(tree, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        raise InputError(f"{path}{f', line {lines[-1]}' if lines else ''}: {_cause(error)}") from error
    names = Counter(node.name for node in tree.body if isinstance(node, ast.FunctionDef))
    for name, definitions in names.items():
        if definitions > 1 and hasattr(getattr(module, name, None), MARK):
            raise InputError(f"{path}: operation {name!r} is defined twice; rename one")
    return module


def _marked(target: object, origin: str, code: Sequence[Path] = ()) -> list[Operation]:
    """`code` holds files that the operations may rest on, beside each one's own."""
    members = vars(target).values() if inspect.ismodule(target) else [target]
    functions = dict.fromkeys(member for member in members if callable(member) and hasattr(member, MARK))
    if not functions:
        raise InputError(f"{origin}: no operations found; put @chemproto.operation above a typed function")
    digest = cache(digest_of)
    files = {each: Path(inspect.getfile(inspect.unwrap(each))) for each in functions}
    return [replace(getattr(each, MARK), source=digest(file, *code)) for each, file in files.items()]


def _cause(error: BaseException) -> str:
    return str(error) if isinstance(error, InputError) else one_line(error)
