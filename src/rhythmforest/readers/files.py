"""From a file to a `Document`: which reader it needs, and what is done after any of them."""

import os
import re
from pathlib import Path, PurePath

from rhythmforest.errors import InputError
from rhythmforest.readers.codes import decompress, holds_codes, parse_codes
from rhythmforest.readers.decoding import decode
from rhythmforest.readers.document import Document, Omissions
from rhythmforest.readers.gutenberg import without_boilerplate
from rhythmforest.readers.limits import check_size

SUFFIXES = frozenset({".txt", ".xml", ".tei", ".codes", ".xz"})


def check_file(path: str | os.PathLike[str]) -> None:
    """Refuse a file of another kind, or too large, without reading it."""
    if Path(path).suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: not a kind of file that can be read. Save it as .txt.")
    try:
        check_size(Path(path).stat().st_size, path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


def read_file(path: str | os.PathLike[str]) -> Document:
    check_file(path)
    return read_bytes(Path(path).read_bytes(), path)


def read_bytes(data: bytes, name: str | os.PathLike[str]) -> Document:
    suffix = PurePath(name).suffix.lower()
    text = decode(decompress(data, name) if suffix == ".xz" else data, name)
    if suffix in (".codes", ".xz") or holds_codes(text):
        return Document("codes", codes=parse_codes(text, name))
    omissions, kind = Omissions(), "txt"
    if re.search(r"<(TEI|teiCorpus)\b", text[:5000]):
        from rhythmforest.readers.tei import read_tei

        kind, text = "tei", read_tei(text, name, omissions)
    elif re.search(r"</\w+>", text):
        from rhythmforest.readers.tagged import read_tagged

        kind, text = "tagged", read_tagged(text, omissions)
    lines = (line.strip(" \t") for line in without_boilerplate(text, omissions).split("\n"))
    return Document(kind, "\n".join(filter(None, lines)), dropped=omissions.by_kind())
