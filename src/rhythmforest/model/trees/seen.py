"""The tree of every context that occurs, in arrays, one level at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rhythmforest.errors import InputError
from rhythmforest.model.counts import Counts
from rhythmforest.model.estimators import divergence
from rhythmforest.model.limits import MAX_SEEN_CONTEXTS
from rhythmforest.model.symbols import ALPHABET, Floats, Ints, Symbols
from rhythmforest.model.windows import reverse_codes, run_bounds

_BLOCK = 1 << 12  # nodes at a time


@dataclass(frozen=True)
class Level:
    """The contexts of one length. Siblings are neighbours, in the order of their parents."""

    oldest: Symbols
    # Node i's children are numbers first[i] to first[i + 1] − 1 of the next level,
    first: NDArray[np.int32]
    # and its descendants of full depth are numbers span[i] to span[i + 1] − 1 of the last.
    span: NDArray[np.int32]

    def sum_children(self, values: NDArray[Any]) -> NDArray[Any]:
        return np.add.reduceat(values, self.first[:-1])

    def to_children(self, values: NDArray[Any]) -> NDArray[Any]:
        return np.repeat(values, self.first[1:] - self.first[:-1])


class SeenTree:
    """N(s, ·) for every context s. Only running totals over the deepest level are stored."""

    def __init__(self, counts: Counts) -> None:
        self.depth = counts.depth
        keys, self._totals = _deepest(counts)
        span = np.arange(len(keys) + 1, dtype=np.int32)
        first = span[:0]
        self.levels: list[Level] = []
        size = 0
        for _ in range(self.depth + 1):
            size += len(keys)
            if size > MAX_SEEN_CONTEXTS:
                raise InputError(
                    f"these texts hold over {MAX_SEEN_CONTEXTS:,} different contexts up to depth "
                    f"{self.depth}. Lower the depth."
                )
            parents = keys // 5
            self.levels.insert(0, Level((keys - 5 * parents).astype(np.uint8), first, span))
            bounds = run_bounds(parents)
            keys, first, span = parents[bounds[:-1]], bounds.astype(np.int32), span[bounds]
        self._indices: dict[str, int | None] = {"": 0 if counts.windows.size else None}

    def index(self, context: str) -> int | None:
        """The context's number within its level, or None if it never occurs."""
        if context not in self._indices:
            parent = context[1:]
            self._indices.update({symbol + parent: None for symbol in ALPHABET})
            if (above := self.index(parent)) is not None:
                start, stop = self.levels[len(parent)].first[above : above + 2].tolist()
                oldest = self.levels[len(context)].oldest[start:stop].tolist()
                for index, symbol in enumerate(oldest, start):
                    self._indices[ALPHABET[symbol] + parent] = index
        return self._indices[context]

    def children(self, context: str) -> list[str]:
        return [a + context for a in ALPHABET if self.index(a + context) is not None]

    def row(self, context: str) -> Ints:
        index = self.index(context)
        return np.zeros(5, np.int64) if index is None else self.rows(len(context), index)

    def rows(self, length: int, indices: Any) -> Ints:
        span = self.levels[length].span
        rows: Ints = self._totals.take(span[indices + 1], 0) - self._totals.take(span[indices], 0)
        return rows

    def gains(self, length: int, extra: Callable[[Ints], Floats] | None = None) -> Floats:
        """What splitting each node adds to Σ over seen leaves of (max log likelihood + extra)."""
        first = self.levels[length].first
        sizes = first[1:] - first[:-1]
        gains = np.zeros(len(sizes))
        # An only child has its parent's counts, and most deep nodes have only one.
        branching = np.flatnonzero(sizes > 1)
        for start in range(0, len(branching), _BLOCK):
            nodes = branching[start : start + _BLOCK]
            size = sizes[nodes]
            starts = size.cumsum() - size
            children = (first[nodes] - starts).repeat(size)
            children += np.arange(len(children))
            above, below = self.rows(length, nodes), self.rows(length + 1, children)
            gain = np.add.reduceat(divergence(below, above.repeat(size, axis=0)), starts)
            if extra:
                extras = extra(np.concatenate([above, below]))
                gain += np.add.reduceat(extras[len(nodes) :], starts) - extras[: len(nodes)]
            gains[nodes] = gain
        return gains


def _deepest(counts: Counts) -> tuple[Ints, Ints]:
    """The contexts of full depth, newest symbol first and in order, and their running totals."""
    contexts = counts.windows // 5
    bounds = run_bounds(contexts)
    keys = reverse_codes(contexts[bounds[:-1]], counts.depth)
    order = np.argsort(keys)
    rank = np.empty_like(order)
    rank[order] = np.arange(1, len(order) + 1)
    totals = np.zeros((len(keys) + 1, 5), np.int64)
    totals[rank.repeat(bounds[1:] - bounds[:-1]), counts.windows - 5 * contexts] = counts.counts
    return keys[order], np.cumsum(totals, axis=0, out=totals)
