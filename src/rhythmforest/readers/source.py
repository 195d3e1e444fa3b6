"""What a reader is given, and the checks on what it gives back."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from rhythmforest.errors import InputError
from rhythmforest.readers.decoding import decode
from rhythmforest.readers.document import Document, Omissions, count_words
from rhythmforest.readers.gutenberg import without_boilerplate
from rhythmforest.readers.limits import at_most_max_texts
from rhythmforest.readers.paragraphs import marked_paragraphs
from rhythmforest.readers.speech.transcripts import (
    is_transcript,
    read_transcript,
    refuse_annotation,
)

# In a very short file, a title and a note may outweigh the text without anything being wrong.
FEW_WORDS = 50
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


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

    def single_text(
        self, format: str, text: str, paragraphs: Callable[[str], str] = marked_paragraphs
    ) -> list[Document]:
        """The result of reading a file that holds this one text."""
        text = without_boilerplate(text, self.omissions)
        refuse_annotation(text, self.name)
        is_speech = is_transcript(text)
        prose = read_transcript(text, self.omissions) if is_speech else paragraphs(text)
        dropped = self.omissions.by_kind()
        if dropped and not _LETTER_OR_DIGIT.search(prose):
            raise InputError(
                f"{self.name}: no prose, only what is marked as {' or '.join(dropped)}. "
                "Mark the text as body text, or copy it into a .txt file."
            )
        self._refuse_if_most_is_lost(prose, self.omissions.doubtful)
        return [Document(format, prose, dropped=dropped, is_speech=is_speech)]

    def many_texts(self, documents: Iterable[Document]) -> list[Document]:
        """The result of reading a file of many texts. One without a name gets its number."""
        texts, lost = [], Counter[str]()
        names: set[str] = set()
        for number, document in enumerate(at_most_max_texts(documents, self.name), 1):
            name = document.name or str(number)
            while name in names:
                name = f"{name} ({number})"
            names.add(name)
            texts.append(replace(document, name=name))
            lost.update(document.dropped)
        if not any(_LETTER_OR_DIGIT.search(document.text or "") for document in texts):
            raise InputError(f"{self.name}: holds no text. Add the texts, or remove the file.")
        if lost:
            self._refuse_if_most_is_lost(" ".join(each.text or "" for each in texts), lost)
        return texts

    def _refuse_if_most_is_lost(self, prose: str, lost: Counter[str]) -> None:
        words = lost.total()
        # Counting the start is enough to clear a long text.
        if words < FEW_WORDS or count_words(prose[: 10 * words]) >= words:
            return
        if (kept := count_words(prose)) < words:
            kind = lost.most_common(1)[0][0]
            what = "hidden, deleted or otherwise not the text" if kind == "other" else kind
            raise InputError(
                f"{self.name}: most of it would be left out: {words:,} words, chiefly marked as "
                f"{what}, against {kept:,} kept. Mend the marking if it is wrong, or copy the text "
                "that you want into a .txt file."
            )
