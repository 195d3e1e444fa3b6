"""Texts cut into blocks of whole sentences, which are counted once and then resampled."""

from collections.abc import Sequence

import numpy as np

from rhythmforest.model import (
    RHYTHM,
    SENTENCE_END,
    Array,
    Ints,
    Symbols,
    count_contexts,
    window_codes,
)

LONGEST_SENTENCE = 500
SYMBOLS_AT_ONCE = 65_536  # few enough to stay in the processor's cache


class Blocks:
    """A block ends at the first sentence end after each multiple of `size`, if one is near.

    `size` is one number, or one for each sequence. Block i is the `lengths[i]` symbols from
    `starts[i]` in `symbols`, and comes from sequence number `sequence[i]`.
    """

    def __init__(self, sequences: Sequence[Symbols], size: int | Ints) -> None:
        self._sequences, self.symbols = sequences, np.concatenate(sequences)
        totals = np.array([len(sequence) for sequence in sequences])
        stops = totals.cumsum()
        counts = -(-totals // size)
        owner = np.repeat(np.arange(len(totals)), counts)
        targets = (stops - totals)[owner] + np.broadcast_to(size, totals.shape)[owner] * (
            np.arange(1, len(owner) + 1) - (counts.cumsum() - counts)[owner]
        )
        ends = np.append(np.flatnonzero(self.symbols == SENTENCE_END) + 1, targets.max())
        nearest = ends[np.searchsorted(ends[:-1], targets)]
        cuts = np.where(nearest - targets <= LONGEST_SENTENCE, nearest, targets)
        cuts, first = np.unique(np.minimum(cuts, stops[owner]), return_index=True)
        self.sequence = owner[first]
        self.lengths = np.diff(cuts, prepend=0)
        self.starts = cuts - self.lengths
        self._available_past = self.starts - (stops - totals)[self.sequence]

    def pieces(self, blocks: Ints, lengths: Ints, past: int = 0) -> list[Symbols]:
        """The first `lengths` symbols of these blocks, each with up to `past` symbols before it."""
        starts = self.starts[blocks] - np.minimum(self._available_past[blocks], past)
        stops = self.starts[blocks] + lengths
        return [self.symbols[a:b] for a, b in zip(starts.tolist(), stops.tolist(), strict=True)]

    def windows(self, depth: int) -> Ints:
        """The codes of the strings of `depth` + 1 symbols that occur."""
        return count_contexts(self._sequences, depth).windows

    def count(self, depth: int, windows: Ints) -> Array:
        """How often each of `windows` ends in each block, shape (blocks, windows).

        A window may begin in the block before, but not in another sequence.
        """
        width = len(windows) + 1  # the last column takes what is not to be counted
        columns = np.full(RHYTHM.size ** (depth + 1), len(windows))
        columns[windows] = np.arange(len(windows))
        padded = np.concatenate([np.zeros(depth, np.uint8), self.symbols])
        table = np.empty((len(self.starts), width - 1), np.min_scalar_type(self.lengths.max()))
        step = max(SYMBOLS_AT_ONCE // max(int(self.lengths.mean()), width), 1)
        for first in range(0, len(table), step):
            part = slice(first, first + step)
            starts, lengths = self.starts[part], self.lengths[part]
            symbols = padded[starts[0] : starts[-1] + lengths[-1] + depth]
            cells = columns.take(window_codes(symbols, depth + 1))
            lacking_past = np.minimum(depth - self._available_past[part], lengths)
            blocks, offsets = np.nonzero(np.arange(depth) < lacking_past[:, None])
            cells[starts[blocks] - starts[0] + offsets] = width - 1
            cells += np.repeat(np.arange(len(starts)) * width, lengths)
            table[part] = np.bincount(cells, None, len(starts) * width).reshape(-1, width)[:, :-1]
        return table
