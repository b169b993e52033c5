"""A role is a function from what it is shown to what it adds."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from chemproto.answers import Answer
from chemproto.harness.arm import Arm, Policy
from chemproto.harness.state import Kind, Note, State

# Given the trial and the role's view. A plain string is evidence, and the last evidence of a trial is its reply.
Output = str | Answer | dict[str, Any] | Sequence[Note]
Work = Callable[[Any, State], Output | Awaitable[Output]]


@dataclass(frozen=True)
class Role:
    name: str
    work: Work
    sees: tuple[Kind, ...]
    calls: Callable[[Arm], int]  # the most model calls that it makes in a trial with no fault
    on_fault: Policy
    stand_in: Work  # takes over, with no model, when the role is left out or falls back
    long: bool  # it may read and write as much as the whole table


def role(
    name: str | None = None,
    *,
    sees: Sequence[Kind] = (),
    calls: int | Callable[[Arm], int] = 1,
    on_fault: Policy = "end",
    stand_in: Work = lambda trial, view: (),
    long: bool = False,
) -> Callable[[Work], Role]:
    """Make a role of a function. It is named after the function unless `name` is given."""

    def declare(work: Work) -> Role:
        count = calls if callable(calls) else lambda arm: calls
        return Role(name or work.__name__, work, tuple(sees), count, on_fault, stand_in, long)

    return declare
