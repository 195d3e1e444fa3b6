"""The different pasts of full depth in a sample, in drawing order, and what followed each."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model.counts import (
    BLOCK,
    code_type,
    run_bounds,
    sorted_without,
    spanning_starts,
    tally_windows,
    widest,
    window_codes,
)
from rhythmforest.model.limits import check_sample_size
from rhythmforest.model.symbols import Array, Ints, Symbols, join

_LARGEST_TABLE = 1 << 18  # with more possible windows, one sort beats a tally and a reordering


class Pasts:
    """The distinct pasts of a sample, sorted, with the counts of the symbols that followed each.

    A past is a number in base `size`, newest symbol first, cut into `words` of 63 bits, of shape
    (words, pasts). Past i was followed `counts[j]` times by `following[j]`, for j from `bounds[i]`
    to `bounds[i + 1]` − 1.
    """

    def __init__(self, keys: Array, counts: Ints, depth: int, size: int) -> None:
        """`keys` are distinct and sorted: each is a past, with the next symbol as a last digit."""
        if not len(counts):  # one past that never occurred, so that there is a root
            keys, counts = np.zeros((len(keys), 1), keys.dtype), np.zeros(1, np.int64)
        self.depth, self.size, self.counts = depth, size, counts
        last = keys[-1] // size
        self.following = (keys[-1] - last * size).astype(np.uint8)
        keys[-1] = last
        self.bounds = _run_bounds(keys)
        self.words = keys.take(self.bounds[:-1], axis=1)
        self.shared = self._shared()

    @classmethod
    def of_windows(cls, windows: Ints, counts: Ints, depth: int, size: int) -> "Pasts":
        """The pasts of counted windows of `depth` + 1 symbols."""
        keys = np.zeros(len(windows), np.int64)
        rest, following = np.divmod(windows, size)
        for _ in range(depth):
            older = rest // size
            keys, rest = keys * size + (rest - older * size), older
        keys = keys * size + following
        order = keys.argsort()
        return cls(keys[order][None], counts[order], depth, size)

    @classmethod
    def of_texts(cls, texts: list[Symbols], depth: int, size: int) -> "Pasts":
        """The pasts of these texts. None spans two."""
        if size ** (depth + 1) <= _LARGEST_TABLE and sum(map(len, texts)) > BLOCK // 2:
            return cls.of_windows(*tally_windows(texts, depth + 1, size), depth, size)
        keys = _sorted(_keys(join(texts), depth, size), spanning_starts(texts, depth + 1))
        bounds = _run_bounds(keys)
        return cls(keys.take(bounds[:-1], axis=1), bounds[1:] - bounds[:-1], depth, size)

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def symbol(self, pasts: Ints, back: Array) -> Ints:
        """The symbol of each past that lies this far back; 0 is the newest."""
        word, power = _digits(self.depth, self.size)
        symbols: Ints = self.words[word[back], pasts] // power[back] % self.size
        return symbols

    def _shared(self) -> NDArray[np.int8]:
        """How many newest symbols each past shares with the one before; −1 at both ends."""
        shared = np.zeros(len(self) + 1, np.int8)
        shared[0] = shared[-1] = -1
        power = _digits(self.depth, self.size)[1].astype(self.words.dtype)[:, None]
        step = BLOCK // 32
        for start in range(0, len(self) - 1, step):
            block = shared[1:-1][start : start + step]
            for word, (near, far) in zip(self.words, _spans(self.depth, self.size), strict=True):
                prefixes = word[start : start + step + 1] // power[near:far]
                same = (prefixes[:, 1:] == prefixes[:, :-1]).view(np.int8).sum(0, np.int8)
                block += same * (block == near) if near else same
        return shared

    def merge_rare(self, least: int) -> None:
        """Make one past of those whose longest common context occurs fewer than `least` times."""
        totals = np.add.reduceat(self.counts, self.bounds[:-1])
        if not 2 < least <= totals.sum():
            return
        places = np.append(0, np.minimum(totals, least).cumsum())
        shared = np.full(places[-1] + 1, self.depth, np.int8)  # between single occurrences
        shared[places] = self.shared
        # A context that occurs `least` times spans `least` − 1 neighbouring entries.
        spanning = _sliding(np.minimum, shared, least - 1)
        edge = np.full(least - 2, -1, np.int8)
        frequent = _sliding(np.maximum, np.concatenate([edge, spanning, edge]), least - 1)
        kept = np.flatnonzero(frequent[places] == self.shared)
        self.bounds, self.words = self.bounds[kept], self.words[:, kept[:-1]]
        self.shared = self.shared[kept]


def _sliding(pick: np.ufunc, values: NDArray[np.int8], width: int) -> NDArray[np.int8]:
    """The least or greatest of each `width` neighbouring values."""
    covered = 1
    while shift := min(covered, width - covered):
        values, covered = pick(values[:-shift], values[shift:]), covered + shift
    return values


@cache
def _spans(depth: int, size: int) -> list[tuple[int, int]]:
    """From and to how far back each word reaches. The last has room for the next symbol."""
    width = widest(size, np.iinfo(np.int64).max)
    return [(near, min(near + width, depth)) for near in range(0, depth + 1, width)]


@cache
def _digits(depth: int, size: int) -> tuple[Ints, Ints]:
    """For each distance back, the word that holds that symbol, and its place value there."""
    spans = enumerate(_spans(depth, size))
    digits = [
        (word, size ** (far - 1 - i)) for word, (near, far) in spans for i in range(near, far)
    ]
    word, power = np.array(digits, np.int64).reshape(-1, 2).T
    return word, power


def _keys(symbols: Symbols, depth: int, size: int) -> Array:
    spans = _spans(depth, size)
    total = max(0, len(symbols) - depth)
    if len(spans) > 1:  # sorting these is slow, so refuse first, as if all pasts differed
        check_sample_size(0, total * size, depth)
    keys = np.empty((len(spans), total), code_type(max(size ** (depth + 1), 1 << 16)))
    for start in range(0, total, BLOCK):
        block = symbols[start : start + BLOCK + depth]
        words = keys[:, start : start + BLOCK]
        for word, (near, far) in zip(words, spans, strict=True):
            reach = block[depth - far : len(block) - near - 1]
            word[:] = window_codes(reach, far - near, size, newest_first=True)
        word *= size
        word += block[depth:]
    return keys


def _sorted(keys: Array, left_out: Ints) -> Array:
    if len(keys) == 1:
        return sorted_without(keys[0], left_out)[None]
    keys = np.delete(keys, left_out, axis=1)
    # The first word settles most of the order, and sorting by it alone is much faster.
    ordered: Array = keys.take(keys[0].argsort(), axis=1)
    runs = np.diff(run_bounds(ordered[0]))
    tied = np.flatnonzero(np.repeat(runs > 1, runs))
    ordered[:, tied] = ordered[:, tied[np.lexsort(ordered[::-1, tied])]]
    return ordered


def _run_bounds(keys: Array) -> Ints:
    if len(keys) == 1:
        return run_bounds(keys[0])
    changes = (keys[:, 1:] != keys[:, :-1]).any(axis=0)
    return np.flatnonzero(np.r_[True, changes, True][: keys.shape[1] + 1])
