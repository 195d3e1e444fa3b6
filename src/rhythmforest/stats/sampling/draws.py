"""Seeded samples of whole sentences, of exactly n symbols, balanced over a group's units."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rhythmforest.model import Counts, Ints, Symbols, count_contexts, window_codes
from rhythmforest.stats.sampling.blocks import Blocks
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.units import Unit

FEWEST_BLOCKS = 256
LARGEST_BLOCK = 1024
DEEPEST_TABLE = 6
MAX_TABLE_CELLS = 70_000_000


@dataclass(frozen=True, eq=False)
class Draw:
    """Blocks in the order drawn, and how many symbols of each: the last is cut to make n."""

    blocks: Ints
    lengths: Ints

    def first(self, n: int) -> "Draw":
        ends = self.lengths.cumsum()
        count = int(ends.searchsorted(n)) + 1
        lengths = self.lengths[:count].copy()
        lengths[-1] -= ends[count - 1] - n
        return Draw(self.blocks[:count].copy(), lengths)


class Pool:
    """A group's sentences, in blocks to draw from."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self.units = sorted(units, key=lambda unit: unit.content)
        self.sizes = np.array([unit.n for unit in self.units])
        owned = [(i, each) for i, unit in enumerate(self.units) for each in unit.sequences]
        size = int(np.clip(self.sizes.sum() // FEWEST_BLOCKS, 1, LARGEST_BLOCK))
        self.blocks = Blocks([sequence for _, sequence in owned], size)
        self._owners = np.array([owner for owner, _ in owned])[self.blocks.sequence]

    def draws(self, n: int, count: int, seed: int) -> list[Draw]:
        """Every analysis that asks with this n and seed gets the same draws."""
        rng = generator(seed, "draws")
        return [self.draw(n, rng, np.ones(len(self.units), np.int64)) for _ in range(count)]

    def draw(self, n: int, rng: np.random.Generator, weights: Ints) -> Draw:
        """Units give blocks in turn, in proportion to their weights, until they have none left.

        So the beginning of a draw is balanced too, and no sentence comes twice.
        """
        blocks = np.flatnonzero((weights > 0)[self._owners])
        owners = self._owners[blocks]
        blocks = blocks[np.argsort(owners + rng.random(len(blocks)))]
        lengths = self.blocks.lengths[blocks]
        supply = self.sizes * (weights > 0)
        given = lengths.cumsum() - (supply.cumsum() - supply)[owners]
        order = np.argsort((given - lengths * rng.random(len(blocks))) / weights[owners])
        return Draw(blocks[order], lengths[order]).first(n)

    def draw_unit(self, unit: int, n: int, rng: np.random.Generator) -> Draw:
        blocks = rng.permutation(np.arange(*self._owners.searchsorted([unit, unit + 1])))
        return Draw(blocks, self.blocks.lengths[blocks]).first(n)

    def draw_resampled(self, n: int, rng: np.random.Generator) -> Draw:
        """From units drawn with replacement, and from more of them if these cannot supply n."""
        count = len(self.units)
        weights = np.bincount(rng.integers(count, size=count), minlength=count)
        while self.sizes @ (weights > 0) < n:
            np.add.at(weights, rng.integers(count, size=count // 100 + 1), 1)
        return self.draw(n, rng, weights)

    def pieces(self, draw: Draw, past: int = 0) -> list[Symbols]:
        """The blocks' symbols, kept apart: joining them would make contexts that no text has."""
        return self.blocks.pieces(draw.blocks, draw.lengths, past)


class Tally:
    """Counts a pool's draws at one depth. Each symbol keeps the past that it has in its text.

    If they fit in a table, the blocks are counted once, and a draw only adds up its rows.
    """

    def __init__(self, pool: Pool, depth: int) -> None:
        self.pool, self.depth = pool, depth
        self._table = None
        if depth <= DEEPEST_TABLE:
            self._windows = pool.blocks.windows(depth)
            if len(pool.blocks.starts) * len(self._windows) <= MAX_TABLE_CELLS:
                self._table = pool.blocks.count(depth, self._windows)

    def __call__(self, draw: Draw) -> Counts:
        n = int(draw.lengths.sum())
        if self._table is None:
            counted = count_contexts(self.pool.pieces(draw, self.depth), self.depth)
            return Counts(self.depth, n, counted.windows, counted.counts)
        (last,) = self.pool.blocks.pieces(draw.blocks[-1:], draw.lengths[-1:], self.depth)
        columns = self._windows.searchsorted(window_codes(last, self.depth + 1))
        totals = np.bincount(columns, minlength=len(self._windows))
        totals += self._table.take(draw.blocks[:-1], axis=0).sum(axis=0, dtype=np.uint32)
        return Counts(self.depth, n, self._windows[totals > 0], totals[totals > 0])
