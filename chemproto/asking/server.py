"""The library as three MCP tools: search the operations, run a plan, ask in English."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from threading import Lock
from typing import TYPE_CHECKING, Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from chemproto.asking.ask import ask as ask_question
from chemproto.errors import ChemprotoError, InputError, unknown
from chemproto.molecules import MoleculeSet
from chemproto.operations import Library
from chemproto.operations.search import search
from chemproto.plans.signatures import SIGNATURES, usage
from chemproto.questions.text import checked_question

if TYPE_CHECKING:
    from chemproto.routing import Router

LONGEST_ANSWER = 100_000  # characters; more would flood the agent's context
MOST_FOUND, MOST_COLUMNS = 50, 60
SHOWN = ("answer", "reply", "plan", "reason", "notes", "molecules")
READ_ONLY = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
LANGUAGE = f"""Run a plan on the molecules, and get its exact answer. For example:
filter(tpsa < 90 and lipinski_score == 4)
count(filter(logp > mean(logp)))
rank(mol_weight, desc, top=3)
at(qed, smiles("CCO")); values(logp, of=pick("a name", "another"))
Operations come from search_operations. Tests use < <= > >= == != and, or, not; values use + - * /.
Verbs: {", ".join(usage(name, slots) for name, (slots, _) in SIGNATURES.items())}."""


def make_server(sets: Mapping[str, MoleculeSet], library: Library, **settings: Any) -> MCPServer:
    """A server for these molecule sets, by name. No tool takes a path. `settings` are keywords of `ask`."""
    files = "\n".join(_described(name, molecules) for name, molecules in sets.items())
    server = MCPServer(
        "chemproto",
        instructions=f"Computes molecular properties with RDKit, on these files:\n{files}",
        version=version("chemproto"),
        log_level="WARNING",
    )
    which = f"Which of these files; by default the first.\n{files}"
    selection = library.selection if isinstance(library.selection, str) else ",".join(library.selection)
    settings |= {"library": selection, "operations": library.files}
    lock = Lock()

    @contextmanager
    def serving() -> Iterator[None]:
        """One call at a time, with our errors' messages passed on to the agent."""
        try:
            with lock:
                yield
        except ChemprotoError as error:
            raise ToolError(str(error)) from None

    def respond(name: str, **asked: Any) -> dict[str, Any]:
        with serving():
            if name and name not in sets:
                raise unknown("molecule file", name[:200], sets)
            molecules = sets[name or next(iter(sets))]
            whole = ask_question(molecules=molecules, **asked, **settings).to_json()
            if (length := len(json.dumps(whole["answer"]))) > LONGEST_ANSWER:
                raise InputError(f"the answer has {length:,} characters; ask for a count, a top few or a narrower set")
            return {key: whole[key] for key in SHOWN}

    @cache
    def router() -> "Router":
        from chemproto.routing import load_encoder, make_router, routes_of

        return make_router(None, routes_of(library.offered), load_encoder(None))

    @server.tool(annotations=READ_ONLY)
    def search_operations(query: str, limit: Annotated[int, Field(ge=1, le=MOST_FOUND)] = 10) -> dict[str, Any]:
        """Find operations to use in a plan, by a few words or a request. Gives their signatures and definitions."""
        with serving():
            found = search(library.offered, checked_question(query))
            found = found or [library[each.name] for each in router().route(query, limit).candidates]
        keys = "name", "signature", "group", "description", "unit"
        return {"operations": [{key: getattr(each, key) for key in keys} for each in found[:limit]]}

    @server.tool(description=LANGUAGE, annotations=READ_ONLY)
    def run_plan(plan: str, molecules: Annotated[str, Field(description=which)] = "") -> dict[str, Any]:
        return respond(molecules, plan=plan)

    @server.tool(annotations=READ_ONLY)
    def ask(question: str, molecules: Annotated[str, Field(description=which)] = "") -> dict[str, Any]:
        """Answer an English question about the molecules. Gives the plan that it ran, or the reason why it declined."""
        return respond(molecules, question=question)

    return server


def _described(name: str, molecules: MoleculeSet) -> str:
    columns = [measure.name for measure in molecules.measures][:MOST_COLUMNS]
    return f"{name}: {len(molecules):,} records" + (f", with the columns {json.dumps(columns)}" if columns else "")
