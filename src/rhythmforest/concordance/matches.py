"""Matches as the lines of a concordance: in their sentence, with the words as written."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rhythmforest.concordance.rewriting import Rewriter
from rhythmforest.concordance.search import Query, SearchedText
from rhythmforest.concordance.storage import Words
from rhythmforest.model import RHYTHM, SENTENCE_END, Ints
from rhythmforest.stats.corpus import Corpus

COLUMNS = ("text_id", "sentence", "left", "match", "right", "codes", "before", "after")
MOST_WORDS_BESIDE = 100
_CLOSING = re.compile(r"(?:[^\w\s«“‘(\[¿¡—–―]|[ \xa0]+[.!?…»”’)\]])*")
_OPENING = re.compile(r"(?:[-—–―«“‘\"'(\[¿¡….$€£#§][ \xa0]*)*\Z")
_LONGEST_OPENING = 12


class Match(NamedTuple):
    """One match in its `sentence`, counted from 1. The first fields are the table's COLUMNS.

    Without the text's words, `left`, `match` and `right` are empty. `before` and `after` count the
    unstressed syllables up to the nearest stress on each side, if the sentence has one there.
    `becomes` is what a rewriting puts in its place, and None for any other search.
    """

    text_id: str
    sentence: int
    left: str
    match: str
    right: str
    codes: str
    before: int | None
    after: int | None
    symbols: range
    words: range
    becomes: str | None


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
    sentence_words = SentencePlaces(words, text.sentence_stops) if words else None
    gaps = _gaps(text, starts, stops, sentences, last_sentences)
    rows = np.column_stack([starts, stops, firsts, ends, sentences, last_sentences]).tolist()
    edits = query.edits(words) if words and isinstance(query, Rewriter) else []
    becomes = {edit.first: edit.new for edit in edits}
    for (start, stop, first, end, sentence, last_sentence), before, after in zip(
        rows, *gaps, strict=True
    ):
        own, parts = codes[start:stop], ("", "", "")
        if sentence_words:
            parts = sentence_words.around(range(first, end), sentence, last_sentence, own)
        further = range(start, stop), range(first, end), becomes.get(first)
        yield Match(text.text_id, sentence + 1, *parts, own, before, after, *further)


def _gaps(
    text: SearchedText, starts: Ints, stops: Ints, sentences: Ints, last_sentences: Ints
) -> tuple[list[int | None], list[int | None]]:
    """The syllables between each match and the stress before it, and after it, in its sentence."""
    stresses = np.r_[-1, np.flatnonzero(text.symbols & 1), len(text.symbols)]  # 1 and 3 are odd
    previous = stresses[np.searchsorted(stresses, starts) - 1]
    following = stresses[np.searchsorted(stresses, stops)]
    bounds = np.r_[0, text.sentence_stops]
    unknown = np.array(None)
    before = np.where(previous >= bounds[sentences], starts - previous - 1, unknown)
    after = np.where(following < bounds[last_sentences + 1], following - stops, unknown)
    return before.tolist(), after.tolist()


class SentencePlaces:
    """Where a text's sentences lie among its words and in its written form."""

    def __init__(self, words: Words, sentence_stops: Ints) -> None:
        self._words = words
        self._bounds: list[int] = [0, *words.first_symbols.searchsorted(sentence_stops).tolist()]
        self._extents: dict[int, tuple[int, int]] = {}

    def words(self, sentence: int) -> range:
        """The places of a sentence's spoken words."""
        return range(self._bounds[sentence], self._bounds[sentence + 1])

    def extent(self, sentence: int) -> tuple[int, int]:
        """A sentence's start and stop in the written text, with its opening and closing marks."""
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


def sites(
    query: Query, corpus: Corpus, texts: Iterable[SearchedText], further: Sequence[str] = ()
) -> Iterator[Sequence[object]]:
    """The table of sites in a corpus's `texts`: its heading, and then a row for each match.

    A row has its text's group, author and year, and whichever grouping and `further` columns any
    text fills. A rewriting's rows end with what each match `becomes`.
    """
    always = ("group", "author", "year")
    names = dict.fromkeys([*always, "variety", "pair", corpus.group_by, *corpus.strata, *further])
    columns = {name: corpus[name] if name == "group" else corpus.value(name) for name in names}
    labels = {name: cells for name, cells in columns.items() if name in always or any(cells)}
    last = ["becomes"] if isinstance(query, Rewriter) else []
    yield [*COLUMNS, *(f"text_{n}" if n in (*COLUMNS, *last) else n for n in labels), *last]
    for text, *own in zip(texts, *labels.values(), strict=True):
        for match in matches(query, text):
            yield *match[: len(COLUMNS)], *own, *[match.becomes] * len(last)
