"""What `ask` gives back, and its forms: a dict, tables, a file and a notebook's page."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chemproto.answers import ABSTAIN
from chemproto.errors import InputError
from chemproto.grounding import Link, Reading
from chemproto.molecules import MoleculeSet, saving
from chemproto.operations import load_library
from chemproto.paths import shipped
from chemproto.plans import Evidence, Result, execute, parse
from chemproto.terminal import printable
from chemproto.wording import value_text

if TYPE_CHECKING:
    import pandas as pd

MOST_DRAWN = 30


@dataclass(frozen=True, repr=False)
class Response:
    molecules: MoleculeSet
    result: Result | None  # a prose protocol gives only its reply
    reply: str  # in the protocol's own words
    plan: str | None
    reason: str | None  # why it abstains
    seconds: float
    model_calls: int = 0
    wire_bytes: int = 0
    reading: Reading | None = None
    source: Path | None = None  # the file of molecules, which `save` never replaces

    @property
    def answer(self) -> dict[str, Any] | None:
        """One of the answer shapes, such as `{"molecules": [...]}`."""
        return self.result.answer.to_json() if self.result else None

    @property
    def abstains(self) -> bool:
        """Whether any part was declined."""
        return bool(self.result and ABSTAIN in self.result.answer.parts)

    @property
    def links(self) -> Sequence[Link]:
        return self.reading.links if self.reading else ()

    @property
    def notes(self) -> list[str]:
        remarks = self.reading.remarks if self.reading else ()
        aside = [f"Taken to add no condition: {', '.join(map(repr, remarks))}."] if remarks else []
        return [*aside, *self.molecules.notes, *(self.result.notes if self.result else ())]

    @property
    def tables(self) -> list[Evidence]:
        """For each ask that has any, the molecules and the values that decided it."""
        return [table for table in (self.result.tables if self.result else ()) if table.names]

    @property
    def frame(self) -> "pd.DataFrame":
        """The tables as one, with a row for each molecule."""
        import pandas as pd

        names, columns = self._merged()
        return pd.DataFrame({"name": names, **columns})

    def to_json(self) -> dict[str, Any]:
        counted = self.result or execute(parse("count(all)"), self.molecules, load_library())
        return {
            "answer": self.answer,
            "reply": self.reply,
            "plan": self.plan,
            "reason": self.reason,
            "links": [vars(link) for link in self.links],
            "notes": self.notes,
            "molecules": {"valid": counted.valid, "invalid": len(counted.invalid)},
            "invalid_records": [record._asdict() for record in counted.invalid],
            "seconds": self.seconds,
            "model_calls": self.model_calls,
            "wire_bytes": self.wire_bytes,
        }

    def save(self, path: str | Path) -> None:
        """Write the molecules with their file's columns and deciding values: CSV, XLSX or SDF; or draw: SVG or PNG."""
        if self.result is None:
            raise InputError(f"{path}: a prose protocol gives no table to write; leave out --out, or use a typed one")
        names, columns = self._merged()
        headings = {label: heading for table in self.tables for label, heading in table.headings.items()}
        own = self.molecules.measures.headings
        deciding = {
            headings.get(label) or (f"{label} (computed)" if label in own else label): values
            for label, values in columns.items()
        }
        saving.save(export_target(path, self.source), self.molecules, names, deciding)

    def __repr__(self) -> str:
        return printable("\n".join([self.reply, *([f"Plan: {self.plan}"] if self.plan else [])]))

    def _repr_html_(self) -> str:
        lines = [self.reply, *([f"Plan: {self.plan}"] if self.plan else []), *self.notes]
        first, *rest = (f'<p style="white-space: pre-line">{escape(line)}</p>' for line in lines)
        return "".join([first, *map(self._html_table, self.tables), "<small>", *rest, "</small>"])

    def _html_table(self, table: Evidence) -> str:
        from chemproto.molecules.drawings import picture

        rows = ["".join(f"<th>{escape(label)}</th>" for label in ("", "name", *headings_of(table)))]
        for name, *values in list(zip(table.names, *table.columns.values(), strict=True))[:MOST_DRAWN]:
            cells = "".join(f"<td>{escape(cell_text(value))}</td>" for value in (name, *values))
            rows.append(f"<td>{picture(self.molecules.structure_of(name))}</td>{cells}")
        hidden = len(table.names) - MOST_DRAWN
        more = f"<p>and {hidden:,} more, in <code>.frame</code></p>" if hidden > 0 else ""
        return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>{more}"

    def _merged(self) -> tuple[list[str], dict[str, list[Any]]]:
        cells: dict[str, dict[str, Any]] = {}
        for table in self.tables:
            for label, values in table.columns.items():
                cells.setdefault(label, {}).update(zip(table.names, values, strict=True))
        names = list(dict.fromkeys(name for table in self.tables for name in table.names))
        return names, {label: [column.get(name) for name in names] for label, column in cells.items()}


def source_file(molecules: object) -> Path | None:
    """The file that `read_molecules` reads for this argument, if it reads one."""
    if molecules is None:
        return shipped("datasets") / "thirty.csv"
    return Path(molecules).expanduser().absolute() if isinstance(molecules, str | os.PathLike) else None


def export_target(path: str | Path, source: Path | None) -> Path:
    """Where to write. It is of a known format, and is not the source under any name."""
    target = Path(path).expanduser()
    saving.format_of(target)
    with suppress(OSError):  # one of them does not exist
        if source and target.samefile(source):
            raise InputError(f"{path}: writing it would overwrite the molecules; choose another name")
    return target


def headings_of(table: Evidence) -> list[str]:
    return [table.headings.get(label, label) for label in table.columns]


def cell_text(value: object) -> str:
    return value_text(value, decimals=2, figures=3, padded=True)
