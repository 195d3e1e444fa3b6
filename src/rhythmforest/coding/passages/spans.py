"""Spans of a text, and the patterns that divide it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple

# U+0091 to U+0097 are Windows-1252's quotation marks and dashes, once read as Latin-1.
DASHES = "-‐‑‒–—―─\x96\x97"
QUOTES = "\"«»“”„‘’'\x91\x92\x93\x94"
STOPS = ".?!…\x85\u2029"

Span = tuple[int, int]

_GAP = re.compile("[ \t\r\xa0\n]{2,}")
_is_untidy = re.compile("\n(?:(?<=[ \t\r\xa0]\n)|[ \t\r\xa0]|\n\n)").search
_WORD = re.compile(r"[^\W\d_]+(?:['‐‑-][^\W\d_]+)*")


class Omitted(NamedTuple):
    """A span that is left out of the coding: `text[start:stop]`.

    `kind` is foreign, title_page, heading, stanza_number, speaker or table.
    """

    start: int
    stop: int
    kind: str


class Tidied:
    """A text with trimmed lines and single blank lines, and the way back to its first offsets."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._places: list[int] = []  # in the tidied text, where something was removed
        self._removed = [0]
        if _is_untidy(text):
            self.text = _GAP.sub(self._line_breaks, text)

    def original(self, start: int, stop: int) -> Span:
        """The offsets that a span of the tidied text had before."""
        first, last = (at + self._removed[bisect_right(self._places, at)] for at in (start, stop))
        return first, last

    def _line_breaks(self, gap: re.Match[str]) -> str:
        breaks = "\n" * min(2, gap[0].count("\n"))
        if not breaks:
            return gap[0]
        self._places.append(gap.start() - self._removed[-1] + len(breaks))
        self._removed.append(self._removed[-1] + len(gap[0]) - len(breaks))
        return breaks


def words_of(text: str) -> list[str]:
    """The written words, with composed accents and one kind of apostrophe."""
    composed = unicodedata.normalize("NFC", text)
    return _WORD.findall(composed.replace("\xad", "").replace("’", "'").replace("\x92", "'"))


@cache
def any_of(words: frozenset[str]) -> str:
    """A pattern for any of the words, with composed or decomposed accents."""
    forms = {unicodedata.normalize(form, word) for word in words for form in ("NFC", "NFD")}
    ordered = sorted(forms, key=lambda form: (form[0], -len(form), form))
    # Trying each first letter only once is much quicker.
    branches = [
        f"{re.escape(first)}(?:{'|'.join(re.escape(form[1:]) for form in group)})"
        for first, group in groupby(ordered, lambda form: form[0])
    ]
    return f"(?:{'|'.join(branches)})"


def without_overlaps(spans: Iterable[Omitted]) -> list[Omitted]:
    """The spans in the order of the text. Where two overlap, the later keeps what is left of it."""
    disjoint, taken = [], 0
    for start, stop, kind in sorted(spans, key=lambda span: (span.start, -span.stop)):
        if stop > max(start, taken):
            disjoint.append(Omitted(max(start, taken), stop, kind))
            taken = stop
    return disjoint
