"""Coded files: the digits 0 to 4, `>` between texts, and `# key: value` lines."""

import lzma
import re
from collections.abc import Iterable, Mapping

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model import Symbols
from rhythmforest.readers.document import (
    CODES_COMMENT,
    CodedFile,
    Document,
    SourceFile,
    line_and_column,
)
from rhythmforest.readers.limits import check_text_count, decode, unpacked

_HEADER = re.compile(r"\s*#([^:]*):(.*)")
_FOREIGN = re.compile(r"[^0-4>\s]")
_SAMPLE = 20_000
_OTHER = b"?"
# For `bytes.translate`: a digit becomes its symbol, > stays, and all else is _OTHER.
_KEPT = {ord(str(symbol)): symbol for symbol in range(5)} | {ord(">"): ord(">")}
_NUMBERING = bytes(_KEPT.get(b, _OTHER[0]) for b in range(256))


def read(file: SourceFile) -> list[Document]:
    """The one document of a coded file, which may be compressed by xz."""
    packed = file.name.lower().endswith(".xz")
    text = (
        decode(unpacked(file.data, file.name, lzma.open), file.name) if packed else file.chosen_text
    )
    return [Document("codes", codes=parse_codes(text, file.name))]


def holds_codes(text: str) -> bool:
    """Whether a text file is a coded one. A few stray characters do not make it prose."""
    return _mostly_codes(text[:_SAMPLE]) and _mostly_codes(text)


def parse_codes(text: str, name: object) -> CodedFile:
    """The symbols and the header in a coded file's text. Any other character is refused."""
    comments, body = _comments_and_body(text)
    content = body.encode().translate(_NUMBERING, b" \n")
    if _OTHER in content and (foreign := _FOREIGN.search(body)):
        raise InputError(
            f"{name}: {line_and_column(body, foreign.start())}: {foreign[0]!r} is not a code. "
            "A coded file holds the digits 0 to 4, > between texts, and lines that start with #."
        )
    texts = content.replace(_OTHER, b"").split(b">")
    check_text_count(len(texts) - texts.count(b""), name)
    sequences = [np.frombuffer(bytearray(text), np.uint8) for text in texts if text]
    if not sequences:
        raise InputError(f"{name}: holds no codes. Remove the file, or code its text again.")
    entries = filter(None, map(_HEADER.match, comments))
    return CodedFile(sequences, {entry[1].strip(): entry[2].strip() for entry in entries}, text)


def format_codes(sequences: Iterable[Symbols], header: Mapping[str, object]) -> str:
    """A coded file's text: the header, then one sentence a line."""
    lines = [f"# {key}: {' '.join(str(value).split())}\n" for key, value in header.items()]
    return "".join(lines) + ">\n".join(map(_sentence_lines, sequences))


def _comments_and_body(text: str) -> tuple[list[str], str]:
    """Patterns are slow on millions of symbols, so they stop at the last comment."""
    end = text.find("\n", text.rfind("#") + 1)
    head, rest = (text, "") if end < 0 else (text[:end], text[end:])
    return CODES_COMMENT.findall(head), CODES_COMMENT.sub("", head) + rest


def _mostly_codes(text: str) -> bool:
    content = _comments_and_body(text)[1].encode()
    others = content.translate(None, b"01234").decode()
    too_many = (len(content) - len(others.encode())) / 20
    return _FOREIGN.subn("", others, int(too_many) + 1)[1] < too_many


def _sentence_lines(symbols: Symbols) -> str:
    digits: bytes = (symbols.astype("uint8") + ord("0")).tobytes()
    lines = digits.replace(b"4", b"4\n").decode("ascii")
    return lines if lines.endswith("\n") or not lines else lines + "\n"
