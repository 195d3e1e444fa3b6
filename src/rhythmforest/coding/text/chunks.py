"""Chunks: the runs of characters between white space, with their offsets in the text."""

import re

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.characters import LOWER

Indices = NDArray[np.intp]

_BLOCK = 1 << 18  # characters converted at a time, so that a long text takes little more memory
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


class Chunks:
    """`text` has the offsets of the text as given, with one kind of line break.

    `bytes` has a byte for each of its characters, and KEY_BYTES spaces more.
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
        before = self.text[self.stops[index - 1] : self.starts[index]] if index else "\n"
        is_last = index + 1 == len(self)
        after = "\n" if is_last else self.text[self.stops[index] : self.starts[index + 1]]
        return all("\n" in gap or "\u2029" in gap for gap in (before, after))


def _as_bytes(text: str) -> NDArray[np.uint8]:
    characters = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    return _BYTES.take(characters, mode="clip")
