"""Tool lists as vendors and spreadsheets write them."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemproto.errors import InputError
from chemproto.routing import Route, make_router
from chemproto.routing.files import Query, read_queries, read_routes

SCHEMA = {
    "type": "object",
    "properties": {
        "cityName": {"type": "string", "description": "Where to look"},
        "units": {"type": "array", "items": {"enum": ["celsius", "kelvin", 3]}},
    },
    "required": ["cityName"],
}
TOOL = {"name": "get_weather", "description": "The forecast."}
EXPECTED = Route("get_weather", "", "The forecast.", parameters="city Name: Where to look units: celsius kelvin")


@pytest.mark.parametrize(
    "written",
    [
        [{"type": "function", "function": {**TOOL, "parameters": SCHEMA}}],
        [{"type": "function", **TOOL, "parameters": SCHEMA, "strict": True}],
        {"model": "any", "messages": [], "tools": [{**TOOL, "input_schema": SCHEMA}]},
        {"functions": [{**TOOL, "parameters": SCHEMA}]},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [{**TOOL, "title": "Weather", "inputSchema": SCHEMA}]}},
    ],
    ids=["chat completions", "responses", "anthropic", "functions", "mcp"],
)
@pytest.mark.parametrize(("indent", "encoding"), [(None, "utf-8"), (2, "utf-16")])
def test_every_vendors_list_gives_the_same_route(written, indent, encoding, tmp_path):
    file = tmp_path / "tools.json"
    file.write_text(json.dumps(written, indent=indent), encoding=encoding)
    assert read_routes(file) == [EXPECTED]


def test_a_hosted_tool_is_named_by_its_type(tmp_path):
    (file := tmp_path / "tools.json").write_text('[{"type": "web_search"}]')
    assert read_routes(file) == [Route("web_search")]


def test_a_parameter_tells_two_tools_apart():
    routes = [
        Route("search_a", description="Search the records", parameters="isbn: The book's number author: Who wrote it"),
        Route("search_b", description="Search the records", parameters="plate: The car's registration make: Its maker"),
    ]
    router = make_router(None, routes)
    firsts = [router.route(query).candidates[0].name for query in ("look up a book by Austen", "look up this car")]
    assert firsts == ["search_a", "search_b"]


@pytest.mark.parametrize("separator", ",;\t")
def test_a_sheet(separator, tmp_path):
    rows = [
        "Our tools",
        "",
        "Tool Name|Owner|Category|Description|Example 1|Example 2",
        'order|Kim|stores|"Buy, or beg"|more THF|',
        "|||||",
    ]
    (file := tmp_path / "tools.csv").write_text("\r\n".join(rows).replace("|", separator), encoding="utf-8-sig")
    assert read_routes(file) == [Route("order", "stores", "Buy, or beg", ("more THF",))]


def test_a_sheet_of_queries(tmp_path):
    (file := tmp_path / "queries.csv").write_text("Query,Routes\nboth,a | b\nneither,\n")
    assert read_queries(file, "ab") == [Query("both", ("a", "b")), Query("neither", ())]


@given(st.lists(st.text('ab ,;"\t', min_size=1).map(str.strip), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_any_description_survives_a_sheet(tmp_path_factory, descriptions, separator):
    file = tmp_path_factory.mktemp("sheet") / "tools.csv"
    with file.open("w", newline="") as sheet:
        csv.writer(sheet, delimiter=separator).writerows([("name", "description"), *enumerate(descriptions)])
    assert [route.description for route in read_routes(file)] == descriptions


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "label,description\nx,y\n", "no column headed 'name'"),
        ("a.csv", "name,description\nx,Buy, or beg\n", "row 2: has more cells"),
        ("a.csv", "name,description\n,y\n", "row 2: 'name' is empty"),
        ("a.json", '[{"name": "a"},\n {"name": "b",}]', "line 2: is not JSON"),
        ("a.json", '{"tools": [{"description": "y"}]}', "item 1: 'name' must be text"),
        ("a.json", '{"tools": []}', "is empty"),
        ("a.json", "[" * 100_000, "too deep"),
    ],
    ids=range(7),
)
def test_a_faulty_list_names_the_place(name, text, message, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        read_routes(tmp_path / name)
