"""From a file to a `Document`: which reader it needs, and what is done after any of them.

Each reader is imported when it is needed, since every workflow job is a fresh process.
"""

import os
import re
from pathlib import PurePath

from rhythmforest.errors import InputError
from rhythmforest.readers.codes import decompress, holds_codes, parse_codes
from rhythmforest.readers.decoding import decode
from rhythmforest.readers.document import Document, Omissions
from rhythmforest.readers.gutenberg import without_boilerplate
from rhythmforest.readers.limits import check_size, load, size_of

_FORMATS = {
    ".txt": "txt",
    **dict.fromkeys([".md", ".markdown"], "md"),
    **dict.fromkeys([".xml", ".tei"], "tei"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    ".docx": "docx",
    ".epub": "epub",
    ".pdf": "pdf",
    **dict.fromkeys([".codes", ".codes.xz"], "codes"),
}
SUFFIXES = frozenset(_FORMATS)

_SAVE_AS_DOCX = "Open it in your word processor and save it as .docx."
_ADVICE = {
    **dict.fromkeys([".doc", ".docm", ".odt", ".rtf", ".pages", ".wpd", ".gdoc"], _SAVE_AS_DOCX),
    **dict.fromkeys([".zip", ".rar", ".7z", ".tar", ".gz", ".bz2", ".xz"], "Unpack it first."),
    **dict.fromkeys([".mobi", ".azw", ".azw3", ".fb2"], "Convert it to .epub (calibre does it)."),
    **dict.fromkeys([".jpg", ".jpeg", ".png", ".tif", ".tiff", ".djvu"], "Run OCR on it first."),
    **dict.fromkeys(
        [".csv", ".tsv", ".xls", ".xlsx", ".ods"],
        "Save each text as its own .txt file; a table about the texts goes in resources/texts.csv.",
    ),
    "": "If it is plain text, add .txt to its name.",
}
_OLD_OR_LOCKED_WORD = b"\xd0\xcf\x11\xe0"
_FIRST_ELEMENT = re.compile(
    r"(?:\s|<\?[^>]*>|<!--.*?-->|<!DOCTYPE(?! html)[^>\[]*(?:\[.*?\])?\s*>)*+"
    r"<(?:!DOCTYPE |\w+:)?([\w.]+)",
    re.I | re.S,
)
_TEI_ROOTS = ("tei", "tei.2", "teicorpus")
_END_TAG = re.compile(r"</[^\W\d]\w*>")


def check_file(path: str | os.PathLike[str]) -> None:
    """Refuse a file of another kind, or one that is too large, without reading it."""
    size = size_of(path)
    _suffix(path)
    check_size(size, path)


def read_file(path: str | os.PathLike[str]) -> Document:
    """A file's prose or codes. Any refusal starts with its path."""
    check_file(path)
    return read_bytes(load(path), path)


def read_bytes(data: bytes, name: str | os.PathLike[str]) -> Document:
    """The same for a file's content. The name "-" stands for standard input."""
    suffix = ".txt" if name == "-" else _suffix(name)
    check_size(len(data), name)
    if not data:
        raise InputError(f"{name}: the file is empty. Save its text again, or remove it.")
    omissions = Omissions()
    if suffix == ".codes.xz":
        data = decompress(data, name)
    if binary := _read_binary(data, _FORMATS[suffix], name, omissions):
        return _document(*binary, name, omissions)
    text = decode(data, name)
    if _FORMATS[suffix] == "codes" or (suffix == ".txt" and holds_codes(text)):
        return Document("codes", codes=parse_codes(text, name))
    return _document(*_read_text(text, _FORMATS[suffix], name, omissions), name, omissions)


def _suffix(path: str | os.PathLike[str]) -> str:
    file = PurePath(path).name.lower()
    if known := next((suffix for suffix in SUFFIXES if file.endswith(suffix)), None):
        return known
    suffix = PurePath(file).suffix
    advice = _ADVICE.get(suffix, "Save it as .txt, .md, .docx, .epub, .html, .pdf or TEI .xml.")
    kind = f"{suffix} files" if suffix else "files without an extension"
    raise InputError(f"{path}: {kind} cannot be read. {advice}")


def _read_binary(
    data: bytes, named: str, name: object, omissions: Omissions
) -> tuple[str, str] | None:
    """The format and prose of a file that is not text. Its first bytes decide, not its name."""
    if data.startswith(b"%PDF-") or (named == "pdf" and b"%PDF-" in data[:1024]):
        from rhythmforest.readers.pdf import read_pdf

        return "pdf", read_pdf(data, name, omissions)
    if data.startswith(b"PK\x03\x04"):
        from rhythmforest.readers import archive, epub, word

        parts = archive.Archive(data, name)
        if epub.CONTAINER in parts:
            return "epub", epub.read_epub(parts, omissions)
        if word.RELATIONSHIPS in parts:
            return "docx", word.read_docx(parts, omissions)
        raise InputError(
            f"{name}: an archive, but neither a Word document nor an EPUB. "
            "Unpack it, or save its text as .docx."
        )
    if data.startswith(_OLD_OR_LOCKED_WORD):
        raise InputError(
            f"{name}: protected by a password, or in Word's old .doc format. "
            "Save it as .docx, without a password."
        )
    if data.startswith(b"{\\rtf"):
        raise InputError(f"{name}: rich text (RTF), in spite of its name. {_SAVE_AS_DOCX}")
    if named in ("pdf", "docx", "epub"):
        raise InputError(
            f"{name}: damaged, or not a .{named} file in spite of its name. "
            "Copy, download or save it again."
        )
    return None


def _read_text(text: str, named: str, name: object, omissions: Omissions) -> tuple[str, str]:
    """The format and prose of a text file. Markup is often saved as .txt, so content counts too."""
    first = _FIRST_ELEMENT.match(text)
    root = first[1].lower() if first else ""
    if named == "md":
        from rhythmforest.readers.markdown import read_markdown

        return "md", read_markdown(text, name, omissions)
    if root == "html" or (named == "html" and root not in _TEI_ROOTS):
        from rhythmforest.readers.webpage import read_html

        return "html", read_html(text, name, omissions)
    if named == "tei" and root not in (*_TEI_ROOTS, "text", "body"):
        raise InputError(f"{name}: not TEI, the only XML that can be read. Save its text as .txt.")
    if named == "tei" or root in _TEI_ROOTS:
        from rhythmforest.readers.markup import parse_xml
        from rhythmforest.readers.tei import read_tei

        try:
            tree = parse_xml(text, name)
        except InputError:
            # Loosely tagged files start at <text>. Whole TEI that does not parse is damaged.
            if root in _TEI_ROOTS:
                raise
        else:
            return "tei", read_tei(tree, name, omissions)
    if _END_TAG.search(text):
        from rhythmforest.readers.tagged import read_tagged

        return "tagged", read_tagged(text, name, omissions)
    if "\f" in text:
        from rhythmforest.readers.pages import read_paged_text

        return "txt", read_paged_text(text, omissions)
    return "txt", text


def _document(format_name: str, text: str, name: object, omissions: Omissions) -> Document:
    # Indentation and blank lines differ between formats, so none reaches the coder.
    lines = (line.strip(" \t\u00a0") for line in without_boilerplate(text, omissions).split("\n"))
    prose = "\n".join(filter(None, lines))
    dropped = omissions.by_kind()
    if dropped and not re.search(r"\w", prose):
        raise InputError(
            f"{name}: no prose, only what is marked as {' or '.join(dropped)}. "
            "Mark the text as body text, or save it as .txt."
        )
    return Document(format_name, prose, dropped=dropped)
