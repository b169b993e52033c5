"""Replacing a file of the user's."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chemproto.errors import InputError
from chemproto.paths import replacing


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """`replacing`, which leaves a read-only file alone and whose errors name the file, not its draft."""
    draft = path
    try:
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "it is read-only")
        with replacing(path) as draft:
            yield draft
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
    except InputError as error:
        raise InputError(str(error).replace(str(draft), str(path))) from None


def write_file(path: Path, content: bytes) -> None:
    with writing(path) as draft:
        draft.write_bytes(content)
