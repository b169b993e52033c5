"""A file, compressed or not, as a stream of bytes or of text."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from chemproto.errors import InputError

MAX_RECORD = 10_000_000  # characters of one row or SDF record, or of a file that is read whole
_BLOCK = 1 << 20
_COMPRESSED: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_SIGNATURES = {b"\x1f\x8b": ".gz", b"BZh9": ".bz2", b"\xfd7zXZ": ".xz"}
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_NO_DATA = re.compile(r"/$|(^|/)(__MACOSX/|\.|readme|licen[sc]e)", re.I)
# Chemical names give a detector too little language to tell more code pages apart.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1250", "cp1251", "cp1252"]


def suffix_of(path: Path) -> str:
    """The extension in lower case, under that of any compression."""
    return (Path(path.stem) if path.suffix.lower() in (*_COMPRESSED, ".zip") else path).suffix.lower()


@contextmanager
def opened(path: Path, decompress: bool = True) -> Iterator[IO[bytes]]:
    """The decompressed bytes. The content decides, since browsers unpack downloads and keep their names."""
    try:
        with path.open("rb") as file:
            start = file.peek()
            suffix = next((suffix for mark, suffix in _SIGNATURES.items() if start.startswith(mark)), None)
            if decompress and (member := _zipped(path, file)):
                yield member
            else:
                yield _COMPRESSED[suffix](file) if suffix and decompress else file
    except FileNotFoundError:
        raise InputError(f"{path}: no such file") from None
    except (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        cause = getattr(error, "strerror", None) or f"it is damaged or cut short ({error})"
        raise InputError(f"{path}: cannot be read: {cause}") from None


def _zipped(path: Path, file: io.BufferedReader) -> IO[bytes] | None:
    """The one data file in a ZIP archive. A workbook is an archive too, and is left whole."""
    if not file.peek().startswith(b"PK\x03\x04"):
        return None
    if zipfile.is_zipfile(file) and _WORKBOOK_PARTS.isdisjoint((archive := zipfile.ZipFile(file)).namelist()):
        names = [name for name in archive.namelist() if not _NO_DATA.search(name)]
        if len(names) != 1:
            raise InputError(f"{path}: holds {len(names)} files ({', '.join(names[:5])}); unpack it and name one")
        try:
            return archive.open(names[0])
        except (RuntimeError, NotImplementedError):
            raise InputError(f"{path}: locked, or packed in an unusual way; unpack it first") from None
    file.seek(0)
    return None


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
    from chardet import detect

    if (encoding := detect(block, max_bytes=len(block), include_encodings=_ENCODINGS)["encoding"]) is None:
        raise UnicodeError
    return encoding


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
