"""Seeded questions with plans, for any molecules and library."""

import json
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from chemproto.errors import InputError
from chemproto.plans import operations_in, parse
from chemproto.questions.files import LINES_SUFFIXES, YAML_SUFFIXES, Entry, read_entries
from chemproto.questions.generation import column_asks, plain_asks, structure_asks
from chemproto.questions.generation.drawing import Draw, Drawn, Unfit
from chemproto.questions.generation.subjects import Material
from chemproto.terminal import notice
from chemproto.writing import write_file

__all__ = ["Material", "check_target", "generate", "write_questions"]

LABEL = "generated"
MOST_QUESTIONS = 100_000
TRIES = 200  # draws in a row that give nothing new, before a kind counts as used up
SPARING_TRIES, SPARING_QUESTIONS = 3, 3
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")  # JSON allows them in a string; YAML does not

Kind = Callable[[Draw], Drawn]


def generate(material: Material, count: int, seed: int, molecules: str) -> list[Entry]:
    """`count` different questions, the kinds taking turns. `molecules` is how they name their file."""
    if not 0 < count <= MOST_QUESTIONS:
        raise InputError(f"--count is {count}; give a number from 1 to {MOST_QUESTIONS:,}")
    draw = Draw(material, seed)
    drawn = list(islice(_questions(draw), count))
    if len(drawn) < count:
        raise InputError(
            f"{material.molecules.source} and this library gave only {len(drawn):,} different questions; "
            "lower --count, or add molecules or operations"
        )
    if draw.due:
        notice(f"No question uses {', '.join(sorted(draw.due))}: too few questions, equal values or a text parameter")
    return [
        Entry(id=f"g{number}", kind=f"{LABEL} {kind}", molecules=molecules, **each._asdict())
        for number, (kind, each) in enumerate(drawn, 1)
    ]


def _questions(draw: Draw) -> Iterator[tuple[str, Drawn]]:
    sparing: tuple[Kind, ...] = structure_asks.SPARING_KINDS
    turns: deque[Kind] = deque((*plain_asks.KINDS, *column_asks.KINDS, *structure_asks.KINDS, *sparing))
    if any(operation.plan for operation in draw.material.own):
        turns.appendleft(structure_asks.named_plan)
    if len(draw.subjects) > len(turns):  # there is plenty else to ask, and these are slow
        sparing += (structure_asks.named_plan,)
    seen: set[str] = set()
    made: Counter[Kind] = Counter()
    while turns:
        kind = turns.popleft()
        own = kind is structure_asks.named_plan and draw.due
        is_sparing = kind in sparing and not own
        if not (drawn := _new(kind, draw, seen, SPARING_TRIES if is_sparing else TRIES)):
            continue
        seen.add(drawn.question)
        made[kind] += 1
        if draw.due:
            draw.due -= set(operations_in(parse(drawn.plan), draw.material.library))
        if not is_sparing or made[kind] < SPARING_QUESTIONS:
            turns.append(kind)
        yield kind.__name__.replace("_", " "), drawn


def _new(kind: Kind, draw: Draw, seen: set[str], tries: int) -> Drawn | None:
    for _ in range(tries):
        with suppress(Unfit):
            if (drawn := kind(draw)).question not in seen:
                return drawn
    return None


def check_target(path: Path) -> None:
    """Refuse a path of the wrong kind, or a file that holds anything but generated questions."""
    if path.suffix.lower() not in (*YAML_SUFFIXES, *LINES_SUFFIXES):
        raise InputError(f"{path}: generated questions go into a .yaml or .jsonl file; change its ending")
    if path.is_file() and path.stat().st_size:
        with suppress(InputError):
            if all((entry.kind or "").startswith(LABEL) for _, entry in read_entries(path)):
                return
        raise InputError(f"{path} holds more than generated questions; choose another --out")


def write_questions(path: Path, entries: list[Entry]) -> None:
    records = [entry.model_dump(exclude_none=True) for entry in entries]
    if path.suffix.lower() in LINES_SUFFIXES:
        lines = list(map(_json, records))
    else:
        items = ("- " + "\n  ".join(f"{key}: {_json(value)}" for key, value in each.items()) for each in records)
        lines = [
            "# Made by `chemproto generate`. The wording comes from templates, and is plainer than people's.",
            *items,
        ]
    write_file(path, "".join(f"{line}\n" for line in lines).encode())


def _json(value: object) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
