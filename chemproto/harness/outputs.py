"""What a role returns, as notes."""

from collections.abc import Awaitable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from inspect import isawaitable
from typing import Any

from chemproto.answers import Answer
from chemproto.errors import InputError
from chemproto.harness.artifacts import Artifacts
from chemproto.harness.state import Note, TrialFailed
from chemproto.harness.template import word
from chemproto.molecules import MoleculeSet
from chemproto.plans import Result


def completed(output: Any) -> Any:
    """The output itself or, from an `async` function, what it comes to."""
    if not isawaitable(output):
        return output
    import asyncio

    async def awaited(pending: Awaitable[Any]) -> Any:
        return await pending

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:  # a notebook's loop, or that of an async protocol which hands off to an async role
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, awaited(output)).result()
    return asyncio.run(awaited(output))


def notes_of(output: object, role: str, artifacts: Artifacts, molecules: MoleculeSet) -> list[Note]:
    """Text is evidence. A typed answer goes by reference, and the template words it."""
    if isinstance(output, dict):
        try:
            output = Answer.from_json(output)
        except InputError as error:
            raise TrialFailed(f"the {role} returned no valid answer: {error}") from None
    if isinstance(output, Answer):
        result = Result(output, [], [], len(molecules), tabulate=list, validate=list)
        output = [artifacts.put(result), Note("evidence", word(output))]
    said = [Note("evidence", output)] if isinstance(output, str) else output
    if not isinstance(said, Sequence) or not all(isinstance(note, Note) for note in said):
        raise TrialFailed(
            f'the {role} returned {output!r:.60}; return a string, an answer such as {{"number": 3}}, or notes'
        )
    return [replace(note, source=role) for note in said]
