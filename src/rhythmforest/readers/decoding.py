"""Bytes to text."""

import re

from rhythmforest.errors import InputError

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")  # From a terminal. Its digits would be spoken.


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
    """The text without what terminals and editors leave in it."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    # Joined files hold several byte-order marks, and DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
