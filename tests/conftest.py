import os
from pathlib import Path

import pytest
from hypothesis import settings

from chemproto.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def bench_data():
    """The folder of public data that stays out of the repository."""
    folder = os.environ.get("CHEMPROTO_BENCH_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("CHEMPROTO_BENCH_DATA names no folder")
    return Path(folder)


@pytest.fixture
def cli(capsys):
    """Run a command in this process; gives its exit status, standard output and standard error."""

    def invoke(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return invoke


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file into a fresh working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
