"""`chemproto ask`."""

import json as jsonlib
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from chemproto import options
from chemproto.errors import InputError
from chemproto.terminal import say

if TYPE_CHECKING:
    from chemproto.asking.response import Response
    from chemproto.plans import Result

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
        out: Also write the molecules, with their file's columns and the deciding values, to this CSV, XLSX or SDF
            file; or draw them in this SVG or PNG file.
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
    yield from _answers(response.result, response.reply) if response.result else [response.reply]
    read = ", ".join(
        dict.fromkeys(f"{link.words} → {link.meaning}" for link in response.links if link.words != link.meaning)
    )
    facts = [("Plan", response.plan), ("Read", read), *(("Note", note) for note in response.notes)]
    yield "\n".join(f"{label}: {text}" for label, text in facts if text)


def _answers(result: "Result", reply: str) -> Iterator[str]:
    from chemproto.asking.response import headings_of

    parts = result.answer.parts
    asks = list(zip(reply.split("\n") if len(parts) > 1 else [reply], parts, result.tables, strict=False))
    # Several values of the same molecules make one table.
    for _, alike in groupby(
        asks, lambda ask: ask[2].names if ask[1].shape == "values" and not ask[1].by_group else ask[0]
    ):
        (line, part, table), *others = alike
        columns = {
            heading: cells
            for each in (table, *(ask[2] for ask in others))
            for heading, cells in zip(headings_of(each), each.columns.values(), strict=True)
        }
        if part.by_group and part.value:
            yield f"{len(part.value):,} groups. {part.caveat}".removesuffix(". ")
            yield _table({"group": list(part.value), part.unit or "value": list(part.value.values())})
        elif part.shape in ("molecules", "ranking", "values") and table.names:
            yield f"{len(table.names):,} of {result.valid:,} molecules. {part.caveat}".removesuffix(". ")
            yield _table({"name": table.names, **columns})
        elif part.shape == "boolean" and columns:
            yield from (line, _table({"name": table.names, **columns}))
        else:
            is_lookup = sum(each.shape != "abstain" for each in parts) > 1 and len(columns) == len(table.names) == 1
            yield f"{line} [{next(iter(columns))}]" if is_lookup else line


def _table(named: Mapping[str, Sequence[object]]) -> str:
    from chemproto.asking.response import cell_text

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
    hidden = max(map(len, named.values())) - MOST_ROWS
    return "\n".join(
        [*lines, *([f"and {hidden:,} more; --out FILE.csv or --json gives them all"] if hidden > 0 else [])]
    )
