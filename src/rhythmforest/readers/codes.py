"""Coded files: the digits 0 to 4, `>` between texts, and `# key: value` lines."""

from __future__ import annotations

import lzma
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from itertools import islice
from typing import TYPE_CHECKING

from rhythmforest.errors import InputError
from rhythmforest.readers.decoding import decode
from rhythmforest.readers.document import Document
from rhythmforest.readers.limits import MAX_EXPANDED_BYTES, check_expanded_size
from rhythmforest.readers.source import SourceFile

if TYPE_CHECKING:
    from rhythmforest.model import Symbols

_COMMENT = re.compile(r"^[ \t]*+#.*", re.M)
_HEADER = re.compile(r"\s*#([^:]*):(.*)")
_FOREIGN = re.compile(r"[^0-4>\s]")
_SAMPLE = 20_000
_NOT_SYMBOLS = bytes(byte for byte in range(256) if byte not in b"01234>")


@dataclass(frozen=True, eq=False)
class CodedFile:
    """The symbols of each text in a file. The caller checks that they are admissible."""

    sequences: list[Symbols]
    header: dict[str, str]
    source: str = field(default="", repr=False)

    def locate(self, sequence_index: int, position: int) -> str:
        """Where a symbol stands in the file, as "line 3, column 7"."""
        before = sum(len(sequence) for sequence in self.sequences[:sequence_index]) + position
        body = _COMMENT.sub("", self.source)
        symbol = next(islice(re.finditer("[0-4]", body), before, None))
        return _line_and_column(body, symbol.start())


def read(file: SourceFile) -> list[Document]:
    packed = file.name.lower().endswith(".xz")
    text = decode(_decompress(file.data, file.name), file.name) if packed else file.text
    return [Document("codes", codes=parse_codes(text, file.name))]


def holds_codes(text: str) -> bool:
    """Whether a text file is a coded one. A few stray characters do not make it prose."""
    return _mostly_codes(text[:_SAMPLE]) and _mostly_codes(text)


def parse_codes(text: str, name: object) -> CodedFile:
    import numpy as np

    # Patterns are slow on millions of symbols, so they run only where they can match.
    head, rest = _split_after_comments(text)
    body = _COMMENT.sub("", head) + rest
    content = body.encode()
    if content.translate(None, b"01234> \n") and (foreign := _FOREIGN.search(body)):
        raise InputError(
            f"{name}: {_line_and_column(body, foreign.start())}: {foreign[0]!r} is not a code. "
            "A coded file holds the digits 0 to 4, > between texts, and lines that start with #."
        )
    texts = content.translate(None, _NOT_SYMBOLS).split(b">")
    sequences = [np.frombuffer(text, np.uint8) - np.uint8(ord("0")) for text in texts if text]
    if not sequences:
        raise InputError(f"{name}: holds no codes. Remove the file, or code its text again.")
    entries = filter(None, map(_HEADER.match, _COMMENT.findall(head)))
    return CodedFile(sequences, {entry[1].strip(): entry[2].strip() for entry in entries}, text)


def format_codes(sequences: Iterable[Symbols], header: Mapping[str, object]) -> str:
    """A coded file's text: the header, then one sentence a line."""
    lines = [f"# {key}: {' '.join(str(value).split())}\n" for key, value in header.items()]
    return "".join(lines) + ">\n".join(map(_sentence_lines, sequences))


def _decompress(data: bytes, name: object) -> bytes:
    """The content of an .xz file."""
    try:
        with lzma.open(BytesIO(data)) as file:
            content = file.read(MAX_EXPANDED_BYTES + 1)
    except (lzma.LZMAError, EOFError):
        raise InputError(f"{name}: a damaged .xz file. Copy or download it again.") from None
    check_expanded_size(len(content), name)
    return content


def _split_after_comments(text: str) -> tuple[str, str]:
    end = text.find("\n", max(0, text.rfind("#")))
    return (text, "") if end < 0 else (text[:end], text[end:])


def _mostly_codes(text: str) -> bool:
    body = _COMMENT.sub("", text)
    too_many = sum(map(body.count, "01234")) / 20
    return _FOREIGN.subn("", body, int(too_many) + 1)[1] < too_many


def _sentence_lines(symbols: Symbols) -> str:
    digits: bytes = (symbols.astype("uint8") + ord("0")).tobytes()
    lines = digits.replace(b"4", b"4\n").decode("ascii")
    return lines if lines.endswith("\n") or not lines else lines + "\n"


def _line_and_column(text: str, offset: int) -> str:
    line = text.count("\n", 0, offset) + 1
    column = offset - text.rfind("\n", 0, offset)
    return f"line {line}, column {column}"
