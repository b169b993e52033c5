"""Users' SMARTS groups and named plans, from a YAML list."""

from functools import partial
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from chemproto.errors import InputError
from chemproto.molecules import parse_structure, read_text
from chemproto.operations.chemistry import patterns, queries
from chemproto.operations.entries import KEYS, Entry, check_keys, operation_of, text
from chemproto.operations.operation import Operation
from chemproto.operations.signatures import USER_GROUP
from chemproto.paths import digest_of


def read_yaml_operations(path: Path) -> list[Operation]:
    try:
        # The base loader keeps every scalar as text, so that the SMARTS `NO` does not become false.
        entries = YAML(typ="base").load(read_text(path))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or "this is not YAML"
        raise InputError(f"{path}{place}: {problem}; put quotes around a SMARTS or a plan") from error
    if not entries or not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise InputError(f"{path}: expected a list of operations, each starting with '- name:'")
    operations, source = [], digest_of(path, Path(patterns.__file__), Path(queries.__file__))
    for number, entry in enumerate(entries, 1):
        try:
            operations.append(_operation(entry, source))
        except InputError as error:
            raise InputError(f"{path}, operation {entry.get('name') or number!r}: {error}") from error
    return operations


def _operation(entry: Entry, source: str) -> Operation:
    check_keys(entry, KEYS)
    if not (smarts := text(entry, "smarts")):
        return operation_of(entry, USER_GROUP, source, None)
    queries.read_query(smarts)
    for key, wanted in (("match", True), ("near_miss", False)):
        if key in entry and _matches(smarts, text(entry, key)) != wanted:
            raise InputError(f"its pattern {'misses' if wanted else 'matches'} its {key}, {entry[key]}")
    return operation_of(entry, USER_GROUP, source, partial(patterns.substructure, pattern=smarts))


def _matches(smarts: str, smiles: str) -> bool:
    try:
        return patterns.substructure(parse_structure(smiles), smarts) > 0
    except ValueError as error:
        raise InputError(f"{smiles!r} is not a structure ({error})") from error
