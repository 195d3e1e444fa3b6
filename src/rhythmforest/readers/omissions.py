"""The account of the words that a reader leaves out, and the marks of notes among them."""

import re
from typing import Literal

# Why words were left out. "other" is what an editor or author marked as not being the text.
Kind = Literal["headings", "notes", "page numbers", "running heads", "boilerplate", "other"]

_WORD = re.compile(r"[^\W_]+(?:[-'’\u00ad\u0300-\u036f]+[^\W_]+)*")
_NOTE_MARK = re.compile(r"[\[(]?(?:\d{1,4}(?:, ?\d{1,4})*|[*†‡]+)[\])]?|\[\w+ ?\d*\]")
_LENGTH_UNIT = re.compile(r"(?<![^\W\d])[kcdm]?m$")
_ORDINALS = {"o": "º", "a": "ª", "os": "ºs", "as": "ªs"}
_POWERS = {"2": "²", "3": "³"}


class Omissions:
    """A count of the words that a reader leaves out, by kind.

    `words` has them all, and `doubtful` only those that might be the text: not a licence or a menu.
    """

    def __init__(self) -> None:
        self.words: dict[str, int] = {}
        self.doubtful: dict[str, int] = {}

    def add(self, kind: Kind, text: str, certain: bool = False) -> None:
        """Count the words of `text` as left out. `certain` says that they cannot be the text."""
        if words := count_words(text):
            for count in [self.words] if certain else [self.words, self.doubtful]:
                count[kind] = count.get(kind, 0) + words

    def cut(self, kind: Kind, pattern: re.Pattern[str], text: str) -> str:
        """`text` without each match, counting the words of the pattern's one group."""
        pieces = pattern.split(text)
        self.add(kind, "\n".join(pieces[1::2]))
        return "".join(pieces[::2])


def count_words(text: str) -> int:
    """The number of words and numbers in a text. A hyphen does not part them."""
    return _WORD.subn("", text)[1]


def fits_a_heading(text: str) -> bool:
    """Whether a text is short enough to be a heading, whatever its markup says."""
    return count_words(text) <= 40


def is_note_mark(text: str) -> bool:
    """Whether a text looks like the mark of a note: 12, [3], (1) or *."""
    return bool(_NOTE_MARK.fullmatch(text.strip()))


def read_superscript(text: str, before: str, omissions: Omissions) -> str:
    """Raised text as it is typed in a plain file: 1º, Sr.ª, m², and nothing for a note's mark."""
    mark, before = text.strip(), before[-4:]
    if mark in _POWERS and _LENGTH_UNIT.search(before):
        return text.replace(mark, _POWERS[mark])
    if is_note_mark(mark):
        omissions.add("notes", mark)
        return text.replace(mark, "")
    if mark in _ORDINALS and re.search(r"[\d.]$|\b[nN]$", before):
        return text.replace(mark, _ORDINALS[mark])
    return text
