"""What a reader is given."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from rhythmforest.errors import InputError
from rhythmforest.readers.decoding import decode
from rhythmforest.readers.document import Document, Omissions
from rhythmforest.readers.gutenberg import without_boilerplate
from rhythmforest.readers.paragraphs import plain_paragraphs


@dataclass(frozen=True)
class SourceFile:
    """A file being read. `tiers` are the user's patterns for the tiers that hold speech."""

    data: bytes
    name: str
    tiers: tuple[str, ...] = ()
    omissions: Omissions = field(default_factory=Omissions)

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.name)

    def single_text(self, format: str, text: str) -> list[Document]:
        """The result of reading a file that holds this one text."""
        prose = plain_paragraphs(without_boilerplate(text, self.omissions))
        dropped = self.omissions.by_kind()
        if dropped and not re.search(r"\w", prose):
            raise InputError(
                f"{self.name}: no prose, only what is marked as {' or '.join(dropped)}. "
                "Mark the text as body text, or save it as .txt."
            )
        return [Document(format, prose, dropped=dropped)]
