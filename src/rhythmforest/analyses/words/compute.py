"""The words that carry a difference between two groups, and the corpus's example phrases."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

import numpy as np

from rhythmforest.analyses.words.phrases import phrase_table
from rhythmforest.analyses.words.running import (
    FEWEST_USERS,
    RunningWords,
    distinct_counts,
    in_batches,
    users_of,
)
from rhythmforest.concordance.values import owners
from rhythmforest.model import RHYTHM, SENTENCE_END, Array, Ints, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design, pair_designs
from rhythmforest.stats.differences import unit_weights
from rhythmforest.stats.texts import Text
from rhythmforest.tables import Row, Tables, as_rows

ALWAYS_EXPLAINED = 5  # the strongest rows of `differences`, besides all that differ
MAIN_WORDS = 10


def compute(
    corpus: Corpus, differences: list[Row], shipped_phrases: Sequence[list[Row]] = ()
) -> Tables:
    """`shipped_phrases`, if given, stand for the corpus's reference texts."""
    own = [t for t in corpus.texts if not shipped_phrases or t.columns.get("kind") != "reference"]
    phrases = phrase_table(corpus, own, shipped_phrases)
    return {"words": list(_main_words(corpus, differences)), "phrases": phrases}


def _main_words(corpus: Corpus, differences: list[Row]) -> Iterator[Row]:
    """A unit's rate is a sum over words, so the difference of mean rates is one too."""
    wanted = [row for row in differences if row["differs"] or row["rank"] <= ALWAYS_EXPLAINED]
    cases = [RHYTHM.encode(f"{row['context']}{row['symbol']}") for row in wanted]
    known: list[Text] = []
    numbers: dict[str, int] = {}  # one for a word in all files
    found = []
    for running in in_batches(corpus):
        triples, texts, ids = _occurrences(running, cases)
        used = np.flatnonzero(np.bincount(ids))
        words = np.zeros(len(running.readings), np.int32)
        words[used] = [numbers.setdefault(word, len(numbers)) for word in running.readings[used]]
        texts = (texts + len(known)).astype(np.int32)
        found.append((triples, texts, words[ids], running.spelled_out[ids]))
        known += running.texts
    if len(known) < FEWEST_USERS:
        return
    triples, texts, words, is_spelled = map(np.concatenate, zip(*found, strict=True))
    names, user_of = np.array(list(numbers), object), users_of(known)
    for a, b, design in pair_designs(known, 99, 0):
        unit_of = owners(known, [unit.texts for unit in design.units])
        is_compared = (unit_of >= 0)[texts]
        for row in sorted(wanted, key=itemgetter("rank")):
            if (row["group_a"], row["group_b"]) != (a, b):
                continue
            context, symbol = row["context"], row["symbol"]
            own = np.flatnonzero((triples == RHYTHM.encode(f"{context}{symbol}")) & is_compared)
            users = np.where(is_spelled[own], -1, user_of[texts[own]])
            parts = _parts(design, context, words[own].astype(np.int64), unit_of[texts[own]], users)
            parts.sort(key=lambda part: (-abs(part["contribution"]), names[part["word"]]))
            cell = {"group_a": a, "group_b": b, "context": context, "symbol": symbol}
            for rank, part in enumerate(parts[:MAIN_WORDS], 1):
                yield cell | part | {"rank": rank, "word": names[part["word"]]}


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


def _parts(design: Design, context: str, words: Ints, units: Ints, users: Ints) -> list[Row]:
    """Each word's part of a difference, from the word, unit and user of each occurrence.

    Words with too few users are left out. What the coder spelled out has the user -1, nobody.
    """
    by_context = design.counts.reshape(len(design.units), -1, RHYTHM.size)
    totals = by_context[:, RHYTHM.encode(context)].sum(axis=1, keepdims=True)
    weights = (unit_weights(design, (totals > 0).astype(float)) / np.maximum(totals, 1))[:, 0]
    in_a, size = design.in_a[units] > 0, words.max(initial=0) + 1
    parts = np.bincount(words, weights[units], size).round(12)
    unit_counts = distinct_counts(words, units, size)
    table: dict[str, Array] = {
        "word": np.arange(size),
        "contribution": parts,
        "count_a": np.bincount(words[in_a], minlength=size),
        "count_b": np.bincount(words[~in_a], minlength=size),
        "units": unit_counts,
    }
    user_counts = distinct_counts(words[users >= 0], users[users >= 0], size)
    is_shared = np.minimum(user_counts, unit_counts) >= FEWEST_USERS
    shown = {name: cells[is_shared & (parts != 0)].tolist() for name, cells in table.items()}
    return as_rows(shown, difference=parts.sum().round(8))
