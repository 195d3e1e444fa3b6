"""Seeded samples of whole sentences, of exactly n symbols, balanced over a group's units."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from rhythmforest.model import Array, Counts, Ints, Symbols, count_contexts, window_codes
from rhythmforest.stats.sampling.blocks import Blocks
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.units import TOO_SHORT, Units

DRAWS = 40
# From each depth on, draws of a million symbols are this many times fewer, as fits are slower.
FEWER_DRAWS = {6: 4, 9: 20}
FEWEST_DRAWS = 3
FEWEST_BLOCKS = 256
LARGEST_BLOCK = 1024
DEEPEST_TABLE = 6
MAX_TABLE_CELLS = 70_000_000
MOST_TEXTS, FEWEST_SELECTED = 10_000, 100  # in a pool; and the units that it keeps all the same


@dataclass(frozen=True, eq=False)
class Draw:
    """Blocks in the order drawn, and how many symbols of each: the last is cut to make n."""

    blocks: Ints
    lengths: Ints

    def first(self, n: int) -> "Draw":
        """The draw of just its first n symbols."""
        ends = self.lengths.cumsum()
        count = int(ends.searchsorted(n)) + 1
        lengths = self.lengths[:count].copy()
        lengths[-1] -= ends[count - 1] - n
        return Draw(self.blocks[:count].copy(), lengths)


class Pool:
    """A group's sentences, in blocks to draw from."""

    def __init__(self, units: Units) -> None:
        self.units = units.take(np.argsort(units["rank"], kind="stable"))
        self.sizes = self.units["size"]
        size = int(np.clip(self.sizes.sum() // FEWEST_BLOCKS, 1, LARGEST_BLOCK))
        self.blocks = Blocks(units.corpus["symbols"][self.units.rows].tolist(), size)
        self._owners = self.sizes.cumsum().searchsorted(self.blocks.starts, "right")

    def draws(self, n: int, count: int, seed: int) -> list[Draw]:
        """So many balanced draws. Every analysis that asks with this n and seed gets the same."""
        rng = generator(seed, "draws")
        return [self.draw(n, rng, np.ones(len(self.units), np.int64)) for _ in range(count)]

    def draw(self, n: int, rng: np.random.Generator, weights: Ints) -> Draw:
        """A draw in which units give blocks in turn, in proportion to their weights.

        So the beginning of a draw is balanced too. No sentence comes twice.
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
        """A draw from the one unit at this position."""
        blocks = rng.permutation(np.arange(*self._owners.searchsorted([unit, unit + 1])))
        return Draw(blocks, self.blocks.lengths[blocks]).first(n)

    def draw_resampled(self, n: int, rng: np.random.Generator) -> Draw:
        """A draw from units chosen with replacement; from more, if those cannot supply n."""
        count = len(self.units)
        weights = np.bincount(rng.integers(count, size=count), minlength=count)
        while self.sizes @ (weights > 0) < n:
            np.add.at(weights, rng.integers(count, size=count // 100 + 1), 1)
        return self.draw(n, rng, weights)

    def pieces(self, draw: Draw, past: int = 0) -> list[Symbols]:
        """The blocks' symbols, kept apart: joining them would make contexts that no text has."""
        return self.blocks.pieces(draw.blocks, draw.lengths, past)


@lru_cache(maxsize=4)  # several analyses draw from the same groups, one after another
def pool_of(units: Units) -> Pool:
    """The pool of a group's units. Of very many it has a selection, which is text enough."""
    texts_each = len(units.rows) / len(units)
    return Pool(units.at_most(max(int(MOST_TEXTS / texts_each), FEWEST_SELECTED)))


class Tally:
    """Counts a pool's draws at one depth. Each symbol keeps the past that it has in its text.

    If they fit in a table, the blocks are counted once, and a draw only adds up its rows.
    """

    def __init__(self, pool: Pool, depth: int) -> None:
        self.pool, self.depth = pool, depth
        self._counted = _count_blocks(pool.blocks, depth)

    def __call__(self, draw: Draw) -> Counts:
        """The counts of one draw."""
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


@lru_cache(maxsize=6)
def _count_blocks(blocks: Blocks, depth: int) -> tuple[Ints, Array] | None:
    """The windows that occur and each block's counts of them, unless these are too many."""
    if depth > DEEPEST_TABLE:
        return None
    windows = blocks.windows(depth)
    fits = len(blocks.starts) * len(windows) <= MAX_TABLE_CELLS
    return (windows, blocks.count(depth, windows)) if fits else None


def round_down(n: float) -> int:
    """The number cut to two digits, so that one more text seldom moves a common n."""
    step = 10 ** max(len(str(int(n))) - 2, 0)
    return max(int(n // step * step), 1)


def common_size(groups: Mapping[str, Units]) -> tuple[int, dict[str, Pool]]:
    """The n at which the groups' trees are compared, and the pools of those that can supply it.

    A group's supply counts no unit for more than the mean unit, so that a prolific author cannot
    fill it. n is half the least supply, which leaves room for draws and resamples to differ.
    """
    pools = {name: pool_of(units) for name, units in groups.items()}
    supplies = {name: np.minimum(p.sizes, p.sizes.mean()).sum() for name, p in pools.items()}
    if not supplies:
        return 0, {}
    second_largest = sorted(supplies.values())[-2:][0]
    kept = {name: pools[name] for name in pools if supplies[name] * TOO_SHORT >= second_largest}
    return round_down(min(supplies[name] for name in kept) / 2), kept


def affordable(draws: int, depth: int, n: int) -> int:
    """How many of these draws to make: all of them, unless they are both deep and long."""
    fewer = max((times for least, times in FEWER_DRAWS.items() if depth >= least), default=1)
    return max(int(draws / max(fewer * min(n / 1_000_000, 1), 1)), min(draws, FEWEST_DRAWS))
