"""The table of formats. A new one is a module with `read(file) -> list[Document]` and a line here.

A module is imported only when a file needs it.
"""

import os
import re
from pathlib import PurePath
from typing import Literal, NamedTuple

from rhythmforest.errors import InputError


class Format(NamedTuple):
    """A file of one text that starts with `signature` has this format, whatever its suffix."""

    module: str
    suffixes: str
    signature: bytes | str | None = None  # A pattern: bytes for a binary format.
    holds: Literal["text", "texts", "codes"] = "text"


XML_ROOT = r"(?:\s|<\?[^>]*>|<!--.*?-->|<!DOCTYPE(?! html)[^>\[]*(?:\[.*?\])?\s*>)*+<(?:\w+:)?"
FORMATS = [
    Format("plain", ".txt"),
    Format("printed.pdf", ".pdf", rb"%PDF-|.{1,1024}?%PDF-\d\.\d\s"),
    Format("markup.epub", ".epub", rb"PK\x03\x04.*META-INF[/\\]container\.xml"),
    Format("markup.word", ".docx", rb"PK\x03\x04"),
    Format("markup.markdown", ".md .markdown"),
    Format("markup.tei", ".xml .tei", rf"{XML_ROOT}(?:TEI|TEI\.2|teiCorpus)[\s>]"),
    Format("markup.webpage", ".html .htm .xhtml", rf"{XML_ROOT}(?:!DOCTYPE )?html\b"),
    Format("codes", ".codes .codes.xz", holds="codes"),
]
_BY_SUFFIX = {suffix: format for format in FORMATS for suffix in format.suffixes.split()}
SUFFIXES = frozenset(_BY_SUFFIX)

_SAVE_AS_DOCX = "Open it in your word processor and save it as .docx."
_ADVICE = {
    **dict.fromkeys([".doc", ".docm", ".odt", ".rtf", ".pages", ".wpd", ".gdoc"], _SAVE_AS_DOCX),
    **dict.fromkeys([".zip", ".rar", ".7z", ".tar", ".gz", ".bz2", ".xz"], "Unpack it first."),
    **dict.fromkeys([".mobi", ".azw", ".azw3", ".fb2"], "Convert it to .epub (calibre does it)."),
    **dict.fromkeys([".jpg", ".jpeg", ".png", ".tif", ".tiff", ".djvu"], "Run OCR on it first."),
    **dict.fromkeys([".csv", ".tsv", ".xls", ".xlsx", ".ods"], "Save each text as its own .txt."),
    "": "If it is plain text, add .txt to its name.",
}
UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "protected by a password, or in Word's old .doc format. "
    "Save it as .docx, without a password.",
    b"{\\rtf": f"rich text (RTF), in spite of its name. {_SAVE_AS_DOCX}",
}


def named_format(path: str | os.PathLike[str]) -> Format:
    """The format that a file's suffix names."""
    file = PurePath(path).name.lower()
    for suffix, format in _BY_SUFFIX.items():
        if file.endswith(suffix):
            return format
    suffix = PurePath(file).suffix
    advice = _ADVICE.get(suffix, "Save it as .txt, .md, .docx, .epub, .html, .pdf or TEI .xml.")
    kind = f"{suffix} files" if suffix else "files without an extension"
    raise InputError(f"{path}: {kind} cannot be read. {advice}")


def holds_many(path: str | os.PathLike[str]) -> bool:
    """Whether a file with this suffix holds several named texts."""
    format = _BY_SUFFIX.get(PurePath(path).suffix.lower())
    return format is not None and format.holds == "texts"


def recognise(content: bytes | str) -> Format | None:
    """The binary format of these bytes, or the text format of this text, if it has a signature."""
    for format in FORMATS:
        signature = format.signature
        if isinstance(signature, type(content)) and re.match(signature, content, re.I | re.S):  # type: ignore[arg-type]
            return format
    return None
