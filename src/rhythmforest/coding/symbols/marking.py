"""The marks of a whole text, at the cost of one dictionary look-up for most chunks."""

from bisect import bisect_right
from sys import intern
from typing import NamedTuple

import numpy as np

from rhythmforest.coding.reading.scanner import Scanner
from rhythmforest.coding.symbols.prosody import END_MARK, word_marks
from rhythmforest.coding.tokens import Token

# Each chunk's marks start with one of these flags, which are above every mark.
ORDINARY, NOTED, NEEDS_CONTEXT = "\x10", "\x11", "\x12"
FLAGS = (ORDINARY + NOTED).encode()


class Marked(NamedTuple):
    stream: bytes  # for each chunk, its flag and its marks; then a last sentence end
    in_context: dict[int, tuple[list[Token], int]]  # as `Scanner.read_in_context` gives them


class Marker(dict[str, str]):
    """Maps a chunk to its flag and marks, and reads only those that it has not met before."""

    __slots__ = ("scanner",)

    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner

    def __missing__(self, chunk: str) -> str:
        if plain := self.scanner.split_plain(chunk):
            _, word, mark = plain
            marks = self.get(word) or self._mark_word(word)
            if mark:
                marks = intern(marks + END_MARK)
        elif (tokens := self.scanner.read_alone(chunk)) is None:
            marks = NEEDS_CONTEXT
        else:
            marks = _joined(tokens)
        self[chunk] = marks
        return marks

    def _mark_word(self, word: str) -> str:
        lexicon = self.scanner.lexicon
        # Noting old words here finds an old passage without another pass over the text.
        flag, marks = NOTED if lexicon.language.is_spelling_sign(word) else ORDINARY, ""
        for _, syllables, stress, _, leans, note, overrides in lexicon.read(word):
            marks += word_marks(len(syllables), stress, leans)
            if note or overrides:
                flag = NOTED
        # Few patterns recur, and sharing them keeps them in the processor's cache.
        marks = self[word] = intern(flag + marks)
        return marks


class Stretch(NamedTuple):
    """A run of chunks in one spelling."""

    span: range
    marker: Marker

    def part_of(self, chunks: list[str]) -> list[str]:
        return chunks if len(self.span) == len(chunks) else chunks[self.span.start : self.span.stop]


def mark(chunks: list[str], stretches: list[Stretch]) -> Marked:
    drafts = ["".join(map(part.marker.__getitem__, part.part_of(chunks))) for part in stretches]
    draft = "".join(drafts) + ORDINARY  # a last flag closes the last chunk
    values = np.frombuffer(draft.encode(), np.uint8)
    starts = np.flatnonzero(values >= ord(ORDINARY))
    stops = [part.span.stop for part in stretches]
    pieces: list[str] = []
    in_context, taken = {}, 0
    for index in starts.searchsorted(np.flatnonzero(values == ord(NEEDS_CONTEXT))).tolist():
        if index >= taken:
            scanner = stretches[bisect_right(stops, index)].marker.scanner
            tokens, size = in_context[index] = scanner.read_in_context(chunks, index)
            pieces += draft[starts[taken] : starts[index]], _joined(tokens), ORDINARY * (size - 1)
            taken = index + size
    pieces += draft[starts[taken] : -1], END_MARK
    return Marked("".join(pieces).encode(), in_context)


def _joined(tokens: list[Token]) -> str:
    return ORDINARY + "".join([token.marks for token in tokens])
