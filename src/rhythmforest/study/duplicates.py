"""Texts that are there twice, which would count twice as evidence. Found from the codes alone."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

Passages = NDArray[np.uint64]

# Two unrelated passages of this many symbols all but never have the same codes.
_SHORTEST_PASSAGE = 40
# Wording shared by more texts than this is a formula, not a copy.
_MOST_HOLDERS = 30
SAME_SHARE = 0.9
OVERLAP_SHARE = 0.25


def passages(sequences: Sequence[NDArray[np.uint8]]) -> Passages:
    """A hash of the whole text, first, and of each long pair of neighbouring sentences."""
    whole = b"".join(sequence.tobytes() for sequence in sequences)
    pairs = {first + b"\4" + second for first, second in pairwise(whole.split(b"\4"))}
    kept = [whole, *sorted(pairs)]
    hashes = [
        zlib.crc32(passage) << 32 | zlib.crc32(passage[::-1])
        for passage in kept
        if len(passage) >= _SHORTEST_PASSAGE
    ]
    return np.array(hashes, dtype=np.uint64)


@dataclass(frozen=True)
class Overlap:
    """Two texts by position. `same` if each is nearly all of the other."""

    first: int
    second: int
    same: bool


def overlaps(texts: Sequence[Passages]) -> Iterator[Overlap]:
    """Copies, and pairs of which one holds a good part of the other, as two editions do."""
    originals: dict[int, int] = {}
    distinct = {}
    for index, hashes in enumerate(texts):
        original = originals.setdefault(int(hashes[0]), index) if len(hashes) else index
        if original != index:
            yield Overlap(original, index, same=True)
        elif len(hashes) > 1:
            distinct[index] = hashes[1:]

    for (first, second), count in sorted(_shared_counts(distinct).items()):
        smaller, larger = sorted((len(distinct[first]), len(distinct[second])))
        if count >= max(2, OVERLAP_SHARE * smaller):
            yield Overlap(first, second, same=count >= SAME_SHARE * larger)


def _shared_counts(texts: dict[int, Passages]) -> Counter[tuple[int, int]]:
    shared: Counter[tuple[int, int]] = Counter()
    if not texts:
        return shared
    hashes = np.concatenate(list(texts.values()))
    holders = np.repeat(list(texts), [len(values) for values in texts.values()])
    order = np.argsort(hashes, kind="stable")
    _, starts, sizes = np.unique(hashes[order], return_index=True, return_counts=True)
    repeated = (sizes > 1) & (sizes <= _MOST_HOLDERS)
    for start, size in zip(starts[repeated], sizes[repeated], strict=True):
        shared.update(combinations(holders[order[start : start + size]].tolist(), 2))
    return shared
