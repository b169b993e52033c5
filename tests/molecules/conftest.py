import pytest


@pytest.fixture
def saved(tmp_path):
    """Write a file as given, and give its path."""

    def save(content, name="molecules.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save
