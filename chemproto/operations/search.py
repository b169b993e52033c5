"""Find operations by the words in their names, aliases and definitions."""

from collections.abc import Iterable

from chemproto.operations.operation import Operation
from chemproto.words import stems


def search(operations: Iterable[Operation], text: str) -> list[Operation]:
    """Those that hold every word, the closest first: called exactly that, then named with it, then described by it."""
    wanted = stems(text)
    found = [(closeness, each) for each in operations if (closeness := _closeness(each, wanted))]
    return [each for _, each in sorted(found, key=lambda pair: -pair[0])]


def _closeness(operation: Operation, wanted: list[str]) -> int:
    names = [stems(name) for name in (operation.name, *operation.aliases)]
    named = [word for name in names for word in name]
    described = stems(" ".join((operation.group, operation.description, *operation.high, *operation.low)))
    tests = wanted in names, _begin_words(wanted, named), _begin_words(wanted, named + described)
    return sum(tests)


def _begin_words(wanted: list[str], words: list[str]) -> bool:
    return all(any(word.startswith(start) for word in words) for start in wanted)
