"""Texts cut into blocks of whole sentences, which are counted once and then resampled."""

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model.symbols import SENTENCE_END, Ints, Symbols
from rhythmforest.model.windows import window_codes

LONGEST_SENTENCE = 500
BLOCKS_AT_ONCE = 128


def block_edges(symbols: Symbols, size: int) -> Ints:
    """From 0 to the end: the first sentence end after each multiple of `size`, if one is near."""
    ends = np.append(np.flatnonzero(symbols == SENTENCE_END) + 1, len(symbols))
    targets = np.arange(size, len(symbols), size)
    nearest = ends[np.searchsorted(ends, targets)]
    cuts = np.where(nearest - targets <= LONGEST_SENTENCE, nearest, targets)
    return np.unique(np.concatenate([[0], cuts, [len(symbols)]]))


def count_blocks(
    symbols: Symbols, edges: Ints, depth: int, columns: NDArray[np.int32]
) -> NDArray[np.int32]:
    """Counts (block, column) of the windows that end in each block, with their real past.

    `columns` gives each window's column; the last entry is the highest.
    """
    width = int(columns[-1]) + 1
    table = np.zeros((len(edges) - 1, width), np.int32)
    first_windows = np.maximum(edges - depth, 0)
    for start in range(0, len(table), BLOCKS_AT_ONCE):
        bounds = first_windows[start : start + BLOCKS_AT_ONCE + 1]
        codes = window_codes(symbols[bounds[0] : bounds[-1] + depth], depth + 1)
        cells = np.repeat(np.arange(len(bounds) - 1) * width, np.diff(bounds))
        cells += columns.take(codes)
        counted = np.bincount(cells, minlength=(len(bounds) - 1) * width)
        table[start : start + BLOCKS_AT_ONCE] = counted.reshape(-1, width)
    return table
