"""A corpus's words in one run, so that they are counted in a few passes."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from rhythmforest.concordance.search import searched_texts
from rhythmforest.model import Bools, Ints, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.texts import Text

FEWEST_USERS = 3  # of a word or phrase that the report may show


@dataclass(frozen=True, eq=False)
class RunningWords:
    """The texts whose words are known, end to end."""

    texts: list[Text]
    symbols: Symbols
    text_starts: Ints  # places in `symbols`, and its length last
    first_symbols: Ints  # for each spoken word
    ids: Ints  # for each spoken word, its place in the vocabulary, which the rest describes
    readings: NDArray[np.object_]
    syllables: NDArray[np.object_]
    sizes: Ints
    spelled_out: Bools

    @classmethod
    def of(cls, corpus: Corpus) -> Self | None:
        """None if too few texts have words for any word to be shown."""
        searched = zip(corpus.texts, searched_texts(corpus, corpus.texts), strict=True)
        known = [(text, found.symbols, found.words) for text, found in searched if found.words]
        if len(known) < FEWEST_USERS:
            return None
        texts, symbols, words = zip(*known, strict=True)
        files = list(dict.fromkeys(each.file for each in words))
        sizes = [file.array("sizes") for file in files]
        offsets = dict(zip(files, np.cumsum([0, *map(len, sizes)]), strict=False))
        starts = np.cumsum([0, *map(len, symbols)])
        return cls(
            list(texts),
            np.concatenate(symbols),
            starts,
            np.concatenate([w.first_symbols + at for w, at in zip(words, starts, strict=False)]),
            np.concatenate([each.ids + offsets[each.file] for each in words]),
            np.array([reading for file in files for reading in file.readings], object),
            np.array([syllables for file in files for syllables in file.syllables], object),
            np.concatenate(sizes),
            np.array([note == "spelled_out" for file in files for note in file.notes], bool),
        )

    def text_at(self, places: Ints) -> Ints:
        """The text that holds each of these places, which ascend."""
        firsts = np.searchsorted(places, self.text_starts)
        return np.repeat(np.arange(len(self.texts)), np.diff(firsts))

    def users(self) -> Ints:
        """Who uses each text's words. An author is one in all groups, and so is a pair's text."""
        names = [text.author or text.pair or text.text_id for text in self.texts]
        return pd.factorize(np.array(names, object))[0]


def distinct_counts(ids: Ints, owners: Ints, size: int) -> Ints:
    """For each id below `size`, the number of different owners that it comes with."""
    width = owners.max(initial=0) + 1
    pairs = np.sort(ids * width + owners)
    return np.bincount(pairs[np.diff(pairs, prepend=-1) > 0] // width, minlength=size)
