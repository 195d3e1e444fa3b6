"""A quotable text's first sentences."""

import re
from collections.abc import Iterator

import numpy as np

from rhythmforest.concordance.search import searched_texts
from rhythmforest.concordance.storage import Words
from rhythmforest.model import RHYTHM, SENTENCE_END, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.tables import Row, Tables

_MOST_TEXTS, _SENTENCES, _MOST_SYMBOLS = 200, 5, 300
_CLOSING = re.compile(r"[^\w\s]*")


def quote_openings(corpus: Corpus) -> Tables:
    """The first sentences of each text that may be quoted, as may the package's own samples."""
    is_ours = (corpus["kind"] == "sample") & (corpus.value("source") == "model-written")
    rows = np.flatnonzero(is_ours | (corpus.value("quote") == "yes"))
    rows = rows[np.argsort(corpus["kind"][rows] != "sample", kind="stable")][:_MOST_TEXTS]
    return {
        "openings": [
            {"text_id": text.text_id} | row
            for text in searched_texts(corpus.take(rows))
            if text.words
            for row in _opening(text.symbols, text.words)
        ]
    }


def _opening(symbols: Symbols, words: Words) -> Iterator[Row]:
    """A row for each of the first sentences, but for a very long one."""
    start = 0
    for number, end in enumerate(np.flatnonzero(symbols == SENTENCE_END)[:_SENTENCES], 1):
        first, stop = np.searchsorted(words.first_symbols, [start, end])
        if first < stop and end - start < _MOST_SYMBOLS:
            closing = _CLOSING.match(words.written, words.stops[stop - 1])
            written = words.written[words.starts[first] : closing.end() if closing else 0]
            codes = RHYTHM.spell(symbols[start : end + 1])
            yield {"sentence": number, "written": " ".join(written.split()), "codes": codes}
        start = end + 1
