"""Serve a GGUF model on loopback for as long as a block lasts."""

import json
import os
import secrets
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import httpx2
from loky import cpu_count

from chemproto.errors import InputError
from chemproto.models.endpoint import Endpoint
from chemproto.models.failures import EndpointUnusable
from chemproto.models.tokens import chat_template
from chemproto.models.weights import find_weights

SERVER = Path(__file__).with_name("server.py")
PRIVATE = {"hostnames": ["127.0.0.1"], "port": 0, "ui": False, "endpoint_slots": False, "verbosity": 1}
# On a CPU, flash attention reads a prompt a little faster but writes much slower, and writing takes most of the time.
TUNING: dict[str, Any] = {"n_parallel": 1, "n_batch": 512, "n_ubatch": 512, "flash_attn_type": 0, "fit_params": False}
# Threads that spin while they wait all but stop decoding when other programs need the cores.
ENVIRONMENT = {"OMP_WAIT_POLICY": "PASSIVE"}
PREFIX_CACHE_MIB = 4096
MOST_THREADS = 512  # llama.cpp's own limit


@contextmanager
def serve(model: str, context: int, prefix_cache: bool) -> Iterator[tuple[Endpoint, dict[str, Any]]]:
    """The running server's endpoint, and what a manifest should say about it."""
    threads, weights, key = _threads(), find_weights(model), secrets.token_urlsafe(32)
    tuning = TUNING | {
        "n_ctx": context,
        "cpuparams.n_threads": threads,
        "cpuparams_batch.n_threads": threads,
        "cache_ram_mib": PREFIX_CACHE_MIB if prefix_cache else 0,  # saving prompts takes time, used or not
    }
    settings = PRIVATE | tuning | {"model.path": weights.path, "model_alias": [weights.name], "api_keys": [key]}
    if weights.converted:
        settings["chat_template"] = chat_template(weights.architecture)
    with _process(model, settings) as address:
        listing = httpx2.get(f"{address}/v1/models", headers={"Authorization": f"Bearer {key}"}, trust_env=False)
        loaded = listing.json()["data"][0]["meta"]
        served = {
            "name": weights.name,
            "parameters": loaded["n_params"],
            "runtime": f"xllamacpp {version('xllamacpp')}",
            "repository": weights.repository,
            "revision": weights.revision,
            "file": Path(weights.path).name,
            "file_bytes": Path(weights.path).stat().st_size,
            "context": loaded["n_ctx"],
            "settings": tuning,
        }
        yield Endpoint(f"{address}/v1", key, f"the embedded server for {model}"), served


def _threads() -> int:
    if not (stated := os.environ.get("CHEMPROTO_THREADS", "").strip()):
        return int(cpu_count(only_physical_cores=True))  # heeds a container's quota, which llama.cpp does not
    if not stated.isdecimal() or not 1 <= int(stated) <= MOST_THREADS:
        raise InputError(f"CHEMPROTO_THREADS is {stated!r}; give a number of threads from 1 to {MOST_THREADS}")
    return int(stated)


@contextmanager
def _process(model: str, settings: dict[str, Any]) -> Iterator[str]:
    """A process of its own stops at once on Ctrl-C, keeps its log off the terminal, and cannot crash the run."""
    with (
        TemporaryFile("w+", errors="replace") as log,
        subprocess.Popen(
            [sys.executable, "-P", SERVER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            env=ENVIRONMENT | dict(os.environ),
            process_group=0,  # Ctrl-C reaches the parent alone, which then ends it
        ) as process,
    ):
        assert process.stdin and process.stdout
        try:
            print(json.dumps(settings), file=process.stdin, flush=True)
            address = next((line.strip() for line in process.stdout if line.startswith("http://")), None)
            if address is None:
                log.seek(0)
                raise EndpointUnusable(f"the embedded server could not start {model}: {_cause(log.read())}")
            yield address
        finally:
            process.kill()


def _cause(log: str) -> str:
    if "libgomp" in log:
        return "it needs the system's OpenMP library (on Debian and Ubuntu: apt install libgomp1)"
    return log.strip().partition("\n")[0] if not log.startswith("Traceback") else log.strip().rpartition("\n")[2]
