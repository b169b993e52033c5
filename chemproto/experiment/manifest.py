"""What a run records about itself, and whether a second run is the same experiment."""

import hashlib
import json
import os
import platform
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from chemproto.errors import InputError
from chemproto.experiment.folder import (
    FORMAT_VERSION,
    MOLECULES,
    QUESTIONS,
    ROUTING,
    SPANS,
    TRIALS,
    UNSCORED,
    Record,
    RunFolder,
)

# Raised whenever a change of prompts, scoring or routing makes new trials unlike stored ones.
METHOD_VERSION = 3
# These change no result, and raising a limit or mending a key is the very reason to resume.
_FREE_TO_CHANGE = re.compile(r"description|departures|limits|concurrency|models\..+\.(api_key_env|retries|deadline)")
_FILES = (QUESTIONS, MOLECULES, TRIALS, UNSCORED, SPANS, ROUTING, "report.html")


def new_manifest(name: str, kind: str, experiment: Mapping[str, Any], hashes: Mapping[str, Any]) -> Record:
    return {
        "format_version": FORMAT_VERSION,
        "method_version": METHOD_VERSION,
        "kind": kind,
        "name": name,
        "started": now(),
        "updated": now(),
        "versions": {"chemproto": version("chemproto"), "rdkit": version("rdkit"), "python": platform.python_version()},
        "hardware": {"cpu": _processor(), "cores": os.cpu_count(), "platform": platform.platform(terse=True)},
        "experiment": experiment,
        "hashes": hashes,
    }


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def earlier_run(folder: RunFolder, asked: Record) -> Record | None:
    """The manifest of this same experiment, if `--out` holds results of it. Any other content is refused."""
    folder.require_folder()
    if not folder.holds_run:
        if taken := [name for name in _FILES if (folder.path / name).exists()]:
            raise InputError(f"{folder.path} holds {taken[0]} but no run; choose another --out")
        return None
    stored = folder.manifest()
    if not folder.trials() and not (folder.path / ROUTING).is_file():
        return None
    if stored.get("method_version", 1) != METHOD_VERSION:
        raise InputError(
            f"{folder.path} was run by another release, whose prompts, operations and scoring differ, so its trials "
            "cannot be mixed with new ones; choose another --out (`chemproto report` still opens it)"
        )
    if changes := differences(stored, asked) if stored["kind"] == asked["kind"] else [f"a run of {stored['kind']}"]:
        raise InputError(
            f"{folder.path} holds a different experiment: {'; '.join(changes[:6])}. "
            "Run it as it was, or choose another --out"
        )
    return stored


def differences(stored: Record, asked: Record) -> list[str]:
    """Each way in which two manifests describe different experiments."""
    found = list(_changes("", _settings(stored), _settings(asked)))
    hashes = stored["hashes"]
    found += [f"the content of the {key}" for key, value in asked["hashes"].items() if hashes.get(key) != value]
    found += _changes("the version of RDKit", stored["versions"]["rdkit"], asked["versions"]["rdkit"])
    return found


def _settings(manifest: Record) -> Record:
    experiment = manifest["experiment"]
    return {**experiment, "arms": {arm["name"]: arm for arm in experiment.get("arms", ())}}


def _changes(place: str, was: object, asked: object) -> Iterator[str]:
    if was == asked or _FREE_TO_CHANGE.fullmatch(place):
        return
    if not (isinstance(was, dict) and isinstance(asked, dict)):
        yield f"{place} (was {json.dumps(was)}, now {json.dumps(asked)})"
    elif place in ("arms", "models") and was.keys() != asked.keys():
        yield from _changes(place, list(was), list(asked))
    else:
        for key in asked | was:
            yield from _changes(f"{place}.{key}" if place else key, was.get(key), asked.get(key))


def _processor() -> str:
    # On Linux `platform` knows only the architecture.
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text()) if info.is_file() else None
    return model[1] if model else platform.processor() or platform.machine()
