"""From a path to bytes to text, within limits. The longest novels have about 10 MB of text."""

import lzma
import os
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase, BytesIO
from pathlib import Path

from rhythmforest.errors import InputError

MB = 1_000_000
MAX_BYTES = 100 * MB
MAX_PAGES = 10_000
MAX_TEXTS = 100_000

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
_EXCELS_ESCAPE = re.compile(r"((?:_x000D_)?_x000[AB]_|_x000D_(?![\r\n]))|_x00[01][\dA-F]_")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")  # From a terminal. Its digits would be spoken.


def check_size(size: int, name: object) -> None:
    """Refuse a file that has, or unpacks to, more bytes than the limit."""
    if size > MAX_BYTES:
        raise InputError(
            f"{name}: larger than the limit of {MAX_BYTES // MB} MB for one file, packed or "
            "unpacked. Split it into smaller files."
        )


def unpacked(data: bytes, name: object, opener: Callable[[BytesIO], BufferedIOBase]) -> bytes:
    """The content of a compressed file, by `gzip.open` or `lzma.open`."""
    try:
        content = opener(BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, lzma.LZMAError, zlib.error):
        raise InputError(f"{name}: a damaged compressed file. Copy or download it again.") from None
    check_size(len(content), name)
    return content


def check_text_count(count: int, name: object) -> None:
    """Refuse a file that holds more texts than the limit."""
    if count > MAX_TEXTS:
        raise InputError(
            f"{name}: more than the limit of {MAX_TEXTS:,} texts in one file. "
            "Split it, or join short texts of one author."
        )


@contextmanager
def accessing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """A file's path, with a message for a folder, a missing file or a failure to read it."""
    try:
        if Path(path).is_dir():
            raise InputError(f"{path}: a folder, not a file. Name the files in it.")
        yield Path(path)
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check its name and folder.") from None
    except OSError as error:
        raise InputError(
            f"{path}: cannot be read ({error.strerror}). "
            "Check its permissions, and close any program that has it open."
        ) from None


def load(path: str | os.PathLike[str]) -> bytes:
    """The bytes of a file or a pipe, if they are within the limit."""
    with accessing(path) as file, file.open("rb") as content:
        data = content.read(MAX_BYTES + 1)
    check_size(len(data), path)
    return data


def decode(data: bytes, name: object) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with every line ending in \\n."""
    import chardet

    guess = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    try:
        text = data.decode(guess["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise InputError(
            f"{name}: not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
        ) from None
    if "\0" in text:
        raise InputError(
            f"{name}: holds NUL bytes, so it is damaged or not text. Save it as UTF-8."
        )
    return without_artefacts(text)


def without_artefacts(text: str) -> str:
    """The text without what terminals, editors and spreadsheets leave in it."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    if "_x00" in text:  # Excel's escapes. U+2028 breaks a line, and yet ends no row of a sheet.
        text = _EXCELS_ESCAPE.sub(lambda escape: "\u2028" if escape[1] else " ", text)
    # Joined files hold several byte-order marks, and DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
