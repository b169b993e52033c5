"""Writing answers into a question file's `expected`, and leaving the rest of it as it is."""

import csv
import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import ScalarNode

from chemproto.answers import Answer
from chemproto.errors import InputError
from chemproto.molecules import read_sheet, read_text
from chemproto.paths import replacing
from chemproto.questions.files import LINES_SUFFIXES, YAML_SUFFIXES, read_entries, sheet_header

Pins = Mapping[int, dict[str, Any]]  # by the line on which the question starts


def pin(path: Path, answers: Mapping[str, Answer]) -> int:
    """Pin the answers, given by question id, of the questions that have a plan. Gives the number that changed."""
    entries = read_entries(path)
    if len(dict(entries)) < len(entries):
        raise InputError(f"{path}: two questions share a line; to pin answers, give each its own")
    pins = {
        line: answer
        for line, entry in entries
        if entry.plan and entry.expected != (answer := answers[str(entry.id)].to_json())
    }
    suffix = path.suffix.lower()
    if suffix in YAML_SUFFIXES:
        text = _pin_yaml(read_text(path), pins)
    elif suffix in LINES_SUFFIXES:
        text = _pin_lines(read_text(path), pins)
    elif suffix in (".csv", ".tsv"):
        text = _pin_sheet(path, pins)
    else:
        raise InputError(f"{path}: answers can be pinned in .yaml, .jsonl, .csv and .tsv files; save it as one")
    if pins:
        with replacing(path) as draft:
            draft.write_bytes(text.encode())
    return len(pins)


def _pin_yaml(text: str, pins: Pins) -> str:
    """Edit the text itself: writing the parsed file out again would reflow it."""
    for node in reversed(YAML(typ="base", pure=True).compose(text).value):
        if (answer := pins.get(node.start_mark.line + 1)) is None:
            continue
        pair = f'"expected": {_json(answer)}' if node.flow_style else f"expected: {_json(answer)}"
        pairs = {key.value: (key, value) for key, value in node.value}
        if "expected" in pairs:
            key, value = pairs["expected"]
            start, end = key.start_mark.index, _end(value, text)
        else:
            key, value = node.value[-1]
            start = end = _end(value, text)
            if node.flow_style:
                pair = f", {pair}"
            else:
                start = end = (text + "\n").index("\n", end)
                pair = f"\n{' ' * key.start_mark.column}{pair}"
        text = text[:start] + pair + text[end:]
    return text


def _end(node: Any, text: str) -> int:
    """Where a value's own text ends. A block's mark lies beyond the comments and blank lines after it."""
    if isinstance(node, ScalarNode) or node.flow_style:
        return len(text[: node.end_mark.index].rstrip())
    last = node.value[-1]
    return _end(last[1] if isinstance(last, tuple) else last, text)


def _pin_lines(text: str, pins: Pins) -> str:
    lines = text.split("\n")
    for line, answer in pins.items():
        lines[line - 1] = _json({**json.loads(lines[line - 1]), "expected": answer})
    return "\n".join(lines)


def _pin_sheet(path: Path, pins: Pins) -> str:
    rows = read_sheet(path)
    header, keys = sheet_header(rows, path)
    column = [*keys, "expected"].index("expected")
    for place, cell in {header: "expected", **{line - 1: _json(answer) for line, answer in pins.items()}}.items():
        row = rows[place]
        rows[place] = [*row[:column], *[""] * (column - len(row)), cell, *row[column + 1 :]]
    sheet = io.StringIO()
    csv.writer(sheet, dialect="excel-tab" if path.suffix.lower() == ".tsv" else "excel").writerows(rows)
    return "\ufeff" + sheet.getvalue()  # the mark tells a spreadsheet that this is UTF-8


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)
