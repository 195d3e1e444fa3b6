"""The words' parts in a corpus's differences, and its example phrases."""

from math import ceil

import numpy as np

from rhythmforest.analyses.words.contributions import WordCounts, commonest, contributions
from rhythmforest.analyses.words.phrases import phrase_table
from rhythmforest.model import Bools
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.units import units_of
from rhythmforest.study.reference import common_words
from rhythmforest.tables import Row, Tables

COMMONEST = 100  # words that get a part
MOST_UNITS = 50_000  # of more, the parts are those of a selection: each unit has a value per word


def find_words(
    corpus: Corpus,
    comparisons: list[Row],
    shipped_phrases: list[list[Row]],
    shipped_counts: list[str],
    passages: str,
    seed: int,
    permutations: int,
) -> Tables:
    """The tables of words. Shipped phrases and counts, if given, stand for the reference texts."""
    own = corpus.take(_has_own_words(corpus, shipped_counts))
    common = {language: common_words(language) for language in sorted({*own["language"]})}
    units = units_of(corpus)
    if (step := ceil(len(units) / MOST_UNITS)) > 1:  # The versions of a pair stay together.
        corpus = corpus.take(np.sort(units.take(units["witness"] % step == 0).rows))
    rows = np.flatnonzero((corpus["kind"] == "reference") & corpus.is_studied)
    shipped = [WordCounts.shipped(path, corpus, rows, passages) for path in shipped_counts]
    counts = WordCounts.of(corpus, np.flatnonzero(_has_own_words(corpus, shipped_counts)))
    shipped_words = {word for part in shipped for word in part.words}
    labels = commonest([counts, *shipped], COMMONEST, shipped_words)
    # The report may show a shipped word, and one of the user's that is common and surely no name.
    shown = shipped_words.union(labels[-3:], *(w & counts.in_lower_case for w in common.values()))
    parts = contributions(corpus, [counts, *shipped], labels, permutations, seed, comparisons)
    return {
        "contributions": [p | {"is_common": p["word"] in shown, "one_in": step} for p in parts],
        "phrases": phrase_table(own, common, shipped_phrases),
    }


def _has_own_words(corpus: Corpus, shipped_counts: list[str]) -> Bools:
    """For each text, whether it is compared, and its words are to be counted here."""
    return np.asarray(corpus.is_studied & ~((corpus["kind"] == "reference") & bool(shipped_counts)))
