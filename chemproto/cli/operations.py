"""`chemproto operations`: list or search the library."""

import json
import shutil
import textwrap
from dataclasses import asdict
from typing import Annotated

from cyclopts import Parameter

from chemproto import options
from chemproto.errors import InputError
from chemproto.operations import Operation, load_library
from chemproto.operations.reference import reference_page
from chemproto.operations.search import search
from chemproto.terminal import notice, say

Markdown = Annotated[bool, Parameter(negative=(), help="Print the reference page.")]
FIELDS = ("name", "group", "description", "returns", "unit", "aliases", "examples", "smarts", "plan")


def operations(
    *words: str,
    library: options.Library = None,
    operations: options.Operations = (),
    as_json: options.Json = False,
    markdown: Markdown = False,
) -> None:
    """List the operations, or those that WORDS name or describe."""
    if as_json and markdown:
        raise InputError("choose one of --json and --markdown")
    offered = load_library(library or "all", operations).offered
    text = " ".join(words)
    found = search(offered, text) if words else offered
    if not found:
        notice(f"No operation has the words {text!r}. `chemproto route` searches by meaning.")
    if as_json:
        say(json.dumps([_record(each) for each in found], indent=2))
    elif markdown:
        say(reference_page(found).removesuffix("\n"))
    elif words and found:
        say("\n\n".join(map(_in_full, found)))
    else:
        width = max((len(each.name) for each in found), default=0)
        for previous, each in zip((None, *found), found, strict=False):
            if previous is None or previous.group != each.group:
                say(each.group)
            say(f"  {each.name:{width}}  {each.description}")


def _record(operation: Operation) -> dict[str, object]:
    parameters = [asdict(parameter) for parameter in operation.parameters]
    return {field: getattr(operation, field) for field in FIELDS} | {"parameters": parameters}


def _in_full(operation: Operation) -> str:
    details = {
        "": operation.description,
        "Unit: ": operation.unit,
        "SMARTS: ": operation.smarts,
        "Plan: ": operation.plan,
        "Also called: ": "; ".join(operation.aliases),
    }
    wrapper = textwrap.TextWrapper(
        shutil.get_terminal_size().columns,
        initial_indent="  ",
        subsequent_indent="    ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    lines = [wrapper.fill(label + text) for label, text in details.items() if text]
    return "\n".join([f"{operation.signature}  [{operation.group}]", *lines])
