"""Seeded samples of whole sentences, of exactly n symbols, balanced over a group's units."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rhythmforest.inference.blocks import block_edges, count_blocks
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.units import Unit
from rhythmforest.model import Counts, count_contexts
from rhythmforest.model.symbols import Ints, Symbols

FEWEST_BLOCKS = 256
LARGEST_BLOCK = 1024
DEEPEST_TABLE = 6
MAX_TABLE_CELLS = 70_000_000


@dataclass(frozen=True, eq=False)
class Draw:
    """Blocks in the order drawn. The last is cut short to make n."""

    blocks: Ints
    lengths: Ints

    def first(self, n: int) -> "Draw":
        ends = np.cumsum(self.lengths)
        count = int(np.searchsorted(ends, n)) + 1
        lengths = self.lengths[:count].copy()
        lengths[-1] -= ends[count - 1] - n
        return Draw(self.blocks[:count].copy(), lengths)


class Pool:
    """A group's sentences, in blocks."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self.units = sorted(units, key=lambda unit: unit.content)
        self.sizes = np.array([unit.n for unit in self.units])
        size = int(np.clip(self.sizes.sum() // FEWEST_BLOCKS, 1, LARGEST_BLOCK))
        owned = [(u, s) for u, unit in enumerate(self.units) for s in unit.sequences if len(s)]
        self.sequences = [sequence for _, sequence in owned]
        self.edges = [block_edges(sequence, size) for sequence in self.sequences]
        self._sequence = np.repeat(np.arange(len(owned)), [len(e) - 1 for e in self.edges])
        self._unit = np.array([unit for unit, _ in owned])[self._sequence]
        self._starts = np.concatenate([edges[:-1] for edges in self.edges])
        self._lengths = np.concatenate([np.diff(edges) for edges in self.edges])

    def draws(self, n: int, count: int, seed: int) -> list[Draw]:
        """The same for every table that asks with this n and seed."""
        rng = generator(seed, 2, 1)
        return [self.draw(n, rng, np.ones(len(self.units), np.int64)) for _ in range(count)]

    def draw(self, n: int, rng: np.random.Generator, weights: Ints) -> Draw:
        """Units give blocks in turn, as fast as their weights, until they have none left.

        So every beginning of a draw is balanced too, and no sentence comes twice.
        """
        blocks = np.flatnonzero(weights[self._unit])
        blocks = blocks[np.argsort(self._unit[blocks] + rng.random(len(blocks)))]
        units, lengths = self._unit[blocks], self._lengths[blocks]
        supply = self.sizes * (weights > 0)
        given = np.cumsum(lengths) - (np.cumsum(supply) - supply)[units]
        turn = (given - lengths * rng.random(len(blocks))) / weights[units]
        order = np.argsort(turn)
        return Draw(blocks[order], lengths[order]).first(n)

    def draw_unit(self, unit: int, n: int, rng: np.random.Generator) -> Draw:
        blocks = rng.permutation(np.arange(*np.searchsorted(self._unit, [unit, unit + 1])))
        return Draw(blocks, self._lengths[blocks]).first(n)

    def draw_resampled(self, n: int, rng: np.random.Generator) -> Draw:
        """From units drawn with replacement, and more of them if these cannot supply n."""
        count = len(self.units)
        weights = np.bincount(rng.integers(count, size=count), minlength=count)
        while self.sizes[weights > 0].sum() < n:
            weights[rng.integers(count)] += 1
        return self.draw(n, rng, weights)

    def pieces(self, draw: Draw, past: int = 0) -> list[Symbols]:
        """The blocks' symbols, each with as many before it. Joined, they would invent contexts."""
        places = (self._sequence[draw.blocks], self._starts[draw.blocks], draw.lengths)
        return [
            self.sequences[sequence][max(start - past, 0) : start + length]
            for sequence, start, length in zip(*(place.tolist() for place in places), strict=True)
        ]


class Tally:
    """Counts of a pool's draws at one depth; each symbol keeps the past that it has in its text."""

    def __init__(self, pool: Pool, depth: int) -> None:
        self.pool, self.depth = pool, depth
        self._table = None
        if depth > DEEPEST_TABLE:
            return
        seen = np.zeros(5 ** (depth + 1), bool)
        for sequence in pool.sequences:
            seen[count_contexts([sequence], depth).windows] = True
        self._windows = np.flatnonzero(seen)
        self._columns = np.maximum(np.cumsum(seen) - 1, 0).astype(np.int32)
        stops = np.cumsum([len(edges) - 1 for edges in pool.edges])
        if 0 < stops[-1] * len(self._windows) <= MAX_TABLE_CELLS:
            self._table = np.empty((stops[-1], len(self._windows)), np.uint16)
            for sequence, edges, stop in zip(pool.sequences, pool.edges, stops, strict=True):
                counted = count_blocks(sequence, edges, depth, self._columns)
                self._table[stop - len(counted) : stop] = counted

    def __call__(self, draw: Draw) -> Counts:
        n = int(draw.lengths.sum())
        if self._table is None:
            counted = count_contexts(self.pool.pieces(draw, self.depth), self.depth)
            return Counts(self.depth, n, counted.windows, counted.counts)
        last = self.pool.pieces(Draw(draw.blocks[-1:], draw.lengths[-1:]), self.depth)[0]
        totals = self._table[draw.blocks[:-1]].sum(axis=0, dtype=np.int32).astype(np.int64)
        totals += count_blocks(last, np.array([0, len(last)]), self.depth, self._columns)[0]
        return Counts(self.depth, n, self._windows[totals > 0], totals[totals > 0])
