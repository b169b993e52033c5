"""Reads the built-in catalogue: one table a group, in `catalogue/`.

A table is a list of `key: value` records with a blank line between them. It is not YAML because every command reads
all of it, and a YAML parser would take a second. Nothing is imported or compiled until an operation is first called.
"""

import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast

from chemproto.operations.operation import Operation, Parameter, Type, digest_of

PACKAGE = Path(__file__).parent
OUR_FUNCTIONS = "chemproto.operations.chemistry"

Record = dict[str, list[str]]


@cache
def builtin_operations() -> tuple[Operation, ...]:
    tables = sorted((PACKAGE / "catalogue").glob("*.txt"))
    source = digest_of(*tables, *sorted(PACKAGE.rglob("*.py")))
    return tuple(_operation(record, table.stem, source) for table in tables for record in read_table(table))


def read_table(path: Path) -> Iterator[Record]:
    """Each record's values by key, as lists: a key may be repeated, or hold several values with ` | ` between."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        record: Record = {}
        for line in block.splitlines():
            if not line.startswith("#"):
                key, _, value = line.partition(": ")
                record.setdefault(key, []).extend(value.split(" | "))
        if record:
            yield record


def _operation(record: Record, group: str, source: str) -> Operation:
    def one(key: str, default: str = "") -> str:
        return record[key][0] if key in record else default

    function = None
    if "smarts" in record:
        function = _lazy(".patterns:count_matches", json.dumps(record["smarts"]))
    elif "function" in record:
        function = _lazy(one("function"), one("arguments", "[]"), one("item"))
    return Operation(
        name=one("name"),
        group=group,
        description=one("description"),
        returns=cast(Type, one("returns", "count")) if function else "plan",
        function=function,
        plan=one("plan"),
        parameters=tuple(map(_parameter, record.get("parameters", ()))),
        unit=one("unit"),
        aliases=tuple(record.get("aliases", ())),
        high=tuple(record.get("high", ())),
        low=tuple(record.get("low", ())),
        examples=tuple(record.get("example", ())),
        cost=float(one("cost", "0")),
        upper_bound=_lazy(one("upper_bound")) if "upper_bound" in record else None,
        source=source,
        needs_stereo="smarts" not in record and one("stereo") != "ignored",
        smarts=one("smarts"),
    )


def _parameter(text: str) -> Parameter:
    """`name type`, then the default in JSON if there is one."""
    name, kind, *default = text.split()
    return Parameter(name, cast(Type, kind), *map(json.loads, default))


def _lazy(name: str, arguments: str = "[]", item: str = "") -> Callable[..., Any]:
    """`module:function`, ours if it starts with a dot. `arguments` follow the molecule; `item` indexes the result."""
    target: Callable[..., Any] | None = None
    fixed: list[object] = []

    def call(mol: object, *args: object, **options: object) -> Any:
        nonlocal target, fixed
        if target is None:
            fixed = json.loads(arguments)
            target = resolve_name(OUR_FUNCTIONS + name if name.startswith(".") else f"rdkit.Chem.{name}")
        value = target(mol, *fixed, *args, **options)
        return value[int(item)] if item and value is not None else value

    return call
