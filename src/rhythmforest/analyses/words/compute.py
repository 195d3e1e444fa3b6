"""The words' parts in a corpus's differences, and its example phrases."""

import numpy as np

from rhythmforest.analyses.words.contributions import (
    COMMONEST,
    WordCounts,
    commonest,
    contributions,
)
from rhythmforest.analyses.words.phrases import phrase_table
from rhythmforest.stats.corpus import Corpus
from rhythmforest.study.reference import common_words
from rhythmforest.tables import Row, Tables


def find_words(
    corpus: Corpus,
    shipped_phrases: list[list[Row]],
    shipped_counts: list[str],
    passages: str,
    seed: int,
    permutations: int,
) -> Tables:
    """The tables of words. Shipped phrases and counts, if given, stand for the reference texts."""
    is_studied = (corpus["kind"] != "sample") & (corpus["group"] != "")
    is_shipped = (corpus["kind"] == "reference") & bool(shipped_counts)
    own = np.flatnonzero(is_studied & ~is_shipped & (corpus["format"] != "codes"))
    rows = np.flatnonzero(is_studied & is_shipped)
    shipped = [WordCounts.shipped(path, corpus, rows, passages) for path in shipped_counts]
    parts = [WordCounts.of(corpus, own), *shipped]
    labels = commonest(parts, COMMONEST, {word for part in shipped for word in part.words})
    languages = set(corpus["language"][own].tolist())
    common = {language: common_words(language) for language in languages}
    # The report may show a shipped word, and one of the user's that is common and surely no name.
    shown = {word for part in shipped for word in part.words}.union(labels[-3:])
    shown.update(*(words.intersection(parts[0].in_lower_case) for words in common.values()))
    return {
        "contributions": [
            row | {"is_common": row["word"] in shown}
            for row in contributions(corpus, parts, labels, permutations, seed)
        ],
        "phrases": phrase_table(corpus.take(own), common, shipped_phrases),
    }
