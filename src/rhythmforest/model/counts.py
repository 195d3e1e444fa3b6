"""How often each symbol follows each context: all that a fit needs to know of a text.

A window of consecutive symbols is kept as one number, its code, in the base of the alphabet's size.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import RHYTHM
from rhythmforest.model.limits import MAX_DEPTH, MAX_SYMBOLS, whole_number
from rhythmforest.model.symbols import Array, Ints, Symbols, Texts, as_sequences, join

_BASE = RHYTHM.size
BLOCK = 1 << 17  # symbols at a time: their codes stay in the processor's cache
_FAST_TABLE = 1 << 14  # entries of a table that stays there too
_LARGEST_TABLE = 1 << 21  # with more possible windows, sorting is faster than a table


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


@cache
def code_type(codes: int) -> type[np.integer[Any]]:
    """The narrowest type for this many different codes: the narrower, the faster."""
    return next((t for t in (np.uint8, np.uint16, np.uint32) if codes <= np.iinfo(t).max), np.int64)


@cache
def widest(base: int, codes: int) -> int:
    """The widest window that has at most this many different codes."""
    return sum(base**width <= codes for width in range(1, 64))


def window_codes(
    symbols: Symbols, width: int, base: int = RHYTHM.size, newest_first: bool = False
) -> Array:
    """The code of the window that starts at each position, built by doubling its width.

    The oldest symbol is the most significant, or else the newest.
    """
    if width == 0:
        return np.zeros(len(symbols) + 1, np.uint8)
    if width == 1 or len(symbols) < width:
        return symbols[: max(0, len(symbols) - width + 1)]
    tail = 1 if width % 2 else width // 2
    heads = window_codes(symbols, width - tail, base, newest_first)
    older, newer = heads[:-tail], (symbols if tail == 1 else heads)[width - tail :]
    high, low, shift = (newer, older, width - tail) if newest_first else (older, newer, tail)
    codes: Array = np.multiply(high, base**shift, dtype=code_type(base**width))
    codes += low
    return codes


def tally_windows(texts: list[Symbols], width: int, base: int) -> tuple[Ints, Ints]:
    """The distinct windows in order, and how often each occurs. None spans two texts."""
    symbols = join(texts)
    if base**width <= min(_LARGEST_TABLE, 4 * len(symbols)):
        # One pass over all texts, less the windows across the joins, beats a pass for each.
        table = _table(symbols, width, base)
        if len(texts) > 1:
            spanning = symbols[spanning_starts(texts, width)[:, None] + np.arange(width)]
            np.subtract.at(table, spanning @ base ** np.arange(width)[::-1], 1)
        seen = np.flatnonzero(table)
        return seen, table[seen]
    codes = np.empty(max(0, len(symbols) - width + 1), code_type(max(base**width, 1 << 16)))
    for start in range(0, len(codes), BLOCK):
        block = symbols[start : start + BLOCK + width - 1]
        codes[start : start + BLOCK] = window_codes(block, width, base)
    codes = sorted_without(codes, spanning_starts(texts, width))
    bounds = run_bounds(codes)
    return codes[bounds[:-1]].astype(np.int64, copy=False), np.diff(bounds)


def spanning_starts(texts: list[Symbols], width: int) -> Ints:
    """Where the windows start that span two texts, once the texts are joined."""
    if len(texts) < 2:
        return np.zeros(0, np.int64)
    lengths = np.array([len(text) for text in texts])
    offsets = np.arange(width - 1)
    ends = ((np.cumsum(lengths) - lengths)[:, None] + offsets)[offsets < lengths[:, None]]
    starts: Ints = ends[ends >= width - 1] - (width - 1)
    return starts


def sorted_without(codes: Array, places: Ints) -> Array:
    """Sort in place, and leave out the codes at these places."""
    if len(places):
        codes[places] = np.iinfo(codes.dtype).max
    codes.sort()
    return codes[: len(codes) - len(places)]


def _table(symbols: Symbols, width: int, base: int) -> Ints:
    """The count of every possible window.

    Tallying is the slow step. A wide window holds several narrower ones, so in a long text only
    every few positions are tallied, and the narrower windows are summed out of that table.
    """
    stride = widest(base, _FAST_TABLE) - width + 1
    if stride < 2 or len(symbols) < BLOCK:
        return _tally(symbols, width, base, 1)
    wide = _tally(symbols, width + stride - 1, base, stride)
    table = _tally(symbols[int(wide.sum()) * stride :], width, base, 1)
    for offset in range(stride):
        table += wide.reshape(base**offset, base**width, -1).sum(axis=(0, 2))
    return table


def _tally(symbols: Symbols, width: int, base: int, stride: int) -> Ints:
    table = np.zeros(base**width, np.int64)
    for start in range(0, len(symbols), BLOCK):
        codes = window_codes(symbols[start : start + BLOCK + width - 1], width, base)
        np.add.at(table, codes[-start % stride :: stride].astype(np.intp), 1)
    return table


def run_bounds(values: Array) -> Ints:
    """Where each run of equal values starts, and where the last one ends."""
    changes = np.empty(len(values) + 1, np.bool_)
    changes[0] = changes[-1] = True
    np.not_equal(values[1:], values[:-1], out=changes[1:-1])
    return changes.nonzero()[0]
