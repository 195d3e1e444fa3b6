"""Raised text, which is a note's mark or part of a word."""

import re

from rhythmforest.readers.document import Omissions

_NOTE_MARK = re.compile(r"[\[(]?(?:\d{1,4}(?:, ?\d{1,4})*|[*†‡]+)[\])]?|\[\w+ ?\d*\]")
_LENGTH_UNIT = re.compile(r"(?<![^\W\d])[kcdm]?m$")
_ORDINALS = {"o": "º", "a": "ª", "os": "ºs", "as": "ªs"}
_POWERS = {"2": "²", "3": "³"}


def is_note_mark(text: str) -> bool:
    return bool(_NOTE_MARK.fullmatch(text.strip()))


def read_superscript(text: str, before: str, omissions: Omissions) -> str:
    """The text as it would be typed in a plain file: 1º, Sr.ª, m², and nothing for a note."""
    mark, before = text.strip(), before[-4:]
    if mark in _POWERS and _LENGTH_UNIT.search(before):
        return text.replace(mark, _POWERS[mark])
    if is_note_mark(mark):
        omissions.add("notes", mark)
        return text.replace(mark, "")
    if mark in _ORDINALS and re.search(r"[\d.]$|\b[nN]$", before):
        return text.replace(mark, _ORDINALS[mark])
    return text
