"""Chunks: the runs of characters between white space, and a quick way to look them up."""

import re
from collections.abc import Callable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.characters import LOWER

_Value = TypeVar("_Value")
Indices = NDArray[np.intp]

_BLOCK = 1 << 18  # characters converted at a time, so that a long text takes little more memory
_EXCERPTS, _EXCERPT = 16, 50  # a sample has so many excerpts, of so many chunks
SPACE, RARE = 0, 1  # in `Chunks.bytes`
KEY_BYTES = 16
# One byte for each character of Latin-1, and for dashes and quotation marks (U+2010 to U+202F).
_BYTES = np.full(0x3002, RARE, np.uint8)
_BYTES[0x21:0x7F], _BYTES[0xA1:0x100] = range(0x21, 0x7F), range(0xA1, 0x100)
_BYTES[0x2010:0x2030] = range(0x80, 0xA0)
_BYTES[[code for code in range(len(_BYTES)) if chr(code).isspace()]] = SPACE
_OPENING = r"""[-—–―"'“‘«(\[_*.…\s\xad]{0,12}+"""
_PARAGRAPH_END = re.compile(rf"\n[^\S\n]*+\n\s*+(?=({_OPENING}[{LOWER}])?)")  # group 1: it goes on
_LINE_END = re.compile(r"\n")
_MARKED_END = re.compile("\u2029")
_OTHER_LINE_END = re.compile("\r(?!\n)|\u2028")

_SLOT_BITS, _MOST_REMEMBERED = 18, 200_000
_BATCH = 4096  # chunks that are looked up together
_FEWEST = 300  # below this, strings are quicker
_MIX = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)  # odd, for hashing
# Row n keeps the first n bytes of a key.
_MASKS = (np.tri(KEY_BYTES + 1, KEY_BYTES, -1, np.uint8) * np.uint8(255)).view(np.uint64)


class Chunks:
    """A text's chunks, as the offsets at which they start and stop.

    `text` is the text as given, with one kind of line break. `bytes` has a byte for each of its
    characters, and KEY_BYTES spaces more.
    """

    def __init__(self, text: str) -> None:
        # U+0085 is white space to Python, but in real files it is Windows-1252's ellipsis.
        self.text = text.replace("\x85", "…")
        if "\r" in text or "\u2028" in text:
            self.text = _OTHER_LINE_END.sub("\n", self.text)
        padded = f" {self.text}{' ' * KEY_BYTES}"
        blocks = [_as_bytes(padded[at : at + _BLOCK]) for at in range(0, len(padded), _BLOCK)]
        characters = np.concatenate(blocks)
        self.bytes, is_space = characters[1:], characters == SPACE
        edges = (is_space[1:] != is_space[:-1]).nonzero()[0]
        self.starts, self.stops = edges[::2].copy(), edges[1::2].copy()

    def __len__(self) -> int:
        return len(self.starts)

    def omit(self, spans: list[tuple[int, int]]) -> None:
        """Blank out sorted spans of whole chunks. Each then ends the sentence before it."""
        pieces: list[str] = []
        position = 0
        for start, stop in spans:
            pieces += self.text[position:start], "\u2029".ljust(stop - start)
            position = stop
        self.text = "".join([*pieces, self.text[position:]])
        is_kept = np.ravel(spans).searchsorted(self.starts, "right") % 2 == 0
        self.starts, self.stops = self.starts[is_kept], self.stops[is_kept]

    def between(self, first: int, stop: int) -> list[str]:
        """The chunks from index `first` up to `stop`, which may lie past the last."""
        stop = min(stop, len(self))
        return self.text[self.starts[first] : self.stops[stop - 1]].split() if first < stop else []

    def sample(self, run: range) -> list[list[str]]:
        """Excerpts spread evenly over a run of chunks; all of a short run."""
        starts = run[:: max(_EXCERPT, len(run) // _EXCERPTS)]
        return [self.between(start, min(start + _EXCERPT, run.stop)) for start in starts]

    def breaks(self, sentence_ends: tuple[str, ...]) -> list[int]:
        """The indices of the chunks before which the layout ends a sentence, from 0 to len()."""
        patterns = [_MARKED_END]
        if "line" in sentence_ends:
            patterns.append(_LINE_END)
        elif "paragraph" in sentence_ends:
            patterns.append(_PARAGRAPH_END)
        matches = (match for pattern in patterns for match in pattern.finditer(self.text))
        offsets = [match.start() for match in matches if not match.lastindex]
        return sorted({0, *self.starts.searchsorted(offsets).tolist(), len(self)})

    def is_alone_on_line(self, index: int) -> bool:
        """Whether no other chunk shares this one's line."""
        before = self.text[self.stops[index - 1] : self.starts[index]] if index else "\n"
        is_last = index + 1 == len(self)
        after = "\n" if is_last else self.text[self.stops[index] : self.starts[index + 1]]
        return all("\n" in gap or "\u2029" in gap for gap in (before, after))


def _as_bytes(text: str) -> NDArray[np.uint8]:
    characters = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    return _BYTES.take(characters, mode="clip")


class Memo(dict[str, _Value]):
    """A function's value for each chunk met lately. It is much quicker than `lru_cache`."""

    def __init__(self, function: Callable[[str], _Value]) -> None:
        self._function = function

    def __missing__(self, chunk: str) -> _Value:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        self[chunk] = value = self._function(chunk)
        return value


class ChunkCache:
    """Looks up a long text's chunks in arrays, since making a string of each is slow.

    A slot holds one chunk's bytes, which are compared in full, and its number. A chunk that is too
    long, has a rare character or has lost its slot to another goes to `look_up` again.
    """

    def __init__(self, look_up: Callable[[str], int]) -> None:
        self._look_up = look_up
        self._slots = np.zeros((1 << _SLOT_BITS, 3), np.uint64)

    def numbers(self, chunks: Chunks, run: range) -> Indices:
        """The number that `look_up` gives for each chunk of a run."""
        if len(run) < _FEWEST:
            strings = chunks.between(run.start, run.stop)
            return np.fromiter(map(self._look_up, strings), np.intp, len(run))
        blocks = (slice(first, min(first + _BATCH, run.stop)) for first in run[::_BATCH])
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
