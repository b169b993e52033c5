"""Where a pinned answer goes in the text of each kind of question file."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent, MappingStartEvent, ScalarEvent

from chemproto.errors import InputError

Pins = Mapping[int, str]  # the answer as JSON, by the line on which its question starts
_JSON_GAP = re.compile(r"[\s{:,]*")


class Edit(NamedTuple):
    """A replacement of the characters from `start` to `end` by `text`."""

    start: int
    end: int
    text: str


def yaml_edits(text: str, pins: Pins) -> list[Edit]:
    """The edits that pin answers in YAML. It reads events, since an alias's node has the place of its anchor."""
    events, edits = YAML(typ="base", pure=True).parse(text), []
    for opening in events:
        if not isinstance(opening, MappingStartEvent):
            continue
        pairs = []
        while not isinstance(key := next(events), CollectionEndEvent):
            pairs.append((key, _node(events)))
        if answer := pins.get(opening.start_mark.line + 1):
            edits.append(_yaml_edit(text, pairs, answer, opening.flow_style))
    return edits


def _node(events: Iterator[Any]) -> list[Any]:
    """The events of the next node."""
    taken, depth = [], 0
    for event in events:
        taken.append(event)
        depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
        if not depth:
            break
    return taken


def _yaml_edit(text: str, pairs: list[tuple[Any, list[Any]]], answer: str, is_flow: bool) -> Edit:
    pair = f'"expected": {answer}' if is_flow else f"expected: {answer}"
    for key, value in pairs:
        if getattr(key, "value", None) == "expected":
            start, end = key.start_mark.index, _end(text, key, value)
            scalars = (event for event in value if isinstance(event, ScalarEvent) and event.value)
            if text.count("#", start, end) > sum(event.value.count("#") for event in scalars):
                raise InputError(
                    f"line {key.start_mark.line + 1}: a new pin would drop the comments inside `expected`; "
                    f"move them above it, or write {answer:.200} by hand"
                )
            return Edit(start, end, pair)
    key, value = pairs[-1]
    end = _end(text, key, value)
    if is_flow:
        return Edit(end, end, f", {pair}")
    end = line_end if (line_end := text.find("\n", end)) >= 0 else len(text)
    return Edit(end, end, f"\n{' ' * key.start_mark.column}{pair}")


def _end(text: str, key: Any, value: list[Any]) -> int:
    """Where a value's text ends, ignoring the ends of blocks and empty values, whose marks lie beyond comments."""
    marks = [event.end_mark.index for event in value if event.end_mark.index > event.start_mark.index]
    end = int(marks[-1]) if marks else text.index(":", key.end_mark.index) + 1
    while text[end - 1].isspace():
        end -= 1
    return end


def lines_edits(text: str, pins: Pins) -> list[Edit]:
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    return [_json_edit(text, starts[line - 1], answer) for line, answer in pins.items()]


def _json_edit(text: str, end: int, answer: str) -> Edit:
    def after_gap(place: int) -> int:
        return gap.end() if (gap := _JSON_GAP.match(text, place)) else place

    decode = json.JSONDecoder().raw_decode
    while text[start := after_gap(end)] != "}":
        key, end = decode(text, start)
        start = end + len(text[end : after_gap(end)].partition("{")[0])
        _, end = decode(text, start)
        if key == "expected":
            return Edit(start, end, answer)
    return Edit(end, end, f', "expected": {answer}')


def sheet_edits(text: str, pins: Pins, header: int, keys: list[str]) -> list[Edit]:
    """The edits that pin answers in a sheet. `header` is the place of the row that holds `keys`."""
    for separator in "\t;,|":
        rows = _cells(text, separator)
        if header < len(rows) and len(rows[header]) == len(keys):
            break
    else:
        raise InputError("its cells cannot be told apart for pinning; save it as plain CSV")
    column = [*keys, "expected"].index("expected")
    cells = {line - 1: '"' + answer.replace('"', '""') + '"' for line, answer in pins.items()}
    if "expected" not in keys:  # the table stays rectangular
        cells = {place: "" for place in range(header, len(rows)) if len(rows[place]) == column} | cells
        cells[header] = "expected"
    edits = []
    for place, cell in sorted(cells.items()):
        row = rows[place]
        end = row[-1][1]
        lacking = column + 1 - len(row)
        edits.append(Edit(end, end, separator * lacking + cell) if lacking > 0 else Edit(*row[column], cell))
    return edits


def _cells(text: str, separator: str) -> list[list[tuple[int, int]]]:
    """The start and end of each cell, by row."""
    rows: list[list[tuple[int, int]]] = [[]]
    for found in re.finditer(rf'((?: *"(?:[^"]|"")*+")?[^{separator}\n]*)([{separator}\n]|\Z)', text):
        rows[-1].append(found.span(1))
        if not found[2]:
            break
        if found[2] == "\n":
            rows.append([])
    return rows
