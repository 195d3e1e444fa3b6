"""Linear discriminants on the cells of depth 3, fitted on blocks of the known texts."""

from collections.abc import Sequence
from statistics import median_high

import numpy as np

from rhythmforest.model import RHYTHM, Bools, Floats, Ints, Symbols
from rhythmforest.stats.joint.cells import NO, YES
from rhythmforest.stats.sampling.blocks import Blocks

DEPTH = 3
BLOCK = 5000  # symbols, or a quarter of the median text if that is less
SHORTEST_BLOCK = 16
FEWEST_ANSWERS = 50  # a cell needs more than this of both yes and no
LEAST_SHRINKAGE = 0.05  # of the correlations between cells
SHRINKAGE = 8  # added to a cell's count in a block, which pulls a rare cell towards 0


class Features:
    """For each cell, how far a stretch of codes lies from the known texts' common rate.

    `blocks` has the values of their blocks, shape (blocks, cells). `lengths` gives each block's
    length as a multiple of the usual one, and `texts` the number of its text.
    """

    def __init__(self, texts: Sequence[Symbols]) -> None:
        self._size = int(np.clip(median_high(map(len, texts)) // 4, SHORTEST_BLOCK, BLOCK))
        blocks = Blocks(texts, self._size)
        self._windows = blocks.windows(DEPTH)
        table = blocks.count(DEPTH, self._windows).astype(np.float64)
        contexts, symbols = np.divmod(self._windows, RHYTHM.size)
        in_context = (contexts[:, None] == np.unique(contexts))[:, :, None]
        shape = (len(contexts), in_context.shape[1] * YES.shape[1])
        yes, no = ((in_context * each[symbols, None]).reshape(shape) for each in (YES, NO))
        all_yes, all_no = table.sum(axis=0) @ yes, table.sum(axis=0) @ no
        kept = np.minimum(all_yes, all_no) > FEWEST_ANSWERS
        self._asked = (yes + no)[:, kept].astype(np.float64)
        self._excess = yes[:, kept] - self._asked * all_yes[kept] / (all_yes + all_no)[kept]
        self.blocks = self._values(table)
        self.lengths = blocks.lengths / self._size
        self.texts = blocks.sequence

    def of_each(self, sequences: Sequence[Symbols]) -> Floats:
        """A row of values for each sequence. None may be empty."""
        uncut = Blocks(sequences, max(map(len, sequences)))
        return self._values(uncut.count(DEPTH, self._windows).astype(np.float64))

    def _values(self, table: Floats) -> Floats:
        blocks = np.maximum(table.sum(axis=1, keepdims=True) / self._size, 1)
        return np.asarray(table @ self._excess / (table @ self._asked + SHRINKAGE * blocks))


class Discriminants:
    """A space in which blocks scatter equally in all directions round their class's centre.

    `classes` numbers each block's class, and `weights` gives its part in that class's centre.
    """

    def __init__(self, features: Features, classes: Ints, weights: Floats, used: Bools) -> None:
        blocks, count = features.blocks[used], classes.max() + 1
        centres = weighted_means(blocks, classes[used], weights[used], count)
        within = (blocks - centres[classes[used]]) * np.sqrt(features.lengths[used, None])
        scale = np.sqrt((within**2).mean(axis=0))
        self._cells = np.flatnonzero(scale > 1e-9)
        scale = scale[self._cells]
        self._whitening = np.zeros((0, 0))
        if scale.size:
            factor = np.linalg.cholesky(shrunk_correlation(within[:, self._cells] / scale))
            self._whitening = np.linalg.inv(factor).T / scale[:, None]
        self._centres = self.locate(centres)

    def locate(self, values: Floats) -> Floats:
        """The points in this space that rows of values stand for."""
        return values[:, self._cells] @ self._whitening

    def squared_distances(self, values: Floats) -> Floats:
        """From each row of values to each class's centre, shape (rows, classes)."""
        points = self.locate(values)
        squares = (points**2).sum(axis=1)[:, None] + (self._centres**2).sum(axis=1)
        return np.asarray(np.maximum(squares - 2 * points @ self._centres.T, 0).round(9))


def shrunk_correlation(values: Floats) -> Floats:
    """Ledoit and Wolf's estimate, from rows whose columns have mean square 1."""
    second = values.T @ values / len(values)
    square = (second**2).sum()
    noise = (((values**2).sum(axis=1) ** 2).mean() - square) / len(values)
    shrinkage = np.clip(noise / max(square - len(second), 1e-12), LEAST_SHRINKAGE, 1)
    return np.asarray((1 - shrinkage) * second + shrinkage * np.eye(len(second)))


def weighted_means(rows: Floats, labels: Ints, weights: Floats, count: int) -> Floats:
    """The mean of the rows with each label, shape (count, columns)."""
    starts = np.flatnonzero(np.diff(labels, prepend=-1))
    sums = np.zeros((count, rows.shape[1]))
    np.add.at(sums, labels[starts], np.add.reduceat(rows * weights[:, None], starts))
    return sums / np.maximum(np.bincount(labels, weights, count), 1e-300)[:, None]
