"""The strings of symbols whose frequencies a test compares."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rhythmforest.inference.units import Unit
from rhythmforest.model import count_contexts
from rhythmforest.model.symbols import SENTENCE_END, Ints
from rhythmforest.model.windows import window_codes


def hold_sentence_end(codes: Ints, length: int) -> NDArray[np.bool_]:
    return np.asarray((codes[:, None] // 5 ** np.arange(length) % 5 == SENTENCE_END).any(axis=1))


@dataclass(frozen=True)
class Windows:
    """Triples by default."""

    length: int = 3
    sentence_ends: bool = True

    def count(self, units: Sequence[Unit]) -> tuple[Ints, Ints]:
        """Counts (unit, window that occurs): as the texts stand, and with each closed to a ring.

        A text lacks the windows that would follow its last sentence end, which sets short texts
        apart from long ones. Reading on from its end to its start supplies them.
        """
        plain = np.array([self._plain(unit) for unit in units], dtype=np.int64)
        ring = plain.copy()
        reach = self.length - 1
        for counts, unit in zip(ring, units, strict=True):
            for sequence in unit.sequences:
                if len(sequence) >= reach and sequence[-1] == SENTENCE_END:
                    seam = np.concatenate([sequence[-reach:], sequence[:reach]])
                    np.add.at(counts, window_codes(seam, self.length), 1)
        kept = ring.any(axis=0)
        if not self.sentence_ends:
            kept &= ~hold_sentence_end(np.arange(5**self.length), self.length)
        return plain[:, kept], ring[:, kept]

    def _plain(self, unit: Unit) -> Ints:
        if self.length == 3:
            return unit.triples
        return count_contexts(unit.sequences, self.length - 1).dense().ravel()


TRIPLES = Windows()
