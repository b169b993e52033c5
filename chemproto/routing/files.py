"""Labelled sets: `routes.jsonl` and `queries.jsonl`."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chemproto.errors import InputError, unknown
from chemproto.routing.routes import Route


@dataclass(frozen=True)
class Query:
    text: str
    routes: tuple[str, ...]  # none: out of scope; several: several intents


@dataclass(frozen=True)
class _Line:
    place: str
    record: dict[str, Any]

    def text(self, key: str, *, required: bool = False) -> str:
        value = self.record.get(key)
        if value is None and not required:
            return ""
        if not isinstance(value, str) or (required and not value.strip()):
            raise InputError(f"{self.place}: {key!r} must be text in double quotes")
        return value.encode(errors="replace").decode()

    def texts(self, key: str, *, required: bool = False) -> tuple[str, ...]:
        values = self.record.get(key)
        if values is None and not required:
            return ()
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise InputError(f'{self.place}: {key!r} must be a list of texts, such as ["one", "two"] or []')
        return tuple(dict.fromkeys(value.encode(errors="replace").decode() for value in values))


def _lines(path: Path) -> Iterator[_Line]:
    try:
        lines = [(n, line) for n, line in enumerate(path.read_text("utf-8-sig").split("\n"), 1) if line.strip()]
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); check the path") from error
    except UnicodeError as error:
        raise InputError(f"{path}: is not UTF-8 text; save it as UTF-8") from error
    if not lines:
        raise InputError(f"{path}: is empty; write one JSON object a line")
    for number, line in lines:
        place = f"{path}, line {number}"
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too large or too deep")
            raise InputError(f"{place}: is not JSON ({cause}); write one JSON object a line") from error
        if not isinstance(record, dict):
            raise InputError(f"{place}: is not a JSON object; write one a line")
        yield _Line(place, record)


def read_routes(path: Path) -> list[Route]:
    routes: dict[str, Route] = {}
    for line in _lines(path):
        name = line.text("name", required=True)
        if name in routes:
            raise InputError(f"{line.place}: a second route is named {name!r}; rename it or merge the two")
        routes[name] = Route(
            name, line.text("group"), line.text("description"), line.texts("examples"), line.texts("aliases")
        )
    return list(routes.values())


def read_queries(path: Path, names: Collection[str]) -> list[Query]:
    """The file's queries, each labelled with routes among `names`."""
    queries = []
    for line in _lines(path):
        query = Query(line.text("query", required=True), line.texts("routes", required=True))
        for name in query.routes:
            if name not in names:
                raise InputError(f"{line.place}: {unknown('route', name, names)}")
        queries.append(query)
    return queries
