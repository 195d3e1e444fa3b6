"""The words that carry a difference between two groups, and the corpus's example phrases."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from rhythmforest.analyses.words.phrases import commonest, phrases_of
from rhythmforest.analyses.words.running import FEWEST_USERS, RunningWords, distinct_counts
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
    texts = running.text_at(places)
    triples = np.where(texts[:-2] == texts[2:], window_codes(running.symbols[places], 3), -1)
    numbers, names = pd.factorize(running.readings)
    for a, b, design in pair_designs(running.texts, 99, 0):
        cells = wanted[(wanted["group_a"] == a) & (wanted["group_b"] == b)].sort_values("rank")
        for context, symbol in zip(cells["context"], cells["symbol"], strict=True):
            triple = RHYTHM.encode(f"{context}{symbol}")
            found = np.flatnonzero(triples == triple) + 2
            holders = np.searchsorted(running.first_symbols, places[found], "right") - 1
            words = _parts(running, design, a, triple, texts[found], numbers[running.ids[holders]])
            words = words.assign(word=names[words.index], size=words["contribution"].abs())
            main = words.sort_values(["size", "word"], ascending=[False, True]).head(MAIN_WORDS)
            cell = {"group_a": a, "group_b": b, "context": context, "symbol": symbol}
            for rank, row in enumerate(main.to_dict("records"), 1):
                yield {**cell, "rank": rank, **{str(key): value for key, value in row.items()}}


def _parts(
    running: RunningWords, design: Design, group_a: str, triple: int, texts: Ints, words: Ints
) -> pd.DataFrame:
    """By word, its part of the difference, from the text and word of each use of the triple."""
    unit_of = {text: number for number, unit in enumerate(design.units) for text in unit.texts}
    units = np.array([unit_of.get(text, -1) for text in running.texts])[texts]
    texts, words, units = (each[units >= 0] for each in (texts, words, units))
    context = slice(triple - triple % RHYTHM.size, triple - triple % RHYTHM.size + RHYTHM.size)
    totals = np.array([[unit.run_on_triples[context].sum()] for unit in design.units])
    weights = (unit_weights(design, (totals > 0).astype(float)) / np.maximum(totals, 1))[:, 0]
    in_a = np.array([unit.group == group_a for unit in design.units])[units]
    size = words.max(initial=0) + 1
    parts = np.bincount(words, weights[units], size).round(12)
    table = pd.DataFrame(
        {
            "contribution": parts,
            "difference": parts.sum().round(8),
            "count_a": np.bincount(words[in_a], minlength=size),
            "count_b": np.bincount(words[~in_a], minlength=size),
            "units": distinct_counts(words, units, size),
        }
    )
    users = distinct_counts(words, running.users()[texts], size)
    shown: Bools = (parts != 0) & (np.minimum(users, table["units"].to_numpy()) >= FEWEST_USERS)
    return table[shown]
