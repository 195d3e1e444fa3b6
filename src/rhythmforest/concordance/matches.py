"""Matches as the lines of a concordance: in their sentence, with the words as written."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from rhythmforest.concordance.search import Query, SearchedText
from rhythmforest.concordance.storage import Words
from rhythmforest.model import RHYTHM, SENTENCE_END, Ints
from rhythmforest.tables import csv_line

COLUMNS = ("text_id", "sentence", "left", "match", "right", "codes")
MOST_WORDS_BESIDE = 100
_CLOSING = re.compile(r"(?:[^\w\s«“‘(\[¿¡—–―]|[ \xa0]+[.!?…»”’)\]])*")
_OPENING = re.compile(r"(?:[-—–―«“‘\"'(\[¿¡….$€£#§][ \xa0]*)*\Z")
_LONGEST_OPENING = 12


class Match(NamedTuple):
    """`sentence` counts from 1. Without the text's words, `left`, `match` and `right` are empty."""

    text_id: str
    sentence: int
    left: str
    match: str
    right: str
    codes: str
    symbols: range
    words: range


def matches(query: Query, text: SearchedText, part: slice = slice(None)) -> Iterator[Match]:
    """The text's matches, or this part of them."""
    spans = query.spans(text)[part]
    if not len(spans):
        return
    starts, stops = spans.T
    words = text.words
    if words is None:
        firsts = ends = np.zeros_like(starts)
    elif query.over_words:
        firsts, ends = starts, stops
        starts, stops = words.first_symbols[firsts], words.last_symbols[ends - 1]
        # A last vowel may have been joined to a word of a passage that was left out.
        stops = stops + (text.symbols[stops] != SENTENCE_END)
    else:
        firsts = np.searchsorted(words.last_symbols, starts)
        ends = np.searchsorted(words.first_symbols, np.maximum(stops, starts + 1))
    sentences = np.searchsorted(text.sentence_stops, starts, "right")
    last_sentences = np.searchsorted(text.sentence_stops, np.maximum(stops - 1, starts), "right")
    codes = RHYTHM.spell(text.symbols)
    sentence_words = Sentences(words, text.sentence_stops) if words else None
    rows = np.column_stack([starts, stops, firsts, ends, sentences, last_sentences]).tolist()
    for start, stop, first, end, sentence, last_sentence in rows:
        own, parts = codes[start:stop], ("", "", "")
        if sentence_words:
            parts = sentence_words.around(range(first, end), sentence, last_sentence, own)
        yield Match(text.text_id, sentence + 1, *parts, own, range(start, stop), range(first, end))


class Sentences:
    """Where a text's sentences lie among its words and in its written form."""

    def __init__(self, words: Words, sentence_stops: Ints) -> None:
        self._words = words
        self._bounds: list[int] = [
            0,
            *np.searchsorted(words.first_symbols, sentence_stops).tolist(),
        ]
        self._extents: dict[int, tuple[int, int]] = {}

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def words(self, sentence: int) -> range:
        return range(self._bounds[sentence], self._bounds[sentence + 1])

    def extent(self, sentence: int) -> tuple[int, int]:
        """Its start and stop in the written text, with its opening and closing marks."""
        if sentence not in self._extents:
            own, written = self.words(sentence), self._words.written
            first = int(self._words.starts[own.start])
            earliest = max(self.closed(own.start - 1), first - _LONGEST_OPENING)
            opening = _OPENING.search(written, min(earliest, first), first)
            self._extents[sentence] = opening.start() if opening else first, self.closed(own[-1])
        return self._extents[sentence]

    def around(self, matched: range, sentence: int, last: int, codes: str) -> tuple[str, str, str]:
        """What is written before, in and after a match. A 4 is its sentence's closing marks."""
        starts, stops, written = self._words.starts, self._words.stops, self._words.written
        left, right = self.extent(sentence)[0], self.extent(last)[1]
        start = stops[matched.start - 1] if codes[:1] == "4" or not matched else starts[matched[0]]
        stop = right if codes[-1:] == "4" or not matched else stops[matched[-1]]
        if matched.start - self._bounds[sentence] > MOST_WORDS_BESIDE:
            left = starts[matched.start - MOST_WORDS_BESIDE]
        if self._bounds[last + 1] - matched.stop > MOST_WORDS_BESIDE:
            right = stops[matched.stop + MOST_WORDS_BESIDE - 1]
        return _line(written[left:start]), _line(written[start:stop]), _line(written[stop:right])

    def closed(self, word: int) -> int:
        """The place after the marks that follow this word."""
        if word < 0:
            return 0
        starts, written = self._words.starts, self._words.written
        stop = int(self._words.stops[word])
        latest = int(starts[word + 1]) if word + 1 < len(starts) else len(written)
        closing = _CLOSING.match(written, stop, latest)
        return closing.end() if closing else stop


def _line(written: str) -> str:
    return " ".join(written.split())


def csv_lines(found: Iterable[Match]) -> Iterator[str]:
    """The heading, then a line for each match. Text stays text in a spreadsheet."""
    yield ",".join(COLUMNS) + "\n"
    for match in found:
        yield csv_line(match[: len(COLUMNS)])
