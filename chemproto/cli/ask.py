"""`chemproto ask`."""

import json as jsonlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from chemproto import options
from chemproto.errors import InputError
from chemproto.terminal import say

if TYPE_CHECKING:
    from chemproto.asking.response import Response
    from chemproto.plans import Table

ABSTAINED = 3
MOST_ROWS = 50


def ask(
    question: str = "",
    /,
    *,
    plan: str | None = None,
    protocol: str = "grounded",
    out: Path | None = None,
    json: options.Json = False,
    molecules: options.Molecules = None,
    smiles_column: options.SmilesColumn = None,
    name_column: options.NameColumn = None,
    operations: options.Operations = (),
    library: options.Library = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    extra_body: options.ExtraBody = None,
    scheduler: options.Scheduler = None,
    no_cache: options.NoCache = False,
) -> int:
    """Answer one question about a set of molecules.

    Args:
        question: In English.
        plan: Run this plan as written, instead of reading a question.
        protocol: A protocol, or a Python file that defines one. Only `grounded` needs no model.
        out: Also write the molecules and their values to this CSV or SDF file.
    """
    from chemproto.asking import ask as asking
    from chemproto.asking.response import export_target, source_file
    from chemproto.models import ModelSpec
    from chemproto.models.spec import json_object

    if out:
        export_target(out, source_file(molecules))
    if (base_url or api_key_env) and not model:
        raise InputError("--base-url and --api-key-env need the model's name too; add --model NAME")
    with redirect_stdout(sys.stderr):  # what a user's operation prints is no part of the answer
        response = asking.ask(
            question,
            molecules,
            plan=plan,
            protocol=protocol,
            operations=operations,
            library=library or "all",
            smiles_column=smiles_column,
            name_column=name_column,
            model=ModelSpec(model or "local", base_url, api_key_env, json_object(extra_body or "{}")),
            cache=not no_cache,
            scheduler=scheduler,
        )
    if out and (response.tables or not response.abstains):
        response.save(out)
    say(jsonlib.dumps(response.to_json()) if json else "\n\n".join(filter(None, _paragraphs(response))))
    return ABSTAINED if response.abstains else 0


def _paragraphs(response: "Response") -> Iterator[str]:
    parts = response.result.answer.parts if response.result else []
    tables = response.result.tables if response.result else []
    lines = response.reply.split("\n") if len(parts) > 1 else [response.reply]
    for line, part, table in zip(lines, parts, tables, strict=False):
        is_listed = part.shape in ("molecules", "ranking", "values") and table.names
        yield f"{len(table.names):,} of {response.result and response.result.valid:,} molecules" if is_listed else line
        if is_listed or (part.shape == "boolean" and table.columns):
            yield _table(table)
    if not parts:
        yield response.reply
    read = ", ".join(
        dict.fromkeys(f"{link.words} → {link.meaning}" for link in response.links if link.words != link.meaning)
    )
    facts = [("Plan", response.plan), ("Read", read), *(("Note", note) for note in response.notes)]
    yield "\n".join(f"{label}: {text}" for label, text in facts if text)


def _table(table: "Table") -> str:
    from chemproto.asking.response import cell_text

    named: dict[str, Sequence[object]] = {"name": table.names, **table.columns}
    columns = [
        [
            label,
            *(
                repr(cell)[1:-1] if isinstance(cell, str) and not cell.isprintable() else cell_text(cell)
                for cell in cells[:MOST_ROWS]
            ),
        ]
        for label, cells in named.items()
    ]
    widths = [max(map(len, column)) for column in columns]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, values, widths[1:])]).rstrip()
        for name, *values in zip(*columns, strict=True)
    ]
    hidden = len(table.names) - MOST_ROWS
    return "\n".join(
        [*lines, *([f"and {hidden:,} more; --out FILE.csv or --json gives them all"] if hidden > 0 else [])]
    )
