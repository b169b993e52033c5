"""Routes and labelled queries, from our own files and from tool lists as OpenAI, Anthropic and MCP write them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from chemproto.errors import InputError, unknown
from chemproto.routing.records import Record, read_records
from chemproto.routing.routes import Route
from chemproto.words import spaced

# A sheet's headings, as stems.
ROUTE_HEADINGS = {
    **dict.fromkeys(("name", "tool", "tool name", "function", "function name", "route", "intent"), "name"),
    **dict.fromkeys(("description", "tool description", "summary", "purpose", "what it doe"), "description"),
    **dict.fromkeys(("group", "category", "domain", "server"), "group"),
    **dict.fromkeys(("example", "example query", "example request", "utterance"), "examples"),
    **dict.fromkeys(("alia", "aliase", "synonym"), "aliases"),
    **dict.fromkeys(("parameter", "param", "argument", "input"), "parameters"),
}
QUERY_HEADINGS = {
    **dict.fromkeys(("query", "question", "request", "utterance", "text"), "query"),
    **dict.fromkeys(("route", "tool", "expected", "expected tool", "intent", "label"), "routes"),
}
SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")  # OpenAI's, Anthropic's and MCP's
SCHEMA_DEPTH = 6


@dataclass(frozen=True)
class Query:
    text: str
    routes: tuple[str, ...]  # none: out of scope; several: several intents


def read_routes(path: Path) -> list[Route]:
    routes: dict[str, Route] = {}
    for record in map(_unwrapped, read_records(path, ROUTE_HEADINGS)):
        name = record.text("name", required=True)
        if name in routes:
            raise InputError(f"{record.place}: a second route is named {name!r}; rename it or merge the two")
        description = record.text("description") or record.text("title")
        said = (words for key in SCHEMA_KEYS for words in _schema_words(record.fields.get(key)))
        parameters = " ".join(" ".join(said).split()).encode(errors="replace").decode()
        routes[name] = Route(
            name, record.text("group"), description, record.texts("examples"), record.texts("aliases"), parameters
        )
    return list(routes.values())


def read_queries(path: Path, names: Collection[str]) -> list[Query]:
    """The file's queries, each labelled with routes among `names`."""
    queries = []
    for record in read_records(path, QUERY_HEADINGS):
        query = Query(record.text("query", required=True), record.texts("routes", required=True))
        for name in query.routes:
            if name not in names:
                raise InputError(f"{record.place}: {unknown('route', name, names)}")
        queries.append(query)
    return queries


def _unwrapped(record: Record) -> Record:
    """OpenAI puts a tool under the key that its `type` names, and gives its own hosted tools a type alone."""
    kind = record.fields.get("type", "function")
    if "name" in record.fields or not isinstance(kind, str):
        return record
    if isinstance(inner := record.fields.get(kind), dict):
        return replace(record, fields=record.fields | inner)
    return record if kind == "function" else replace(record, fields=record.fields | {"name": kind})


def _schema_words(schema: object, depth: int = 0) -> Iterator[str]:
    """The names, descriptions and choices in a JSON Schema, or a sheet's cell as it is."""
    if isinstance(schema, str):
        yield spaced(schema)
    elif depth < SCHEMA_DEPTH and isinstance(schema, list):
        for item in schema:
            yield from _schema_words(item, depth + 1)
    elif depth < SCHEMA_DEPTH and isinstance(schema, dict):
        if isinstance(description := schema.get("description"), str):
            yield description
        for key in ("enum", "items", "anyOf", "oneOf", "allOf"):
            yield from _schema_words(schema.get(key), depth + 1)
        for key in ("properties", "$defs"):
            for name, inner in schema[key].items() if isinstance(schema.get(key), dict) else ():
                yield f"{spaced(name)}:"
                yield from _schema_words(inner, depth + 1)
