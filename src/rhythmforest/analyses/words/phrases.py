"""The commonest phrases that show each context.

A phrase is the whole prosodic words that a context touches. It is made of *pieces*: prosodic
words, taken together where a written word lies across them, and sentence ends. What the coder
spelled out, such as a telephone number, is in no phrase.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from math import ceil
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from rhythmforest.analyses.words.running import (
    FEWEST_USERS,
    RunningWords,
    distinct_counts,
    users_of,
)
from rhythmforest.model import RHYTHM, SENTENCE_END, Ints
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.texts import Text
from rhythmforest.tables import Row

# pandas hashes quickly, but a corpus of shipped codes should not wait for its import.
if TYPE_CHECKING:
    import pandas as pd

LONGEST_CONTEXT = 4
PHRASES = 3  # for each context
END = "‖"
_MOST_SYMBOLS, _FEWEST_TEXTS = 12_000_000, 20
_BASE = 0x9E3779B97F4A7C15  # of the polynomial hashes, modulo 2**64
_Hashes = NDArray[np.uint64]


def phrase_table(
    corpus: Corpus, texts: Sequence[Text], shipped: Sequence[list[Row]] = ()
) -> list[Row]:
    """The table `phrases`, from those of `texts` whose words are known; if very many, from some."""
    known = RunningWords(corpus, texts).texts
    step = min(ceil(sum(text.n for text in known) / _MOST_SYMBOLS), len(known) // _FEWEST_TEXTS)
    rows = _rows(RunningWords(corpus, known[:: max(1, step)])) if len(known) >= FEWEST_USERS else []
    return _commonest(chain(rows, *shipped))


def _commonest(phrases: Iterable[Row]) -> list[Row]:
    """Each context's first few phrases, ranked."""
    by_context: dict[str, dict[str, Row]] = defaultdict(dict)
    for row in sorted(phrases, key=_order):
        by_context[row["context"]].setdefault(row["phrase"], row)
    firsts = (islice(own.values(), PHRASES) for own in by_context.values())
    return [row | {"rank": rank} for own in firsts for rank, row in enumerate(own, 1)]


def _order(row: Row) -> tuple[object, ...]:
    return row["context"], -row["count"], -row["units"], row["phrase"], row["codes"], row["start"]


def _rows(running: RunningWords) -> list[Row]:
    bounds = _piece_bounds(running)
    spellings, shapes = _piece_hashes(running, bounds)
    texts = running.text_at(bounds[:-1])
    users = users_of(running.texts)[texts]
    spelled_before = np.searchsorted(
        running.first_symbols[running.spelled_out[running.ids]], bounds
    )
    rows = []
    for size in range(1, LONGEST_CONTEXT + 1):
        firsts = np.arange(len(texts) - size + 1)
        lasts = firsts + size - 1
        firsts = firsts[
            (texts[firsts] == texts[lasts])
            & (bounds[lasts] - bounds[firsts + 1] <= LONGEST_CONTEXT - 2)
            & (spelled_before[lasts + 1] == spelled_before[firsts])
        ]
        found = _shared(_joined(spellings, firsts, size), firsts, users[firsts])
        # Phrases of one shape show the same contexts, so only each shape's commonest matter.
        shape = _joined(shapes, found["first"].to_numpy(), size)
        for first, count, units in found.groupby(shape).head(PHRASES).to_numpy().tolist():
            for row in _contexts(running, bounds[first : first + size + 1].tolist()):
                rows.append(row | {"count": count, "units": units})
    return rows


def _piece_bounds(running: RunningWords) -> Ints:
    """Where each piece starts, and the end of the last."""
    symbols, firsts = running.symbols, running.first_symbols
    after_previous = np.append(0, (firsts + running.sizes[running.ids])[:-1])
    is_bound = np.append(symbols == SENTENCE_END, True)
    is_bound[firsts[(symbols[firsts] >= 2) & (firsts >= after_previous)]] = True
    return np.flatnonzero(is_bound)


def _piece_hashes(running: RunningWords, bounds: Ints) -> tuple[_Hashes, _Hashes]:
    """A hash of each piece's words and codes, and one of its codes alone."""
    import pandas as pd

    vocabulary = pd.util.hash_array(running.readings + running.syllables, categorize=False)
    sizes = np.diff(bounds)
    powers = np.cumprod(np.full(sizes.max(), _BASE, np.uint64))
    weights = powers[np.arange(bounds[-1]) - np.repeat(bounds[:-1], sizes)]
    values = running.symbols + np.uint64(1)
    shapes = np.add.reduceat(values * weights, bounds[:-1])
    np.add.at(values, running.first_symbols, vocabulary[running.ids])
    spellings = np.add.reduceat(values * weights, bounds[:-1])
    return pd.util.hash_array(spellings), pd.util.hash_array(shapes)


def _joined(hashes: _Hashes, firsts: Ints, size: int) -> _Hashes:
    """A hash of each run of `size` pieces."""
    joined = hashes[firsts]
    for step in range(1, size):
        joined = joined * np.uint64(_BASE) + hashes[firsts + step]
    return joined


def _shared(hashes: _Hashes, firsts: Ints, users: Ints) -> "pd.DataFrame":
    """The phrases with enough users, commonest first: one place of each, its count and users."""
    import pandas as pd

    ids, distinct = pd.factorize(hashes)
    places = np.zeros(len(distinct), np.int64)
    places[ids] = firsts
    units = distinct_counts(ids, users, len(distinct))
    found = pd.DataFrame({"first": places, "count": np.bincount(ids), "units": units}, distinct)
    shared = found[units >= FEWEST_USERS].sort_index()
    return shared.sort_values(["count", "units"], ascending=False, kind="stable")


def _contexts(running: RunningWords, bounds: list[int]) -> Iterator[dict[str, object]]:
    """A row for each context that begins in the phrase's first piece and ends in its last."""
    codes = RHYTHM.spell(running.symbols[bounds[0] : bounds[-1]])
    first_size, last_start = bounds[1] - bounds[0], bounds[-2] - bounds[0]
    places = [
        (start, stop)
        for start in range(first_size)
        for stop in range(max(start, last_start) + 1, min(start + LONGEST_CONTEXT, len(codes)) + 1)
    ]
    if codes[first_size:] == "4":  # a sentence end is shown with the word before it
        places.append((first_size, first_size + 1))
    if codes != "4":
        phrase, syllables = _spelled(running, bounds[0], codes)
        for start, stop in places:
            cells = {"phrase": phrase, "syllables": syllables, "codes": codes}
            yield {"context": codes[start:stop], "start": start, "stop": stop, **cells}


def _spelled(running: RunningWords, start: int, codes: str) -> tuple[str, str]:
    """The phrase, and its syllables: one for each code, with ‿ where vowels are joined."""
    first, stop = np.searchsorted(running.first_symbols, [start, start + len(codes)])
    places, ids = running.first_symbols[first:stop] - start, running.ids[first:stop]
    words = [*zip(places.tolist(), running.readings[ids], running.syllables[ids], strict=True)]
    words += [(place, END, END) for place, code in enumerate(codes) if code == "4"]
    words.sort(key=lambda word: word[0])
    syllables, reached = "", 0
    for place, _, own in words:
        syllables += ("‿" if place < reached else " ") + own
        reached = place + own.count(".") + 1
    return " ".join(reading for _, reading, _ in words), syllables[1:]
