"""The contexts that occur in a sample, as a tree in arrays.

The pasts that end in one context are neighbours in `Pasts`, so a node is a range of pasts. A node
with several is a fork. One with a single past is a tip: longer contexts of that past have the same
counts, so they are not stored. Deep trees then cost no more than their forks.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model.alphabet import Alphabet
from rhythmforest.model.limits import check_sample_size
from rhythmforest.model.special import TABLE_SIZE
from rhythmforest.model.symbols import Array, Bools, Floats, Ints
from rhythmforest.model.trees.pasts import Pasts
from rhythmforest.model.trees.recursion import Skeleton
from rhythmforest.model.weights import LeafScore, divergence

UNSEEN = -1  # the node of a context that never occurs; it has no pasts
_BLOCK = 1 << 16  # counts at a time
_FEW = 1 << 12  # up to this many counts, the accurate formula for gains is as fast as the other


class Contexts(NamedTuple):
    """Any contexts, seen or not, each with the node that has its counts.

    A row of `paths` holds each symbol plus one, newest first, and then zeros.
    """

    paths: NDArray[np.uint8]
    lengths: Ints
    kinds: NDArray[np.uint8]
    nodes: Ints

    def take(self, which: Ints | Bools) -> "Contexts":
        """The contexts at these places."""
        return Contexts(
            self.paths[which], self.lengths[which], self.kinds[which], self.nodes[which]
        )

    @staticmethod
    def joined(parts: Sequence["Contexts"]) -> "Contexts":
        """The contexts of all the parts, one part after another."""
        return Contexts(*map(np.concatenate, zip(*parts, strict=True)))

    def drawing_order(self) -> Ints:
        """The places of the contexts, in the order of a drawn tree."""
        return self.paths.view(f"S{self.paths.shape[1]}").ravel().argsort(kind="stable")

    def names(self, alphabet: Alphabet) -> list[str]:
        """The contexts as strings, oldest symbol first."""
        return _names(self.paths, self.lengths, alphabet)


class SeenTree:
    """The tree of the contexts that occur in a sample, with their counts.

    Nodes are numbered level by level. Node i holds the pasts `starts[i]` to `stops[i]` − 1. Fork j
    is node `forks[j]`, and its children are the nodes `first[j]` to `first[j + 1]` − 1. `skeleton`
    has the forks alone, which are all that a split can gain from.
    """

    def __init__(self, pasts: Pasts, alphabet: Alphabet) -> None:
        self.pasts, self.alphabet, self.depth = pasts, alphabet, pasts.depth
        shared = pasts.shared
        tips = np.maximum(shared[:-1], shared[1:]) + 1  # the length at which each past is alone
        check_sample_size(int((tips - shared[:-1]).sum()), len(pasts) * pasts.size, self.depth)
        self.lengths, self.starts = _levels(shared[:-1], tips)
        self.stops = _levels(shared[1:], tips)[1] + 1
        self.stops[UNSEEN] = 0
        self.forks = (self.stops - self.starts > 1).nonzero()[0]
        self.fork_numbers = np.full(len(self.starts), UNSEEN, np.int32)
        self.fork_numbers[self.forks] = np.arange(len(self.forks))
        # An eldest child starts where its parent does. The unseen node, last, ends the list.
        self.first = (shared.take(self.starts) + 1 < self.lengths).nonzero()[0]
        self.family_sizes = self.first[1:] - self.first[:-1]
        # The fork above each node but the root.
        self.parent_forks = np.arange(len(self.forks)).repeat(self.family_sizes)
        parents = self.parent_forks[self.forks - 1]
        parents[:1] = 0
        self.skeleton = Skeleton(parents, self.lengths[self.forks])

        narrow = pasts.counts.sum() < 2**31
        self._running = np.zeros((pasts.size, len(pasts) + 1), np.int32 if narrow else np.int64)
        owners = np.arange(1, len(pasts) + 1).repeat(pasts.bounds[1:] - pasts.bounds[:-1])
        owners += np.multiply(pasts.following, len(pasts) + 1, dtype=np.intp)
        np.add.at(self._running.ravel(), owners, pasts.counts.astype(self._running.dtype))
        np.add.accumulate(self._running, 1, self._running.dtype, self._running)

    def rows(self, nodes: Array) -> Ints:
        """Next-symbol counts, shape (nodes, symbols)."""
        rows: Ints = self._columns(nodes).astype(np.int64).T
        return rows

    def _columns(self, nodes: Array) -> Array:
        after: Array = self._running.take(self.stops[nodes], 1)
        after -= self._running.take(self.starts[nodes], 1)
        return after

    @cached_property
    def totals(self) -> Ints:
        """How often each node's context occurs."""
        running = self._running.sum(axis=0, dtype=self._running.dtype)
        totals: Ints = running.take(self.stops) - running.take(self.starts)
        return totals

    def gains(self, score: LeafScore) -> Floats:
        """What splitting each fork adds to the sum of the scores of the seen leaves."""
        size = self.pasts.size
        if len(self.starts) * size <= _FEW:
            return self._accurate_gains(np.arange(len(self.forks)), score)
        # Small counts are scored by table, and subtracting their scores loses no accuracy.
        by_count, by_total = score.tables()
        cells = by_count.take(self.pasts.counts, mode="clip")
        scores = np.add.reduceat(cells, self.pasts.bounds[:-1]).take(self.starts)
        for nodes in _blocks(self.forks, _BLOCK // size):
            scores[nodes] = by_count.take(self._columns(nodes), mode="clip").sum(axis=0)
        scores -= by_total.take(self.totals, mode="clip")
        gains: Floats = np.add.reduceat(scores, self.first)[:-1] - scores[self.forks]
        large = np.flatnonzero(self.totals[self.forks] >= TABLE_SIZE)
        for forks in _blocks(large, _BLOCK // size**2):
            gains[forks] = self._accurate_gains(forks, score)
        return gains

    def _accurate_gains(self, forks: Ints, score: LeafScore) -> Floats:
        sizes = self.family_sizes[forks]
        children, eldest = _ranges(self.first[forks], sizes)
        rows = self.rows(np.concatenate([self.forks[forks], children]))
        above, below = rows[: len(forks)], rows[len(forks) :]
        gains: Floats = np.add.reduceat(divergence(below, above.T.repeat(sizes, 1).T), eldest)
        remainders = score.remainder(rows)
        gains += np.add.reduceat(remainders[len(forks) :], eldest) - remainders[: len(forks)]
        return gains

    @cached_property
    def fork_kinds(self) -> NDArray[np.uint8]:
        """Each fork's kind, which says what may come before it (see `Alphabet`)."""
        kinds = np.full(len(self.forks), self.alphabet.root_kind, np.uint8)
        if self.alphabet.restricted:
            oldest = self.oldest(self.forks)
            for forks, _, _ in self.skeleton.levels:
                above = kinds[self.skeleton.parents[forks]]
                kinds[forks] = self.alphabet.child_kinds[above, oldest[forks]]
        return kinds

    def oldest(self, nodes: Ints) -> Ints:
        """The oldest symbol of each node's context."""
        return self.pasts.symbol(self.starts[nodes], self.lengths[nodes] - 1)

    def root(self) -> Contexts:
        """The empty context, alone."""
        paths, zero = np.zeros((1, self.depth + 1), np.uint8), np.zeros(1, np.int64)
        return Contexts(paths, zero, np.array([self.alphabet.root_kind], np.uint8), zero)

    def names(self, nodes: Ints) -> list[str]:
        """The nodes' contexts as strings."""
        return _names(self._paths(nodes), self.lengths[nodes], self.alphabet)

    def contexts_of(self, forks: Ints) -> Contexts:
        """The contexts of these forks."""
        nodes = self.forks[forks]
        lengths = self.lengths[nodes].astype(np.int64)
        return Contexts(self._paths(nodes), lengths, self.fork_kinds[forks], nodes)

    def _paths(self, nodes: Ints) -> NDArray[np.uint8]:
        paths, backs = np.zeros((len(nodes), self.depth + 1), np.uint8), np.arange(self.depth)
        symbols = self.pasts.symbol(self.starts[nodes][:, None], backs)
        paths[:, :-1] = (symbols + 1) * (backs < self.lengths[nodes][:, None])
        return paths

    def children(self, parents: Contexts) -> tuple[Contexts, Ints]:
        """Every admissible child of these contexts, seen or not, and the place of its parent."""
        kinds = self.alphabet.child_kinds[parents.kinds]
        above, symbols = kinds.nonzero()
        paths, lengths = parents.paths[above], parents.lengths[above]
        paths[np.arange(len(above)), lengths] = symbols + 1
        nodes = self._child_nodes(parents.nodes, parents.lengths)[above, symbols]
        return Contexts(paths, lengths + 1, kinds[above, symbols], nodes), above

    def find(self, names: Sequence[str]) -> Contexts:
        """The contexts with these names, which are no longer than the depth."""
        width = self.depth + 1
        keys = "".join(self.alphabet.drawing_order(name).ljust(width, "\xff") for name in names)
        paths = np.frombuffer(keys.encode("latin-1"), np.uint8).reshape(-1, width) + np.uint8(1)
        lengths = np.count_nonzero(paths, axis=1)
        found = (
            self.root().take(np.zeros(len(names), np.intp))._replace(paths=paths, lengths=lengths)
        )
        for length in range(lengths.max(initial=0)):
            longer = np.flatnonzero(lengths > length)
            symbols = paths[longer, length] - 1
            nodes = self._child_nodes(found.nodes[longer], np.full(len(longer), length))
            found.nodes[longer] = nodes[np.arange(len(longer)), symbols]
            found.kinds[longer] = self.alphabet.child_kinds[found.kinds[longer], symbols]
        return found

    def _child_nodes(self, nodes: Ints, lengths: Ints) -> Ints:
        """The node of each child, shape (nodes, symbols). A tip is its own only child."""
        forks = self.fork_numbers[nodes]
        first = np.where(forks >= 0, self.first[forks], nodes)
        sizes = np.where(forks >= 0, self.first[forks + 1] - first, nodes != UNSEEN)
        children, above = _ranges(first, sizes)[0], np.arange(len(nodes)).repeat(sizes)
        table = np.full((len(nodes), self.pasts.size), UNSEEN)
        table[above, self.pasts.symbol(self.starts[children], lengths[above])] = children
        return table


def _names(paths: NDArray[np.uint8], lengths: Array, alphabet: Alphabet) -> list[str]:
    width = paths.shape[1]
    # Negative columns wrap round to the zeros, which end a NumPy string.
    oldest_first = paths[np.arange(len(paths))[:, None], lengths[:, None] - np.arange(1, width + 1)]
    letters = np.array(["", *alphabet.letters]).take(oldest_first)
    names: list[str] = letters.view(f"U{width}").ravel().tolist()
    return names


def _levels(shared: NDArray[np.int8], tips: NDArray[np.int8]) -> tuple[NDArray[np.int8], Ints]:
    """Each node's length and its first past, with the unseen node last.

    A past starts a node of every length that is above what it shares with the past before it, up
    to that of its tip. Given what it shares with the past after it, this finds the last pasts.
    """
    levels = np.arange(tips.max() + 1, dtype=np.int8)
    lengths, pasts = [], []
    for block in _blocks(levels, max(1, _BLOCK // len(tips))):
        found = ((shared < block[:, None]) & (block[:, None] <= tips)).ravel().nonzero()[0]
        rows = found // len(tips)
        lengths.append(block.take(rows))
        pasts.append(found - rows * len(tips) if len(block) > 1 else found)
    return np.concatenate([*lengths, np.ones(1, np.int8)]), np.concatenate([*pasts, [0]])


def _blocks(values: Array, size: int) -> list[Array]:
    return [values[start : start + size] for start in range(0, len(values), size)]


def _ranges(starts: Ints, sizes: Ints) -> tuple[Ints, Ints]:
    """The numbers of these ranges, one range after another, and where each begins among them."""
    offsets = sizes.cumsum() - sizes
    numbers = (starts - offsets).repeat(sizes)
    return numbers + np.arange(len(numbers)), offsets
