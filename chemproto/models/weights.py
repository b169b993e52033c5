"""From a model's name to a GGUF file on disk. Once that is cached, nothing here touches the network."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx2
import huggingface_hub as hub
from filelock import FileLock
from huggingface_hub.errors import HfHubHTTPError, HFValidationError

from chemproto.errors import InputError
from chemproto.models.failures import EndpointUnusable
from chemproto.models.spec import HUB_REFERENCE, TIERS, gguf_file
from chemproto.paths import cache, replacing

USUAL_GGUF, USUAL_CONVERSION = "Q4_K_M", "Q8_0"
COMPANION = re.compile(r"mmproj|(^|/)mtp-")  # a vision projector or a draft head, which is not the model


class Weights(NamedTuple):
    path: str
    converted: bool = False
    repository: str | None = None
    revision: str | None = None
    architecture: str = "llama"  # of a converted model

    @property
    def name(self) -> str:
        """The model's own name, with its quantisation: `SmolLM3-3B-Q4_0`."""
        stem = Path(self.path).stem
        return stem.partition("--")[2].replace("--", "-") if self.converted else stem


def find_weights(model: str) -> Weights:
    if model in TIERS:
        return _cached(TIERS[model].repository, TIERS[model].quantisation)
    if path := gguf_file(model):
        return Weights(str(path.resolve()))
    if not (reference := HUB_REFERENCE.fullmatch(model)):
        raise InputError(f"{model}: neither a GGUF file's path nor a hub reference (OWNER/NAME)")
    return _cached(reference["repository"], reference["choice"])


def hub_file(repository: str, name: str) -> Path:
    cached = hub.try_to_load_from_cache(repository, name)
    with _hub_errors(repository):
        return Path(cached if isinstance(cached, str) else hub.hf_hub_download(repository, name))


def _cached(repository: str, choice: str | None) -> Weights:
    stem = quote(f"{repository}/{choice or 'default'}".replace("/", "--"))
    record, target, lock = (cache("models") / f"{stem}.{suffix}" for suffix in ("json", "gguf", "lock"))
    with FileLock(lock):  # a second process waits for the first one's file
        if record.exists() and Path((known := Weights(**json.loads(record.read_bytes()))).path).exists():
            return known
        with _hub_errors(repository):
            weights = _fetch(repository, choice, target)
        with replacing(record) as draft:
            draft.write_text(json.dumps(weights._asdict()), encoding="utf-8")
        return weights


def _fetch(repository: str, choice: str | None, target: Path) -> Weights:
    from chemproto.models.convert import check_convertible, convert

    info = hub.model_info(repository)
    files = [sibling.rfilename for sibling in info.siblings or []]
    ggufs = sorted(name for name in files if name.endswith(".gguf") and not COMPANION.search(name))
    print(f"Fetching {repository}; this happens once.", file=sys.stderr)
    if ggufs:
        wanted = [name for name in ggufs if (choice or USUAL_GGUF).lower() in name.lower()]
        if not wanted and (choice or len(ggufs) > 1):
            raise InputError(f"{repository}: name one of its files as {repository}/FILE: {', '.join(ggufs)}")
        name = min(wanted or ggufs, key=len)
        shards = name.replace("-00001-of-", "-*-of-")
        return Weights(str(Path(_download(repository, [shards])) / name), False, repository, info.sha)
    quantisation = (choice or USUAL_CONVERSION).upper()
    check_convertible(repository, _download(repository, ["config.json", "tokenizer.json"]), quantisation)
    architecture = convert(_download(repository, ["model*.safetensors"]), target, quantisation)
    return Weights(str(target), True, repository, info.sha, architecture)


def _download(repository: str, patterns: list[str]) -> Path:
    folder: Any = hub.snapshot_download(repository, allow_patterns=patterns)
    return Path(folder)


@contextmanager
def _hub_errors(repository: str) -> Iterator[None]:
    try:
        yield
    except (OSError, httpx2.HTTPError, HFValidationError) as error:
        missing = isinstance(error, HfHubHTTPError) and error.response.status_code in (401, 403, 404)
        if missing or isinstance(error, HFValidationError):
            raise InputError(
                f"{repository}: no such file, and no public model of that name on the hub; "
                "for a hosted model, add --base-url URL"
            ) from None
        cause = str(error).strip().partition("\n")[0]
        raise EndpointUnusable(f"cannot fetch {repository}: {cause}; check the network and the disk") from None
