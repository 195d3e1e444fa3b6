"""Coded files: the digits 0 to 4, `>` between texts, and `# key: value` lines."""

import lzma
import re
from collections.abc import Iterable, Mapping

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model import Symbols
from rhythmforest.readers.document import CodedFile, Document, SourceFile, line_and_column
from rhythmforest.readers.limits import check_text_count, decode, unpacked

_COMMENT = re.compile(r"^[ \t]*+#(?:([^:\n]*):)?(.*)", re.M)
_FOREIGN = re.compile(r"[^0-4>\s]")
_SAMPLE = 20_000  # characters


def read(file: SourceFile) -> list[Document]:
    """The one document of a coded file, which may be compressed by xz."""
    if file.name.lower().endswith(".xz"):
        text = decode(unpacked(file.data, file.name, lzma.open), file.name)
    else:
        text = file.chosen_text
    return [Document("codes", codes=parse_codes(text, file.name))]


def holds_codes(text: str) -> bool:
    """Whether a text file is a coded one. A few stray characters do not make it prose."""
    return _mostly_codes(text[:_SAMPLE]) and _mostly_codes(text)


def parse_codes(text: str, name: object) -> CodedFile:
    """The symbols and the header in a coded file's text. Any other character is refused."""
    header, body = _header_and_body(text)
    content = body.encode().translate(None, b" \n")
    if (others := content.translate(None, b"01234>")) and (foreign := _FOREIGN.search(body)):
        raise InputError(
            f"{name}: {line_and_column(body, foreign.start())}: {foreign[0]!r} is not a code. "
            "A coded file holds the digits 0 to 4, > between texts, and lines that start with #."
        )
    texts = content.translate(None, others).split(b">")
    check_text_count(len(texts) - texts.count(b""), name)
    sequences = [np.frombuffer(text, np.uint8) - ord("0") for text in texts if text]
    if not sequences:
        raise InputError(f"{name}: holds no codes. Remove the file, or code its text again.")
    return CodedFile(sequences, header, body)


def format_codes(sequences: Iterable[Symbols], header: Mapping[str, object]) -> str:
    """A coded file's text: the header, then one sentence a line."""
    lines = [f"# {key}: {' '.join(str(value).split())}\n" for key, value in header.items()]
    return "".join(lines) + ">\n".join(map(_sentence_lines, sequences))


def _header_and_body(text: str) -> tuple[dict[str, str], str]:
    """The `# key: value` lines, and the text with every comment's line left empty."""
    # Patterns are slow on millions of symbols, so they stop at the last comment.
    end = text.find("\n", text.rfind("#") + 1) + 1 or len(text)
    header = {key.strip(): value.strip() for key, value in _COMMENT.findall(text, 0, end) if key}
    return header, _COMMENT.sub("", text[:end]) + text[end:]


def _mostly_codes(text: str) -> bool:
    content = _header_and_body(text)[1].encode()
    others = content.translate(None, b"01234").decode()
    too_many = (len(content) - len(others.encode())) / 20
    return _FOREIGN.subn("", others, int(too_many) + 1)[1] < too_many


def _sentence_lines(symbols: Symbols) -> str:
    digits: str = (symbols.astype("uint8") + ord("0")).tobytes().decode()
    return digits and digits.replace("4", "4\n").removesuffix("\n") + "\n"
