"""Texts that are there twice, which would count twice as evidence. Found from the codes alone."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model import SENTENCE_END, Symbols

Passages = NDArray[np.uint64]

# Two unrelated passages of this many symbols all but never have the same codes.
_SHORTEST_PASSAGE = 40
# Wording shared by more texts than this is a formula, not a copy.
_MOST_HOLDERS = 30
SAME_SHARE = 0.9
OVERLAP_SHARE = 0.25


def passages(symbols: Symbols) -> Passages:
    """A hash of the whole text, first, and of each long pair of neighbouring sentences."""
    whole = symbols.tobytes()
    if len(whole) < _SHORTEST_PASSAGE:
        return np.zeros(0, np.uint64)
    sentences = whole.split(bytes([SENTENCE_END]))
    hashes, sizes = (np.fromiter(map(of, sentences), np.uint64) for of in (zlib.crc32, len))
    pairs = (hashes[:-1] << 32 | hashes[1:])[sizes[:-1] + 1 + sizes[1:] >= _SHORTEST_PASSAGE]
    first = zlib.crc32(whole) << 32 | zlib.crc32(whole[::-1])
    return np.array([first, *dict.fromkeys(pairs.tolist())], np.uint64)


@dataclass(frozen=True)
class Overlap:
    """Two texts that share passages, by position. `same` says that they are nearly equal.

    The `repeat` is the shorter or the later.
    """

    original: int
    repeat: int
    same: bool


def overlaps(texts: Sequence[Passages], groups: Sequence[str] = ()) -> Iterator[Overlap]:
    """Copies, and pairs of which one holds a good part of the other, as two editions do.

    A copy is set against the first such text of its own group, if there is one.
    """
    firsts: dict[int, dict[str, int]] = defaultdict(dict)  # by the hash of the whole, and by group
    distinct = {}
    for index, (hashes, group) in enumerate(zip(texts, groups or [""] * len(texts), strict=True)):
        if not len(hashes):
            continue
        copies = firsts[int(hashes[0])]
        if (original := copies.setdefault(group, index)) != index:
            yield Overlap(original, index, same=True)
        elif len(hashes) > 1:
            distinct[index] = hashes[1:]
        elif len(copies) > 1:
            yield Overlap(min(copies.values()), index, same=True)

    for pair, count in sorted(_shared_counts(distinct).items()):
        original, repeat = sorted(pair, key=lambda index: -len(distinct[index]))
        is_copy = texts[original][0] == texts[repeat][0]
        if is_copy or count >= max(2, OVERLAP_SHARE * len(distinct[repeat])):
            yield Overlap(original, repeat, same=count >= SAME_SHARE * len(distinct[original]))


def _shared_counts(texts: dict[int, Passages]) -> Counter[tuple[int, int]]:
    """How many passages each pair of texts has in common."""
    shared: Counter[tuple[int, int]] = Counter()
    if len(texts) < 2:
        return shared
    hashes = np.concatenate(list(texts.values()))
    holders = np.repeat(list(texts), [len(values) for values in texts.values()])
    order = np.argsort(hashes, kind="stable")
    _, starts, sizes = np.unique(hashes[order], return_index=True, return_counts=True)
    repeated = (sizes > 1) & (sizes <= _MOST_HOLDERS)
    for start, size in zip(starts[repeated], sizes[repeated], strict=True):
        shared.update(combinations(holders[order[start : start + size]].tolist(), 2))
    return shared
