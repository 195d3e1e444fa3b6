"""The words that carry a difference between two groups, and the corpus's example phrases."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from rhythmforest.analyses.words.phrases import commonest, phrases_of
from rhythmforest.analyses.words.running import FEWEST_USERS, RunningWords, distinct_counts
from rhythmforest.concordance.values import owners
from rhythmforest.model import RHYTHM, SENTENCE_END, Bools, Ints, window_codes
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design, pair_designs
from rhythmforest.stats.differences import unit_weights
from rhythmforest.tables import declared_tables

ALWAYS_EXPLAINED = 5  # the strongest rows of `differences`, besides all that differ
MAIN_WORDS = 10


def compute(
    corpus: Corpus, differences: pd.DataFrame, shipped_phrases: Sequence[pd.DataFrame] = ()
) -> dict[str, pd.DataFrame]:
    running = RunningWords.of(corpus)
    phrases = phrases_of(running)
    if shipped_phrases:
        phrases = commonest(pd.concat([phrases, *shipped_phrases]))
    rows = [] if running is None else _main_words(running, differences)
    return {"words": declared_tables()["words"].frame(rows), "phrases": phrases}


def _main_words(running: RunningWords, differences: pd.DataFrame) -> Iterator[dict[str, object]]:
    """A unit's rate is a sum over words, so the difference of mean rates is one too."""
    wanted = differences[differences["differs"] | (differences["rank"] <= ALWAYS_EXPLAINED)]
    places = np.flatnonzero(running.symbols != SENTENCE_END)
    texts, users = running.text_at(places), running.users()
    triples = np.where(texts[:-2] == texts[2:], window_codes(running.symbols[places], 3), -1)
    numbers, names = pd.factorize(running.readings)
    for a, b, design in pair_designs(running.texts, 99, 0):
        units = owners(running.texts, [unit.texts for unit in design.units])
        cells = wanted[(wanted["group_a"] == a) & (wanted["group_b"] == b)].sort_values("rank")
        for context, symbol in zip(cells["context"], cells["symbol"], strict=True):
            lasts = np.flatnonzero(triples == RHYTHM.encode(f"{context}{symbol}")) + 2
            lasts = lasts[units[texts[lasts]] >= 0]
            holders = np.searchsorted(running.first_symbols, places[lasts], "right") - 1
            words, owned = numbers[running.ids[holders]], texts[lasts]
            parts = _parts(design, context, words, units[owned], users[owned])
            parts = parts.assign(word=names[parts.index], size=parts["contribution"].abs())
            main = parts.sort_values(["size", "word"], ascending=[False, True]).head(MAIN_WORDS)
            cell = {"group_a": a, "group_b": b, "context": context, "symbol": symbol}
            for rank, row in enumerate(main.to_dict("records"), 1):
                yield {**cell, "rank": rank, **{str(key): value for key, value in row.items()}}


def _parts(design: Design, context: str, words: Ints, units: Ints, users: Ints) -> pd.DataFrame:
    """Each word's part of a difference, from the word, unit and user of each occurrence.

    Words with too few users are left out.
    """
    by_context = design.counts.reshape(len(design.units), -1, RHYTHM.size)
    totals = by_context[:, RHYTHM.encode(context)].sum(axis=1, keepdims=True)
    weights = (unit_weights(design, (totals > 0).astype(float)) / np.maximum(totals, 1))[:, 0]
    in_a, size = design.in_a[units] > 0, words.max(initial=0) + 1
    parts = np.bincount(words, weights[units], size).round(12)
    unit_counts = distinct_counts(words, units, size)
    table = {
        "contribution": parts,
        "difference": parts.sum().round(8),
        "count_a": np.bincount(words[in_a], minlength=size),
        "count_b": np.bincount(words[~in_a], minlength=size),
        "units": unit_counts,
    }
    is_shared: Bools = np.minimum(distinct_counts(words, users, size), unit_counts) >= FEWEST_USERS
    return pd.DataFrame(table).iloc[np.flatnonzero(is_shared & (parts != 0))]
