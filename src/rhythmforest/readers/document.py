"""What a reader gives back."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from rhythmforest.readers.codes import CodedFile

# Why words were left out. "other" is what an editor or author marked as not being the text.
Kind = Literal["headings", "notes", "page numbers", "running heads", "boilerplate", "other"]

_WORD = re.compile(r"[^\W_]+(?:[-'’\u00ad\u0300-\u036f]+[^\W_]+)*")


@dataclass(frozen=True)
class Document:
    """One text: prose or codes, never both. `dropped` counts the words left out, by kind.

    In a file of many texts, each has a unique `name` and may have `metadata` by column name.
    `is_speech` says that it is a record of talk, and so all dialogue.
    """

    format: str
    text: str | None = None
    codes: "CodedFile | None" = None
    dropped: dict[str, int] = field(default_factory=dict)
    name: str = ""
    metadata: dict[str, str] = field(default_factory=dict)
    is_speech: bool = False


class Omissions:
    """A count of the words that a reader leaves out.

    `doubtful` leaves aside those that certainly are not the text, such as a licence or a menu.
    """

    def __init__(self) -> None:
        self._words: Counter[str] = Counter()
        self.doubtful: Counter[str] = Counter()

    def add(self, kind: Kind, text: str, certain: bool = False) -> None:
        words = count_words(text)
        self._words[kind] += words
        if not certain:
            self.doubtful[kind] += words

    def cut(self, kind: Kind, pattern: re.Pattern[str], text: str) -> str:
        """`text` without each match, counting the words of the pattern's one group."""
        pieces = pattern.split(text)
        self.add(kind, "\n".join(pieces[1::2]))
        return "".join(pieces[::2])

    def by_kind(self) -> dict[str, int]:
        return {kind: words for kind, words in sorted(self._words.items()) if words}


def count_words(text: str) -> int:
    return _WORD.subn("", text)[1]


def fits_a_heading(text: str) -> bool:
    """Whether it is short enough. A long paragraph marked as a heading is still prose."""
    return count_words(text) <= 40
