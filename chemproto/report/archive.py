"""The trials as the page holds them: a short index, and each whole row with its spans in compressed blocks."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from markupsafe import Markup

from chemproto.analysis.blame import blame
from chemproto.analysis.log import is_flawless, reply_losses, verdict
from chemproto.analysis.runs import Run
from chemproto.analysis.words import point_text
from chemproto.experiment.folder import Record, question_key
from chemproto.molecules import drawings

BLOCK_TRIALS = 200  # the page unpacks a block when the reader opens one of its trials
# Blame reads every handoff again, which would take most of a large report's time.
LARGE_RUN, BLAMED_IN_A_LARGE_RUN = 1000, 100
MOST_DRAWINGS = 300
INDEXED = ("trial_id", "arm", "trial", "reply_score")


class Archive(NamedTuple):
    """The index of the trials, their compressed blocks, and the drawings that these refer to."""

    listing: Record
    blocks: list[str]
    drawings: list[Markup]


class Gallery:
    """The drawings of a run's molecules, each made once."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._places: dict[str, int | None] = {}
        self.drawn: list[Markup] = []

    def place(self, molecules: str, name: str) -> int | None:
        structure = self._run.structures[molecules].get(name)
        if structure and structure not in self._places and len(self.drawn) < MOST_DRAWINGS:
            picture = drawings.drawing(structure)
            self._places[structure] = len(self.drawn) if picture else None
            self.drawn += [picture] if picture else []
        return self._places.get(structure or "")


def archive(run: Run) -> Archive:
    """The run's trials, the inexact ones first."""
    rows, gallery = sorted(run.rows, key=is_flawless), Gallery(run)
    with ThreadPoolExecutor(1) as pool:  # zlib works while the next block is made
        blocks = list(pool.map(_packed, _blocks(run, rows, gallery)))
    return Archive(_index(run, rows), blocks, gallery.drawn)


def _index(run: Run, rows: list[Record]) -> Record:
    """What the grid and the list show. A case is one question at one point of the sweep."""
    order = {key: place for place, key in enumerate(dict.fromkeys(key for key, _ in run.questions))}
    cases = {_case(run, row): row for row in rows}
    places = {case: place for place, case in enumerate(sorted(cases, key=lambda case: (order[case[0]], case[1])))}
    return {
        "arms": list(dict.fromkeys(row["arm"] for row in run.rows)),
        "cases": [
            {"id": ",".join([key, *(f"{axis}={value}" for axis, value in point)]), "at": point_text(point)}
            | {"text": run.questions[question_key(cases[key, point])]["question"]}
            for key, point in places
        ],
        "trials": [
            [places[_case(run, row)], verdict(row), *map(row.get, INDEXED), row["reply_outcome"] or row["status"]]
            for row in rows
        ],
        "block": BLOCK_TRIALS,
    }


def _case(run: Run, row: Record) -> tuple[str, tuple[tuple[str, object], ...]]:
    return row["question_id"], tuple((axis, row[axis]) for axis in run.axes)


def _blocks(run: Run, rows: list[Record], gallery: Gallery) -> Iterator[bytes]:
    """JSON Lines, a trial to a line. The spans are copied as they are stored, so nothing is cut."""
    blamed = len(rows) if len(rows) <= LARGE_RUN else BLAMED_IN_A_LARGE_RUN
    for start in range(0, len(rows), BLOCK_TRIALS):
        pieces = []
        for place, row in enumerate(rows[start : start + BLOCK_TRIALS], start):
            told = json.dumps({"row": row, **_losses(run, row, gallery, place < blamed)}).encode()
            pieces += [b"[", told, b",[", b",".join(run.span_lines[row["trace_id"]].values()), b"]]\n"]
        yield b"".join(pieces)


def _losses(run: Run, row: Record, gallery: Gallery, blamed: bool) -> Record:
    """Who lost what. `blame` is None where it was not worked out."""
    if is_flawless(row) or row["status"] != "done":
        return {"blame": [], "lost": []}
    molecules = run.question(row)["molecules"]
    dropped, added = reply_losses(run, row)
    changes = {"dropped": dropped, "added": added}
    changes |= {f"{key} by the result": sorted({*row[key]} - {*changes[key]}) for key in changes}
    return {
        "blame": blame(run, row) if blamed else None,
        "lost": [[change, name, gallery.place(molecules, name)] for change, names in changes.items() for name in names],
    }


def _packed(block: bytes) -> str:
    return b64encode(gzip.compress(block, 1, mtime=0)).decode()
