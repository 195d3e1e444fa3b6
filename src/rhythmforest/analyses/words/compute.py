"""The words that carry a difference between two groups, and the corpus's example phrases."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from rhythmforest.analyses.words.phrases import commonest, phrases_of
from rhythmforest.analyses.words.running import FEWEST_USERS, RunningWords, distinct_counts
from rhythmforest.concordance.values import owners
from rhythmforest.model import RHYTHM, SENTENCE_END, Ints, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design, pair_designs
from rhythmforest.stats.differences import unit_weights
from rhythmforest.tables import declared_tables

ALWAYS_EXPLAINED = 5  # the strongest rows of `differences`, besides all that differ
MAIN_WORDS = 10


def compute(
    corpus: Corpus, differences: pd.DataFrame, shipped_phrases: Sequence[pd.DataFrame] = ()
) -> dict[str, pd.DataFrame]:
    """`shipped_phrases`, if given, stand for the corpus's reference texts."""
    running = RunningWords(corpus, corpus.texts)
    if shipped_phrases:
        own = [text for text in running.texts if text.columns.get("kind") != "reference"]
        phrases = commonest(pd.concat([phrases_of(RunningWords(corpus, own)), *shipped_phrases]))
    else:
        phrases = phrases_of(running)
    rows = _main_words(running, differences) if len(running.texts) >= FEWEST_USERS else ()
    return {"words": declared_tables()["words"].frame(rows), "phrases": phrases}


def _main_words(running: RunningWords, differences: pd.DataFrame) -> Iterator[dict[str, object]]:
    """A unit's rate is a sum over words, so the difference of mean rates is one too."""
    wanted = differences[differences["differs"] | (differences["rank"] <= ALWAYS_EXPLAINED)]
    cases = (wanted["context"] + wanted["symbol"].astype(str)).map(RHYTHM.encode)
    triples, texts, ids = _occurrences(running, cases.tolist())
    used = np.flatnonzero(np.bincount(ids))
    numbers = np.zeros(len(running.readings), np.int64)  # one for a word in all files
    numbers[used], names = pd.factorize(running.readings[used])
    users = np.where(running.spelled_out[ids], -1, running.users()[texts])
    for a, b, design in pair_designs(running.texts, 99, 0):
        units = owners(running.texts, [unit.texts for unit in design.units])[texts]
        cells = wanted[(wanted["group_a"] == a) & (wanted["group_b"] == b)].sort_values("rank")
        for context, symbol in zip(cells["context"], cells["symbol"], strict=True):
            own = np.flatnonzero((triples == RHYTHM.encode(f"{context}{symbol}")) & (units >= 0))
            parts = _parts(design, context, numbers[ids[own]], units[own], users[own])
            parts = parts.assign(word=names[parts.index], size=parts["contribution"].abs())
            main = parts.sort_values(["size", "word"], ascending=[False, True]).head(MAIN_WORDS)
            cell = {"group_a": a, "group_b": b, "context": context, "symbol": symbol}
            for rank, row in enumerate(main.to_dict("records"), 1):
                yield {**cell, "rank": rank, **{str(key): value for key, value in row.items()}}


def _occurrences(running: RunningWords, wanted: list[int]) -> tuple[Symbols, Ints, Ints]:
    """For each occurrence of these run-on triples: which it is, its text and its last word."""
    is_end = running.symbols == SENTENCE_END
    run_on, ends = running.symbols[~is_end], np.flatnonzero(is_end)
    triples = (run_on[:-2] * RHYTHM.size + run_on[1:-1]) * RHYTHM.size + run_on[2:]
    is_wanted = np.zeros(len(triples), bool)
    for triple in set(wanted):
        is_wanted |= triples == triple
    # Two triples lie across each place where one text follows another.
    seams = running.text_starts - np.searchsorted(ends, running.text_starts)
    across = np.concatenate([seams - 2, seams - 1])
    is_wanted[across[(across >= 0) & (across < len(triples))]] = False
    found = np.flatnonzero(is_wanted)
    lasts = found + 2 + np.searchsorted(ends - np.arange(len(ends)), found + 2, "right")
    holders = np.searchsorted(running.first_symbols, lasts, "right") - 1
    return triples[found], running.text_at(lasts), running.ids[holders]


def _parts(design: Design, context: str, words: Ints, units: Ints, users: Ints) -> pd.DataFrame:
    """Each word's part of a difference, from the word, unit and user of each occurrence.

    Words with too few users are left out. What the coder spelled out has the user -1, nobody.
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
    user_counts = distinct_counts(words[users >= 0], users[users >= 0], size)
    is_shared = np.minimum(user_counts, unit_counts) >= FEWEST_USERS
    return pd.DataFrame(table).iloc[np.flatnonzero(is_shared & (parts != 0))]
