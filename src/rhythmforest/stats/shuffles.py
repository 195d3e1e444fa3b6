"""Permutations of labels within blocks, and the p-values that they give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from math import comb

import numpy as np

from rhythmforest.model import Array, Floats, Ints
from rhythmforest.model.limits import whole_number

LEVEL, Z_95 = 0.05, 1.96  # of every test, and the normal deviate that goes with it
MAX_PERMUTATIONS = 1_000_000
CHUNK_CELLS = 250_000  # numbers in one batch of shuffles: they stay in the processor's cache
FEWEST_IN_CHUNK = 64  # shuffles; with fewer, a matrix product is slow
MOST_STORED = 50_000_000  # labels; beyond this, shuffles are drawn again at each use

_DRAWN: dict[tuple[int, bytes, bytes], Array] = {}  # up to MOST_STORED labels in all


def generator(seed: int, *purpose: str | int) -> np.random.Generator:
    """Random numbers that depend only on the seed and on what they are for."""
    return np.random.default_rng([whole_number("seed", seed, 0), *repr(purpose).encode()])


def share_reaching(null: Floats, observed: Floats | float) -> Floats:
    """The share of `null` that is as large as each observed value: its p-value.

    Sums in another order differ in their last digits, and still count as ties.
    """
    below = np.searchsorted(np.sort(null), np.asarray(observed) * (1 - 1e-9) - 1e-13)
    return np.asarray((len(null) - below) / len(null))


def p_value_of(statistics: Floats) -> float:
    """The p-value of the first statistic, the observed one, among them all."""
    return float(np.mean(statistics >= statistics[0] - 1e-9 * abs(statistics[0]) - 1e-13))


def significant(p_value: float) -> bool:
    """Whether a p-value counts as a finding."""
    return p_value <= LEVEL + 1e-12


def critical_value(null: Floats) -> float:
    """The value that a statistic must exceed to be significant among these."""
    return float(np.sort(null)[-1 - int(LEVEL * len(null) + 1e-9)])


def holm(p_values: Sequence[float], most_true: int | None = None) -> list[float]:
    """Holm's adjustment; with Shaffer's gain if at most `most_true` hypotheses can hold."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(np.argsort(p_values, kind="stable")):
        remaining = min(len(p_values) - rank, most_true or len(p_values))
        floor = adjusted[index] = max(floor, min(1.0, remaining * p_values[index]))
    return adjusted


