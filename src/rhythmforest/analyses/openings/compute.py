"""A quotable text's first sentences."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import numpy as np

from rhythmforest.concordance.storage import WordFile, Words
from rhythmforest.model import RHYTHM, SENTENCE_END, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.tables import Row, Tables

_MOST_TEXTS, _SENTENCES, _MOST_SYMBOLS = 200, 5, 300
_CLOSING = re.compile(r"[^\w\s]*")


def compute(corpus: Corpus) -> Tables:
    """The samples that come with rhythmforest may be quoted too."""
    texts = [text for text in corpus.samples if text.columns.get("source") == "model-written"]
    texts += [t for t in (*corpus.samples, *corpus.texts) if t.columns.get("quote") == "yes"]
    word_file = lru_cache(1)(WordFile.at)
    rows: list[Row] = []
    for text in islice(dict.fromkeys(texts), _MOST_TEXTS):
        path, position = corpus.word_files[text.text_id]
        if words := word_file(path).words(position):
            rows += ({"text_id": text.text_id} | row for row in _opening(text.sequences[0], words))
    return {"openings": rows}


def _opening(symbols: Symbols, words: Words) -> Iterator[Row]:
    """A very long sentence is passed over."""
    start = 0
    for number, end in enumerate(np.flatnonzero(symbols == SENTENCE_END)[:_SENTENCES], 1):
        first, stop = np.searchsorted(words.first_symbols, [start, end])
        if first < stop and end - start < _MOST_SYMBOLS:
            closing = _CLOSING.match(words.written, words.stops[stop - 1])
            written = words.written[words.starts[first] : closing.end() if closing else 0]
            codes = RHYTHM.spell(symbols[start : end + 1])
            yield {"sentence": number, "written": " ".join(written.split()), "codes": codes}
        start = end + 1
