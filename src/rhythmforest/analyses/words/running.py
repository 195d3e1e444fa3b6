"""A corpus's words in one run, so that they are counted in a few passes."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

import numpy as np

from rhythmforest.concordance.search import searched_texts
from rhythmforest.model import Array, Bools, Ints, Symbols
from rhythmforest.stats.corpus import Corpus

_BATCH_SYMBOLS = 2_000_000


class RunningWords:
    """The texts whose words are known, joined end to end, with their files' vocabularies joined.

    `texts` is the corpus of just those, `rows` their rows in the whole, and `words` their words.
    """

    def __init__(self, corpus: Corpus) -> None:
        found = [text.words for text in searched_texts(corpus)]
        self.rows = np.flatnonzero([words is not None for words in found])
        self.texts, self.words = corpus.take(self.rows), [words for words in found if words]
        self._files = list(dict.fromkeys(words.file for words in self.words))

    @cached_property
    def symbols(self) -> Symbols:
        """The codes of all the texts."""
        return np.concatenate(self.texts["symbols"].tolist())

    @cached_property
    def text_starts(self) -> Ints:
        """Where each text starts in `symbols`, and last the length of those."""
        return np.cumsum([0, *map(len, self.texts["symbols"])])

    @cached_property
    def first_symbols(self) -> Ints:
        """Where each spoken word starts in `symbols`."""
        starts = zip(self.words, self.text_starts, strict=False)
        return np.concatenate([words.first_symbols + start for words, start in starts])

    @cached_property
    def ids(self) -> Ints:
        """Each spoken word's place in the vocabulary."""
        sizes = (len(file.array("sizes")) for file in self._files)
        offsets = dict(zip(self._files, accumulate(sizes, initial=0), strict=False))
        return np.concatenate([words.ids + offsets[words.file] for words in self.words])

    @cached_property
    def is_capitalised(self) -> Bools:
        """For each spoken word, whether it is written with a capital."""
        letters = (np.array([w.written]).view("<U1")[w.starts] for w in self.words)
        return np.asarray(np.char.isupper(np.concatenate(list(letters))))

    @cached_property
    def is_hyphenated(self) -> Bools:
        """For each spoken word, whether it is written after a hyphen, within one form."""
        flags = [np.diff(words.starts, prepend=-1) == 0 for words in self.words]
        for words, own in zip(self.words, flags, strict=True):
            spans = zip(words.starts[own].tolist(), words.stops[own].tolist(), strict=True)
            own[own] = ["-" in words.written[start:stop] for start, stop in spans]
        return np.concatenate(flags)

    def vocabulary(self, column: str) -> Array:
        """The `readings`, `syllables` or `notes` of each word of the vocabulary."""
        return np.concatenate([np.array(getattr(file, column), object) for file in self._files])

    @cached_property
    def sizes(self) -> Ints:
        """The number of syllables of each word of the vocabulary."""
        return np.concatenate([file.array("sizes") for file in self._files])

    def text_at(self, places: Ints) -> Ints:
        """The text that holds each of these places in `symbols`, which ascend."""
        firsts = np.searchsorted(places, self.text_starts)
        return np.repeat(np.arange(len(self.texts)), np.diff(firsts))


def running_batches(corpus: Corpus) -> Iterator[tuple[Ints, RunningWords]]:
    """The texts whose words are known, with their rows, a few at a time to spare memory."""
    batches = np.cumsum(corpus["size"]) // _BATCH_SYMBOLS
    for rows in np.split(np.arange(len(corpus)), np.flatnonzero(np.diff(batches)) + 1):
        if len((running := RunningWords(corpus.take(rows))).texts):
            yield rows[running.rows], running
