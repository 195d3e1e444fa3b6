"""Permutations of labels within blocks, and the p-values that they give."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from math import comb

import numpy as np

from rhythmforest.model.limits import whole_number
from rhythmforest.model.symbols import Floats, Ints

LEVEL = 0.05
MAX_PERMUTATIONS = 1_000_000
CHUNK_CELLS = 1_000_000


def numbered(keys: Sequence[Hashable]) -> Ints:
    """Number the distinct keys in the order in which they first come."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.int64)


def generator(seed: int, *purpose: str | int) -> np.random.Generator:
    """Random numbers that depend only on the seed and on what they are for."""
    return np.random.default_rng([whole_number("seed", seed, 0), *repr(purpose).encode()])


def share_reaching(null: Floats, observed: Floats | float) -> Floats:
    """The p-value. Sums in another order differ in their last digits, and still count as ties."""
    below = np.searchsorted(np.sort(null), np.asarray(observed) * (1 - 1e-9) - 1e-13)
    return np.asarray((len(null) - below) / len(null))


def critical_value(null: Floats) -> float:
    """A statistic is significant just when it exceeds this."""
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
        edges = [0, *np.cumsum(np.bincount(self.blocks)).tolist()]
        return [slice(start, stop) for start, stop in pairwise(edges)]

    @cached_property
    def possible(self) -> int:
        total = 1
        for span in self.spans:
            places = span.stop - span.start
            for count in np.bincount(self.labels[span]).tolist():
                total *= comb(places, count)
                places -= count
        return total

    @property
    def exact(self) -> bool:
        return self.possible <= self.permutations + 1

    @property
    def count(self) -> int:
        return self.possible if self.exact else self.permutations

    def smallest_p(self, symmetries: int) -> float:
        """`symmetries` rearrangements always share one value of the statistic."""
        return max(symmetries / self.possible, 1 / (self.permutations + 1))

    def chunks(self, width: int = 1) -> Iterator[Ints]:
        """Arrays (shuffle, unit), small enough for `width` results a shuffle.

        The very first row is the labels as observed.
        """
        step = max(1, CHUNK_CELLS // max(len(self.labels), width))
        if self.exact:
            every = self._enumerate()
            yield from (every[start : start + step] for start in range(0, len(every), step))
            return
        yield self.labels[None]
        # A stream for each block keeps the shuffles the same for any size of chunk.
        streams = [generator(self.seed, block) for block in range(len(self.spans))]
        for start in range(0, self.permutations, step):
            chunk = np.tile(self.labels, (min(step, self.permutations - start), 1))
            for span, stream in zip(self.spans, streams, strict=True):
                stream.permuted(chunk[:, span], axis=1, out=chunk[:, span])
            yield chunk

    def _enumerate(self) -> Ints:
        every = self.labels[None]
        for span in self.spans:
            orders = _arrangements(self.labels[span])
            every = np.repeat(every, len(orders), axis=0)
            every[:, span] = np.tile(orders, (len(every) // len(orders), 1))
        observed = int(np.flatnonzero((every == self.labels).all(axis=1))[0])
        return np.roll(every, -observed, axis=0)

    def centred(self, values: Floats, known: Floats | None = None) -> Floats:
        """Values (unit, column) minus their block's mean over the known; 0 where unknown."""
        starts = [span.start for span in self.spans]
        if known is None:
            means = np.add.reduceat(values, starts) / np.bincount(self.blocks)[:, None]
            return np.asarray(values - means[self.blocks])
        sums, counts = np.add.reduceat(values * known, starts), np.add.reduceat(known, starts)
        return np.asarray((values - (sums / np.maximum(counts, 1))[self.blocks]) * known)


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
