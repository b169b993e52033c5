"""A run's folder: plain files that a crash cannot spoil and that later releases can open."""

import json
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, NoReturn

from filelock import FileLock, Timeout

from chemproto.errors import InputError
from chemproto.writing import write_file

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
QUESTIONS, MOLECULES = "questions.jsonl", "molecules.jsonl"
TRIALS, UNSCORED, SPANS = "trials.jsonl", "unscored.jsonl", "spans.jsonl"
ROUTING = "routing.jsonl"
LOCK = ".lock"

Record = dict[str, Any]

# A frame would show a missing one of these as "not reported", and leave its trial out of the means.
_COLUMNS = {
    TRIALS: {
        *("trial_id", "trace_id", "question_id", "kind", "arm", "protocol", "trial", "arguments_from", "status"),
        *("outcome", "score", "reply_score", "seconds", "concurrency", "plan", "error", "model_calls"),
        *("input_tokens", "output_tokens", "wire_bytes", "cost_usd"),
    },
    ROUTING: {"router", "size", "query_id", "top1", "top3", "margin", "declined", "ms", "wire_bytes"},
}


def question_key(record: Record) -> tuple[str, int | None]:
    """What a trial's row shares with its record in the questions file: the id and the sample's size."""
    return record["question_id" if "question_id" in record else "id"], record.get("sample")


class Stored(dict[str, Any]):
    """A JSON object from a run's folder. Asking for a key that it lacks raises an error that names the file."""

    __slots__ = ("place",)
    place: str

    def __missing__(self, key: str) -> NoReturn:
        raise InputError(f"{self.place}: the key {key!r} is missing; restore the file")


class RunFolder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser()

    @staticmethod
    def fresh(name: str) -> "RunFolder":
        """An unused place under `results/`."""
        stem = f"{name}-{datetime.now():%Y%m%d-%H%M%S}"
        places = (Path("results", f"{stem}-{number}" if number > 1 else stem) for number in count(1))
        return RunFolder(next(place for place in places if not place.exists()))

    @property
    def holds_run(self) -> bool:
        return (self.path / MANIFEST).is_file()

    def manifest(self) -> Record:
        if not self.holds_run:
            raise InputError(f"{self.path}: no {MANIFEST} here; give a folder that `chemproto run` wrote")
        manifest = _parse((self.path / MANIFEST).read_bytes(), str(self.path / MANIFEST))
        if "format_version" not in manifest:
            raise InputError(f"{self.path}: its {MANIFEST} is not one that `chemproto run` wrote; give another folder")
        if (version := manifest["format_version"]) != FORMAT_VERSION:
            raise InputError(f"{self.path}: its format is {version}, and this release reads {FORMAT_VERSION}; upgrade")
        return manifest

    def questions(self) -> list[Record]:
        questions = self.read(QUESTIONS)
        if not questions and self.trials():
            raise InputError(f"{self.path}: its {QUESTIONS} is missing; copy the whole of the run's folder")
        return questions

    def molecules(self) -> list[Record]:
        return self.read(MOLECULES)

    def trials(self) -> list[Record]:
        """Every attempt: first those that were lost, paused or stopped, then the scored ones (status `done`)."""
        return self.read(UNSCORED) + self.read(TRIALS)

    def spans(self) -> list[Record]:
        return self.read(SPANS)

    def read(self, name: str) -> list[Record]:
        """The records of one file, less a last line that a crash cut short."""
        path = self.path / name
        lines = _whole_lines(path.read_bytes()).splitlines() if path.is_file() else []
        needed = _COLUMNS.get(name, set())
        return [_parse(line, f"{path}, line {number}", needed) for number, line in enumerate(lines, 1) if line.strip()]

    def write_manifest(self, manifest: Mapping[str, Any]) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        write_file(self.path / MANIFEST, (json.dumps(manifest, indent=2) + "\n").encode())

    def write(self, name: str, records: Iterable[Mapping[str, Any]]) -> None:
        write_file(self.path / name, _lines(records))

    def append(self, name: str, records: Iterable[Mapping[str, Any]]) -> None:
        with (self.path / name).open("ab") as file:
            file.write(_lines(records))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep a second process from writing here. The lock is freed even if its process is killed."""
        self.require_folder()
        lock, is_new = FileLock(self.path / LOCK, blocking=False), not self.path.exists()
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise InputError(
                f"{self.path}: another run is writing here; wait for it, or choose another --out"
            ) from None
        except OSError as error:
            raise InputError(f"{self.path}: cannot write here ({error.strerror}); choose another --out") from None
        try:
            yield
        finally:
            if is_new and not self.holds_run:  # a run that never began leaves nothing behind
                with suppress(OSError):
                    (self.path / LOCK).unlink()
                    self.path.rmdir()
            lock.release()

    def require_folder(self) -> None:
        if self.path.is_file():
            raise InputError(f"{self.path} is a file; give --out a folder")

    def mend(self) -> None:
        """Cut off half-written lines, so that the next record starts a line of its own."""
        for path in (self.path / name for name in (TRIALS, UNSCORED, SPANS)):
            if path.is_file() and (content := path.read_bytes()) and not content.endswith(b"\n"):
                write_file(path, _whole_lines(content))


def _lines(records: Iterable[Mapping[str, Any]]) -> bytes:
    return "".join(json.dumps(record, default=str) + "\n" for record in records).encode()


def _whole_lines(content: bytes) -> bytes:
    """The content without a last line that was cut short. One that lacks only its line end is kept."""
    whole, end, last = content.rpartition(b"\n")
    try:
        json.loads(last)
    except ValueError:
        return whole + end
    return content + b"\n"


def _parse(content: bytes, place: str, needed: Set[str] = frozenset()) -> Record:
    def stored(pairs: Record) -> Stored:
        record = Stored(pairs)
        record.place = place
        return record

    try:
        record = json.loads(content, object_hook=stored)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: damaged ({error}); restore or remove it") from None
    if not isinstance(record, Stored):
        raise InputError(f"{place}: not a JSON object; restore or remove it")
    if missing := needed - record.keys():
        record.__missing__(min(missing))
    return record
