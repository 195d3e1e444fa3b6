"""A .txt file: plain prose, unless it holds codes or tags."""

import re

from rhythmforest.readers import codes
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.paragraphs import plain_paragraphs
from rhythmforest.readers.printed.pages import read_paged_text

_END_TAG = re.compile(r"</[^\W\d]\w*>")


def read(file: SourceFile) -> list[Document]:
    """The one document of a .txt file."""
    text = file.chosen_text
    if codes.holds_codes(text):
        return codes.read(file)
    if _END_TAG.search(text):
        from rhythmforest.readers.markup.tei import read_tagged

        return read_tagged(file)
    if "\f" in text:
        return file.single_text("txt", read_paged_text(text, file.omissions))
    return file.single_text("txt", text, plain_paragraphs)
