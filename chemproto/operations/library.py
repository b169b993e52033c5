"""The registry: every operation by name, and which of them routers and planners are offered."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from chemproto.errors import InputError, unknown
from chemproto.operations.builtin import builtin_operations
from chemproto.operations.operation import Operation
from chemproto.operations.plugins import installed_operations, read_operations
from chemproto.words import Aliases

# The plan language's own words. An operation of such a name could never be called.
RESERVED = frozenset({
    "abs", "abstain", "activity", "all", "and", "asc", "at", "cluster", "column", "contains", "correlation", "count",
    "date", "defined", "desc", "descriptors", "distinct", "diverse", "duplicate", "false", "filter", "is", "log10",
    "max", "mean", "median", "min", "mode", "not", "or", "p_scale", "per", "percent", "percentile", "pick", "quantity",
    "rank", "sd", "smiles", "sum", "true", "unique", "values",
})  # fmt: skip


class Library(Mapping[str, Operation]):
    """All operations by name. `selection` narrows only what is `offered`, so a named plan still finds its parts.

    A user's operation replaces a built-in one of the same name, so that a growing catalogue breaks no one's file.
    """

    def __init__(self, selection: str | tuple[str, ...], files: tuple[Path, ...]) -> None:
        self.selection = selection
        self.files = files
        self._operations = {operation.name: operation for operation in builtin_operations()}
        self._origins = dict.fromkeys(RESERVED, "the plan language")  # names that a user's operation cannot take
        for origin, operations in installed_operations():
            self._add(operations, origin)
        asked_for = {name for path in files for name in self._add(read_operations(path), str(path))}
        groups = self._selected_groups()
        self.offered = tuple(each for each in self.values() if each.group in groups or each.name in asked_for)

    def __getitem__(self, name: str) -> Operation:
        return self._operations[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._operations)

    def __len__(self) -> int:
        return len(self._operations)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Library) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    @cached_property
    def digest(self) -> str:
        """Changes with any defining file, and with what is offered."""
        content = sorted({each.source for each in self.values()}), [each.name for each in self.offered]
        return hashlib.sha256(repr(content).encode()).hexdigest()[:16]

    def _add(self, operations: Sequence[Operation], origin: str) -> list[str]:
        claims = Aliases((phrase, each.name) for each in operations for phrase in (each.name, *each.aliases))
        # An alias has one owner. A user's word means the user's operation; one that two of theirs claim means neither.
        self._operations = {name: _without(each, claims) for name, each in self.items()}
        for operation in operations:
            name = operation.name
            if owner := self._origins.get(name):
                raise InputError(f"{origin}: operation {name!r} clashes with a name in {owner}; rename it")
            self._operations[name] = _without(operation, claims)
            self._origins[name] = origin
        return [operation.name for operation in operations]

    def _selected_groups(self) -> set[str]:
        known = {operation.group for operation in self.values()}
        chosen = {self.selection} if isinstance(self.selection, str) else set(self.selection)
        for group in sorted(chosen - known - {"all"}):
            raise unknown("library or group", group, ["all", *sorted(known)])
        return known if "all" in chosen else chosen


def load_library(selection: str | Iterable[str] = "all", files: Iterable[str | Path] = ()) -> Library:
    """`selection` is `all`, `study` or groups. The operations in `files` (Python or YAML) are always offered."""
    given = [selection] if isinstance(selection, str) else selection
    groups = tuple(group for text in given for group in text.replace(",", " ").split())
    if not groups:
        raise InputError("the library is empty; choose all, study or some groups")
    paths = tuple(dict.fromkeys(Path(file).resolve() for file in files))
    return Library(groups[0] if groups in (("all",), ("study",)) else groups, paths)


def _without(operation: Operation, claims: Aliases[str]) -> Operation:
    """The operation without the aliases that another one claims."""
    kept = tuple(alias for alias in operation.aliases if claims.owners(alias) in ([], [operation.name]))
    return operation if kept == operation.aliases else replace(operation, aliases=kept)
