"""Windows of consecutive symbols as base-5 numbers, oldest symbol most significant."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model.symbols import Ints, Symbols

_BLOCK = 1 << 17  # symbols at a time: their codes stay in the processor's cache
_WIDEST_TABLE = 9  # wider windows are sorted: a table of them all would be mostly empty


def code_type(width: int) -> type[np.integer[Any]]:
    """The narrowest type that holds a window: the narrower, the faster."""
    if width <= 6:
        return np.uint8 if width <= 3 else np.uint16
    return np.uint32 if width <= 13 else np.int64


def window_codes(symbols: Symbols, width: int) -> NDArray[Any]:
    """The code of the window that starts at each position, built by doubling its width."""
    if width == 1 or len(symbols) < width:
        return symbols[: max(0, len(symbols) - width + 1)]
    if width % 2:
        older, newer, shift = window_codes(symbols, width - 1)[:-1], symbols[width - 1 :], 1
    else:
        shift = width // 2
        halves = window_codes(symbols, shift)
        older, newer = halves[:-shift], halves[shift:]
    codes: NDArray[Any] = np.multiply(older, 5**shift, dtype=code_type(width))
    codes += newer
    return codes


def tally_windows(symbols: Symbols, width: int) -> tuple[Ints, Ints]:
    """The distinct windows in order, and how often each occurs."""
    total = max(0, len(symbols) - width + 1)
    if width <= _WIDEST_TABLE and 5**width <= 4 * total:
        table = _table(symbols, width)
        seen = np.flatnonzero(table)
        return seen, table[seen]
    codes = np.empty(total, np.promote_types(code_type(width), np.uint32))
    for start in range(0, total, _BLOCK):
        codes[start : start + _BLOCK] = _block_codes(symbols, start, width)
    codes.sort()
    bounds = run_bounds(codes)
    return codes[bounds[:-1]].astype(np.int64, copy=False), np.diff(bounds)


def _table(symbols: Symbols, width: int) -> Ints:
    """The count of every possible window.

    Tallying is the slow step. A window of 6 holds several narrower ones, so in a long text only
    every few positions are tallied, and the narrower windows are summed out of that table.
    """
    if width >= 6 or len(symbols) < _BLOCK:
        return _tally(symbols, width, 1)
    stride = 7 - width
    wide = _tally(symbols, 6, stride)
    table = _tally(symbols[int(wide.sum()) * stride :], width, 1)
    for offset in range(stride):
        table += wide.reshape(5**offset, 5**width, -1).sum(axis=(0, 2))
    return table


def _tally(symbols: Symbols, width: int, stride: int) -> Ints:
    table = np.zeros(5**width, np.int64)
    for start in range(0, len(symbols), _BLOCK):
        codes = _block_codes(symbols, start, width)[-start % stride :: stride]
        np.add.at(table, codes.astype(np.intp), 1)
    return table


def _block_codes(symbols: Symbols, start: int, width: int) -> NDArray[Any]:
    return window_codes(symbols[start : start + _BLOCK + width - 1], width)


def run_bounds(values: NDArray[Any]) -> Ints:
    """Where each run of equal values starts, and where the last one ends."""
    changes = np.ones(len(values) + 1, np.bool_)
    np.not_equal(values[1:], values[:-1], out=changes[1:-1])
    return np.flatnonzero(changes)


def reverse_codes(codes: Ints, width: int) -> Ints:
    """The same windows with the newest symbol most significant."""
    if width <= 6:
        return _reversals(width)[codes]
    older, newer = np.divmod(codes, 5**6)
    reverse: Ints = _reversals(6)[newer] * 5 ** (width - 6) + reverse_codes(older, width - 6)
    return reverse


def window_string(code: int, width: int) -> str:
    return "".join(str(code // 5**place % 5) for place in reversed(range(width)))


@cache
def _reversals(width: int) -> Ints:
    return np.arange(5**width, dtype=np.int64).reshape((5,) * width).T.ravel()
