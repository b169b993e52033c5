"""The library as a Markdown page."""

import re
from collections.abc import Sequence

from chemproto.operations.operation import Operation

ALIASES_SHOWN = 6


def reference_page(operations: Sequence[Operation]) -> str:
    groups: dict[str, list[Operation]] = {}
    for operation in operations:
        groups.setdefault(operation.group, []).append(operation)
    lines = [
        "# Operation reference",
        "",
        f"{len(operations)} operations, written out by `chemproto operations --markdown`. "
        "`chemproto operations NAME` shows all of an operation's aliases. "
        "[Operations](operations.md) gives the conventions, and how to add your own.",
        "",
        " · ".join(f"[{group}](#{group}) ({len(members)})" for group, members in groups.items()),
    ]
    for group, members in groups.items():
        lines += ["", f"## {group}", "", "| Operation | Definition | Unit | Also called |", "|---|---|---|---|"]
        lines += map(_row, members)
    return "\n".join(lines) + "\n"


def _row(operation: Operation) -> str:
    body = operation.smarts or operation.plan
    definition = _plain(operation.description) + (f" `{body}`" if body else "")
    aliases = _plain("; ".join(operation.aliases[:ALIASES_SHOWN]))
    cells = f"`{operation.signature}`", definition, _plain(operation.unit), aliases
    return "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells) + " |"


def _plain(text: str) -> str:
    return re.sub(r"[\\*`\[<]", r"\\\g<0>", text)
