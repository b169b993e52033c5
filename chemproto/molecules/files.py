"""A file, compressed or not, as a stream of bytes or of text."""

import bz2
import codecs
import gzip
import io
import lzma
import math
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from charset_normalizer import from_bytes

from chemproto.errors import InputError

MAX_RECORD = 10_000_000  # characters of one row or SDF record, or of a file that is read whole
_BLOCK = 1 << 20
_COMPRESSED: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_SIGNATURES = {b"\x1f\x8b": ".gz", b"BZh9": ".bz2", b"\xfd7zXZ": ".xz"}
# In order of preference. Chemical names give a detector too little language to tell other code pages apart.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def suffix_of(path: Path) -> str:
    """The extension in lower case, under that of any compression."""
    return (Path(path.stem) if path.suffix.lower() in _COMPRESSED else path).suffix.lower()


@contextmanager
def opened(path: Path, decompress: bool = True) -> Iterator[IO[bytes]]:
    """The decompressed bytes. The content decides, since browsers unpack downloads and keep their names."""
    try:
        with path.open("rb") as file:
            start = file.peek()
            suffix = next((suffix for mark, suffix in _SIGNATURES.items() if start.startswith(mark)), None)
            yield _COMPRESSED[suffix](file) if suffix and decompress else file
    except FileNotFoundError:
        raise InputError(f"{path}: no such file") from None
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or f"it is damaged or cut short ({error})"
        raise InputError(f"{path}: cannot be read: {cause}") from None


def read_text(path: str | Path) -> str:
    """A whole text file, without a byte-order mark and with Unix line ends."""
    text = ""
    for block in text_blocks(Path(path)):
        text += block
        if len(text) > MAX_RECORD:
            raise InputError(f"{path}: over the limit of {MAX_RECORD:,} characters; split the file")
    return text


def text_blocks(path: Path) -> Iterator[str]:
    """What `read_text` gives, a block at a time."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = None
    try:
        with opened(path) as file:
            while block := file.read(_BLOCK) + file.readline(_BLOCK):
                if decoder is None and not block.isascii():  # until then, all encodings agree
                    decoder = codecs.getincrementaldecoder(_encoding(block))()
                text = decoder.decode(block) if decoder else block.decode()
                # Joined files have a byte-order mark in the middle, too.
                yield line_ends.decode(text.replace("\ufeff", ""))
    except UnicodeError:
        raise InputError(f"{path}: not text in one known encoding; save it as UTF-8") from None
    yield line_ends.decode("", final=True)


def _encoding(block: bytes) -> str:
    whole_units = (block + b"\n")[: (len(block) + 1) // 2 * 2]  # a block may end inside UTF-16's line feed
    # No threshold: to the library, SMILES look like mojibake.
    matches = from_bytes(whole_units, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if not matches:
        raise UnicodeError
    return min((match.encoding for match in matches), key=_ENCODINGS.index)


def records(path: Path, blocks: Iterable[str], end: re.Pattern[str], noun: str) -> Iterator[list[str]]:
    """The texts between matches of `end`, a list for each block. An endless one is refused before it fills memory."""
    pending, count = "", 0
    for block in blocks:
        *whole, pending = end.split(pending + block)
        if len(whole[0] if whole else pending) > MAX_RECORD:
            raise InputError(f"{path}, {noun} {count + 1}: over the limit of {MAX_RECORD:,} characters; remove it")
        count += len(whole)
        yield whole
    if pending:
        yield end.split(pending + "\n")[:1]
