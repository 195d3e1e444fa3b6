"""Frequencies of triples with their sampling noise, and distances that allow for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from rhythmforest.inference.blocks import block_edges, count_blocks
from rhythmforest.model.symbols import Floats, Symbols

BLOCKS = 256
FEWEST_BLOCKS = 8
RARE = 0.002  # added to each frequency, so that no rare triple rules a distance
_COLUMNS = np.arange(125, dtype=np.int32)


@dataclass(frozen=True, eq=False)
class Profile:
    triples: int
    frequencies: Floats
    variances: Floats

    @classmethod
    def of(cls, sequences: Sequence[Symbols]) -> Self:
        """The noise is measured between blocks of sentences, as triples overlap and cluster."""
        size = max(sum(map(len, sequences)) // BLOCKS, 1)
        table = np.vstack([count_blocks(s, block_edges(s, size), 2, _COLUMNS) for s in sequences])
        lengths = table.sum(axis=1)
        total, blocks = int(lengths.sum()), np.count_nonzero(lengths)
        shares = table.sum(axis=0) / max(total, 1)
        if blocks < FEWEST_BLOCKS:
            return cls(total, shares, shares * (1 - shares) / max(total - 1, 1))
        scatter = ((table - np.outer(lengths, shares)) ** 2).sum(axis=0)
        return cls(total, shares, scatter / (total**2 - (lengths.astype(float) ** 2).sum()))

    @classmethod
    def pooled(cls, parts: Sequence["Profile"]) -> Self:
        sizes = np.array([part.triples for part in parts])
        shares = sizes / max(sizes.sum(), 1)
        return cls(
            int(sizes.sum()),
            shares @ [part.frequencies for part in parts],
            shares**2 @ [part.variances for part in parts],
        )


class Space:
    """Profiles as points. A distance is ½·√Σ (a − b)²/f, with f the units' mean frequency.

    That is a little more than the total variation, and unlike it has a square from which
    sampling noise can be subtracted without bias.
    """

    def __init__(self, profiles: Sequence[Profile]) -> None:
        self._mean = np.mean([profile.frequencies for profile in profiles], axis=0)
        self._scale = 0.5 / np.sqrt(self._mean + RARE)
        self.points, self.noises = self.locate(profiles)

    def locate(self, profiles: Sequence[Profile]) -> tuple[Floats, Floats]:
        """The points, and the squared distance by which noise moves each on average."""
        points = (
            np.array([profile.frequencies for profile in profiles]) - self._mean
        ) * self._scale
        return points, np.array([profile.variances for profile in profiles]) @ self._scale**2


def squared_distances(points: Floats, others: Floats) -> Floats:
    squares = (points**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * points @ others.T
    return np.asarray(np.maximum(squares, 0))


def nearest(distances: Floats, count: int) -> list[int]:
    """The positions of the least values, ties going to the first."""
    rounded = distances.round(11)
    count = min(count, len(rounded))
    close = np.flatnonzero(rounded <= np.partition(rounded, count - 1)[count - 1])
    return list(close[np.argsort(rounded[close], kind="stable")][:count].tolist())
