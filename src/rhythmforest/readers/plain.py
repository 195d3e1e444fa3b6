"""A .txt file: plain prose, unless it holds codes or tags."""

import re

from rhythmforest.errors import InputError
from rhythmforest.readers import codes
from rhythmforest.readers.document import Document
from rhythmforest.readers.paragraphs import plain_paragraphs
from rhythmforest.readers.printed.pages import read_paged_text
from rhythmforest.readers.source import SourceFile

_END_TAG = re.compile(r"</[^\W\d]\w*>")
_TIME_STAMP = re.compile(r"(?:^[\[(]?|\t)\d{1,2}:\d\d:\d\d")


def read(file: SourceFile) -> list[Document]:
    text = file.text
    if codes.holds_codes(text):
        return codes.read(file)
    if _END_TAG.search(text):
        from rhythmforest.readers.markup import tagged

        return tagged.read(file)
    lines = list(filter(None, text[:5000].split("\n")))
    if sum(bool(_TIME_STAMP.search(line)) for line in lines) >= max(3, len(lines) / 4):
        raise InputError(
            f"{file.name}: a transcript with time stamps, which would be read as numbers. Use the "
            "TextGrid, ELAN, SRT or WebVTT file, or remove the stamps and the speakers' labels."
        )
    if "\f" in text:
        return file.single_text("txt", read_paged_text(text, file.omissions))
    return file.single_text("txt", text, plain_paragraphs)
