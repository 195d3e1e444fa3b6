"""A corpus's words in one run, so that they are counted in a few passes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby

import numpy as np
from numpy.typing import NDArray

from rhythmforest.concordance.search import searched_texts
from rhythmforest.model import Bools, Ints, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.shuffles import numbered
from rhythmforest.stats.texts import Text

FEWEST_USERS = 3  # of a word or phrase that the report may show
_BATCH_SYMBOLS = 2_000_000


class RunningWords:
    """The texts whose words are known, joined end to end, with their files' vocabularies joined."""

    def __init__(self, corpus: Corpus, texts: Sequence[Text]) -> None:
        searched = searched_texts(corpus, texts)
        self.texts = [text for text, found in zip(texts, searched, strict=True) if found.words]
        self._searched = [found for found in searched if found.words]
        self._words = [found.words for found in searched if found.words]
        self._files = list(dict.fromkeys(words.file for words in self._words))

    @cached_property
    def symbols(self) -> Symbols:
        return np.concatenate([text.symbols for text in self._searched])

    @cached_property
    def text_starts(self) -> Ints:
        """Places in `symbols`, and its length last."""
        return np.cumsum([0, *(len(text.symbols) for text in self._searched)])

    @cached_property
    def first_symbols(self) -> Ints:
        """For each spoken word."""
        starts = zip(self._words, self.text_starts, strict=False)
        return np.concatenate([words.first_symbols + start for words, start in starts])

    @cached_property
    def ids(self) -> Ints:
        """For each spoken word, its place in the vocabulary, which the next four describe."""
        sizes = (len(file.array("sizes")) for file in self._files)
        offsets = dict(zip(self._files, accumulate(sizes, initial=0), strict=False))
        return np.concatenate([words.ids + offsets[words.file] for words in self._words])

    @cached_property
    def readings(self) -> NDArray[np.object_]:
        return np.concatenate([np.array(file.readings, object) for file in self._files])

    @cached_property
    def syllables(self) -> NDArray[np.object_]:
        return np.concatenate([np.array(file.syllables, object) for file in self._files])

    @cached_property
    def sizes(self) -> Ints:
        return np.concatenate([file.array("sizes") for file in self._files])

    @cached_property
    def spelled_out(self) -> Bools:
        return np.concatenate(
            [np.array(file.notes, object) == "spelled_out" for file in self._files]
        )

    def text_at(self, places: Ints) -> Ints:
        """The text that holds each of these places, which ascend."""
        firsts = np.searchsorted(places, self.text_starts)
        return np.repeat(np.arange(len(self.texts)), np.diff(firsts))


def in_batches(corpus: Corpus) -> Iterator[RunningWords]:
    """The texts whose words are known, a few at a time, to spare memory."""
    batches = np.cumsum([text.n for text in corpus.texts]) // _BATCH_SYMBOLS
    for _, places in groupby(range(len(batches)), batches.__getitem__):
        if (running := RunningWords(corpus, [corpus.texts[place] for place in places])).texts:
            yield running


def users_of(texts: Sequence[Text]) -> Ints:
    """Who uses each text's words. An author is one in all groups, and so is a pair's text."""
    return numbered([text.author or text.pair or text.text_id for text in texts])


def distinct_counts(ids: Ints, owners: Ints, size: int) -> Ints:
    """For each id below `size`, the number of different owners that it comes with."""
    width = owners.max(initial=0) + 1
    pairs = np.sort(ids * width + owners)
    return np.bincount(pairs[np.diff(pairs, prepend=-1) > 0] // width, minlength=size)
