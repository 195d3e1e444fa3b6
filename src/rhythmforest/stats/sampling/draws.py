"""Seeded samples of whole sentences, of exactly n symbols, balanced over a group's units."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from rhythmforest.model import Array, Counts, Ints, Symbols, count_contexts, window_codes
from rhythmforest.stats.sampling.blocks import Blocks
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.texts import Text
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
        self.blocks = _blocks_of(tuple(text for unit in self.units for text in unit.texts))
        self._owners = self.sizes.cumsum().searchsorted(self.blocks.starts, "right")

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
        self._counted = _count_blocks(pool.blocks, depth)

    def __call__(self, draw: Draw) -> Counts:
        n = int(draw.lengths.sum())
        if self._counted is None:
            counted = count_contexts(self.pool.pieces(draw, self.depth), self.depth)
            return Counts(self.depth, n, counted.windows, counted.counts)
        windows, table = self._counted
        (last,) = self.pool.blocks.pieces(draw.blocks[-1:], draw.lengths[-1:], self.depth)
        columns = windows.searchsorted(window_codes(last, self.depth + 1))
        totals = np.bincount(columns, minlength=len(windows))
        totals += table.take(draw.blocks[:-1], axis=0).sum(axis=0, dtype=np.uint32)
        return Counts(self.depth, n, windows[totals > 0], totals[totals > 0])


# Several analyses draw from the same groups, one after another, so two groups are remembered.
@lru_cache(maxsize=2)
def _blocks_of(texts: tuple[Text, ...]) -> Blocks:
    size = int(np.clip(sum(text.n for text in texts) // FEWEST_BLOCKS, 1, LARGEST_BLOCK))
    return Blocks([sequence for text in texts for sequence in text.sequences], size)


@lru_cache(maxsize=6)
def _count_blocks(blocks: Blocks, depth: int) -> tuple[Ints, Array] | None:
    """The windows that occur and each block's counts of them, unless these are too many."""
    if depth > DEEPEST_TABLE:
        return None
    windows = blocks.windows(depth)
    fits = len(blocks.starts) * len(windows) <= MAX_TABLE_CELLS
    return (windows, blocks.count(depth, windows)) if fits else None
