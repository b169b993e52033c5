"""Reads the built-in catalogue: one YAML file a group, in `catalogue/`.

Every command reads all of it, and a YAML parser would take seconds. So the files keep to a plain part of YAML, one
value a line, which is read here directly. Nothing is imported or compiled until an operation is first called.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from chemproto.operations.entries import KEYS, Entry, check_keys, operation_of
from chemproto.operations.operation import Operation
from chemproto.paths import digest_of

PACKAGE = Path(__file__).parent
OUR_FUNCTIONS = "chemproto.operations.chemistry"
# A user's YAML cannot have these, since they name code to run.
FUNCTION_KEYS = ("function", "arguments", "item", "returns", "upper_bound", "stereo", "wildcards")


@cache
def builtin_operations() -> tuple[Operation, ...]:
    tables = sorted((PACKAGE / "catalogue").glob("*.yaml"))
    source = digest_of(*tables, *sorted(PACKAGE.rglob("*.py")))
    return tuple(_operation(entry, table.stem, source) for table in tables for entry in read_table(table))


def read_table(path: Path) -> list[Entry]:
    """A value is plain text or JSON; a key with no value heads a list."""
    entries: list[Entry] = []
    items: list[str] = []
    for line in path.read_text(encoding="utf-8").split("\n"):
        if line.startswith("    - "):
            items.append(_value(line[6:]))
        elif line and line[0] != "#":
            if line[0] == "-":
                entries.append({})
            key, _, value = line[2:].partition(":")
            entries[-1][key] = _value(value[1:]) if value else (items := [])
    return entries


def _value(written: str) -> Any:
    return json.loads(written) if written[0] in '"[{' else written


def _operation(entry: Entry, group: str, source: str) -> Operation:
    check_keys(entry, KEYS + FUNCTION_KEYS)
    if "function" not in entry:
        count = _lazy(".patterns:count_matches", [entry["smarts"]]) if "smarts" in entry else None
        return operation_of(entry, group, source, count)
    function = _lazy(entry["function"], entry.get("arguments", ()), entry.get("item", ""))
    return operation_of(
        entry,
        group,
        source,
        _of_whole_molecules(function) if entry.get("wildcards") == "undefined" else function,
        returns=entry.get("returns", "count"),
        upper_bound=_lazy(entry["upper_bound"]) if "upper_bound" in entry else None,
        needs_stereo=entry.get("stereo") != "ignored",
    )


def _lazy(name: str, arguments: Sequence[object] = (), item: str = "") -> Callable[..., Any]:
    """`module:function`, ours if it starts with a dot. `arguments` follow the molecule; `item` indexes the result."""
    target: Callable[..., Any] | None = None

    def call(mol: object, *args: object, **options: object) -> Any:
        nonlocal target
        if target is None:
            target = resolve_name(OUR_FUNCTIONS + name if name.startswith(".") else f"rdkit.Chem.{name}")
        value = target(mol, *arguments, *args, **options)
        return value[int(item)] if item and value is not None else value

    return call


def _of_whole_molecules(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """RDKit takes a wildcard atom for nothing at all, and would give the value of the rest."""

    def call(mol: Any) -> Any:
        suspect = mol.GetNumAtoms() != mol.GetNumHeavyAtoms()  # a wildcard is no heavy atom
        return None if suspect and not all(atom.GetAtomicNum() for atom in mol.GetAtoms()) else function(mol)

    return call
