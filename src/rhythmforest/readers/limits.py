"""Opening a file, within limits. The longest novels have about 10 MB of text."""

import lzma
import os
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from io import BufferedIOBase, BytesIO
from pathlib import Path
from typing import TypeVar

from rhythmforest.errors import InputError

MB = 1_000_000
MAX_BYTES = 100 * MB
MAX_EXPANDED_BYTES = 100 * MB
MAX_PAGES = 10_000
MAX_TEXTS = 100_000

_Item = TypeVar("_Item")


def check_size(size: int, name: object) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"{name}: larger than the limit of {MAX_BYTES // MB} MB for one file. "
            "Split it into smaller files."
        )


def check_expanded_size(size: int, name: object) -> None:
    if size > MAX_EXPANDED_BYTES:
        raise InputError(
            f"{name}: unpacks to more than the limit of {MAX_EXPANDED_BYTES // MB} MB. "
            "Split it into smaller files."
        )


def unpacked(data: bytes, name: object, opener: Callable[[BytesIO], BufferedIOBase]) -> bytes:
    """The content of a compressed file, by `gzip.open` or `lzma.open`."""
    try:
        content = opener(BytesIO(data)).read(MAX_EXPANDED_BYTES + 1)
    except (OSError, EOFError, lzma.LZMAError, zlib.error):
        raise InputError(f"{name}: a damaged compressed file. Copy or download it again.") from None
    check_expanded_size(len(content), name)
    return content


def at_most_max_texts(items: Iterable[_Item], name: object) -> Iterator[_Item]:
    """A file's texts or rows, with a refusal as soon as they pass the limit."""
    for count, item in enumerate(items, 1):
        if count > MAX_TEXTS:
            raise InputError(
                f"{name}: more than the limit of {MAX_TEXTS:,} texts in one file. "
                "Split it, or join short texts of one author."
            )
        yield item


def size_of(path: str | os.PathLike[str]) -> int:
    """A file's size, or the reason why it cannot be read."""
    try:
        status = Path(path).stat()
    except OSError as error:
        raise _unreadable(path, error) from None
    if stat.S_ISDIR(status.st_mode):
        raise InputError(f"{path}: a folder, not a file. Name the files in it.")
    return status.st_size


def load(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes, if it is within the limit."""
    check_size(size_of(path), path)
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _unreadable(path, error) from None
    check_size(len(data), path)  # A pipe has no size until it is read.
    return data


def _unreadable(path: object, error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError(f"{path}: no such file. Check its name and folder.")
    return InputError(
        f"{path}: cannot be read ({error.strerror}). "
        "Check its permissions, and close any program that has it open."
    )
