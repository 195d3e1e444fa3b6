"""From a path or its bytes to documents, through the reader that the file needs."""

import os
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import PurePath
from typing import Any

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.formats import UNREADABLE, Format, named_format, recognise
from rhythmforest.readers.limits import accessing, check_size, load

_SIGNATURE_WITHIN = 100_000  # characters


def check_file(path: str | os.PathLike[str]) -> None:
    """Refuse a file of an unknown format, or one that is too large, without reading it."""
    with accessing(path) as file:
        size = file.stat().st_size
    named_format(path)
    check_size(size, path)


def read_documents(path: str | os.PathLike[str], **options: Any) -> list[Document]:
    """The texts of a file. The options are those of `read_bytes`."""
    check_file(path)
    return read_bytes(load(path), path, **options)


def read_file(path: str | os.PathLike[str]) -> Document:
    """The text of a file that is known to hold just one."""
    (document,) = read_documents(path)
    return document


def read_bytes(
    data: bytes,
    name: str | os.PathLike[str],
    *,
    tiers: Sequence[str] = (),
    lines: str = "",
    rename: Mapping[str, str] | None = None,
) -> list[Document]:
    """The texts in a file's content. Any refusal starts with its name, "-" for standard input.

    `tiers` are patterns for the tiers that hold speech. `lines`, such as "80-362, 540-860", are the
    only lines of a plain-text file to read. `rename` maps a sheet's column names.
    """
    named = named_format("-.txt" if name == "-" else name)
    check_size(len(data), name)
    if not data:
        raise InputError(f"{name}: the file is empty. Save its text again, or remove it.")
    file = SourceFile(data, f"{name}", tuple(tiers), lines.strip(), rename or {})
    format = _real_format(file, named) if named.holds == "text" else named
    # A study must know from a file's name alone whether it holds many texts.
    if format.holds != named.holds and name != "-":
        suffix = format.suffixes.split()[0].replace(".textgrid", ".TextGrid")
        raise InputError(
            f"{name}: not prose but a {suffix} file, in spite of its name. "
            f"Rename it to {PurePath(name).with_suffix(suffix).name}."
        )
    if file.lines and format.module not in ("plain", "markup.markdown"):
        raise InputError(
            f"{name}: lines are given ({file.lines}), but only plain text has lines. "
            "Remove them, or save the part that you want as a .txt file."
        )
    documents: list[Document] = import_module(f"{__package__}.{format.module}").read(file)
    return documents


def _real_format(file: SourceFile, named: Format) -> Format:
    """The format that the content's signature shows, or else the one that the suffix names."""
    if binary := recognise(file.data):
        return binary
    for signature, fault in UNREADABLE.items():
        if file.data.startswith(signature):
            raise InputError(f"{file.name}: {fault}")
    if isinstance(named.signature, bytes):
        raise InputError(
            f"{file.name}: damaged, or not a {named.suffixes} file in spite of its name. "
            "Copy, download or save it again."
        )
    return recognise(file.text[:_SIGNATURE_WITHIN]) or named
