"""Looking up a long text's chunks in arrays, since making a string of each is slow."""

from collections.abc import Callable

import numpy as np

from rhythmforest.coding.text.chunks import KEY_BYTES, RARE, Chunks, Indices

_SLOT_BITS = 19
_BLOCK = 4096  # chunks that are looked up together
_FEWEST = 300  # below this, strings are quicker
_MIX = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)  # odd, for hashing
# Row n keeps the first n bytes of a key.
_MASKS = (np.tri(KEY_BYTES + 1, KEY_BYTES, -1, np.uint8) * np.uint8(255)).view(np.uint64)


class ChunkCache:
    """Remembers the numbers that `look_up` gave. A slot holds one chunk's bytes and its number.

    The bytes are compared in full. A chunk that is too long, has a rare character or has lost its
    slot to another goes to `look_up` again.
    """

    def __init__(self, look_up: Callable[[str], int]) -> None:
        self._look_up = look_up
        self._slots = np.zeros((1 << _SLOT_BITS, 3), np.uint64)

    def numbers(self, chunks: Chunks, run: range) -> Indices:
        if len(run) < _FEWEST:
            strings = chunks.between(run.start, run.stop)
            return np.fromiter(map(self._look_up, strings), np.intp, len(run))
        blocks = (slice(first, min(first + _BLOCK, run.stop)) for first in run[::_BLOCK])
        return np.concatenate([self._block(chunks, block) for block in blocks])

    def _block(self, chunks: Chunks, block: slice) -> Indices:
        starts, stops, text = chunks.starts[block], chunks.stops[block], chunks.text
        windows = np.ndarray(len(text), f"V{KEY_BYTES}", chunks.bytes.data, strides=(1,))
        keys = windows[starts].view(np.uint64).reshape(-1, 2)
        keys &= _MASKS.take(stops - starts, axis=0, mode="clip")
        hashes = keys[:, 0] * _MIX[0] + keys[:, 1] * _MIX[1]
        places = (hashes >> np.uint64(64 - _SLOT_BITS)).astype(np.intp)
        slots = self._slots.take(places, axis=0)
        numbers: Indices = slots[:, 2].astype(np.intp)
        new = ((slots[:, 0] != keys[:, 0]) | (slots[:, 1] != keys[:, 1])).nonzero()[0]
        spans = zip(starts[new].tolist(), stops[new].tolist(), strict=True)
        strings = [text[start:stop] for start, stop in spans]
        numbers[new] = np.fromiter(map(self._look_up, strings), np.intp, len(new))
        is_kept = stops[new] - starts[new] < KEY_BYTES
        is_kept[np.flatnonzero(keys.take(new, axis=0).view(np.uint8) == RARE) // KEY_BYTES] = False
        new = new[is_kept]
        rows = np.column_stack([keys.take(new, axis=0), numbers[new].view(np.uint64)])
        self._slots[places[new]] = rows
        return numbers
