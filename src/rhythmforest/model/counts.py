"""How often each symbol follows each context: all that a fit needs to know of a text."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import RHYTHM
from rhythmforest.model.limits import MAX_DEPTH, MAX_SYMBOLS, whole_number
from rhythmforest.model.symbols import Array, Ints, Texts, as_sequences
from rhythmforest.model.windows import run_bounds, tally_windows

_DEEPEST_DENSE = 9
_BASE = RHYTHM.size


@dataclass(frozen=True, eq=False)
class Counts:
    """The strings of `depth` + 1 symbols that occur in rhythm codes of `n` symbols in all.

    `windows` holds their codes (`RHYTHM.encode`) in order, and `counts` how often each occurs.
    The first `depth` symbols of a text only serve as past.
    """

    depth: int
    n: int
    windows: Ints
    counts: Ints

    def __post_init__(self) -> None:
        # np.load gives the two numbers back as arrays.
        object.__setattr__(self, "depth", int(self.depth))
        object.__setattr__(self, "n", whole_number("n", int(self.n), 0, MAX_SYMBOLS))
        object.__setattr__(self, "windows", np.asarray(self.windows, np.int64))
        object.__setattr__(self, "counts", _whole("counts", self.counts))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Counts)
            and (self.depth, self.n) == (other.depth, other.n)
            and np.array_equal(self.windows, other.windows)
            and np.array_equal(self.counts, other.counts)
        )

    def dense(self) -> Ints:
        """N(s, a), with a row for every string s of `depth` symbols."""
        whole_number("the depth of a dense table", self.depth, 0, _DEEPEST_DENSE)
        table = np.zeros(_BASE ** (self.depth + 1), np.int64)
        table[self.windows] = self.counts
        return table.reshape(-1, _BASE)

    @classmethod
    def from_dense(cls, array: ArrayLike, n: int) -> "Counts":
        """The inverse of `dense`; the table may also be flat."""
        table = _whole("counts", array).ravel()
        depth = {_BASE ** (d + 1): d for d in range(MAX_DEPTH)}.get(table.size)
        if depth is None:
            raise InputError(
                f"a table of counts has shape ({_BASE}**depth, {_BASE}), not {np.shape(array)}."
            )
        windows = np.flatnonzero(table)
        return cls(depth, n, windows, table[windows])


def count_contexts(sequences: Texts, depth: int) -> Counts:
    """Count one text or several. No context spans two texts."""
    depth = whole_number("depth", depth, 0, MAX_DEPTH)
    texts = as_sequences(sequences)
    return Counts(depth, sum(map(len, texts)), *tally_windows(texts, depth + 1, _BASE))


def sum_counts(parts: Iterable[Counts], weights: ArrayLike | None = None) -> Counts:
    """The counts of all these texts together, each taken `weights[i]` times."""
    parts = list(parts)
    depths = sorted({part.depth for part in parts})
    if len(depths) != 1:
        raise InputError(f"counts to be added need one depth, but theirs are {depths}.")
    times = np.ones(len(parts), np.int64) if weights is None else _whole("weights", weights)
    if times.shape != (len(parts),):
        raise InputError(f"{len(parts)} counts need {len(parts)} weights, not {times.size}.")
    n = sum(part.n * time for part, time in zip(parts, times.tolist(), strict=True))
    windows = np.concatenate([part.windows for part in parts])
    counts = np.concatenate([part.counts for part in parts])
    if weights is not None:
        counts *= np.repeat(times, [len(part.counts) for part in parts])
    if _BASE ** (depths[0] + 1) <= 8 * len(windows):
        table = np.zeros(_BASE ** (depths[0] + 1), np.int64)
        np.add.at(table, windows, counts)
        return Counts.from_dense(table, n)
    order = np.argsort(windows, kind="stable")  # merges the sorted runs
    windows, counts = windows[order], counts[order]
    starts = run_bounds(windows)[:-1]
    totals = np.add.reduceat(counts, starts)
    return Counts(depths[0], n, windows[starts[totals > 0]], totals[totals > 0])


def _whole(name: str, values: ArrayLike) -> Ints:
    array: Array = np.asarray(values)
    if array.size and not (
        array.dtype.kind in "biuf"
        and 0 <= array.min() <= array.max() <= MAX_SYMBOLS
        and (array.dtype.kind != "f" or not (array % 1).any())
    ):
        raise InputError(f"{name} must be whole numbers from 0 to {MAX_SYMBOLS:,}.")
    return array.astype(np.int64, copy=False)
