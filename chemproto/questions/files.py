"""Reading question files: YAML, JSON Lines or a sheet. Only a pinned answer's values are read as other than text."""

import json
import math
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ConfigDict
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, SequenceNode

from chemproto.answers import Answer
from chemproto.errors import InputError, located
from chemproto.molecules import read_sheet, read_text
from chemproto.questions.text import checked_question
from chemproto.terminal import notice
from chemproto.validation import Strict, syntax_fix, validate

YAML_SUFFIXES, LINES_SUFFIXES, SHEET_SUFFIXES = (".yaml", ".yml"), (".jsonl", ".ndjson"), (".csv", ".tsv", ".xlsx")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Entry(Strict):
    """One question. It needs `plan` or `expected`; if it has both, they must agree."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    question: str
    """The English text."""
    id: str | None = None
    """Unique in the file. By default `q` and the question's place."""
    kind: str | None = None
    """Reports group by it."""
    molecules: str | None = None
    """A file beside this one, in ../data/, or among the shipped sets."""
    plan: str | None = None
    """The reference plan, such as `filter(tpsa < 90)`."""
    expected: dict[str, Any] | None = None
    """A pinned answer, such as `{number: 14}`."""


def read_entries(path: Path) -> list[tuple[int, Entry]]:
    """The questions, each with its id and the line on which it starts."""
    entries: list[tuple[int, Entry]] = []
    lines_by_id: dict[str, int] = {}
    for line, data in _records(path):
        with located(f"{path}, line {line}"):
            entry = _entry(data, f"q{len(entries) + 1}")
            if entry.id in lines_by_id:
                raise InputError(f"the id {entry.id!r} is taken by line {lines_by_id[str(entry.id)]}; change one")
        lines_by_id[str(entry.id)] = line
        entries.append((line, entry))
    if not entries:
        raise InputError(f"{path}: no questions here; add one with the keys `question` and `plan`")
    return entries


def sheet_header(rows: list[list[str]], path: Path) -> tuple[int, list[str]]:
    """The place of the header row, below any title, and its keys."""
    for place, row in enumerate(rows):
        if "question" in (keys := [cell.strip().lower() for cell in row]):
            return place, keys
    raise InputError(f"{path}: no column is headed `question`; add a header row such as question,plan")


def _entry(data: object, default_id: str) -> Entry:
    if not isinstance(data, dict):
        raise InputError("a question has the keys `question` and `plan` or `expected`")
    given = {key: value.strip() if isinstance(value, str) else value for key, value in data.items()}
    for key in given.keys() & Entry.model_fields.keys() - {"question"}:
        if given[key] in (None, "") or (key != "id" and given[key] in ("null", "~")):
            del given[key]
    if isinstance(given.get("expected"), str):
        given["expected"] = _yaml_cell(given["expected"])
    entry = validate(Entry, {"id": default_id, **given})
    checked_question(entry.question)
    if entry.expected is None:
        if entry.plan is None:
            raise InputError("the question has no answer; add `plan` or `expected`")
        return entry
    return entry.model_copy(update={"expected": Answer.from_json(_typed(entry.expected)).to_json()})


def _records(path: Path) -> Iterator[tuple[int, object]]:
    suffix = path.suffix.lower()
    if suffix in (*YAML_SUFFIXES, ".json"):
        return _yaml_records(path)
    if suffix in LINES_SUFFIXES:
        return _json_records(path)
    if suffix in SHEET_SUFFIXES:
        return _sheet_records(path)
    raise InputError(f"{path}: a question file ends in .yaml, .jsonl, .csv, .tsv or .xlsx")


def _yaml_records(path: Path) -> Iterator[tuple[int, object]]:
    # The base loader types nothing, so a molecule named `no` or `1e3` keeps its name.
    yaml, text = YAML(typ="base", pure=True), read_text(path)
    try:
        root = yaml.compose(text)
        if root is not None and not isinstance(root, SequenceNode):
            raise InputError(f"{path}: the file must be a list; start each question with `- question:`")
        for node in root.value if root else ():
            for key, value in node.value if isinstance(node, MappingNode) else ():
                if key.value == "question" and _cut_by_comment(value, text):
                    raise InputError(
                        f"{path}, line {key.start_mark.line + 1}: `#` starts a comment; quote the question"
                    )
            yield node.start_mark.line + 1, yaml.constructor.construct_document(node)
    except (YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        fix = syntax_fix(text, "indent with spaces, and quote text that has `: `")
        raise InputError(f"{place}: not valid YAML ({problem}); {fix}") from None


def _cut_by_comment(node: Any, text: str) -> bool:
    """Whether a comment cuts the value short: YAML reads "What is the # of rings?" as "What is the"."""
    unfinished = isinstance(node.value, str) and not node.style and not node.value.endswith(("?", ".", "!"))
    return unfinished and bool(re.compile(r"[ \t]+#").match(text, node.end_mark.index))


def _json_records(path: Path) -> Iterator[tuple[int, object]]:
    for line, text in enumerate(read_text(path).split("\n"), 1):
        if text.strip():
            try:
                yield line, json.loads(text)
            except (ValueError, RecursionError) as error:
                problem = getattr(error, "msg", error)
                raise InputError(f"{path}, line {line}: not valid JSON ({problem}); write one object a line") from None


def _sheet_records(path: Path) -> Iterator[tuple[int, object]]:
    rows = read_sheet(path)
    header, keys = sheet_header(rows, path)
    if repeated := [key for key in keys if key and keys.count(key) > 1]:
        raise InputError(f"{path}, line {header + 1}: two columns are headed {repeated[0]!r}; remove one")
    # A sheet often has columns of remarks. One whose heading is near a key's is a misspelling, and is refused.
    read = {key for key in keys if get_close_matches(key, Entry.model_fields)}
    if unread := [key for key in keys if key and key not in read]:
        notice(f"{path}: not reading the columns {', '.join(map(repr, unread))}")
    for line, row in enumerate(rows[header + 1 :], header + 2):
        if any(cell.strip() and not key for key, cell in zip([*keys, *[""] * len(row)], row, strict=False)):
            raise InputError(f"{path}, line {line}: a cell has no heading; quote cells that hold commas")
        cells = {key: cell for key, cell in zip(keys, row, strict=False) if key in read}
        if any(map(str.strip, cells.values())):
            yield line, cells


def _yaml_cell(text: str) -> object:
    try:
        data = YAML(typ="base", pure=True).load(text)
    except (YAMLError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise InputError(
            f"expected: {text!r:.60} names no shape; write it like {{number: 14}} or {{molecules: [a, b]}}"
        )
    return data


def _typed(answer: object, *, part: bool = False) -> object:
    """A pinned answer with each scalar in the type that its shape calls for."""
    if not isinstance(answer, dict) or len(answer) != 1:
        return answer
    [(shape, value)] = answer.items()
    match shape, value:
        case "parts", _ if part:
            raise InputError("parts cannot hold parts; list them side by side")
        case "parts", list():
            value = [_typed(item, part=True) for item in value]
        case "molecules" | "ranking", list():
            value = [str(name) if type(name) is int else name for name in value]
        case "values", dict():
            value = {name: _scalar(item) for name, item in value.items()}
        case "number" | "boolean" | "abstain", _:
            value = _scalar(value)
    return {shape: value}


def _scalar(value: object) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        raise InputError(f"{value} is not an answer; use {{abstain: true}} where there is none")
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"[-+]?\d{1,300}", value):
        return int(value)
    if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", value):
        return _scalar(float(value))
    return value if value == "NO" else _TRUTHS.get(value.lower(), value)  # NO is a formula
