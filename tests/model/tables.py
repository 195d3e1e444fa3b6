"""Counts as a table N(s, a), with a row for every string s of `depth` symbols."""

import numpy as np

from rhythmforest.model import Counts


def dense(counts):
    table = np.zeros(5 ** (counts.depth + 1), np.int64)
    table[counts.windows] = counts.counts
    return table.reshape(-1, 5)


def from_dense(table, depth, n):
    return Counts(depth, n, np.flatnonzero(table), table[table != 0])
