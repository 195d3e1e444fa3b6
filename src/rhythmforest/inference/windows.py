"""The strings of symbols whose frequencies a test compares."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rhythmforest.inference.units import Unit
from rhythmforest.model import count_contexts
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
        counts = np.array([self._dense(unit) for unit in units])
        kept = counts.any(axis=0)
        if not self.sentence_ends:
            kept &= ~hold_sentence_end(np.arange(5**self.length), self.length)
        return counts[:, kept]

    def length_bias(self, units: Sequence[Unit]) -> Floats:
        """About how far, in total variation, each unit's frequencies are off for being finite.

        A text stops at a sentence end and lacks the windows that would follow it. Its frequencies
        are therefore biased in proportion to 1/n, which enough short texts make significant.
        """
        return np.array([(self.length - 1) * len(unit.sequences) / unit.n for unit in units])

    def _dense(self, unit: Unit) -> Ints:
        if self.length == 3:
            return unit.triples
        return count_contexts(unit.sequences, self.length - 1).dense().ravel()


TRIPLES = Windows()
