"""Spans of a text, and the patterns that divide it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

KINDS = ("foreign", "title_page", "heading", "stanza_number", "table")

# U+0091 to U+0097 are Windows-1252's quotation marks and dashes, once read as Latin-1.
DASHES = "-‐‑‒–—―─\x96\x97"
QUOTES = "\"«»“”„‘’'\x91\x92\x93\x94"
STOPS = ".?!…\x85\u2029"

Span = tuple[int, int]

_WORD = re.compile(r"[^\W\d_]+(?:['‐‑-][^\W\d_]+)*")


class Omitted(NamedTuple):
    """`text[start:stop]` is left out of the coding. `kind` is one of `KINDS`."""

    start: int
    stop: int
    kind: str


def words_of(text: str) -> list[str]:
    """The written words, with composed accents and one kind of apostrophe."""
    composed = unicodedata.normalize("NFC", text)
    return _WORD.findall(composed.replace("\xad", "").replace("’", "'").replace("\x92", "'"))


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, with composed or decomposed accents."""
    forms = {unicodedata.normalize(form, word) for word in words for form in ("NFC", "NFD")}
    return f"(?:{'|'.join(map(re.escape, sorted(forms, key=lambda word: (-len(word), word))))})"


def without_overlaps(spans: Iterable[Omitted]) -> list[Omitted]:
    """The spans in the order of the text. Where two overlap, the later keeps what is left of it."""
    disjoint, taken = [], 0
    for start, stop, kind in sorted(spans, key=lambda span: (span.start, -span.stop)):
        if stop > max(start, taken):
            disjoint.append(Omitted(max(start, taken), stop, kind))
            taken = stop
    return disjoint
