"""Writing answers into a question file's `expected`. Every other byte stays as it is."""

import io
import json
import re
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import redirect_stderr, suppress
from pathlib import Path
from typing import Any

from chemproto.answers import Answer
from chemproto.errors import InputError, located
from chemproto.molecules import read_sheet, read_text
from chemproto.questions.edits import Edit, lines_edits, sheet_edits, yaml_edits
from chemproto.questions.files import LINES_SUFFIXES, YAML_SUFFIXES, Entry, read_entries, sheet_header
from chemproto.scoring.scores import score
from chemproto.writing import writing

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "cp1252")  # none of them adds or drops a byte-order mark
_DROPPED = re.compile("\ufeff|(?<=\r)\n")  # by `read_text`


def pin(path: Path, answers: Mapping[str, Answer]) -> int:
    """Pin the answers, given by question id, of the questions that have a plan. Gives the number that changed."""
    suffix = path.suffix.lower()
    if suffix not in (*YAML_SUFFIXES, *LINES_SUFFIXES, ".csv", ".tsv"):
        raise InputError(f"{path}: answers can be pinned in .yaml, .jsonl, .csv and .tsv files; save it as one")
    entries = _entries(path)
    if len(dict(entries)) < len(entries):
        raise InputError(f"{path}: two questions share a line; to pin answers, give each its own")
    pins = {line: answers[str(entry.id)].to_json() for line, entry in entries if _is_stale(entry, answers)}
    if not pins:
        return 0

    text = read_text(path)
    stored, encoding = _as_stored(path, text)
    # A spreadsheet takes a file with no byte-order mark for one in its own code page.
    escaped = encoding == "cp1252" or (suffix in (".csv", ".tsv") and stored.isascii())
    written = {line: json.dumps(answer, ensure_ascii=escaped) for line, answer in pins.items()}
    with located(path):
        if suffix in YAML_SUFFIXES:
            edits = yaml_edits(text, written)
        elif suffix in LINES_SUFFIXES:
            edits = lines_edits(text, written)
        else:
            edits = sheet_edits(text, written, *sheet_header(read_sheet(path), path))
    with writing(path) as draft:
        draft.write_bytes(_edited(stored, edits).encode(encoding))
        if not _reads_as(draft, entries, pins):
            raise InputError(f"{path}: pinning would change more than the answers; write `expected` by hand")
    return len(pins)


def _entries(path: Path) -> list[tuple[int, Entry]]:
    with redirect_stderr(io.StringIO()):  # its notices were given when the file was checked
        return read_entries(path)


def _is_stale(entry: Entry, answers: Mapping[str, Answer]) -> bool:
    pinned = Answer.from_json(entry.expected) if entry.expected else None
    return bool(entry.plan) and score(pinned, answers[str(entry.id)]) < 1


def _as_stored(path: Path, text: str) -> tuple[str, str]:
    """The text with its own line ends and byte-order marks, and its encoding."""
    for encoding in _ENCODINGS:
        with suppress(UnicodeError):
            stored = path.read_bytes().decode(encoding)
            if _DROPPED.sub("", stored).replace("\r", "\n") == text:
                return stored, encoding
    raise InputError(f"{path}: pinning would change its encoding; save it as UTF-8 first")


def _edited(stored: str, edits: list[Edit]) -> str:
    dropped = [found.start() - count for count, found in enumerate(_DROPPED.finditer(stored))]
    line_end = found[0] if (found := re.search(r"\r\n?|\n", stored)) else "\n"
    pieces, done = [], 0
    for edit in edits:
        start, end = (place + bisect_right(dropped, place) for place in (edit.start, edit.end))
        pieces += [stored[done:start], edit.text.replace("\n", line_end)]
        done = end
    return "".join(pieces) + stored[done:]


def _reads_as(draft: Path, entries: list[tuple[int, Entry]], pins: Mapping[int, dict[str, Any]]) -> bool:
    wanted = [entry.model_copy(update={"expected": pins.get(line, entry.expected)}) for line, entry in entries]
    try:
        return [entry.model_dump() for _, entry in _entries(draft)] == [entry.model_dump() for entry in wanted]
    except InputError:
        return False
