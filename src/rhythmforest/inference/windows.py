"""The strings of symbols whose frequencies a test compares."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rhythmforest.stats.units import Unit
from rhythmforest.model import count_contexts, sum_counts
from rhythmforest.model.symbols import SENTENCE_END, Floats, Ints


def hold_sentence_end(codes: Ints, length: int) -> NDArray[np.bool_]:
    return np.asarray((codes[:, None] // 5 ** np.arange(length) % 5 == SENTENCE_END).any(axis=1))


@dataclass(frozen=True)
class Windows:
    """Triples by default."""

    length: int = 3
    sentence_ends: bool = True

    def count(self, units: Sequence[Unit]) -> Ints:
        """(unit, window), for the windows that occur."""
        if self.length == 3:
            table = np.array([unit.triples for unit in units])
            windows = np.flatnonzero(table.any(axis=0))
            table = table[:, windows]
        else:
            counted = [count_contexts(unit.sequences, self.length - 1) for unit in units]
            windows = sum_counts(counted).windows
            table = np.zeros((len(units), len(windows)), np.int64)
            for own, counts in zip(table, counted, strict=True):
                own[np.searchsorted(windows, counts.windows)] = counts.counts
        return table if self.sentence_ends else table[:, ~hold_sentence_end(windows, self.length)]

    def length_bias(self, units: Sequence[Unit]) -> Floats:
        """About how far, in total variation, each unit's frequencies are off for being finite.

        A text stops at a sentence end and lacks the windows that would follow it. Its frequencies
        are therefore biased in proportion to 1/n, which enough short texts make significant.
        """
        return np.array([(self.length - 1) * len(unit.sequences) / unit.n for unit in units])


TRIPLES = Windows()