@dataclass(frozen=True, eq=False)
class Shuffles:
    """All rearrangements of `labels` within blocks if they are few, else a seeded sample."""

    labels: Ints
    blocks: Ints  # ascending from 0
    permutations: int
    seed: int

    def __post_init__(self) -> None:
        whole_number("permutations", self.permutations, 99, MAX_PERMUTATIONS)
        whole_number("seed", self.seed, 0)

    @cached_property
    def spans(self) -> list[slice]:
        """Where each block lies among the units."""
        edges = [0, *np.cumsum(np.bincount(self.blocks)).tolist()]
        return [slice(start, stop) for start, stop in pairwise(edges)]

    @cached_property
    def possible(self) -> int:
        """The number of rearrangements, or some huge number if it is huge."""
        total = 1
        for span in self.spans:
            places = span.stop - span.start
            for count in np.bincount(self.labels[span]).tolist():
                total = min(total * comb(places, min(count, places - count, 300)), 2**300)
                places -= count
            if total == 2**300:
                break
        return total

    @property
    def exact(self) -> bool:
        """Whether every rearrangement is tried."""
        return self.possible <= self.permutations + 1

    @property
    def count(self) -> int:
        """The number of shuffles, as a methods section would give it."""
        return self.possible if self.exact else self.permutations

    def smallest_p(self, symmetries: int) -> float:
        """The least p-value, if `symmetries` rearrangements always share one statistic."""
        return max(symmetries / self.possible, 1 / (self.permutations + 1))

    def chunks(self, width: int = 0, rows: int = 0) -> Iterator[Array]:
        """Arrays of labels, shape (rows, units). The very first row is as observed.

        By default there are as many rows as suit a statistic with `width` numbers for each.
        """
        step = rows or max(FEWEST_IN_CHUNK, CHUNK_CELLS // (len(self.labels) + 16 * width))
        if self.exact or self.permutations * len(self.labels) <= MOST_STORED:
            return (self._stored[row : row + step] for row in range(0, len(self._stored), step))
        return self._draw(step)

    @cached_property
    def _stored(self) -> Array:
        if self.exact:
            return self._enumerate()
        # Fewer shuffles are the first of more, so one draw serves every test of these labels.
        key = (self.seed, self.labels.tobytes(), self.blocks.tobytes())
        drawn = _DRAWN.get(key)
        if drawn is None or len(drawn) <= self.permutations:
            drawn = np.concatenate(list(self._draw(max(CHUNK_CELLS // 4 // len(self.labels), 1))))
            if drawn.size + sum(kept.size for kept in _DRAWN.values()) > MOST_STORED:
                _DRAWN.clear()
            _DRAWN[key] = drawn
        return drawn[: self.permutations + 1]

    def _draw(self, step: int) -> Iterator[Array]:
        """Sort keys whose high bits hold the block, whose low bits hold the label, and whose
        other bits are random: one call shuffles every block.
        """
        label_bits, block_bits = (int(a.max()).bit_length() + 1 for a in (self.labels, self.blocks))
        random_mask = np.uint64(2 ** (64 - block_bits) - 2**label_bits)
        fixed = self.blocks.astype(np.uint64) << np.uint64(64 - block_bits)
        fixed |= self.labels.astype(np.uint64)
        label_type = np.min_scalar_type(self.labels.max())
        label_mask = label_type.type(2 ** (label_bits - 1) - 1)
        stream = generator(self.seed, "shuffles").bit_generator
        yield self.labels[None].astype(label_type)
        for start in range(0, self.permutations, step):
            keys = stream.random_raw((min(step, self.permutations - start), len(fixed)))
            keys &= random_mask
            keys |= fixed
            keys.sort()
            yield keys.astype(label_type) & label_mask

    def _enumerate(self) -> Ints:
        every = self.labels[None]
        for span in self.spans:
            orders = _arrangements(self.labels[span])
            every = np.repeat(every, len(orders), axis=0)
            every[:, span] = np.tile(orders, (len(every) // len(orders), 1))
        observed = int(np.flatnonzero((every == self.labels).all(axis=1))[0])
        return np.roll(every, -observed, axis=0)

    @cached_property
    def _block_size(self) -> int:
        """0 if the blocks differ in size."""
        sizes = np.bincount(self.blocks)
        return 0 if np.ptp(sizes) else int(sizes[0])

    def block_sums(self, values: Floats, axis: int = 0) -> Floats:
        """The sum of the values in each block. The units are on the first axis, or the last."""
        size = self._block_size
        if not size:
            return np.add.reduceat(values, [span.start for span in self.spans], axis=axis)
        if axis == 0:  # products are several times faster than reduceat
            sums = np.ones(size) @ values.reshape(len(self.spans), size, values[0].size)
            return sums.reshape(len(sums), *values.shape[1:])
        return (values.reshape(-1, size) @ np.ones(size)).reshape(*values.shape[:-1], -1)

    def centred(self, values: Floats, weights: Floats | None = None) -> Floats:
        """Values (unit, column) minus their block's weighted mean; 0 where the weight is 0."""
        if weights is None:
            means = self.block_sums(values) / np.bincount(self.blocks)[:, None]
            return np.asarray(values - means[self.blocks])
        means = self.block_sums(values * weights) / np.maximum(self.block_sums(weights), 1e-300)
        return np.asarray((values - means[self.blocks]) * (weights > 0))


def _arrangements(labels: Ints) -> Ints:
    """Each distinct order of a multiset, once."""
    values, counts = np.unique(labels, return_counts=True)
    commonest = values[counts.argmax()]
    orders = np.full((1, len(labels)), commonest)
    for value, count in zip(values, counts, strict=True):
        if value != commonest:
            free = np.nonzero(orders == commonest)[1].reshape(len(orders), -1)
            choices = np.array(list(combinations(range(free.shape[1]), count)))
            orders = np.repeat(orders, len(choices), axis=0)
            np.put_along_axis(orders, free[:, choices].reshape(len(orders), -1), value, axis=1)
    return orders
